//! The flags that choose the rules, and the functions that read a game file using those rules.

use std::{
    io,
    num::NonZeroUsize,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, ensure};
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};
use hus_engine::{Interrupted, Stop};
use hus_language::{InWords, t};
use hus_record::{ReadError, Reading, Record};
use hus_rules::{Adjustments, Position, RuleKey, RuleKind, Rules};

use crate::{
    errors::InFull,
    plain::Console,
    store::{self, GameFile, Home, Opened, References, files, library},
};

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "Rules")]
pub struct RuleFlags {
    /// Read the rules from this file, not from rules.toml
    #[arg(long, value_name = "FILE")]
    rules: Option<PathBuf>,
    #[command(flatten)]
    keys: KeyFlags,
}

/// A flag for each [`RuleKey`].
#[derive(Default, PartialEq)]
struct KeyFlags(Adjustments);

impl Args for KeyFlags {
    fn augment_args(command: Command) -> Command {
        command.args(RuleKey::all().map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        KeyFlags::augment_args(command)
    }
}

impl FromArgMatches for KeyFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<KeyFlags, clap::Error> {
        let given = RuleKey::all().filter_map(|key| matches.get_one::<Adjustments>(key.name()));
        Ok(KeyFlags(given.fold(Adjustments::default(), |all, one| one.over(all))))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        self.0 = KeyFlags::from_arg_matches(matches)?.0.over(self.0);
        Ok(())
    }
}

/// Builds the flag for one rule. The flag's value parses to an `Adjustments` that sets only `key`.
fn flag(key: RuleKey) -> Arg {
    let spec = key.spec();
    let value_name = match spec.kind {
        RuleKind::Choice { .. } => key.name().to_uppercase(),
        RuleKind::Flag => "true|false".into(),
        RuleKind::Number { unit, .. } => unit.into(),
    };
    let parse = move |text: &str| {
        let mut adjustments = Adjustments::default();
        adjustments.set(key, text).map(|()| adjustments)
    };
    let long = key.flag_name();
    Arg::new(key.name()).long(long).value_name(value_name).help(spec.help).value_parser(parse)
}

impl RuleFlags {
    pub fn any(&self) -> bool {
        *self != RuleFlags::default()
    }

    pub fn holes(&self) -> Option<usize> {
        self.keys.0.holes
    }

    pub fn rules(&self, console: &Console) -> Result<Rules> {
        self.rules_on(console, self.holes())
    }

    /// The rules for a game from `position`, which sets the row length, or from the usual start.
    pub fn rules_for(&self, console: &Console, position: Option<Position>) -> Result<Rules> {
        let Some(own) = position.map(|position| position.holes()) else {
            return self.rules(console);
        };
        let holes = self.holes().unwrap_or(own);
        ensure!(holes == own, t!(command_holes_differ, count = holes, other_count = own));
        self.rules_on(console, Some(own))
    }

    fn rules_on(&self, console: &Console, holes: Option<usize>) -> Result<Rules> {
        store::rules::find(
            &console.home,
            self.rules.as_deref(),
            self.keys.0.with(|it| it.holes = holes),
        )
    }

    /// Reads the game in a file. Fails if any part of it is invalid.
    pub fn whole_record(&self, console: &Console, path: &Path, game: GameNumber) -> Result<Record> {
        let (_, read) = self.read_record(console, path, game)?;
        Ok(announced(
            console,
            read.map_err(|error| refusal(path, error, t!(command_choose_a_game)))?,
        ))
    }

    /// Reads a game like [`RuleFlags::whole_record`]. Also returns the game opened for study, which
    /// includes any notes on it that are stored in the library.
    pub fn record_and_notes(
        &self,
        console: &Console,
        path: &Path,
        game: GameNumber,
    ) -> Result<(Record, Opened)> {
        RuleFlags::with_notes(console, path, game, self.read_record(console, path, game)?)
    }

