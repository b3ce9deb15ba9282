//! `hus play` and `hus resume`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use hus_language::t;
use hus_record::Team;
use hus_table::{Table, player::Player};

use super::flags::{GameFlags, RuleFlags, TableFlags};
use crate::{
    plain::Console,
    store::{GameFile, library},
};

/// Start a game at once
#[derive(Args)]
#[command(after_help = "\
Examples:
  hus play --variant owela --holes 12 --south-name Ana --north-name Ben
  hus play --opening fair --best-of 5 --clock 5+3
  hus play --variant nama --opening nama1
  hus play --north level3 --save game.toml
  hus play --south greedy --north random --seed 7 --plain")]
pub struct Play {
    /// South's name, or a team's names with commas between
    #[arg(long, value_name = "NAMES")]
    south_name: Option<String>,
    /// North's name, or a team's names with commas between
    #[arg(long, value_name = "NAMES")]
    north_name: Option<String>,
    #[command(flatten)]
    players: PlayerFlags,
    #[command(flatten)]
    table: TableFlags,
    #[command(flatten)]
    game: GameFlags,
}

/// Go on with a game, or a series
#[derive(Args)]
#[command(after_help = "Examples:\n  hus resume\n  hus resume game.toml --north best")]
pub struct Resume {
    /// The game, which is then kept up to date [default: the latest unfinished game]
    file: Option<PathBuf>,
    #[command(flatten)]
    players: PlayerFlags,
    #[command(flatten)]
    table: TableFlags,
    #[command(flatten)]
    rules: RuleFlags,
}

#[derive(Args)]
struct PlayerFlags {
    /// Who plays South: human (as in a new game), random, greedy, level1 to level6, best or ugi:COMMAND
    #[arg(long, value_name = "PLAYER", value_parser = super::flags::player)]
    south: Option<Player>,
    /// Who plays North
    #[arg(long, value_name = "PLAYER", value_parser = super::flags::player)]
    north: Option<Player>,
}

impl Play {
    pub fn run(self, console: &mut Console) -> Result<()> {
        let players = self.players.both().map(Option::unwrap_or_default);
        let names = [self.south_name, self.north_name].map(|name| Team::named(&name?));
        let table = self.game.table(console, players, names, self.table.seed())?;
        self.table.run(console, table, GameFile::default())
    }
}

impl Resume {
    pub fn run(self, console: &mut Console) -> Result<()> {
        let (record, file) = match self.file {
            None => self
                .rules
                .latest_to_resume(console, library::latest_unfinished)?
                .context(t!(command_no_unfinished_game))?,
            Some(path) => self.rules.game_to_resume(console, &path)?,
        };
        let mut table = Table::resume(&record, self.table.seed());
        table.seat(self.players.both());
        self.table.run(console, table, file)
    }
}

impl PlayerFlags {
    fn both(&self) -> [Option<Player>; 2] {
        [self.south.clone(), self.north.clone()]
    }
}
