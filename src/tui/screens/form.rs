//! What the forms share: their layout under a board, and stepping through boards.

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect,
};

use crate::{
    cycle::cycled,
    rules::{Adjustments, HOLES, Rules, Variant},
    tui::widgets::canvas::middle,
};

const TALLEST_BOARD: u16 = 27;
/// In a window taller than this, there is a blank line above and below the form.
const CRAMPED_HEIGHT: u16 = 24;

/// Room for a board, a form of `lines` lines, and a line of advice.
pub fn board_over_form(area: Rect, lines: u16) -> [Rect; 3] {
    let gap = u16::from(area.height > CRAMPED_HEIGHT);
    let below_board = lines + 2 * gap + 1;
    let whole = middle(area, area.width, area.height.min(TALLEST_BOARD + below_board));
    let [board, rest] = Layout::vertical([Fill(1), Length(below_board)]).areas(whole);
    let [_, rest] = Layout::vertical([Length(gap), Fill(1)]).areas(rest);
    let [form, advice] = Layout::vertical([Length(lines), Fill(1)]).spacing(gap).areas(rest);
    [board, form, advice]
}

/// A row length that the player chose is kept.
pub fn with_next_variant(rules: Rules, step: isize) -> Rules {
    let next = Rules::new(cycled(&Variant::ALL, &rules.variant(), step));
    let is_usual = rules.holes() == Rules::new(rules.variant()).holes();
    if is_usual { next } else { next.fitted_to(rules.holes()) }
}

pub fn with_next_row_length(rules: Rules, step: isize) -> Rules {
    let holes = cycled(&Vec::from_iter(HOLES.step_by(2)), &rules.holes(), step);
    let kept = Adjustments { holes: Some(holes), ..rules.adjustments() };
    kept.rules().unwrap_or(rules.fitted_to(holes))
}
