//! Draws the board's background: the wood, the row letters, the column numbers and the direction
//! arrows.

use hus_rules::{Direction, Hole, ROW_NAMES, Side};
use ratatui::{layout::Rect, style::Style};

use super::{
    layout::{BoardLayout, WIDE},
    marks::HoleMarkers,
};
use crate::tui::widgets::{
    animation::{Hand, Sowing},
    canvas::{Canvas, cells},
};

/// The percentage of the pits' colour that is mixed into the loser's wood, to fade it.
const LOSER_FADE: i32 = 55;
/// Marks the edge of a band at which the board continues in another band.
const FOLD: char = '╎';

pub fn draw(canvas: &mut Canvas, layout: &BoardLayout, direction: Direction, loser: Option<Side>) {
    let (left_turn, right_turn) = match direction {
        Direction::Anticlockwise => ('↓', '↑'),
        Direction::Clockwise => ('↑', '↓'),
    };
    for (index, band) in (0..).zip(layout.bands()) {
        paint(canvas, layout, band, loser);
        let (left, right) = (band.x, band.right() - 1);
        if index == 0 {
            show_turn(canvas, layout, band, left + layout.margin / 2, left_turn);
        } else {
            show_fold(canvas, band, left);
        }
        if index + 1 == layout.band_count() {
            show_turn(canvas, layout, band, right - layout.margin / 2, right_turn);
        } else {
            show_fold(canvas, band, right);
        }
        name_rows(canvas, layout, band);
    }
}

fn paint(canvas: &mut Canvas, layout: &BoardLayout, band: Rect, loser: Option<Side>) {
    let (palette, centre) = (canvas.palette, band.y + layout.centre_line());
    let top_side = Hole::at(layout.screen_row(0), 0).owner();
    for row in band.rows().filter(|row| row.y != centre) {
        paint_line(canvas, row, if row.y < centre { top_side } else { top_side.opponent() }, loser);
    }
    let line = Style::new().fg(palette.scheme.faint).bg(palette.scheme.centre_line);
    canvas.put(band.x, centre, &"─".repeat(band.width.into()), line);
}

/// Paints a side's wood as the background of `line`, and gives its text the board's label colour.
pub fn paint_line(canvas: &mut Canvas, line: Rect, side: Side, loser: Option<Side>) {
    let (palette, grain) = (canvas.palette, grain(line.y));
    let fade = if loser == Some(side) { LOSER_FADE } else { 0 };
    let wood =
        palette.mixed(palette.scheme.wood[side.index()], palette.scheme.pit[side.index()], fade);
    for cell in line.columns() {
        let wood = palette.shaded(wood, grain(cell.x - line.x));
        canvas.paint(cell, Style::new().fg(palette.scheme.label).bg(wood));
    }
}

/// Returns the wood grain of line `y`: a function from x to a change of lightness in percent, which
/// varies slowly to form long streaks.
fn grain(y: u16) -> impl Fn(u16) -> i32 {
    let mut streak = fastrand::Rng::with_seed(y.into());
    let (length, start) = (5.0 + 6.0 * streak.f32(), 6.0 * streak.f32());
    move |x| 2 * (1.6 * (f32::from(x) / length + start).sin()).round() as i32
}

fn name_rows(canvas: &mut Canvas, layout: &BoardLayout, band: Rect) {
    let (style, inset) = (Style::new().fg(canvas.palette.scheme.label).bold(), layout.margin / 2);
    for (row, name) in ROW_NAMES.into_iter().enumerate() {
        let y = band.y + layout.row_top(layout.screen_row(row)) + (layout.pit.1 - 1) / 2;
        canvas.put_char(band.x + inset, y, name, style);
        if layout.margin > 1 {
            canvas.put_char(band.right() - 1 - inset, y, name, style);
        }
    }
}

/// Draws an arrow between each side's two rows, to show which way sowing turns at that end.
fn show_turn(canvas: &mut Canvas, layout: &BoardLayout, band: Rect, x: u16, arrow: char) {
    let style = Style::new().fg(canvas.palette.scheme.label);
    for upper_row in [0, 2] {
        let y = layout.row_top(upper_row) + layout.pit.1;
        if y < layout.row_top(upper_row + 1) {
            canvas.put_char(x, band.y + y, arrow, style);
        }
    }
}

fn show_fold(canvas: &mut Canvas, band: Rect, x: u16) {
    let style = Style::new().fg(canvas.palette.scheme.faint);
    for y in band.top()..band.bottom() {
        canvas.put_char(x, y, FOLD, style);
    }
}

/// Draws the column numbers on the centre line, highlighting the columns where the move starts,
/// ends or captures.
pub fn number_columns(
    canvas: &mut Canvas,
    layout: &BoardLayout,
    marks: &[HoleMarkers],
    sowing: Option<&Sowing>,
) {
    let (palette, scheme) = (canvas.palette, canvas.palette.scheme);
    // Narrow columns are harder to tell apart, so their highlight has a background colour too.
    let lit = |ground| {
        let style = Style::new().fg(scheme.label).bold();
        if layout.pit.0 < WIDE { style.bg(ground) } else { style }
    };
    for column in 0..layout.holes() {
        let any = |has: fn(&HoleMarkers) -> bool| {
            marks.iter().any(|marks| marks.hole.column() == column && has(marks))
        };
        let is_crossing = sowing.is_some_and(|lap| lap.hand == Hand::Crossing(column));
        let style = if is_crossing || any(|marks| marks.is_captured) {
            palette.mark(scheme.danger)
        } else if any(|marks| marks.is_start) {
            lit(scheme.cursor)
        } else if any(|marks| marks.arrow.is_some()) {
            lit(scheme.end)
        } else {
            Style::new().fg(scheme.column)
        };
        let number = if is_crossing { "●●".into() } else { (column + 1).to_string() };
        let width = cells(&number);
        let padding = " ".repeat(usize::from(layout.pitch > width + 2));
        let (x, y) =
            (layout.centred(column, width), layout.band_of(column).y + layout.centre_line());
        canvas.put(x - padding.len() as u16, y, &format!("{padding}{number}{padding}"), style);
    }
}
