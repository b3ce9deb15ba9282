//! Draws samples of the board's markers, in the board's colours, for the legend.

use ratatui::{layout::Rect, style::Style};

use super::{
    count::{EMPTIED, THREATENED},
    lanes::{CAPTURED, MISTAKE},
};
use crate::tui::widgets::canvas::{Canvas, cells};

/// The kinds of marker drawn on the board.
#[derive(Clone, Copy, strum::VariantArray)]
pub enum Mark {
    Move,
    Captured,
    Result,
    Threatened,
    LastMove,
    Mistake,
}

pub fn draw_sample(canvas: &mut Canvas, area: Rect, mark: Mark) {
    let (palette, scheme) = (canvas.palette, canvas.palette.scheme);
    let ink = |colour| Style::new().fg(colour);
    let start = if palette.has_filled_pits {
        Style::new().bg(scheme.cursor)
    } else {
        Style::new().reversed()
    };
    let parts = match mark {
        Mark::Move => vec![
            ("[", ink(scheme.label).bold()),
            (" ", start),
            ("]", ink(scheme.label).bold()),
            ("━►", ink(scheme.path).bold()),
            ("▲", palette.mark(scheme.path)),
            (" ", Style::new().bg(scheme.end)),
        ],
        Mark::Captured => vec![(CAPTURED, palette.mark(scheme.danger))],
        Mark::Result => vec![("3", ink(scheme.count).bold()), ("→0", ink(scheme.result))],
        Mark::Threatened => vec![
            (THREATENED, ink(scheme.threat).bg(scheme.threatened).bold()),
            ("3 ", ink(scheme.count).bg(scheme.threatened)),
        ],
        Mark::LastMove => vec![("╰┄△ ", ink(scheme.column)), (EMPTIED, ink(scheme.faint))],
        Mark::Mistake => vec![(MISTAKE, palette.mark(scheme.label))],
    };
    canvas.paint(area, Style::new().bg(scheme.pit[0]));
    let all: u16 = parts.iter().map(|(text, _)| cells(text)).sum();
    if !area.is_empty() {
        canvas.put_all(area.x + area.width.saturating_sub(all) / 2, area.y, &parts);
    }
}
