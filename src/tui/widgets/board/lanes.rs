//! Draws the markers in the lanes. A hole's markers go side by side, so that none hides another.

use hus_language::t;
use itertools::Itertools;
use ratatui::style::Style;

use super::{
    layout::{BoardLayout, Lanes},
    marks::{Arrow, HoleMarkers},
};
use crate::tui::{
    style::Palette,
    widgets::canvas::{Canvas, cells},
};

pub const CAPTURED: &str = "×";
pub const MISTAKE: &str = "?";
/// If pits are at least this wide, a one-character warning is padded to three cells.
const WIDE_FOR_PADDING: u16 = 10;

type Sign = (String, Style);

pub fn draw_markers(canvas: &mut Canvas, layout: &BoardLayout, all: &[HoleMarkers]) {
    if layout.lanes() == Lanes::None {
        return draw_beside_pits(canvas, layout, all);
    }
    let by_place = all.iter().into_group_map_by(|marks| layout.lane(marks.hole));
    for holes in by_place.values() {
        draw_in_lane(canvas, layout, holes);
    }
}

/// For boards too small to have lanes: draws each hole's most important warning in the cell to the
/// left of its pit.
fn draw_beside_pits(canvas: &mut Canvas, layout: &BoardLayout, all: &[HoleMarkers]) {
    for marks in all {
        let pit = layout.pit_area(marks.hole);
        if let Some((sign, style)) = warnings(canvas.palette, &[marks]).first() {
            canvas.put(pit.x - 1, pit.y, sign, *style);
        }
    }
}

/// Draws the markers of one hole, or of the two holes that share a lane. A capture takes a whole
/// column, so in a shared lane one sign serves both holes.
fn draw_in_lane(canvas: &mut Canvas, layout: &BoardLayout, holes: &[&HoleMarkers]) {
    let (palette, hole) = (canvas.palette, holes[0].hole);
    let mut signs = warnings(palette, holes);
    if layout.pit.0 >= WIDE_FOR_PADDING {
        for (text, _) in &mut signs {
            *text = format!(" {text} ");
        }
    }
    let width = |signs: &[Sign]| signs.iter().map(|(text, _)| cells(text)).sum::<u16>();
    if let Some(marks) = holes.iter().find(|marks| marks.ended_last_move) {
        let arrow = if layout.is_upper(marks.hole) { "△" } else { "▽" };
        signs.push((arrow.into(), Style::new().fg(palette.scheme.column)));
    }
    let arrow = holes.iter().find_map(|marks| Some((marks.arrow?, layout.is_upper(marks.hole))));
    if let Some((arrow, points_up)) = arrow {
        let room = layout.pit.0.saturating_sub(width(&signs)).into();
        signs.insert(0, (arrow_text(arrow, points_up, room), palette.mark(palette.scheme.path)));
    }

    // Keep a mistake's sign off the middle cell, because a path uses that cell to join the
    // pit where a move starts or a lap ends.
    let leaves_middle = arrow.is_none() && holes.iter().any(|marks| marks.is_mistake);
    let lane = layout.lane(hole);
    let x = if leaves_middle {
        lane.x.saturating_sub(width(&signs))
    } else {
        layout.centred(hole.column(), width(&signs))
    };
    canvas.put_all(x, lane.y, &signs);
}

/// Returns the signs for a capture and a mistake that apply, most important first.
fn warnings(palette: Palette, holes: &[&HoleMarkers]) -> Vec<Sign> {
    let any = |has: fn(&HoleMarkers) -> bool| holes.iter().any(|marks| has(marks));
    let all = [
        (any(|marks| marks.is_captured), CAPTURED, palette.mark(palette.scheme.danger)),
        (any(|marks| marks.is_mistake), MISTAKE, palette.mark(palette.scheme.label)),
    ];
    let shown = all.into_iter().filter(|&(applies, ..)| applies);
    shown.map(|(_, sign, style)| (sign.into(), style)).collect()
}

/// Returns an arrow that points into the pit, followed by the end label or the stones in the hand,
/// as far as there is `room`.
fn arrow_text(arrow: Arrow, points_up: bool, room: usize) -> String {
    let head = if points_up { "▲" } else { "▼" };
    let end = t!(board_end_mark);
    let width = usize::from(cells(end));
    match arrow {
        Arrow::End if width + 2 <= room => format!("{head} {end}"),
        Arrow::End if width < room => format!("{head}{end}"),
        Arrow::End => head.into(),
        Arrow::Hand(held) => {
            format!("{head}{}", "●".repeat(room.saturating_sub(1).min(held as usize)))
        }
    }
}
