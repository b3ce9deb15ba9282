//! The player's results against the bots, and which bot to play next.

use crate::{bot::Strength, game::Outcome, rules::Side};

/// A bot is mastered by winning this many games out of so many in a row.
const WINS_NEEDED: usize = 3;
const OUT_OF: usize = 4;

/// How a game ended for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    Won,
    Drawn,
    Lost,
}

impl GameResult {
    pub fn for_side(outcome: Outcome, side: Side) -> GameResult {
        match outcome.winner() {
            None => GameResult::Drawn,
            Some(winner) if winner == side => GameResult::Won,
            Some(_) => GameResult::Lost,
        }
    }

    pub fn count_in(self, results: &[GameResult]) -> usize {
        results.iter().filter(|&&result| result == self).count()
    }
}

/// `results` are oldest first.
pub fn has_mastered(results: &[GameResult]) -> bool {
    let mut runs = results.windows(results.len().clamp(1, OUT_OF));
    runs.any(|run| GameResult::Won.count_in(run) >= WINS_NEEDED)
}

/// The bot above the strongest that has been mastered.
pub fn suggestion(results: impl Fn(Strength) -> Vec<GameResult>) -> Strength {
    match Strength::ALL.iter().rposition(|&bot| has_mastered(&results(bot))) {
        Some(index) => Strength::ALL.get(index + 1).copied().unwrap_or(Strength::Best),
        None => Strength::Random,
    }
}

#[cfg(test)]
mod tests {
    use super::{GameResult::*, *};

    #[test]
    fn three_wins_in_four_move_the_player_up() {
        let after = |played, results: &[GameResult]| {
            suggestion(|bot| if bot == played { results.to_vec() } else { Vec::new() })
        };
        assert_eq!(after(Strength::Greedy, &[Won, Lost, Won, Lost, Won]), Strength::Random);
        assert_eq!(after(Strength::Greedy, &[Lost, Lost, Won, Drawn, Won, Won]), Strength::Level1);
        assert_eq!(after(Strength::Level3, &[Won; 3]), Strength::Level4);
    }
}
