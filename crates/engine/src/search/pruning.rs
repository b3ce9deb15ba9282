//! The alpha-beta window, and how deeply a move is searched within it. The weights of the reductions
//! were tuned together, by self-play.

use crate::score::{FORCED, WIN};

/// In plies.
pub const MAX_DEPTH: u32 = 120;
/// Inside the search, depths are counted in these parts of a ply.
pub const PLY: i32 = 4;

/// Reductions are added up in these parts of a ply.
const FINE: i32 = 16_384;
/// Late move reductions: times the logarithms of the depth and of the move's rank.
const LATENESS: i32 = 380;
/// For each point by which a move's static score falls short of alpha.
const SHORTFALL: i32 = 175;
/// For each point by which it passes beta.
const EXCESS: i32 = 60;

/// A shallower search that is trusted if it agrees with what was expected.
#[derive(Clone, Copy)]
pub enum Reduction {
    None,
    /// The move is not expected to raise alpha.
    FailLow(i32),
    /// It is expected to reach beta.
    FailHigh(i32),
}

impl Reduction {
    /// For the move of that `rank` in the order. There is none while a forced result is being
    /// shortened or put off, where every move matters.
    pub fn of(depth: i32, rank: usize, static_score: i32, window: Window) -> Reduction {
        if window.alpha.abs() > FORCED {
            return Reduction::None;
        }
        let excess = (static_score - window.beta) * EXCESS / (FINE / PLY);
        if excess > 0 {
            return Reduction::FailHigh(excess);
        }
        let lateness = LATENESS * (1 + log(depth / PLY)) * log(rank as i32 + 1);
        let shortfall = SHORTFALL * (window.alpha - static_score).max(0);
        match (lateness + shortfall) / (FINE / PLY) {
            ..=0 => Reduction::None,
            reduction => Reduction::FailLow(reduction),
        }
    }
}

/// Close to 4 log₂ x, in whole numbers so that every machine agrees.
fn log(x: i32) -> i32 {
    (x.max(1) as u32).pow(4).ilog2() as i32
}

/// An aspiration window that would be wider than this is opened altogether.
const WIDEST_MARGIN: i32 = 2000;

/// The scores that matter: nothing at or below `alpha`, and nothing at or above `beta`.
#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    pub const FULL: Window = Window { alpha: -WIN, beta: WIN };

    /// The null window that asks only whether a score is above `alpha`.
    pub fn above(alpha: i32) -> Window {
        Window { alpha, beta: alpha + 1 }
    }

    pub fn around(score: i32, margin: i32) -> Window {
        if score.abs() > FORCED || margin > WIDEST_MARGIN {
            return Window::FULL;
        }
        Window { alpha: score - margin, beta: score + margin }
    }

    /// For trying again, after `score` fell outside.
    pub fn widened_past(self, score: i32, margin: i32) -> Window {
        let around = Window::around(score, margin);
        Window { alpha: self.alpha.min(around.alpha), beta: self.beta.max(around.beta) }
    }

    pub fn for_opponent(self) -> Window {
        Window { alpha: -self.beta, beta: -self.alpha }
    }

    pub fn contains(self, score: i32) -> bool {
        self.alpha < score && score < self.beta
    }

    pub fn is_null(self) -> bool {
        self.beta == self.alpha + 1
    }
}
