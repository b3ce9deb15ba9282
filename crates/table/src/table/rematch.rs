//! The game that follows this one at the same table.

use hus_record::{Details, GameId, Series};
use hus_rules::{Game, Outcome, Side};

use super::{
    messages::Refusal,
    state::{AgreedGame, Table},
};
use crate::{coach::practice::NextGame, opening::Opening};

impl Table {
    /// Makes this the first game of a series, before play starts.
    pub fn set_best_of(&mut self, games: Option<u32>) {
        self.details.series = games.map(|games| Series::new(GameId::random(), Some(games)));
    }

    /// Whether the game has ended, and its series has not.
    pub fn series_goes_on(&self) -> bool {
        let (details, outcome) = self.game_that_counts();
        details.series.is_some_and(|series| series.needs_another(outcome))
    }

    /// If the next game is waiting for a fair opening, returns the function that deals it. The
    /// caller runs that, because it needs a search.
    pub fn opening_wanted(&self) -> Option<impl FnOnce() -> Game + Send + use<>> {
        let (agreed, rules, seed) = (self.agreed_game?, *self.game.rules(), self.next_seed());
        Some(move || match agreed {
            AgreedGame::Rematch => Opening::Fair.deal(rules, seed),
            AgreedGame::Practice(_, game) => game.deal(seed),
        })
    }

    /// Starts the next game from the opening that [`Table::opening_wanted`] asked for.
    pub fn take_opening(&mut self, dealt: Game) {
        if let Some(agreed) = self.agreed_game {
            self.begin(agreed, dealt);
        }
    }

    /// Starts a rematch from the same starting position. A fair opening is used for two games, so
    /// that each player has each side of it once, and then a new one is requested.
    pub(super) fn agree_to_rematch(&mut self) {
        let (game, agreed) = (&self.game, AgreedGame::Rematch);
        if game.opening_length() == 0 || !game.has_usual_start() {
            self.begin(agreed, Game::from_position(*game.rules(), *game.start()));
        } else if self.next_in_series().number().is_multiple_of(2) {
            self.begin(agreed, game.truncated(game.opening_length()));
        } else {
            self.agreed_game = Some(agreed);
        }
    }

    pub(super) fn agree_to_practise(&mut self, ladder: NextGame) -> Result<(), Refusal> {
        let plan = self.practice.filter(|_| self.is_over()).ok_or(Refusal::NotOver)?;
        let game = plan.game(ladder);
        match game.opening {
            Opening::Fair => self.agreed_game = Some(AgreedGame::Practice(plan, game)),
            _ => self.begin(AgreedGame::Practice(plan, game), game.deal(self.next_seed())),
        }
        Ok(())
    }

    fn begin(&mut self, agreed: AgreedGame, game: Game) {
        let mut next = match agreed {
            AgreedGame::Rematch => self.rematch(game),
            AgreedGame::Practice(plan, next) => Table::practice(plan, next, game, self.next_seed()),
        };
        next.details.move_time = self.details.move_time;
        (next.guest, next.games_before) = (self.guest, self.games_before + 1);
        (next.offers.made, next.programs.request) =
            (self.offers.made, self.programs.request.next());
        // A timed game starts paused, because the player to move may not be ready.
        next.is_paused = next.is_timed() && next.has_person();
        *self = next;
    }

    /// Returns the table for a rematch: the players swap sides, the series score carries over, and
    /// the clock is reset.
    fn rematch(&self, game: Game) -> Table {
        let (mut players, mut names) = (self.players.clone(), self.details.names.clone());
        players.reverse();
        names.reverse();
        let (details, mut next) =
            (self.game_that_counts().0, Table::new(game, players, names, self.next_seed()));
        next.details.series = Some(self.next_in_series());
        next.details.host_side = details.host_side.map(Side::opponent);
        next.details.invitation = details.invitation;
        next.set_clock(details.clock.as_ref().map(|clock| clock.control));
        next
    }

    fn next_in_series(&self) -> Series {
        let (details, outcome) = self.game_that_counts();
        let first_of_a_run = || Series::new(details.id.unwrap_or_else(GameId::random), None);
        details.series.unwrap_or_else(first_of_a_run).next(outcome)
    }

    /// Returns the details and outcome that count for the series. After branching, these are the
    /// original game's, because playing on does not change its result.
    fn game_that_counts(&self) -> (&Details, Option<Outcome>) {
        match self.branching.as_ref().map(|branching| &*branching.original) {
            Some((details, outcome)) => (details, Some(*outcome)),
            None => (&self.details, self.game.outcome()),
        }
    }

    fn next_seed(&self) -> u64 {
        self.seed.wrapping_add(1)
    }
}
