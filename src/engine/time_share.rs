//! Sharing out a clock between the moves of a game.

use std::time::Duration;

use crate::rules::Rules;

/// Never planned to be spent. It covers a busy machine, and the last moves of a very long game.
pub const RESERVE: Duration = Duration::from_millis(500);
/// A longer row makes a longer game.
const MOVES_TO_COME_PER_HOLE: u32 = 3;

/// The clock of the side to move.
#[derive(Clone, Copy, Debug)]
pub struct OwnClock {
    pub left: Duration,
    pub increment: Duration,
}

impl OwnClock {
    /// What can be spent without touching the reserve.
    pub fn spare(self) -> Duration {
        self.left.saturating_sub(RESERVE)
    }

    /// The time for this move, when the clock has to last `moves_to_come`.
    pub fn share(self, moves_to_come: u32) -> Duration {
        (self.spare() / moves_to_come.max(1) + self.increment / 4 * 3).min(self.spare() / 2)
    }
}

pub fn moves_to_come(rules: &Rules) -> u32 {
    MOVES_TO_COME_PER_HOLE * rules.holes() as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_number_of_moves_spends_the_reserve() {
        for (seconds, increment) in [(1, 0), (3, 0), (300, 3000), (1, 60_000)] {
            let (left, increment) =
                (Duration::from_secs(seconds), Duration::from_millis(increment));
            let mut clock = OwnClock { left, increment };
            assert!(clock.share(1) > clock.share(1000) / 2 && !clock.share(1000).is_zero());
            for _ in 0..10_000 {
                clock.left -= clock.share(moves_to_come(&Rules::default()));
                assert!(clock.left >= RESERVE);
                clock.left += increment;
            }
        }
    }
}
