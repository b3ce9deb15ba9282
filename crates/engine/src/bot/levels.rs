//! The evaluation and search limits of each bot level, and the greedy bot's choice. A level is
//! weakened only by a short search and a noisy evaluation: it always plays the move that it rates
//! best.
//!
//! After a change here, regenerate the ladder tables in `docs/engine.md` with `hus-tools ladder`.

use fastrand::Rng;
use hus_rules::{Hole, MoveTrace, Position, Rules, Strength};
use itertools::Itertools;

use crate::{
    Limits, SearchRoot,
    eval::{Basis, Evaluation},
};

/// The fraction of its moves on which level 2 searches two plies instead of one.
const LEVEL_2_CARE: f64 = 0.33;
/// Replaces [`LEVEL_2_CARE`] in a game with the lift, where that would barely beat level 1.
const LEVEL_2_CARE_WITH_LIFT: f64 = 0.6;

/// Returns the evaluation and the limits for one move, or `None` if `strength` is not one of the
/// six levels.
#[deny(clippy::wildcard_enum_match_arm)]
pub fn settings(
    strength: Strength,
    root: &SearchRoot,
    rng: &mut Rng,
) -> Option<(Evaluation<'static>, Limits)> {
    let (network, stones) = (Basis::Network, Basis::Stones);
    let is_opening = root.opening_moves_played().is_some();
    let care = if root.rules.lift_with_capture() { LEVEL_2_CARE_WITH_LIFT } else { LEVEL_2_CARE };
    let (basis, noise, limits) = match strength {
        Strength::Random | Strength::Greedy | Strength::Best => return None,
        Strength::Level1 => (stones, 130, Limits::depth(2)),
        // These levels count stones in the opening. With the network they would play it like
        // masters, and always with the same moves.
        Strength::Level2 | Strength::Level3 | Strength::Level4 if is_opening => {
            (stones, 180, Limits::depth(3))
        }
        Strength::Level2 if rng.f64() < care => (network, 170, Limits::depth(2)),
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
