//! The player's choices for practice games, and the game that follows from them.

use hus_engine::proof::book;
use hus_rules::{Game, Rules, Side, Strength};

use crate::{coach::practice::NextGame, opening::Opening};

/// The strongest bot that is played from the usual start. It is what friends play, and players
/// this weak can win it from either side.
const LAST_FROM_THE_USUAL_START: Strength = Strength::Level1;
/// From this bot up, games are played on longer rows, where they stay open for longer.
const FIRST_ON_LONG_ROWS: Strength = Strength::Level4;
const LONG_ROWS: usize = 12;

/// The player's choices for practice games. Where a choice is `None`, the ladder chooses.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PracticePlan {
    pub rules: Rules,
    /// Whether the player chose the row length of `rules`. If not, the upper rungs lengthen it.
    pub keeps_holes: bool,
    pub opening: Option<Opening>,
    pub bot: Option<Strength>,
    pub side: Option<Side>,
}

/// A practice game, with every choice made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PracticeGame {
    pub bot: Strength,
    pub side: Side,
    pub rules: Rules,
    pub opening: Opening,
}

impl PracticePlan {
    pub fn on(rules: Rules) -> PracticePlan {
        let keeps_holes = rules.holes() != Rules::default().holes();
        PracticePlan { rules, keeps_holes, opening: None, bot: None, side: None }
    }

    /// Returns the plan that most likely led to a saved game against `bot` under `rules`.
    pub fn behind(rules: Rules, bot: Strength) -> PracticePlan {
        let short = PracticePlan::on(rules.fitted_to(Rules::new(rules.variant()).holes()));
        let lengthens = short.game(NextGame { bot, side: Side::South }).rules == rules;
        if lengthens { short } else { PracticePlan::on(rules) }
    }

    /// Fills in what the player has left open, from the ladder's `next` game. It never chooses a
    /// side or an opening that would seat the player on a proved loss.
    pub fn game(&self, next: NextGame) -> PracticeGame {
        let bot = self.bot.unwrap_or(next.bot);
        let is_lengthened =
            !self.keeps_holes && bot >= FIRST_ON_LONG_ROWS && self.rules.holes() < LONG_ROWS;
        let rules = if is_lengthened { self.rules.fitted_to(LONG_ROWS) } else { self.rules };
        // On short rows the usual start may be a loss that only a search would find, unless the board
        // is solved. Dealing a fair opening makes that search.
        let is_known = rules.holes() >= LONG_ROWS || book::winner(&rules).is_some();
        let of_rung = if bot <= LAST_FROM_THE_USUAL_START && is_known {
            Opening::Usual
        } else {
            Opening::Fair
        };
        let opening = self.opening.filter(|it| it.suits(&rules)).unwrap_or(of_rung);
        let game = PracticeGame { bot, side: self.side.unwrap_or(next.side), rules, opening };
        match (self.side, self.opening) {
            _ if !game.is_lost() => game,
            (None, _) => PracticeGame { side: game.side.opponent(), ..game },
            (Some(_), None) => PracticeGame { opening: Opening::Fair, ..game },
            (Some(_), Some(_)) => game,
        }
    }
}

impl PracticeGame {
    /// Whether the player's side is proved to lose from the starting position.
    pub fn is_lost(&self) -> bool {
        self.opening == Opening::Usual && book::winner(&self.rules) == Some(self.side.opponent())
    }

    /// Returns the game with its opening played. A fair opening may take a second to find.
    pub fn deal(&self, seed: u64) -> Game {
        self.opening.deal_for(self.rules, Some(self.side), seed)
    }
}
