//! The moves that look best with no thought for the reply.

use hus_rules::{Hole, MoveTrace, Position, Rules};
use itertools::Itertools;

/// The moves that win at once, or failing that those that capture the most.
pub fn greediest(rules: &Rules, position: &Position) -> Vec<Hole> {
    let worth =
        |trace: &MoveTrace| if trace.after.is_lost() { u32::MAX } else { trace.summary.captured };
    let best = MoveTrace::of_every_move(rules, position).max_set_by_key(worth);
    best.iter().map(|trace| trace.hole).collect()
}
