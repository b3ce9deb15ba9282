//! `hus play` and `hus resume`.

use std::{path::PathBuf, time::Duration};

use anyhow::{Context, Result, ensure};
use clap::Args;

use super::flags::{RuleFlags, ScreenFlags, StartFlags, is_stdin, milliseconds, source_name};
use crate::{
    engine::Stop,
    plain::{self, Console},
    player::Player,
    record::Team,
    rules::Side,
    session::Session,
    store::{
        files, library,
        saving::{Autosave, SaveFile},
    },
    tui::Route,
};

/// Start a game at once
#[derive(Args)]
#[command(after_help = "\
Examples:
  hus play --variant owela --holes 12 --south-name Ana --north-name Ben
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
    session: SessionFlags,
    #[command(flatten)]
    start: StartFlags,
}

/// Go on with a game
#[derive(Args)]
#[command(after_help = "Examples:\n  hus resume\n  hus resume game.toml --north best")]
pub struct Resume {
    /// The game, which is then kept up to date [default: the latest unfinished game]
    file: Option<PathBuf>,
    #[command(flatten)]
    session: SessionFlags,
    #[command(flatten)]
    rules: RuleFlags,
}

#[derive(Args)]
struct SessionFlags {
    /// Who plays South: human (as in a new game), random, greedy, level1 to level6, best or ugi:COMMAND
    #[arg(long, value_name = "PLAYER")]
    south: Option<Player>,
    /// Who plays North
    #[arg(long, value_name = "PLAYER")]
    north: Option<Player>,
    /// Make the bots repeat their choices
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Thinking time of best and of outside engines [default: the setting, at first 1000]
    #[arg(long, value_name = "MS", value_parser = milliseconds())]
    movetime: Option<Duration>,
    /// Keep this file up to date after every move
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Let --save replace a file that is already there
    #[arg(long, requires = "save")]
    force: bool,
    /// Play line by line, for screen readers and pipes
    #[arg(long)]
    plain: bool,
    #[command(flatten)]
    screen: ScreenFlags,
}

impl Play {
    pub fn run(self, console: &mut Console) -> Result<()> {
        let players = self.session.players().map(Option::unwrap_or_default);
        let names = [self.south_name, self.north_name].map(|name| Team::named(&name?));
        let (game, today) = (self.start.game(console, &[])?, jiff::ZonedDateTime::now().date());
        let session = Session::new(game, players, names, self.session.seed(), today);
        self.session.run(console, session, Autosave::default())
    }
}

impl Resume {
    pub fn run(self, console: &mut Console) -> Result<()> {
        let (record, file) = match self.file {
            None => {
                ensure!(
                    !self.rules.any(),
                    "a saved game has its own rules: leave the rule options out"
                );
                let latest =
                    library::latest_unfinished(&console.home, &Stop::default()).ok().flatten();
                let (record, file) =
                    latest.context("there is no unfinished game: start one with \"hus play\"")?;
                (record, Some(file))
            }
            Some(path) => {
                let (bytes, record) = self.rules.read_record(console, &path)?;
                let record = record.with_context(|| source_name(&path))?;
                let file = (!is_stdin(&path) && path.is_file())
                    .then(|| SaveFile::continuing(path, bytes, &record));
                (record, file)
            }
        };
        let mut session = Session::resume(&record, self.session.seed());
        for (side, player) in Side::BOTH.into_iter().zip(self.session.players()) {
            if let Some(player) = player {
                session.seat(side, player);
            }
        }
        let autosave = file.map(|file| Autosave::to(&console.home, file)).unwrap_or_default();
        self.session.run(console, session, autosave)
    }
}

impl SessionFlags {
    fn players(&self) -> [Option<Player>; 2] {
        [self.south.clone(), self.north.clone()]
    }

    fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| fastrand::u64(..))
    }

    fn run(
        self,
        console: &mut Console,
        mut session: Session,
        mut autosave: Autosave,
    ) -> Result<()> {
        if let Some(path) = self.save {
            let (shown, folder) = (files::shown(&path), files::folder_of(&path));
            ensure!(
                folder.is_dir(),
                "cannot save to {shown}: there is no folder {}",
                files::shown(folder)
            );
            ensure!(!path.is_dir(), "cannot save to {shown}: it is a folder, so add a file name");
            ensure!(
                self.force || !path.exists(),
                "{shown} is already there: choose another name, or add --force to replace it"
            );
            let file =
                SaveFile::replacing(path).with_context(|| format!("cannot save to {shown}"))?;
            autosave.add(file);
        }
        session.move_time = self.movetime;
        if self.plain {
            return plain::play(console, session, autosave);
        }
        let rules = *session.game().rules();
        self.screen.open(console, rules, Route::Play(Box::new(session), Box::new(autosave)))
    }
}
