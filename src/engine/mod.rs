//! Thinking: evaluation, search and proof.

mod brain;
pub mod features;
mod limits;
pub mod network;
pub mod proof;
pub mod score;
pub mod search;
mod searcher;
mod table;

pub use brain::Brain;
pub use limits::{Limits, Stop};
pub use searcher::{DEFAULT_HASH_MB, Finding, Question, Scope, Searcher};

use crate::rules::Position;
#[cfg(test)]
use crate::rules::{Rules, Variant};

pub const MAX_THREADS: usize = 256;

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from).min(MAX_THREADS)
}

/// A move chosen at random, if there is one.
pub fn random_pit(position: &Position, rng: &mut fastrand::Rng) -> Option<usize> {
    rng.choice(position.pits())
}

/// Positions from random games on every board, none of them lost.
#[cfg(test)]
pub fn sample_positions(seed: u64, count: usize) -> Vec<(Rules, Position)> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let sample = || {
        let rules = Rules::with_holes(Variant::ALL[rng.usize(..4)], 2 * rng.usize(2..=16)).unwrap();
        let mut position = Position::start(&rules);
        for _ in 0..rng.usize(..rules.holes().pow(2) / 2) {
            position = position.after(&rules, random_pit(&position, &mut rng)?);
        }
        (!position.is_lost()).then_some((rules, position))
    };
    std::iter::repeat_with(sample).flatten().take(count).collect()
}
