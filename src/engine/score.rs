//! Scores: a forced result at a known distance, or else an evaluation.

use super::network::Network;
use crate::rules::{Position, Rules};

/// The score of a win that has already happened. One in `n` plies scores `WIN - n`.
pub const WIN: i32 = 30_000;
/// Scores beyond this, either way, are forced results.
pub const FORCED: i32 = WIN - 1000;
const BEST_EVALUATION: i32 = 8000;
const STONE: i32 = 16;

/// The plies until the game ends, if `score` is a forced result.
pub fn plies_to_end(score: i32) -> Option<u32> {
    (score.abs() > FORCED).then(|| (WIN - score.abs()) as u32)
}

/// How a search judges the positions at its horizon.
#[derive(Clone, Copy)]
pub struct Evaluation<'a> {
    /// Without one, stones are counted.
    pub network: Option<&'a Network>,
    /// The most by which a judgement is shifted, which is what varies a bot's games.
    pub blur: i32,
    pub seed: u64,
}

impl<'a> Evaluation<'a> {
    pub fn by(network: &'a Network) -> Evaluation<'a> {
        Evaluation { network: Some(network), blur: 0, seed: 0 }
    }

    /// The score for the side to move, in a position that is not yet lost.
    #[inline(always)]
    pub fn judge(&self, rules: &Rules, position: &Position) -> i32 {
        let stones = |side| position.total(side) as i32;
        let mut score = match self.network {
            Some(network) => network.judge(rules, position),
            None => STONE * (stones(position.turn()) - stones(position.turn().opponent())),
        };
        if self.blur > 0 {
            score += fastrand::Rng::with_seed(position.fingerprint() ^ self.seed)
                .i32(-self.blur..=self.blur);
        }
        score.clamp(-BEST_EVALUATION, BEST_EVALUATION)
    }
}
