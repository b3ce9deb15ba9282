//! The practice ladder, on which the player works up from the weakest bot to the strongest: their
//! results, and which bot to play next.

use hus_record::GameId;
use hus_rules::{Outcome, Side, Strength, Variant};
use jiff::civil::Date;

/// A bot is mastered by winning `WINS_NEEDED` of any `OUT_OF` consecutive games against it.
const WINS_NEEDED: usize = 3;
const OUT_OF: usize = 4;
/// The fewest holes per row with which a game counts for the ladder. On smaller boards, the result
/// depends too much on knowing the opening moves.
pub const FEWEST_COUNTED_HOLES: usize = 8;

/// How a game ended for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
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

/// A game that a person finished against a bot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ScoredGame {
    /// The game's id. A copy of the game has the same id, which stops it from being scored again.
    pub id: Option<GameId>,
    pub bot: Strength,
    /// The person's side and result.
    pub side: Side,
    pub result: GameResult,
    pub variant: Variant,
    pub holes: usize,
    pub helped: bool,
}

impl ScoredGame {
    pub fn uncounted(&self) -> Option<Uncounted> {
        Uncounted::of(self.holes, self.helped)
    }
}

/// Why a game appears in the player's history, but does not count for the ladder.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Uncounted {
    SmallBoard,
    Helped,
}

impl Uncounted {
    pub fn of(holes: usize, helped: bool) -> Option<Uncounted> {
        if holes < FEWEST_COUNTED_HOLES {
            Some(Uncounted::SmallBoard)
        } else {
            helped.then_some(Uncounted::Helped)
        }
    }
}

/// One game on the chart of the player's progress.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PastGame {
    /// `None` for a game of which the progress file has only the result, as in its older format.
    pub date: Option<Date>,
    pub bot: Strength,
    pub result: GameResult,
    pub counts: bool,
}

/// The next practice game: the bot to play, and the player's side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NextGame {
    pub bot: Strength,
    pub side: Side,
}

/// Whether the `results` against one bot, oldest first, show that it has been mastered.
pub fn has_mastered(results: &[GameResult]) -> bool {
    let mut runs = results.windows(results.len().clamp(1, OUT_OF));
    runs.any(|run| GameResult::Won.count_in(run) >= WINS_NEEDED)
}

/// Returns the bot to play next: the one above the strongest that has been mastered, or the weakest
/// if none has been.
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
