//! A position as plain text.

use hus_rules::{Hole, Position, ROW_NAMES};

use crate::wording;

/// Draws the board as a text grid with South at the bottom. The text ends in a line break.
pub fn board(position: &Position) -> String {
    let fullest = position.all_holes().map(|hole| position.stones(hole)).max().unwrap_or(0);
    let width = if fullest > 99 { 4 } else { 3 };
    let mut text = String::from(" ");
    text.extend((1..=position.holes()).map(|number| format!("{number:>width$}")));
    for row in [3, 2, 1, 0] {
        text.extend(['\n', ROW_NAMES[row]]);
        for column in 0..position.holes() {
            text += &match position.stones(Hole::at(row, column)) {
                0 => format!("{:>width$}", '.'),
                stones => format!("{stones:>width$}"),
            };
        }
        let hole = Hole::at(row, 0);
        if !hole.is_inner() {
            text += &format!(
                "   {}",
                wording::plain::total(hole.owner(), position.total(hole.owner()))
            );
        }
    }
    text + "\n"
}
