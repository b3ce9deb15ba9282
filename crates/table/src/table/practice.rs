//! The player's choices for practice games.

use hus_engine::proof::book;
use hus_rules::{Rules, Side, Strength};

use crate::{coach::practice::NextGame, opening::Opening};

/// What the player has chosen about practice games. The rest is left to the ladder.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PracticePlan {
    pub rules: Rules,
    pub opening: Opening,
    pub bot: Option<Strength>,
    pub side: Option<Side>,
}

impl PracticePlan {
    pub fn on(rules: Rules) -> PracticePlan {
        PracticePlan { rules, opening: Opening::Fair, bot: None, side: None }
    }

    /// Whether `side` would be proved to lose before the first move.
    pub fn is_lost_for(&self, side: Side) -> bool {
        self.opening == Opening::Usual && book::winner(&self.rules) == Some(side.opponent())
    }

    /// The ladder's `next` game, with the player's own choices in it.
    pub fn applied_to(&self, next: NextGame) -> NextGame {
        NextGame { bot: self.bot.unwrap_or(next.bot), side: self.side.unwrap_or(next.side) }
    }
}
