//! Scores as winning chances.

use super::{eval::network::ONE, score::plies_to_end};

/// Fitted by `hus-tools calibrate`: log-odds per unit of evaluation on 4×12, and how that grows
/// with the row length.
pub const FIT: Fit = Fit { slope: 0.74, growth: 0.6 };

#[derive(Clone, Copy, Debug)]
pub struct Fit {
    pub slope: f64,
    pub growth: f64,
}

impl Fit {
    /// The mover's chance, from 0 to 1. Only a forced result is certain.
    pub fn chance(self, score: i32, holes: usize) -> f64 {
        if plies_to_end(score).is_some() {
            return f64::from(score > 0);
        }
        let log_odds = self.slope * (holes as f64 / 12.0).powf(self.growth) * f64::from(score)
            / f64::from(ONE);
        (1.0 / (1.0 + (-log_odds).exp())).clamp(0.01, 0.99)
    }
}
