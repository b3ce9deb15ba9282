//! Draws the pits: for each, its hollow, its count and its stones.

use ratatui::{
    layout::{Position, Rect},
    style::{Color, Style},
};

use super::{
    count::{Counts, THREATENED},
    hollow::Hollow,
    lanes::CAPTURED,
    layout::{BoardLayout, Lanes, WIDE},
    marks::HoleMarkers,
    stones::Stones,
};
use crate::tui::{
    input::Target,
    style::Palette,
    widgets::{
        canvas::{Canvas, cells},
        pixels::Pixels,
    },
};

/// Beside a pit at least this tall, the cursor's brackets span several lines.
const TALL: u16 = 5;

/// The geometry that all the pits of a board share, computed once.
pub struct Pits<'a> {
    layout: &'a BoardLayout,
    palette: Palette,
    hollow: Hollow,
    counts: Counts,
    stones: Stones,
}

impl Pits<'_> {
    pub fn new(layout: &BoardLayout, palette: Palette) -> Pits<'_> {
        let hollow = Hollow::new(layout.pit, palette);
        let counts = Counts::new(layout, hollow.inside, palette);
        let stones = Stones::new(&hollow, counts.free_lines(), layout.pit.0, palette);
        Pits { layout, palette, hollow, counts, stones }
    }

    pub fn draw(&self, canvas: &mut Canvas, all: &[HoleMarkers]) {
        let counts = Vec::from_iter(all.iter().map(|marks| self.draw_pit(canvas, marks)));
        // These go last, because one may stand between two pits, where a neighbour also draws.
        for (marks, count) in all.iter().zip(counts).filter(|(marks, _)| marks.is_threatened) {
            self.draw_threat(canvas, marks, count);
        }
    }

    /// Returns the cell of the pit where its count starts.
    fn draw_pit(&self, canvas: &mut Canvas, marks: &HoleMarkers) -> Position {
        let (area, palette) = (self.layout.pit_area(marks.hole), self.palette);
        let (scheme, floor) = (palette.scheme, self.floor(marks));
        canvas.target(Rect { width: self.layout.pitch, ..area }, Target::Hole(marks.hole));

        let mut pixels = Pixels::over(area, floor);
        if palette.has_filled_pits {
            self.hollow.fill(&mut pixels, |line| self.ground(marks, line));
        } else if !marks.is_start {
            self.draw_outline(canvas, area, marks);
        }
        let stone = scheme.stone[marks.hole.owner().index()];
        let mut labels = self.stones.set(&mut pixels, palette, marks.stones as usize, stone);
        let (count_labels, count) = self.counts.set(&mut pixels, palette, marks);
        labels.extend(count_labels);
        pixels.draw(canvas);
        for label in labels {
            // A label has the floor's colour behind it, even in a corner cell of a round pit, which
            // then looks square.
            let ground = Style::new().bg(self.ground(marks, label.y));
            let ground = if area.width < WIDE { Style::new() } else { ground };
            // A label too wide for the pit, such as "→12", extends onto the wood to the left.
            let overhang = (label.x + cells(&label.text)).saturating_sub(area.width);
            let x = area.x + label.x - overhang;
            canvas.put(x, area.y + label.y, &label.text, ground.patch(label.style));
        }

        if marks.is_start {
            self.draw_brackets(canvas, area);
        }
        // Without lanes there is no arrow, so the end hole is highlighted like the start hole. Only
        // the start has brackets.
        let is_lit = marks.is_start || marks.arrow.is_some() && self.layout.lanes() == Lanes::None;
        if is_lit && !palette.has_filled_pits {
            canvas.invert(area, scheme.label);
        }
        count
    }

    /// Draws the sign just before the count. If the count fills its pit, that is on the wood.
    fn draw_threat(&self, canvas: &mut Canvas, marks: &HoleMarkers, count: Position) {
        let area = self.layout.pit_area(marks.hole);
        let ground = (count.x > 0).then(|| self.ground(marks, count.y));
        let style = Style { bg: ground, ..Style::new().fg(self.palette.scheme.threat).bold() };
        canvas.put(area.x + count.x - 1, area.y + count.y, THREATENED, style);
    }

    fn draw_brackets(&self, canvas: &mut Canvas, area: Rect) {
        let style = Style::new().fg(self.palette.scheme.label).bold();
        let (top, bottom) = if area.height >= TALL && !self.palette.ascii {
            (area.y + 1, area.bottom() - 2)
        } else {
            let middle = area.y + (area.height - 1) / 2;
            (middle, middle)
        };
        for y in top..=bottom {
            let [left, right] = match (y == top, y == bottom) {
                (true, true) => ['[', ']'],
                (true, false) => ['┏', '┓'],
                (false, true) => ['┗', '┛'],
                (false, false) => ['┃'; 2],
            };
            canvas.put_char(area.x - 1, y, left, style);
            canvas.put_char(area.right(), y, right, style);
        }
    }

    /// Returns the background colour of a line of the pit. The stones' lines are tinted if the pit
    /// has more stones than can be drawn.
    fn ground(&self, marks: &HoleMarkers, line: u16) -> Color {
        let floor = self.hollow.shade(self.palette, self.floor(marks), line);
        if !self.counts.free_lines().contains(&line) {
            return floor;
        }
        // Tint towards the count's colour. A tint towards the stones' colour would at some point
        // match the wood.
        self.palette.mixed(
            floor,
            self.palette.scheme.count,
            self.stones.tint(marks.stones as usize),
        )
    }

    fn floor(&self, marks: &HoleMarkers) -> Color {
        let scheme = self.palette.scheme;
        if marks.is_start {
            scheme.cursor
        } else if marks.is_captured {
            scheme.captured
        } else if marks.arrow.is_some() {
            scheme.end
        } else if marks.is_threatened {
            scheme.threatened
        } else {
            scheme.pit[marks.hole.owner().index()]
        }
    }

    fn draw_outline(&self, canvas: &mut Canvas, area: Rect, marks: &HoleMarkers) {
        let scheme = self.palette.scheme;
        let (colour, sides) = if marks.is_captured {
            (scheme.danger, Some(CAPTURED))
        } else if marks.arrow.is_some() {
            (scheme.path, None)
        } else {
            (scheme.stone[marks.hole.owner().index()], None)
        };
        self.hollow.outline(canvas, area, Style::new().fg(colour), sides);
    }
}
