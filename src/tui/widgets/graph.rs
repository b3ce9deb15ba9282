//! The graph of a review.

use hus_language::t;
use hus_record::Details;
use hus_rules::Side;
use hus_table::coach::review::Review;
use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect,
};

use super::canvas::{Canvas, cells};
use crate::{
    tui::{input::Target, style::Tone},
    wording::{export::is_ahead, names::PlayerName},
};

/// A cell filled from below, by eighths.
pub const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
const LEGEND_WIDTH: u16 = 11;

/// The winning chances across a game. Bars rise from the 50% line while one side is ahead, and hang
/// from it while the other is.
pub struct Graph<'a> {
    pub review: &'a Review,
    pub details: &'a Details,
    /// The side whose lead is drawn above the middle line.
    pub upper: Side,
    /// The position to mark on the graph, as the number of moves played.
    pub at: Option<usize>,
}

impl Graph<'_> {
    /// Draws the graph for a wide and low area, with the players' names to its left.
    pub fn draw_with_names_beside(&self, canvas: &mut Canvas, area: Rect) {
        let [names, plot] =
            Layout::horizontal([Length(LEGEND_WIDTH - 1), Fill(1)]).spacing(1).areas(area);
        let [upper, _, lower] = Layout::vertical([Length(1), Fill(1), Length(1)]).areas(names);
        for (row, side) in [(upper, self.upper), (lower, self.upper.opponent())] {
            canvas.write(row, &Tone::Side(side).says(PlayerName::of(self.details, side).label()));
        }
        self.draw_plot(canvas, plot);
    }

    /// Draws the graph for a narrow area, with the players' names above and below it.
    pub fn draw_with_names_around(&self, canvas: &mut Canvas, area: Rect) {
        // The plot is as tall above its middle line as below.
        let height = area.height.saturating_sub(3) | 1;
        let [upper, plot, lower] = Layout::vertical([1, height, 1]).areas(area);
        for (row, side) in [(upper, self.upper), (lower, self.upper.opponent())] {
            let name = PlayerName::of(self.details, side);
            let room = row.width.saturating_sub(cells(&t!(graph_ahead, player = "")));
            canvas.write(row, &Tone::Side(side).says(is_ahead(&name.clipped(room.into()))));
        }
        self.draw_plot(canvas, plot);
    }

    fn draw_plot(&self, canvas: &mut Canvas, plot: Rect) {
        let half = plot.height.saturating_sub(1) / 2;
        if half == 0 {
            return;
        }
        let middle = plot.y + half;
        let (points, width) = (self.review.moves.len() + 1, usize::from(plot.width));
        for (offset, column) in plot.columns().enumerate() {
            let point = (2 * offset + 1) * points / (2 * width);
            // Draw no bars for a dealt opening: its moves were not the players' choice.
            let is_opening = self.review.moves.get(point).is_some_and(|next| next.is_dealt);
            if !is_opening {
                self.draw_bar(canvas, column.x, middle, half, self.review.south_chance(point));
            }
            let line = if is_opening { "·" } else { "─" };
            canvas.put(column.x, middle, line, canvas.palette.tone(Tone::Faint));
            canvas.target(column, Target::Move(point));
        }
        let x_of = |point: usize| plot.x + ((2 * point + 1) * width / (2 * points)) as u16;
        for &index in self.review.key_moments() {
            canvas.put(x_of(index + 1), middle, "?", canvas.palette.tone(Tone::Strong));
        }
        if let Some(at) = self.at {
            canvas.put(x_of(at), middle, "●", canvas.palette.tone(Tone::Accent));
        }
    }

    /// Draws one bar. A certain win fills all `half` lines above or below `middle`.
    fn draw_bar(&self, canvas: &mut Canvas, x: u16, middle: u16, half: u16, south_chance: f64) {
        let leader = if south_chance >= 0.5 { Side::South } else { Side::North };
        let style = canvas.palette.tone(Tone::Side(leader));
        let eighths = ((2.0 * south_chance - 1.0).abs() * f64::from(8 * half)).round() as u16;
        for step in 0..half {
            let filled = usize::from(eighths.saturating_sub(8 * step).min(8));
            let (above, below) = (middle - 1 - step, middle + 1 + step);
            match filled {
                0 => {}
                _ if leader == self.upper => canvas.put(x, above, EIGHTHS[filled], style),
                ..=4 if canvas.palette.ascii => canvas.put(x, below, "\"", style),
                _ if canvas.palette.ascii || filled == 8 => canvas.put(x, below, EIGHTHS[8], style),
                // There are no glyphs that fill from above, so the empty part is drawn in reverse.
                _ => canvas.put(x, below, EIGHTHS[8 - filled], style.reversed()),
            }
        }
    }
}
