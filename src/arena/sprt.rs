//! The sequential probability ratio test (SPRT), which ends a match as soon as the results favour
//! one of two Elo differences strongly enough.

use std::str::FromStr;

use strum::IntoStaticStr;

use super::interval::smoothed_mean_and_variance;

const MOST_ELO: f64 = 1000.0;

/// The test's two hypotheses: that the first player is `elo1` stronger than the second, or only
/// `elo0` stronger. Both are in logistic Elo, like the difference that a match reports.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt {
    pub elo0: f64,
    pub elo1: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Verdict {
    /// The results support `elo1`.
    Passed,
    /// The results support `elo0`.
    Failed,
}

impl Sprt {
    /// The size of log-likelihood ratio that ends the test. It is ln 19, which gives each kind of
    /// wrong verdict a probability of 5%.
    pub const BOUND: f64 = 2.944;

    /// Returns the log-likelihood ratio, using the normal approximation. `pairs` counts the pairs
    /// of games in which the first player scored 0, ½, 1, 1½ and 2 points.
    pub fn llr(self, pairs: [u32; 5]) -> f64 {
        let played = f64::from(pairs.iter().sum::<u32>());
        let scores = [0.0, 0.25, 0.5, 0.75, 1.0].into_iter().zip(pairs.map(f64::from));
        let (mean, variance) = smoothed_mean_and_variance(scores);
        let [low, high] = [self.elo0, self.elo1].map(expected_score);
        played * (high - low) * (2.0 * mean - low - high) / (2.0 * variance)
    }

    pub fn verdict(self, pairs: [u32; 5]) -> Option<Verdict> {
        match self.llr(pairs) {
            llr if llr >= Sprt::BOUND => Some(Verdict::Passed),
            llr if llr <= -Sprt::BOUND => Some(Verdict::Failed),
            _ => None,
        }
    }
}

fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

impl FromStr for Sprt {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Sprt, Self::Err> {
        let elo = |text: &str| text.trim().parse().ok().filter(|elo: &f64| elo.abs() <= MOST_ELO);
        match text.split_once(',').map(|(low, high)| (elo(low), elo(high))) {
            Some((Some(elo0), Some(elo1))) if elo0 < elo1 => Ok(Sprt { elo0, elo1 }),
            _ => Err("give two Elo differences from -1000 to 1000, the lower first, like 0,20"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_verdict_is_wrong_about_one_time_in_twenty() {
        let mut rng = fastrand::Rng::with_seed(1);
        for sprt in [Sprt { elo0: 0.0, elo1: 30.0 }, Sprt { elo0: 150.0, elo1: 200.0 }] {
            for (elo, wrong) in [(sprt.elo0, Verdict::Passed), (sprt.elo1, Verdict::Failed)] {
                let run = |_: &i32| {
                    let mut pairs = [0; 5];
                    while sprt.verdict(pairs).is_none() {
                        let wins = (0..2).filter(|_| rng.f64() < expected_score(elo)).count();
                        pairs[2 * wins] += 1;
                    }
                    sprt.verdict(pairs) == Some(wrong)
                };
                let errors = (0..1000).filter(run).count();
                assert!((25..75).contains(&errors), "{errors} errors at {elo}");
            }
        }
    }

    #[test]
    fn a_few_pairs_decide_nothing_and_many_level_ones_fail() {
        let sprt = Sprt { elo0: 0.0, elo1: 20.0 };
        assert_eq!(sprt.llr([0; 5]), 0.0);
        assert_eq!(sprt.verdict([0, 0, 0, 0, 5]), None);
        assert_eq!(sprt.verdict([0, 0, 0, 0, 30]), Some(Verdict::Passed));
        assert_eq!(sprt.verdict([0, 0, 200, 0, 0]), Some(Verdict::Failed));
    }

    #[test]
    fn only_two_rising_numbers_are_read() {
        assert_eq!("-2.5, +5".parse(), Ok(Sprt { elo0: -2.5, elo1: 5.0 }));
        for text in ["", "5", "5,5", "5,0", "0,5,9", "nan,1", "0,inf", "0,1001", "0;5"] {
            assert!(text.parse::<Sprt>().is_err(), "{text}");
        }
    }
}
