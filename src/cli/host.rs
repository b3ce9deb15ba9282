//! `hus host`.

use std::{net::SocketAddr, path::PathBuf, time::Duration};

use anyhow::{Context, Result};
use clap::Args;
use hus_language::t;
use hus_record::Team;
use hus_rules::Side;
use hus_table::{Table, player::Player};

use super::flags::{GameFlags, RunFlags, SERVE, side};
use crate::{
    plain::{self, Console},
    runner::{Runner, Services, listen_address},
    store::{FileThread, GameFile, library, settings::BoardStyle},
    tui::Route,
};

/// Play a friend at another machine, who needs only ssh
#[derive(Args)]
#[command(after_help = "\
Examples:
  hus host --name Ana
  hus host --side north --holes 12 --best-of 3 --clock 5+3
  hus host --resume
  hus host --listen 127.0.0.1:0 --plain")]
pub struct Host {
    /// A saved game to go on with, which is then kept up to date
    #[arg(conflicts_with_all = ["resume", "opening", "clock", "best_of", "position"])]
    file: Option<PathBuf>,
    /// Go on with the latest unfinished game that you hosted
    #[arg(long, conflicts_with_all = ["opening", "clock", "best_of", "position"])]
    resume: bool,
    /// Give a game that is hosted again new codes, so that the lines you sent stop working
    #[arg(long)]
    new_line: bool,
    /// Where to wait; port 0 is any free one [default: $HUS_LISTEN, or 0.0.0.0:4816]
    #[arg(long, value_name = "ADDRESS:PORT", value_parser = listen_address)]
    listen: Option<SocketAddr>,
    /// Your side [default: south, or the one that you had in a saved game]
    #[arg(long, value_name = "south|north", value_parser = side)]
    side: Option<Side>,
    /// Your name, if your side has none. The guest gives their own
    #[arg(long, value_name = "NAMES")]
    name: Option<String>,
    #[command(flatten)]
    run: RunFlags,
    #[command(flatten)]
    game: GameFlags,
}

impl Host {
    pub fn run(self, console: &mut Console) -> Result<()> {
        let serve = SERVE.context(t!(invite_built_without_it))?;
        let (table, mut file) = self.game_to_host(console)?;
        let mut table = table.hosted(self.side);
        table.name_host(self.name.as_deref().and_then(Team::named));
        if self.new_line {
            table.renew_invitation();
        }
        self.run.choose_file(console, &mut file)?;
        let (rules, home) = (*table.game().rules(), console.home.clone());
        let invite = |runner: Runner| runner.invite(serve, &home, self.listen);
        if self.run.plain.plain {
            let dialogue = self.run.plain.dialogue(console, BoardStyle::Grid)?;
            return plain::play(dialogue, table, file, invite);
        }
        #[cfg(unix)]
        crate::signals::job_control::hold_requests()?;
        let services = Services::with(FileThread::start(home.clone()));
        // Both players at a hosted table are people, so the thinking time for programs is zero.
        let runner = invite(Runner::start(table, file, services, Duration::ZERO))?;
        self.run.screen.open(console, rules, Route::Host(Box::new(runner)))
    }

    fn game_to_host(&self, console: &Console) -> Result<(Table, GameFile)> {
        let (seed, rules) = (self.run.seed(), self.game.rules());
        let (record, file) = match &self.file {
            Some(path) => rules.game_to_resume(console, path)?,
            None if self.resume => rules
                .latest_to_resume(console, library::latest_hosted)?
                .context(t!(command_no_hosted_game))?,
            None => {
                let people = [Player::Human, Player::Human];
                let table = self.game.table(console, people, [None, None], seed)?;
                return Ok((table, GameFile::default()));
            }
        };
        Ok((Table::resume(&record, seed), file))
    }
}
