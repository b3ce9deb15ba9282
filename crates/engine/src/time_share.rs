//! Sharing out a clock between the moves of a game.

use std::time::Duration;

use hus_rules::Rules;

/// Only an increment is planned to be spent of this. It covers a busy machine, and the last moves of
/// a very long game.
pub const RESERVE: Duration = Duration::from_millis(500);
/// Several times what the strongest of the levels takes.
const QUICK_SEARCH: Duration = Duration::from_millis(5);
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
        (self.spare() / moves_to_come.max(1) + self.increment / 4 * 3).min(self.left / 2)
    }

    /// Whether there is no time for a search.
    pub fn is_on_reserve(self) -> bool {
        self.spare().is_zero() && self.share(1) < QUICK_SEARCH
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
                clock.left += increment;
                assert!(clock.left >= RESERVE);
            }
        }
    }

    #[test]
    fn a_short_clock_with_a_long_increment_still_has_time_to_think() {
        let [left, increment] = [400, 1000].map(Duration::from_millis);
        assert_eq!(OwnClock { left, increment }.share(24), left / 2);
        assert!(!OwnClock { left, increment }.is_on_reserve());
        assert!(OwnClock { left, increment: Duration::ZERO }.is_on_reserve());
    }
}
