//! The player's choices for practice games.

use hus_engine::proof::book;
use hus_rules::{Rules, Side, Strength};

use crate::{coach::practice::NextGame, opening::Opening};

/// The player's choices for practice games. Where `bot` or `side` is `None`, the ladder chooses.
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

    /// Whether `side` is proved to lose from this plan's starting position.
    pub fn is_lost_for(&self, side: Side) -> bool {
        self.opening == Opening::Usual && book::winner(&self.rules) == Some(side.opponent())
    }

    /// Returns the ladder's `next` game, with its bot and side overridden by any that the player
    /// has chosen.
    pub fn applied_to(&self, next: NextGame) -> NextGame {
        NextGame { bot: self.bot.unwrap_or(next.bot), side: self.side.unwrap_or(next.side) }
    }
}
