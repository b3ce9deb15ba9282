//! The score of a position at the search's horizon.

use hus_rules::{Position, Rules, Side};

use super::{board_class::BoardClass, network::Network};
use crate::proof::estimator::CostEstimator;

/// Evaluations are clamped to this size, which is far below the score of any forced result.
const BEST_EVALUATION: i32 = 8000;
const STONE: i32 = 16;
/// With this weight on the lead in stones, a capture of four counts as much as one log-odds.
const STONES_BESIDE_NETWORK: i32 = 2;

/// How a search scores the positions that it does not look beyond.
#[derive(Clone, Copy)]
pub struct Evaluation<'a> {
    pub basis: Basis<'a>,
    /// The largest random amount that is added to or subtracted from a score. Noise varies a bot's
    /// games.
    pub noise: i32,
    pub seed: u64,
}

#[derive(Clone, Copy)]
pub enum Basis<'a> {
    /// The lead in stones.
    Stones,
    /// The network of the board's class.
    Network,
    /// The network plus the lead in stones. Of two moves that the network rates alike, this prefers
    /// the one whose gain a person can count.
    NetworkAndStones,
    /// A network that is being trained.
    Trainee(&'a Network),
    /// How cheaply the win of `attacker` could be proved.
    ProofCost { estimator: &'a CostEstimator, attacker: Side },
}

impl<'a> Evaluation<'a> {
    pub fn by(basis: Basis<'a>) -> Evaluation<'a> {
        Evaluation { basis, noise: 0, seed: 0 }
    }

    /// The score for the side to move, in a position that is not yet lost.
    #[inline(always)]
    pub fn evaluate(&self, rules: &Rules, position: &Position) -> i32 {
        let stones = |side| position.total(side) as i32;
        let lead = || STONE * (stones(position.turn()) - stones(position.turn().opponent()));
        let mut score = match self.basis {
            Basis::Stones => lead(),
            Basis::Network => BoardClass::of(rules).network().evaluate(rules, position),
            Basis::NetworkAndStones => {
                BoardClass::of(rules).network().evaluate(rules, position)
                    + STONES_BESIDE_NETWORK * lead()
            }
            Basis::Trainee(network) => network.evaluate(rules, position),
            Basis::ProofCost { estimator, attacker } => estimator.score(rules, position, attacker),
        };
        if self.noise > 0 {
            score += fastrand::Rng::with_seed(position.fingerprint() ^ self.seed)
                .i32(-self.noise..=self.noise);
        }
        score.clamp(-BEST_EVALUATION, BEST_EVALUATION)
    }
}
