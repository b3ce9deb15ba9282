//! Divides the window between the board and everything around it.

use ratatui::layout::Rect;

use super::{BoardScreen, PanelRoom};
use crate::tui::widgets::board::{BoardLayout, Lanes, ROUND, WIDE};

/// The text gets one more line in a window narrower than this.
const NARROW_WINDOW: u16 = 60;
/// The limits on the width of the panel beside the board, including the gap before it.
const NARROWEST_PANEL: u16 = 18;
const WIDEST_PANEL: u16 = 48;
/// The height of a panel under the board, if the board is made smaller for it.
const STRIP_LINES: u16 = 4;
const MOST_STRIP_LINES: u16 = 8;

/// The lines and columns given to everything but the board.
#[derive(Clone, Copy)]
pub struct Extras {
    /// 2 if each player has a line, or 1 if they share one.
    pub players: u16,
    pub words: u16,
    /// The height of the panel if it is under the text.
    pub strip: u16,
    /// The width of the panel if it is beside the board.
    pub beside: u16,
}

impl Extras {
    pub fn height(self) -> u16 {
        self.players + self.words + self.strip
    }
}

impl BoardScreen<'_> {
    /// Chooses the space for the extras and the board's layout. The extras are reduced only if that
    /// gives a more informative board. Returns `None` if no board fits.
    pub(super) fn plan(&self, area: Rect) -> Option<(Extras, BoardLayout)> {
        let fit = |extras: Extras| {
            let width = area.width.checked_sub(extras.beside + extras.beside.min(1))?;
            let height = area.height.checked_sub(extras.height())?;
            Some((extras, self.scene.layout(Rect { width, height, ..area })?))
        };
        let words = self.text_lines + u16::from(area.width < NARROW_WINDOW);
        let full = Extras { players: 2, words, strip: 0, beside: 0 };
        let lean = Extras { players: 1, words: self.text_lines - 1, ..full };
        let alone = [lean, full].into_iter().filter_map(fit);
        let (extras, alone) = alone.max_by_key(|(_, layout)| rank_by_legibility(layout))?;
        if self.panel == PanelRoom::None {
            return Some((extras, alone));
        }

        // The panel gets a sixth of the window, and up to a third if the board leaves that free.
        let [narrowest, widest] = [area.width / 6, area.width / 3]
            .map(|width| width.clamp(NARROWEST_PANEL, WIDEST_PANEL));
        let beside = fit(Extras { beside: narrowest, ..full });
        let beside = beside.filter(|(_, layout)| {
            layout.band_count() <= alone.band_count()
                && layout.pit.0 >= WIDE
                && rank_by_pit_height(layout) >= rank_by_pit_height(&alone)
        });
        if let Some((extras, layout)) = beside {
            let beside = (area.width - layout.area.width - 1).min(widest);
            return Some((Extras { beside, ..extras }, layout));
        }

        let is_worth_it = |layout: &BoardLayout| match self.panel {
            PanelRoom::Needed => rank_by_legibility(layout) >= rank_by_legibility(&alone),
            _ => rank_by_pit_height(layout) >= rank_by_pit_height(&alone),
        };
        let under = fit(Extras { strip: STRIP_LINES, ..extras }).filter(|(_, it)| is_worth_it(it));
        let (extras, layout) = under.unwrap_or((extras, alone));
        let spare = area.height - extras.height() - layout.area.height;
        Some((Extras { strip: (extras.strip + spare).min(MOST_STRIP_LINES), ..extras }, layout))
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
