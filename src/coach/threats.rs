//! What could be captured next.

use std::collections::BTreeSet;

use crate::rules::{Hole, Position, Rules, Story};

/// The mover's most dangerous move: one that wins, or else captures the most. None if no move does either.
pub fn worst(rules: &Rules, position: &Position) -> Option<Story> {
    let danger = |story: &Story| (story.after.is_lost(), story.summary.captured);
    Story::of_every_move(rules, position)
        .max_by_key(danger)
        .filter(|story| danger(story) > (false, 0))
}

/// The mover's most dangerous move, in a sentence.
pub fn warning(rules: &Rules, position: &Position) -> String {
    let side = position.turn();
    match worst(rules, position) {
        None => format!("{side} could capture nothing."),
        Some(story) if story.after.is_lost() => format!("{side} could win with {}.", story.hole),
        Some(story) => {
            format!("{side} could capture {} with {}.", story.summary.captured, story.hole)
        }
    }
}

/// The opponent's holes that some move of the mover would capture.
pub fn endangered(rules: &Rules, position: &Position) -> BTreeSet<Hole> {
    let mut holes = BTreeSet::new();
    Story::of_every_move(rules, position).for_each(|story| holes.extend(story.captured_holes()));
    holes
}