    /// Like [`RuleFlags::record_and_notes`], for what [`RuleFlags::read_record`] has returned.
    pub fn with_notes(
        console: &Console,
        path: &Path,
        game: GameNumber,
        (bytes, read): (Vec<u8>, Result<Reading, ReadError>),
    ) -> Result<(Record, Opened)> {
        let read = read.map_err(|error| refusal(path, error, t!(command_choose_a_game)))?;
        let bytes = game.number.is_none().then_some(bytes);
        Ok((announced(console, read.clone()), GameFile::to_study(&console.home, path, bytes, read)))
    }

    /// Returns the bytes of a file (standard input for `-`) and the result of parsing them. A parse
    /// error is returned in the inner `Result`, because the caller may be able to use the moves
    /// before the error.
    pub fn read_record(
        &self,
        console: &Console,
        path: &Path,
        game: GameNumber,
    ) -> Result<(Vec<u8>, Result<Reading, ReadError>)> {
        let bytes =
            if is_stdin(path) { files::read_stream(io::stdin()) } else { files::read(path) };
        let bytes = bytes.with_context(|| t!(file_cannot_read, path = source_name(path)))?;
        let mut is_consulted = false;
        let read = Reading::of(&bytes, game.number, &mut |stated| {
            is_consulted = true;
            store::rules::for_list(&console.home, self.rules.as_deref(), self.keys.0, stated)
                .map_err(|error| ReadError::new(error.in_full()))
        });
        if !is_consulted
            && let (Ok(Reading { record, .. }), true) = (&read, self.any())
            && self.rules(console)? != *record.rules()
        {
            console.note(t!(command_own_rules_stand, rules = record.rules()));
        }
        Ok((bytes, read))
    }

    /// Returns the game to resume from `path`, and the file to save it in. If that game is over and
    /// the library has a later game of its series, returns the latest one instead.
    pub fn game_to_resume(&self, console: &Console, path: &Path) -> Result<(Record, GameFile)> {
        let (bytes, read) = self.read_record(console, path, GameNumber::default())?;
        let advice = t!(command_export_one_game);
        let read = read.map_err(|error| refusal(path, error, advice))?;
        let record = announced(console, read.clone());
        let later = record.outcome().and_then(|_| library::later_in_series(&console.home, &record));
        Ok(match later {
            Some(later) => later,
            None if is_stdin(path) || !path.is_file() => (record, GameFile::default()),
            None => GameFile::to_play(&console.home, path, bytes, read),
        })
    }

    /// Returns the saved game that `find` picks to resume, if any. Fails if rule flags were given,
    /// because a saved game has its own rules.
    pub fn latest_to_resume(
        &self,
        console: &Console,
        find: impl Fn(&Home, &Stop) -> Result<Option<(Record, GameFile)>, Interrupted>,
    ) -> Result<Option<(Record, GameFile)>> {
        ensure!(!self.any(), t!(command_leave_rules_out));
        References::problem(&console.home).inspect(|problem| console.note(problem));
        Ok(find(&console.home, &Stop::default()).ok().flatten())
    }
}

#[derive(Args, Clone, Copy, Default)]
pub struct GameNumber {
    /// Of a file that holds several games, the Nth, from 1
    #[arg(long = "game", value_name = "N")]
    pub number: Option<NonZeroUsize>,
}

/// Prints the notices about how the game was read, and returns its record.
fn announced(console: &Console, reading: Reading) -> Record {
    reading.notices.iter().for_each(|notice| console.note(notice.in_words()));
    reading.record
}

/// Turns a read error into a message that names the file. `advice` is appended if the file holds
/// several games.
pub(super) fn refusal(path: &Path, error: ReadError, advice: &str) -> anyhow::Error {
    match error.games() {
        [] => anyhow::Error::new(error).context(source_name(path)),
        _ => anyhow!("{}: {error}: {advice}", source_name(path)),
    }
}

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

pub fn source_name(path: &Path) -> String {
    if is_stdin(path) { t!(command_standard_input).into() } else { files::shown(path) }
}
