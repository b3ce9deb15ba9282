//! How a game begins: from the usual start, or after a few moves that are drawn to leave it level.

use std::ops::RangeInclusive;

use fastrand::Rng;

use crate::{engine::level_opening, game::Game, rules::Rules};

/// Either side may be left to move, so that any edge in moving first cancels out. With fewer moves,
/// the default board has too few level openings.
const FAIR_LENGTHS: RangeInclusive<u8> = 5..=6;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, strum::Display, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Opening {
    Usual,
    Fair,
}

impl Opening {
    /// The game as the players get it. The same `seed` draws the same moves.
    pub fn deal(self, rules: Rules, seed: u64) -> Game {
        let mut rng = Rng::with_seed(seed);
        match self {
            Opening::Usual => Game::new(rules),
            Opening::Fair => level_opening(rules, rng.u8(FAIR_LENGTHS).into(), &mut rng),
        }
    }
}
