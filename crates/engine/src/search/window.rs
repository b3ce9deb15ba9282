//! The alpha-beta window.

use crate::score::{FORCED, WIN};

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
