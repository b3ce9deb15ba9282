//! The game that follows this one.

use jiff::civil::Date;

use super::{opening::Opening, state::Session};
use crate::{
    coach::practice::NextGame,
    game::{Game, Outcome},
    record::{Details, GameId, Series},
    rules::Side,
};

impl Session {
    /// Makes this the first game of a series, before play starts.
    pub fn set_best_of(&mut self, games: Option<u32>) {
        self.details.series = games.map(|games| Series::new(GameId::random(), Some(games)));
    }

    /// Whether the game has ended, and its series has not.
    pub fn series_goes_on(&self) -> bool {
        let (details, outcome) = self.game_that_counts();
        details.series.is_some_and(|series| series.needs_another(outcome))
    }

    /// After a practice game, the `ladder`'s next. After any other, a rematch.
    pub fn next_game(&self, ladder: NextGame, today: Date) -> Session {
        let Some(plan) = self.practice else { return self.rematch(today) };
        // A resumed game may be against a bot that the player chose, above the ladder's.
        let bot = ladder.bot.max(self.bot_opponent().unwrap_or(ladder.bot));
        let mut next = Session::practice(plan, NextGame { bot, ..ladder }, self.next_seed(), today);
        next.details.move_time = self.details.move_time;
        next
    }

    /// The sides change, the score goes on, and the clock is set again.
    pub fn rematch(&self, today: Date) -> Session {
        let (details, outcome) = self.game_that_counts();
        let first_of_a_run = || Series::new(details.id.unwrap_or_else(GameId::random), None);
        let series = details.series.unwrap_or_else(first_of_a_run).next(outcome);

        let (mut players, mut names) = (self.players.clone(), self.details.names.clone());
        players.reverse();
        names.reverse();
        let mut next = Session::new(self.start_of(series), players, names, self.next_seed(), today);
        (next.details.series, next.details.move_time) = (Some(series), details.move_time);
        next.details.host_side = details.host_side.map(Side::opponent);
        next.set_clock(details.clock.as_ref().map(|clock| clock.control));
        next
    }

    /// The start is the same. A fair opening is played once from each side, and then drawn anew.
    fn start_of(&self, next: Series) -> Game {
        let (game, rules) = (&self.game, *self.game.rules());
        if game.opening_length() == 0 || !game.has_usual_start() {
            Game::from_position(rules, *game.start())
        } else if next.number().is_multiple_of(2) {
            game.truncated(game.opening_length())
        } else {
            Opening::Fair.deal(rules, self.next_seed())
        }
    }

    /// Playing on from a finished game does not change its result.
    fn game_that_counts(&self) -> (&Details, Option<Outcome>) {
        match self.original.as_deref() {
            Some((details, outcome)) => (details, Some(*outcome)),
            None => (&self.details, self.game.outcome()),
        }
    }

    fn next_seed(&self) -> u64 {
        self.seed.wrapping_add(1)
    }
}
