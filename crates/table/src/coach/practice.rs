//! Games against the bots, and which of them count for the ladder.

use hus_record::{Aid, GameId};
use hus_rules::{Outcome, Side, Strength, Variant};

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
    pub aid: Aid,
}

impl ScoredGame {
    pub fn uncounted(&self) -> Option<Uncounted> {
        Uncounted::of(self.holes, self.helped)
    }

    /// What the ladder keeps of the game.
    pub fn past(&self) -> PastGame {
        PastGame { bot: self.bot, result: self.result, aid: self.aid }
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

/// A game that counts for the ladder.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PastGame {
    pub bot: Strength,
    pub result: GameResult,
    pub aid: Aid,
}

/// The ladder's suggestion for the next game: the bot to play, and the player's side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NextGame {
    pub bot: Strength,
    pub side: Side,
}
