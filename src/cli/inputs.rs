//! The arguments that several commands share, and what they come to.

use std::{
    io::{self, IsTerminal},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::{
    Args,
    builder::{BoolishValueParser, RangedU64ValueParser},
};

use super::Console;
use crate::{
    game::Game,
    record::{ReadError, Record, move_list},
    rules::{Adjustments, Position, Rules, Variant},
    store::{
        self, files,
        settings::{Settings, Speed, Theme},
    },
    tui::{self, Opening},
};

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "Rules")]
pub struct RuleFlags {
    /// Read the rules from this file, not from rules.toml
    #[arg(long, value_name = "FILE")]
    rules: Option<PathBuf>,
    /// Start afresh from a preset: hus, owela, damara or tournament
    #[arg(long)]
    variant: Option<Variant>,
    /// Holes in a row: even, 4 to 32
    #[arg(long, value_name = "N")]
    holes: Option<usize>,
    /// Whether an inner hole can be captured when the hole behind it is empty
    #[arg(long, value_name = "true|false", value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    single_hole_capture: Option<bool>,
    /// Inner holes that start with stones
    #[arg(long, value_name = "N")]
    filled_inner_holes: Option<usize>,
    /// Moves at the start of a game in which nothing is captured
    #[arg(long, value_name = "MOVES")]
    truce: Option<u32>,
    /// Laps after which a move is stopped: 100 to 100000
    #[arg(long, value_name = "LAPS")]
    lap_limit: Option<u32>,
}

impl RuleFlags {
    pub fn any(&self) -> bool {
        *self != RuleFlags::default()
    }

    pub fn rules(&self, console: &Console) -> Result<Rules> {
        self.rules_on(console, self.holes)
    }

    fn rules_on(&self, console: &Console, holes: Option<usize>) -> Result<Rules> {
        let RuleFlags {
            variant, single_hole_capture, filled_inner_holes, truce, lap_limit, ..
        } = *self;
        let flags = Adjustments {
            variant,
            holes,
            single_hole_capture,
            filled_inner_holes,
            truce,
            lap_limit,
        };
        store::rules::find(&console.home, self.rules.as_deref(), flags)
    }

    /// The bytes of a file, or of standard input for `-`, and the game in them. A fault in the
    /// game is left for the caller, who may be able to use the part before it.
    pub fn read_record(
        &self,
        console: &Console,
        path: &Path,
    ) -> Result<(Vec<u8>, Result<Record, ReadError>)> {
        let bytes =
            if is_stdin(path) { files::read_stream(io::stdin()) } else { files::read(path) };
        let bytes = bytes.with_context(|| format!("cannot read {}", source_name(path)))?;
        let mut consulted = None;
        let record = Record::parse_with(&bytes, || {
            let rules = consulted.insert(self.rules(console));
            rules.as_ref().copied().map_err(ReadError::new)
        });
        if consulted.transpose()?.is_none()
            && let (Ok(record), true) = (&record, self.any())
            && self.rules(console)? != *record.rules()
        {
            console.note(format!(
                "The game has its own rules, {}, so the rule options are not used.",
                record.rules()
            ));
        }
        Ok((bytes, record))
    }

    pub fn record(&self, console: &Console, path: &Path) -> Result<Record> {
        self.read_record(console, path)?.1.with_context(|| source_name(path))
    }

    /// A record for the viewer, with the fault if only its beginning could be read.
    pub fn readable_record(
        &self,
        console: &Console,
        path: &Path,
    ) -> Result<(Record, Option<String>)> {
        match self.read_record(console, path)?.1 {
            Ok(record) => Ok((record, None)),
            Err(error) => match error
                .readable_part()
                .filter(|part| part.length() > 0 && io::stdout().is_terminal())
            {
                Some(part) => Ok((part.clone(), Some(error.to_string()))),
                None => Err(anyhow!(error).context(source_name(path))),
            },
        }
    }
}

/// Reads a number from 1 to `most`.
pub fn up_to(most: usize) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=most as u64)
}

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

pub fn source_name(path: &Path) -> String {
    if is_stdin(path) { "standard input".into() } else { files::shown(path) }
}

#[derive(Args)]
pub struct StartFlags {
    /// Start here: rows D to A, then s or n to move, like "2,2,2,2/2,2,0,0/0,0,2,2/2,2,2,2 s"
    #[arg(long, value_name = "POS")]
    position: Option<Position>,
    #[command(flatten)]
    rules: RuleFlags,
}

impl StartFlags {
    /// The game after `moves`, each of which may be a list.
    pub fn game(&self, console: &Console, moves: &[String]) -> Result<Game> {
        let mut game = match (self.position, self.rules.holes) {
            (None, _) => Game::new(self.rules.rules(console)?),
            (Some(position), Some(holes)) if holes != position.holes() => {
                bail!(
                    "--holes is {holes}, but the position has {} in a row: leave --holes out",
                    position.holes()
                )
            }
            (Some(position), _) => {
                Game::from_position(self.rules.rules_on(console, Some(position.holes()))?, position)
            }
        };
        move_list::play(&mut game, 1, &moves.join(" ")).map_err(ReadError::without_line)?;
        Ok(game)
    }
}

#[derive(Args, Default, PartialEq)]
pub struct ScreenFlags {
    /// How fast stones are sown, for this run
    #[arg(long, ignore_case = true)]
    speed: Option<Speed>,
    /// The board's colours, for this run
    #[arg(long, ignore_case = true)]
    theme: Option<Theme>,
}

impl ScreenFlags {
    pub fn any(&self) -> bool {
        *self != ScreenFlags::default()
    }

    /// Takes over the terminal until the player quits. `rules` are offered for new games.
    pub fn open(&self, console: &Console, rules: Rules, opening: Opening) -> Result<()> {
        let (instead, keys_from_stdin) = match opening {
            Opening::Replay { .. } => ("add --print or --json for text", false),
            _ => ("\"hus play --plain\" plays line by line", true),
        };
        let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
        let is_terminal =
            io::stdout().is_terminal() && (io::stdin().is_terminal() || !keys_from_stdin);
        ensure!(is_terminal && !is_dumb, "this needs a terminal to draw on: {instead}");
        let (mut settings, problem) = Settings::load(&console.home);
        settings.speed = self.speed.unwrap_or(settings.speed);
        settings.theme = self.theme.unwrap_or(settings.theme);
        settings.ascii |= console.ascii;
        tui::run(tui::Launch { home: console.home.clone(), settings, problem, rules, opening })
    }
}
