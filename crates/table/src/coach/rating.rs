//! The player's rating, on the Elo scale of the bots.
//!
//! It is the mean of a Bayesian belief about their strength. The usual Elo update needs dozens of
//! games to find a newcomer's level, whereas a belief that starts out wide needs about six.

use hus_rules::Strength;

use super::practice::GameResult;

/// The belief is kept for the ratings from 0 to `HIGHEST`, in steps of `STEP`.
const STEP: usize = 25;
const HIGHEST: usize = 3000;
/// Before any game, the belief is a normal distribution with this mean and standard deviation. It is
/// wide, and centred low because most newcomers are beginners.
const PRIOR_MEAN: f64 = 800.0;
const PRIOR_DEVIATION: f64 = 500.0;
/// Before each game, this share of the belief moves one step up, and as much one step down,
/// `DRIFTS_PER_GAME` times. That lets the rating follow a player who improves.
const DRIFT: f64 = 0.25;
const DRIFTS_PER_GAME: usize = 4;

/// A bot's rating on its own rung, as `hus-tools ratings` measured it.
#[deny(clippy::wildcard_enum_match_arm)]
pub fn of_bot(bot: Strength) -> i32 {
    match bot {
        Strength::Random => 200,
        Strength::Greedy => 840,
        Strength::Level1 => 1000,
        Strength::Level2 => 1160,
        Strength::Level3 => 1290,
        Strength::Level4 => 1470,
        Strength::Level5 => 1730,
        Strength::Level6 => 1940,
        Strength::Best => 2300,
        _ => unreachable!("clippy checks that each bot has an arm"),
    }
}

/// The probability of each rating. They add up to 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Belief(Vec<f64>);

impl Default for Belief {
    fn default() -> Belief {
        let density =
            |rating: f64| (-0.5 * ((rating - PRIOR_MEAN) / PRIOR_DEVIATION).powi(2)).exp();
        Belief::of(ratings().map(density).collect())
    }
}

impl Belief {
    fn of(weights: Vec<f64>) -> Belief {
        let total: f64 = weights.iter().sum();
        Belief(weights.into_iter().map(|weight| weight / total).collect())
    }

    pub fn rating(&self) -> i32 {
        ratings().zip(&self.0).map(|(rating, share)| rating * share).sum::<f64>().round() as i32
    }

    /// The share of the points that the player is expected to score against `bot`.
    pub fn expected_score(&self, bot: Strength) -> f64 {
        ratings().zip(&self.0).map(|(rating, share)| share * chance(rating, bot)).sum()
    }

    pub fn after(&self, bot: Strength, result: GameResult) -> Belief {
        let likelihood = |win: f64| match result {
            GameResult::Won => win,
            GameResult::Drawn => (win * (1.0 - win)).sqrt(),
            GameResult::Lost => 1.0 - win,
        };
        let drifted = (0..DRIFTS_PER_GAME).fold(self.0.clone(), |shares, _| drifted(&shares));
        Belief::of(
            ratings().zip(drifted).map(|(it, share)| share * likelihood(chance(it, bot))).collect(),
        )
    }
}

/// Spreads the belief a little. The two ends stay in place, so that the mean does not move, and a
/// win can therefore never lower the rating.
fn drifted(shares: &[f64]) -> Vec<f64> {
    let mut spread = shares.to_vec();
    for index in 1..shares.len() - 1 {
        let moved = DRIFT * shares[index];
        spread[index - 1] += moved;
        spread[index] -= 2.0 * moved;
        spread[index + 1] += moved;
    }
    spread
}

fn ratings() -> impl Iterator<Item = f64> {
    (0..=HIGHEST).step_by(STEP).map(|rating| rating as f64)
}

/// The chance of a player with `rating` against `bot`, by Elo's formula.
fn chance(rating: f64, bot: Strength) -> f64 {
    1.0 / (1.0 + 10_f64.powf((f64::from(of_bot(bot)) - rating) / 400.0))
}
