//! How each level thinks. None plays a move that it thinks is poor.
//!
//! After a change here, remake the ladder's table with `hus-tools ladder`.

use fastrand::Rng;
use hus_rules::{Hole, MoveTrace, Position, Rules, Strength};
use itertools::Itertools;

use crate::{
    Limits, SearchRoot,
    eval::{Basis, Evaluation},
};

/// The share of its moves on which level 2 looks at the reply.
const LEVEL_2_CARE: f64 = 0.33;

/// The evaluation and the limits for one move; none if `strength` is not a level.
#[deny(clippy::wildcard_enum_match_arm)]
pub fn thinking(
    strength: Strength,
    root: &SearchRoot,
    rng: &mut Rng,
) -> Option<(Evaluation<'static>, Limits)> {
    let (network, stones) = (Basis::Network, Basis::Stones);
    let is_opening = root.opening_moves_played().is_some();
    let (basis, noise, limits) = match strength {
        Strength::Random | Strength::Greedy | Strength::Best => return None,
        Strength::Level1 => (stones, 130, Limits::depth(2)),
        // With the network they would play the first moves like masters, and always the same ones.
        Strength::Level2 | Strength::Level3 | Strength::Level4 if is_opening => {
            (stones, 180, Limits::depth(3))
        }
        Strength::Level2 if rng.f64() < LEVEL_2_CARE => (network, 170, Limits::depth(2)),
        Strength::Level2 => (network, 170, Limits::depth(1)),
        Strength::Level3 => (network, 170, Limits::depth(2)),
        Strength::Level4 => (network, 120, Limits::nodes(85)),
        Strength::Level5 => (network, 100, Limits::nodes(235)),
        Strength::Level6 => (network, 60, Limits::nodes(680)),
        _ => unreachable!("clippy checks that each bot has an arm"),
    };
    Some((Evaluation { basis, noise, seed: rng.u64(..) }, limits))
}

/// The moves that win at once, or failing that those that capture the most.
pub fn greediest(rules: &Rules, position: &Position) -> Vec<Hole> {
    let worth =
        |trace: &MoveTrace| if trace.after.is_lost() { u32::MAX } else { trace.summary.captured };
    let best = MoveTrace::of_every_move(rules, position).max_set_by_key(worth);
    best.iter().map(|trace| trace.hole).collect()
}
