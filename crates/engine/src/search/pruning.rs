//! The alpha-beta window, and the depth reductions for moves that are expected to fall outside it.
//! The weights of the reductions were tuned together, by self-play.

use crate::score::{FORCED, WIN};

/// The greatest search depth, in plies.
pub const MAX_DEPTH: u32 = 120;
/// One ply in the search's internal unit of depth, which is a quarter of a ply.
pub const PLY: i32 = 4;

/// One ply in the finer unit that the three reduction weights below use.
const FINE: i32 = 16_384;
/// The weight of late move reductions. It is multiplied by the logarithms of the depth and of the
/// move's rank.
const LATENESS: i32 = 380;
/// The reduction for each point by which a move's static score is below alpha.
const SHORTFALL: i32 = 175;
/// The reduction for each point by which a move's static score is above beta.
const EXCESS: i32 = 60;

/// How much less deeply to search a move at first, in units of which [`PLY`] make a ply. The
/// reduced search's result is accepted if it falls outside the window on the expected side.
#[derive(Clone, Copy)]
pub enum Reduction {
    None,
    /// The move is not expected to raise alpha.
    FailLow(i32),
    /// The move is expected to reach beta.
    FailHigh(i32),
}

impl Reduction {
    /// Returns the reduction for the move at index `rank` in the move order. Nothing is reduced
    /// when alpha is a forced result: the search is then looking for a faster win or a slower loss,
    /// and every move matters.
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

/// Approximates 4 log₂ x, in integer arithmetic so that every machine gets the same result.
fn log(x: i32) -> i32 {
    (x.max(1) as u32).pow(4).ilog2() as i32
}

/// An aspiration window whose margin would exceed this is replaced by the full window.
const WIDEST_MARGIN: i32 = 2000;

/// An alpha-beta window. Only a score strictly between `alpha` and `beta` is needed exactly.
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

    /// Returns a wider window for searching again, after `score` fell outside this one.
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
