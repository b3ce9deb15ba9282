//! `hus play` and `hus resume`.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::{Args, value_parser};

use super::flags::{RuleFlags, SessionFlags, StartFlags, check_opening, is_stdin, source_name};
use crate::{
    engine::Stop,
    plain::Console,
    player::Player,
    record::{BEST_OF, Team, TimeControl},
    session::{Opening, Session},
    store::{SaveFile, library, saving::Autosave},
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
    /// Begin at the usual start, after a few drawn moves that leave the game level, or after a Nama opening
    #[arg(long, ignore_case = true, default_value = "usual")]
    opening: Opening,
    /// Minutes each, and seconds added a move, like 5+3
    #[arg(long, value_name = "MIN+SEC")]
    clock: Option<TimeControl>,
    /// Play a series of at most this many games, with the sides changing
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=i64::from(*BEST_OF.end())))]
    best_of: Option<u32>,
    #[command(flatten)]
    session: SessionFlags,
    #[command(flatten)]
    start: StartFlags,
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
    session: SessionFlags,
    #[command(flatten)]
    rules: RuleFlags,
}

#[derive(Args)]
struct PlayerFlags {
    /// Who plays South: human (as in a new game), random, greedy, level1 to level6, best or ugi:COMMAND
    #[arg(long, value_name = "PLAYER")]
    south: Option<Player>,
    /// Who plays North
    #[arg(long, value_name = "PLAYER")]
    north: Option<Player>,
}

impl Play {
    pub fn run(self, console: &mut Console) -> Result<()> {
        let players = self.players.both().map(Option::unwrap_or_default);
        let names = [self.south_name, self.north_name].map(|name| Team::named(&name?));
        let (mut game, seed) = (self.start.game(console, &[])?, self.session.seed());
        if self.opening != Opening::Usual {
            ensure!(
                game.has_usual_start(),
                "an opening is played from the usual start: leave out --position or --opening"
            );
            check_opening(self.opening, game.rules())?;
            game = self.opening.deal(*game.rules(), seed);
        }
        let mut session =
            Session::new(game, players, names, seed, jiff::ZonedDateTime::now().date());
        session.set_clock(self.clock);
        session.set_best_of(self.best_of);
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
                let has_ended = record.outcome().is_some();
                let later = has_ended.then(|| {
                    library::later_in_series(&console.home, &record, &Stop::default()).ok()?
                });
                later.flatten().map_or((record, file), |(record, file)| (record, Some(file)))
            }
        };
        let mut session = Session::resume(&record, self.session.seed());
        session.seat(self.players.both());
        let autosave =
            file.map(|file| Autosave::to(&console.home, file, &record)).unwrap_or_default();
        self.session.run(console, session, autosave)
    }
}

impl PlayerFlags {
    fn both(&self) -> [Option<Player>; 2] {
        [self.south.clone(), self.north.clone()]
    }
}
