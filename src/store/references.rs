//! `references.toml`, which records how files outside the library relate to the library's games.
//!
//! This cannot be stored in a game's own file, because every copy of that file would then claim the
//! same relation.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use hus_language::t;
use hus_record::{GameId, ReadError, Record, source};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Home, files, links};
use crate::errors::InFull;

const FORMAT: u32 = 1;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct References {
    format: u32,
    #[serde(rename = "game", skip_serializing_if = "Vec::is_empty")]
    pub games: Vec<GameElsewhere>,
    #[serde(rename = "source", skip_serializing_if = "Vec::is_empty")]
    pub sources: Vec<Source>,
}

/// A game that the library lists, but that is saved in a file which the user named outside the
/// library.
#[derive(Serialize, Deserialize)]
pub struct GameElsewhere {
    pub path: PathBuf,
    /// When the game was added to the list, in milliseconds since 1970. It is the sort key for a
    /// game without a `last_played` time, such as one between bots.
    added: i64,
    /// Whether the game is listed among the deleted games. Its file is never actually moved or
    /// deleted.
    #[serde(default)]
    pub is_deleted: bool,
}

/// Links a file that the program does not rewrite to the library's copy of its game, where changes
/// such as notes are saved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Source {
    pub path: PathBuf,
    /// A hash of the game as it was read, for checking whether `path` still holds the same game.
    pub fingerprint: String,
    /// The file name of the copy in the library.
    pub game: PathBuf,
}

impl GameElsewhere {
    pub fn added(&self) -> Timestamp {
        Timestamp::from_millisecond(self.added).unwrap_or_default()
    }
}

impl Source {
    /// Creates the entry for a `record` that was read from `path`. Its `game` is left empty, since
    /// there is no copy in the library yet.
    pub fn of(path: &Path, record: &Record) -> Source {
        let fingerprint = GameId::from_text(&record.to_move_text()).to_string();
        Source { path: whole(path), fingerprint, game: PathBuf::new() }
    }

    /// Returns the path of the library's copy. Only the last component of `game` is used, so the
    /// path cannot point outside the library.
    pub fn game_in(&self, home: &Home) -> PathBuf {
        home.games().join(self.game.file_name().unwrap_or_default())
    }
}

impl References {
    /// Loads the references, or an empty set if the file cannot be read. [`References::problem`]
    /// gives the reason.
    pub fn load(home: &Home) -> References {
        References::read(home).unwrap_or_default()
    }

    pub fn problem(home: &Home) -> Option<String> {
        let (error, path) = (References::read(home).err()?, files::shown(&path(home)));
        Some(t!(file_references_unreadable, path, problem = error.in_full()))
    }

    fn read(home: &Home) -> Result<References> {
        match files::read_if_present(&path(home))? {
            Some(bytes) => References::parse(&bytes),
            None if links::exist(home) => {
                Ok(References::change(home, |_| {}).unwrap_or_else(|_| References::first(home)))
            }
            None => Ok(References::default()),
        }
    }

    pub fn game_at(&mut self, path: &Path) -> Option<&mut GameElsewhere> {
        let path = whole(path);
        self.games.iter_mut().find(|game| game.path == path)
    }

    /// Records that a game is saved at `path`, replacing any earlier entries for that path.
    pub fn add_game(home: &Home, path: &Path) -> Result<()> {
        let (path, added) = (whole(path), Timestamp::now().as_millisecond());
        let add = |all: &mut References| {
            all.sources.retain(|source| source.path != path);
            all.games.retain(|game| game.path != path);
            all.games.push(GameElsewhere { path: path.clone(), added, is_deleted: false });
        };
        References::change(home, add).map(drop)
    }

    pub fn add_source(home: &Home, new: Source) -> Result<()> {
        let add = |all: &mut References| {
            all.sources
                .retain(|old| (&old.path, &old.fingerprint) != (&new.path, &new.fingerprint));
            all.sources.push(new);
        };
        References::change(home, add).map(drop)
    }

    /// Applies `change` to the references in the file, and returns them as written. If the file
    /// cannot be read, this fails and leaves it untouched.
    pub fn change(home: &Home, change: impl FnOnce(&mut References)) -> Result<References> {
        let mut all = References::default();
        let edit = |bytes: &[u8]| {
            all =
                if bytes.is_empty() { References::first(home) } else { References::parse(bytes)? };
            change(&mut all);
            all.format = FORMAT;
            Ok(toml::to_string(&all)?)
        };
        files::update(&path(home), edit).with_context(|| files::shown(&path(home)))?;
        Ok(all)
    }

    /// Returns the initial contents of a new `references.toml`: the entries imported from any
    /// `links.toml`.
    fn first(home: &Home) -> References {
        let source = |(path, record, game): (PathBuf, Record, PathBuf)| Source {
            game,
            ..Source::of(&path, &record)
        };
        References {
            sources: links::read(home).into_iter().map(source).collect(),
            ..Self::default()
        }
    }

    fn parse(bytes: &[u8]) -> Result<References> {
        let text = source::decode(bytes)?;
        let all: References = toml::from_str(&text).map_err(|error| {
            let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
            ReadError::at(before.matches('\n').count() + 1, error.message())
        })?;
        ensure!(all.format <= FORMAT, t!(file_newer_format));
        Ok(all)
    }
}

/// Returns the canonical form of `path`, or `path` itself if it cannot be resolved.
fn whole(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.into())
}

fn path(home: &Home) -> PathBuf {
    home.data.join("references.toml")
}
