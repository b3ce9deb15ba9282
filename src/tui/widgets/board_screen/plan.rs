//! Sharing a window between the board and what stands around it.

use ratatui::layout::Rect;

use super::BoardScreen;
use crate::tui::{
    style::Palette,
    widgets::{
        board::{BoardLayout, Lanes, ROUND, WIDE},
        panels::PANEL_WIDTH,
    },
};

/// In a window narrower or taller than these, the words get another line.
const NARROW_WINDOW: u16 = 60;
const TALL_WINDOW: u16 = 30;
/// The lines under the board that the analysis has at least, and if it can.
const ANALYSIS_LINES: [u16; 2] = [2, 3];
/// The same for the table of its lines, whose head takes one.
const TABLE_LINES: [u16; 2] = [4, 6];
/// That table stands beside the board only in a window as wide as this, and then has these columns.
const NARROWEST_BESIDE_TABLE: u16 = 130;
const TABLE_WIDTH: u16 = 42;
/// A panel is two columns wider for each of these in the window.
const COLUMNS_PER_WIDER_PANEL: u16 = 50;
const MOST_STRIP_LINES: u16 = 8;
const NARROWEST_BESIDE_ANALYSIS: u16 = 3;

/// The lines and columns given to everything but the board.
#[derive(Clone, Copy)]
pub struct Extras {
    /// A line for each player, or one for both.
    pub players: u16,
    pub ending: u16,
    pub graph: u16,
    pub words: u16,
    /// The panels as lines under the words, when there is no room beside the board.
    pub strip: u16,
    /// The panels' columns, when they are beside the board.
    pub beside: u16,
}

impl Extras {
    pub fn height(self) -> u16 {
        self.players + self.ending + self.graph + self.words + self.strip
    }
}

impl BoardScreen<'_> {
    /// Gives up the extras one by one, but only to get a board that shows more.
    pub(super) fn plan(&self, area: Rect, palette: Palette) -> Option<(Extras, BoardLayout)> {
        let fit = |extras: Extras| {
            let width = area.width.checked_sub(extras.beside + extras.beside.min(1))?;
            let height = area.height.checked_sub(extras.height())?;
            Some((extras, self.scene.layout(Rect { width, height, ..area })?))
        };
        let [full, lean, leanest] = self.choices(area, palette);
        let roomy =
            [lean, full].into_iter().filter_map(fit).max_by_key(|(_, layout)| comfort(layout));
        let under =
            fit(leanest).into_iter().chain(roomy).max_by_key(|(_, layout)| essentials(layout));
        let Some((mut extras, layout)) = under else {
            return fit(Extras { ending: 0, graph: 0, strip: 0, ..leanest });
        };
        if self.moves.is_none() && self.analysis.is_none() {
            return under;
        }

        // The analysis was asked for, so it may have narrow pits beside it, if they are no shorter.
        let is_wide_enough = |(width, height)| {
            width >= WIDE
                || self.analysis.is_some()
                    && width >= NARROWEST_BESIDE_ANALYSIS
                    && height >= layout.pit.1
        };
        let width = if self.lines.is_some() { TABLE_WIDTH } else { PANEL_WIDTH };
        let beside = fit(Extras {
            strip: 0,
            beside: width + 2 * (area.width / COLUMNS_PER_WIDER_PANEL),
            ..full
        })
        .filter(|_| self.lines.is_none() || area.width >= NARROWEST_BESIDE_TABLE)
        .filter(|(_, beside)| {
            beside.band_count() <= layout.band_count() && is_wide_enough(beside.pit)
        })
        .filter(|(_, beside)| comfort(beside) >= comfort(&layout));
        let spare = area.height - extras.height() - layout.area.height;
        extras.strip = (extras.strip + spare).min(MOST_STRIP_LINES);
        beside.or(Some((extras, layout)))
    }

    /// From everything that is wanted to the least that will do.
    fn choices(&self, area: Rect, palette: Palette) -> [Extras; 3] {
        let (fewest_words, most_words) = self.lines_for_words.clone().into_inner();
        let [least_strip, strip] = match self.analysis {
            _ if self.lines.is_some() => {
                TABLE_LINES.map(|lines| lines + 2 * u16::from(area.height > TALL_WINDOW))
            }
            Some(_) => ANALYSIS_LINES.map(|lines| lines + u16::from(area.height > TALL_WINDOW)),
            None => [0, u16::from(self.moves.is_some())],
        };
        // The graph is as tall above its middle line as below.
        let graph = if self.graph.is_some() { 1 + 2 * (area.height / 14).clamp(1, 4) } else { 0 };
        let ending = self.ending.as_ref().map_or(0, |ending| ending.lines(area, palette));
        let words = most_words
            + u16::from(area.width < NARROW_WINDOW)
            + u16::from(area.height > TALL_WINDOW);
        let full = Extras { players: 2, ending, graph, words, strip, beside: 0 };
        let lean = Extras { strip: least_strip, graph: graph.min(3), ..full };
        [full, lean, Extras { players: 1, words: fewest_words, ..lean }]
    }
}

/// How much of a move can be drawn on the board, and then whether its pits have a second line.
fn essentials(layout: &BoardLayout) -> (Lanes, bool) {
    (layout.lanes(), layout.pit.1 > 1)
}

fn comfort(layout: &BoardLayout) -> (Lanes, u16) {
    (layout.lanes(), layout.pit.1.min(ROUND))
}
