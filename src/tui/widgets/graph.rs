//! The graph of a review.

use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    style::Style,
};

use super::canvas::Canvas;
use crate::{
    coach::review::Review,
    rules::Side,
    tui::{input::Target, style::Tone},
};

const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
const LEGEND_WIDTH: u16 = 7;

/// The winning chances across a game: South's share from the bottom, and North's from the top.
pub struct Graph<'a> {
    pub review: &'a Review,
    /// The moves played on the board that is shown.
    pub at: usize,
}

impl Graph<'_> {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let [legend, plot] = Layout::horizontal([Length(LEGEND_WIDTH), Fill(1)]).areas(area);
        let [bars, axis] = Layout::vertical([Fill(1), Length(1)]).areas(plot);
        if bars.is_empty() {
            return;
        }
        for (side, y) in [(Side::North, bars.top()), (Side::South, bars.bottom() - 1)] {
            canvas.write(Rect { y, ..legend }, &Tone::Side(side).says(side));
        }
        let (points, width) = (self.review.moves.len() + 1, usize::from(plot.width));
        for (offset, column) in plot.columns().enumerate() {
            let point = (2 * offset + 1) * points / (2 * width);
            draw_bar(canvas, column.intersection(bars), self.review.south_chance(point));
            canvas.put(column.x, axis.y, "─", canvas.palette.tone(Tone::Faint));
            canvas.target(column, Target::Move(point));
        }
        let x_of = |point: usize| plot.x + ((2 * point + 1) * width / (2 * points)) as u16;
        for index in self.review.turning_points() {
            canvas.put(x_of(index), axis.y, "?", canvas.palette.tone(Tone::Bad));
        }
        canvas.put(x_of(self.at), axis.y, "▲", canvas.palette.tone(Tone::Accent));
    }
}

fn draw_bar(canvas: &mut Canvas, column: Rect, south_chance: f64) {
    let [south, north] =
        Side::BOTH.map(|side| canvas.palette.tone(Tone::Side(side)).fg.unwrap_or_default());
    let eighths = (south_chance * f64::from(8 * column.height)).round() as usize;
    for (level, y) in (column.top()..column.bottom()).rev().enumerate() {
        let (glyph, style) = match eighths.saturating_sub(8 * level).min(8) {
            0 if !canvas.palette.carved => ("·", Style::new()),
            8 if canvas.palette.carved => (EIGHTHS[8], Style::new().fg(south).bg(south)),
            filled => (EIGHTHS[filled], Style::new().fg(south).bg(north)),
        };
        canvas.put(column.x, y, glyph, style);
    }
}
