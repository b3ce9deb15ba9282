//! The marks that stand in a hole's lane, side by side so that none hides another.

use ratatui::style::Style;

use super::{
    layout::BoardLayout,
    marks::{Arrow, Marks},
};
use crate::{
    tui::{style::Palette, widgets::canvas::Canvas},
    wording::screens::board::END_MARK,
};

pub const CAPTURED: &str = "×";
pub const THREATENED: &str = "!";
pub const MISTAKE: &str = "?";

pub fn draw_marks(canvas: &mut Canvas, layout: &BoardLayout, marks: &Marks) {
    let mut signs = warnings(canvas.palette, marks);
    if !layout.has_lanes() {
        // So small a board has one cell for a mark, beside the pit.
        let pit = layout.pit_area(marks.hole);
        if let Some((sign, style)) = signs.first() {
            canvas.put(pit.x - 1, pit.y, sign, *style);
        }
        return;
    }
    let (scheme, points_up) = (canvas.palette.scheme, layout.is_upper(marks.hole));
    if marks.ended_last_move {
        let arrow = if points_up { "△" } else { "▽" };
        signs.insert(0, (arrow.into(), Style::new().fg(scheme.column)));
    }
    if let Some(arrow) = marks.arrow {
        let room = usize::from(layout.pit.0).saturating_sub(signs.len());
        signs.insert(0, (arrow_text(arrow, points_up, room), canvas.palette.mark(scheme.path)));
    }
    let width = |text: &str| text.chars().count() as u16;
    let mut x =
        layout.centred(marks.hole.column(), signs.iter().map(|(text, _)| width(text)).sum());
    for (text, style) in signs {
        canvas.put(x, layout.lane(marks.hole).y, &text, style);
        x += width(&text);
    }
}

/// The most important first.
fn warnings(palette: Palette, marks: &Marks) -> Vec<(String, Style)> {
    let all = [
        (marks.is_captured, CAPTURED, palette.mark(palette.scheme.danger)),
        (marks.is_threatened, THREATENED, threat_style(palette)),
        (marks.is_mistake, MISTAKE, palette.mark(palette.scheme.label)),
    ];
    let shown = all.into_iter().filter(|&(applies, ..)| applies);
    shown.map(|(_, sign, style)| (sign.into(), style)).collect()
}

/// Quieter than the marks of the move itself.
pub fn threat_style(palette: Palette) -> Style {
    Style::new().fg(palette.scheme.threat).bg(palette.scheme.on_mark).bold()
}

/// An arrow into the pit, with as much more as there is `room` for.
fn arrow_text(arrow: Arrow, points_up: bool, room: usize) -> String {
    let head = if points_up { "▲" } else { "▼" };
    match arrow {
        Arrow::End if END_MARK.len() + 2 <= room => format!("{head} {END_MARK}"),
        Arrow::End if END_MARK.len() < room => format!("{head}{END_MARK}"),
        Arrow::End => head.into(),
        Arrow::Hand(held) => {
            format!("{head}{}", "●".repeat(room.saturating_sub(1).min(held as usize)))
        }
    }
}
