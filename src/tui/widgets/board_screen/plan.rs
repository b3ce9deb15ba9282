//! Divides the window between the board and everything around it.

use ratatui::layout::Rect;

use super::BoardScreen;
use crate::tui::{
    style::Palette,
    widgets::{
        board::{BoardLayout, Lanes, ROUND, WIDE},
        panels::PANEL_WIDTH,
    },
};

/// The text gets one more line in a window narrower than the first of these, and one more in a
/// window taller than the second.
const NARROW_WINDOW: u16 = 60;
const TALL_WINDOW: u16 = 30;
/// The minimum and the preferred height of the analysis strip under the board.
const ANALYSIS_LINES: [u16; 2] = [2, 3];
/// The minimum and the preferred height of the analysis table, including its header line.
const TABLE_LINES: [u16; 2] = [4, 6];
/// The least window width at which the analysis table goes beside the board, and its width there.
const NARROWEST_BESIDE_TABLE: u16 = 130;
const TABLE_WIDTH: u16 = 42;
/// A side panel gets two more columns for every this many columns of the window.
const COLUMNS_PER_WIDER_PANEL: u16 = 50;
const MOST_STRIP_LINES: u16 = 8;
const NARROWEST_BESIDE_ANALYSIS: u16 = 3;

/// The lines and columns given to everything but the board.
#[derive(Clone, Copy)]
pub struct Extras {
    /// 2 if each player has a line, or 1 if they share one.
    pub players: u16,
    pub ending: u16,
    pub graph: u16,
    pub words: u16,
    /// The height of the panels when they are drawn as strips under the text instead of beside the
    /// board.
    pub strip: u16,
    /// The width of the panels when they are beside the board, and otherwise 0.
    pub beside: u16,
}

impl Extras {
    pub fn height(self) -> u16 {
        self.players + self.ending + self.graph + self.words + self.strip
    }
}

impl BoardScreen<'_> {
    /// Chooses the space for the extras and the board's layout. The extras are reduced only if that
    /// gives a more informative board. Returns `None` if no board fits.
    pub(super) fn plan(&self, area: Rect, palette: Palette) -> Option<(Extras, BoardLayout)> {
        let fit = |extras: Extras| {
            let width = area.width.checked_sub(extras.beside + extras.beside.min(1))?;
            let height = area.height.checked_sub(extras.height())?;
            Some((extras, self.scene.layout(Rect { width, height, ..area })?))
        };
        let [full, lean, leanest] = self.choices(area, palette);
        let roomy = [lean, full]
            .into_iter()
            .filter_map(fit)
            .max_by_key(|(_, layout)| rank_by_pit_height(layout));
        let under = fit(leanest)
            .into_iter()
            .chain(roomy)
            .max_by_key(|(_, layout)| rank_by_legibility(layout));
        let Some((mut extras, layout)) = under else {
            return fit(Extras { ending: 0, graph: 0, strip: 0, ..leanest });
        };
        if self.moves.is_none() && self.analysis.is_none() {
            return under;
        }

        // The player asked for the analysis, so to fit it beside the board, accept narrow pits as
        // long as they are no shorter.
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
        .filter(|(_, beside)| rank_by_pit_height(beside) >= rank_by_pit_height(&layout));
        let spare = area.height - extras.height() - layout.area.height;
        extras.strip = (extras.strip + spare).min(MOST_STRIP_LINES);
        beside.or(Some((extras, layout)))
    }

    /// Returns three sets of extras, from the preferred one to the smallest acceptable one.
    fn choices(&self, area: Rect, palette: Palette) -> [Extras; 3] {
        let (fewest_words, most_words) = self.text_height.clone().into_inner();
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

/// Ranks a layout by its lanes, which decide how much of a move can be drawn, and then by whether
/// its pits have a second line.
fn rank_by_legibility(layout: &BoardLayout) -> (Lanes, bool) {
    (layout.lanes(), layout.pit.1 > 1)
}

/// Ranks a layout by its lanes, and then by the height of its pits, up to that of a round pit.
fn rank_by_pit_height(layout: &BoardLayout) -> (Lanes, u16) {
    (layout.lanes(), layout.pit.1.min(ROUND))
}
