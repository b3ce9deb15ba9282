//! The flags that set up a new game between two players.

use anyhow::{Result, ensure};
use clap::{Args, value_parser};
use hus_language::t;
use hus_record::{BEST_OF, Team, TimeControl};
use hus_table::{Table, opening::Opening, player::Player};

use super::{
    rules::RuleFlags,
    start::{StartFlags, check_opening},
};
use crate::plain::Console;

#[derive(Args)]
pub struct GameFlags {
    /// Begin at the usual start, after a few drawn moves that leave the game level, or after a Nama opening
    #[arg(long, ignore_case = true, default_value = "usual", value_parser = super::values::opening())]
    opening: Opening,
    /// Minutes each, and seconds added a move, like 5+3
    #[arg(long, value_name = "MIN+SEC")]
    clock: Option<TimeControl>,
    /// Play a series of at most this many games, with the sides changing
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=i64::from(*BEST_OF.end())))]
    best_of: Option<u32>,
    #[command(flatten)]
    start: StartFlags,
}

impl GameFlags {
    pub fn rules(&self) -> &RuleFlags {
        &self.start.rules
    }

    pub fn table(
        &self,
        console: &Console,
        players: [Player; 2],
        names: [Option<Team>; 2],
        seed: u64,
    ) -> Result<Table> {
        let mut game = self.start.game(console, &[])?;
        if self.opening != Opening::Usual {
            ensure!(game.has_usual_start(), t!(command_opening_needs_start));
            check_opening(self.opening, game.rules())?;
            game = self.opening.deal(*game.rules(), seed);
        }
        let mut table =
            Table::new(game, players, names, seed).on(jiff::ZonedDateTime::now().date());
        table.set_clock(self.clock);
        table.set_best_of(self.best_of);
        Ok(table)
    }
}
