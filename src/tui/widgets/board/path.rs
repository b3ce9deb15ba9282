//! Draws the path of a move as a line along the lanes.

use std::collections::{BTreeMap, BTreeSet};

use hus_rules::{Direction, Hole, MoveTrace};
use itertools::Itertools;
use ratatui::{
    layout::{Position, Rect},
    style::Style,
};

use super::layout::{BoardLayout, WIDE};
use crate::tui::widgets::{animation::Sowing, canvas::Canvas};

#[derive(Clone, Copy, PartialEq)]
pub enum Stroke {
    /// A move that is previewed or being sown.
    Solid,
    /// The last move.
    Dotted,
}

pub struct Path {
    start: Hole,
    /// The holes passed, in order, beginning with `start`. At most one circuit of the ring is
    /// stored.
    pub holes: Vec<Hole>,
    direction: Direction,
    /// The holes where one lap ends and the next begins.
    landings: BTreeSet<Hole>,
}

/// The sides of a cell that the line touches.
#[derive(Clone, Copy, Default)]
struct Joins {
    left: bool,
    right: bool,
    up: bool,
    down: bool,
}

#[derive(Default)]
struct Line {
    cells: BTreeMap<Position, Joins>,
    arrowheads: Vec<(Position, char)>,
}

impl Path {
    pub fn of_move(trace: &MoveTrace) -> Path {
        let stones = trace.laps.iter().map(|lap| lap.stones).sum();
        let landings = trace.laps.iter().skip(1).map(|lap| lap.from).collect();
        Path { landings, ..Path::new(&trace.before, trace.hole, stones) }
    }

    pub fn of_lap(board: &hus_rules::Position, lap: &Sowing) -> Path {
        Path::new(board, lap.from, lap.sown)
    }

    fn new(board: &hus_rules::Position, start: Hole, stones: u32) -> Path {
        let steps = (stones as usize).min(2 * board.holes());
        let holes = board.onwards(start).take(1 + steps).collect();
        Path { start, holes, direction: board.direction(), landings: BTreeSet::new() }
    }

    pub fn draw(&self, canvas: &mut Canvas, layout: &BoardLayout, stroke: Stroke) {
        let (line, scheme) = (self.line(layout), canvas.palette.scheme);
        let style = match stroke {
            Stroke::Solid => Style::new().fg(scheme.path).bold(),
            Stroke::Dotted => Style::new().fg(scheme.column),
        };
        for (cell, &joins) in &line.cells {
            canvas.put_char(cell.x, cell.y, glyph(joins, stroke), style);
        }
        if stroke == Stroke::Dotted {
            return;
        }
        for &hole in self.landings.iter().filter(|&&hole| hole != self.start) {
            let Position { x, y } = layout.lane(hole);
            canvas.put_char(x, y, if layout.is_upper(hole) { '┷' } else { '┯' }, style);
        }
        for (cell, arrowhead) in line.arrowheads {
            canvas.put_char(cell.x, cell.y, arrowhead, style);
        }
    }

    fn line(&self, layout: &BoardLayout) -> Line {
        let mut line = Line::default();
        for (step, (&hole, &next)) in self.holes.iter().tuple_windows().enumerate() {
            let goes_left = layout.is_upper(hole) == (self.direction == Direction::Anticlockwise);
            line.join(layout, hole, next, goes_left);
            let is_straight = hole.row() == next.row();
            if is_straight && (layout.pit.0 >= WIDE || step.is_multiple_of(2)) {
                line.add_arrowhead(layout, hole, goes_left);
            }
        }
        if let Some(joins) = line.cells.get_mut(&layout.lane(self.start)) {
            (joins.up, joins.down) = (layout.is_upper(self.start), !layout.is_upper(self.start));
        }
        line
    }
}

impl Line {
    fn join(&mut self, layout: &BoardLayout, hole: Hole, next: Hole, goes_left: bool) {
        let (from, to) = (layout.lane(hole), layout.lane(next));
        let (band, next_band) = (layout.band_of(hole.column()), layout.band_of(next.column()));
        if hole.row() != next.row() {
            let pit = layout.pit_area(hole);
            let turn = if goes_left { pit.x - 1 } else { pit.right() };
            self.run(from, turn);
            self.run(to, turn);
            self.cells.entry(Position::new(turn, from.y.min(to.y))).or_default().down = true;
            self.cells.entry(Position::new(turn, from.y.max(to.y))).or_default().up = true;
        } else if band != next_band {
            let edge = |band: Rect, is_left| if is_left { band.x } else { band.right() - 1 };
            self.run(from, edge(band, goes_left));
            self.run(to, edge(next_band, !goes_left));
        } else {
            self.run(from, to.x);
        }
    }

    fn run(&mut self, from: Position, to: u16) {
        for x in from.x.min(to)..from.x.max(to) {
            self.cells.entry(Position::new(x, from.y)).or_default().right = true;
            self.cells.entry(Position::new(x + 1, from.y)).or_default().left = true;
        }
    }

    /// Adds an arrowhead at the edge of `hole`'s pit, where the line leaves for the next hole.
    fn add_arrowhead(&mut self, layout: &BoardLayout, hole: Hole, goes_left: bool) {
        let (pit, y) = (layout.pit_area(hole), layout.lane(hole).y);
        let (x, arrowhead) = if goes_left { (pit.x - 1, '◄') } else { (pit.right(), '►') };
        self.arrowheads.push((Position::new(x, y), arrowhead));
    }
}

fn glyph(Joins { left, right, up, down }: Joins, stroke: Stroke) -> char {
    let [solid, dotted] = match (left, right) {
        (true, true) if up => ['┻', '┴'],
        (true, true) if down => ['┳', '┬'],
        (true, false) if up => ['┛', '╯'],
        (true, false) if down => ['┓', '╮'],
        (false, true) if up => ['┗', '╰'],
        (false, true) if down => ['┏', '╭'],
        _ => ['━', '┄'],
    };
    if stroke == Stroke::Solid { solid } else { dotted }
}
