//! The score of a position at the search's horizon.

use super::network::Network;
use crate::rules::{Position, Rules};

/// Far below any forced result.
const BEST_EVALUATION: i32 = 8000;
const STONE: i32 = 16;

/// How a search scores the positions that it does not look beyond.
#[derive(Clone, Copy)]
pub struct Evaluation<'a> {
    /// Without one, stones are counted.
    pub network: Option<&'a Network>,
    /// The most that is added to or taken from a score at random. It varies a bot's games.
    pub noise: i32,
    pub seed: u64,
}

impl<'a> Evaluation<'a> {
    pub const BY_STONES: Evaluation<'static> = Evaluation { network: None, noise: 0, seed: 0 };

    pub fn by(network: &'a Network) -> Evaluation<'a> {
        Evaluation { network: Some(network), noise: 0, seed: 0 }
    }

    /// The score for the side to move, in a position that is not yet lost.
    #[inline(always)]
    pub fn evaluate(&self, rules: &Rules, position: &Position) -> i32 {
        let stones = |side| position.total(side) as i32;
        let mut score = match self.network {
            Some(network) => network.evaluate(rules, position),
            None => STONE * (stones(position.turn()) - stones(position.turn().opponent())),
        };
        if self.noise > 0 {
            score += fastrand::Rng::with_seed(position.fingerprint() ^ self.seed)
                .i32(-self.noise..=self.noise);
        }
        score.clamp(-BEST_EVALUATION, BEST_EVALUATION)
    }
}
