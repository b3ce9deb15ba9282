//! Dividing the time on a clock between the moves of a game.

use std::time::Duration;

use hus_rules::Rules;

/// Time that is kept back on the clock, to allow for a busy machine and for the last moves of a
/// very long game. A move may borrow from it only what the increment will give back.
pub const RESERVE: Duration = Duration::from_millis(500);
/// The least time that is enough for a search. It is several times what level 6 takes for a move.
const QUICK_SEARCH: Duration = Duration::from_millis(5);
/// The number of moves that a bot expects still to play, for each hole in a row. Longer rows make
/// longer games.
const MOVES_TO_COME_PER_HOLE: u32 = 3;

/// The clock of the side to move.
#[derive(Clone, Copy, Debug)]
pub struct OwnClock {
    pub left: Duration,
    pub increment: Duration,
}

impl OwnClock {
    /// The time left above the reserve.
    pub fn spare(self) -> Duration {
        self.left.saturating_sub(RESERVE)
    }

    /// Returns the time to spend on this move, if the clock must last for `moves_to_come` moves.
    pub fn share(self, moves_to_come: u32) -> Duration {
        (self.spare() / moves_to_come.max(1) + self.increment / 4 * 3).min(self.left / 2)
    }

    /// Whether only the reserve is left, and the increment does not allow even a quick search.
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
            assert!(clock.share(1) >= clock.share(1000) && !clock.share(1000).is_zero());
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
