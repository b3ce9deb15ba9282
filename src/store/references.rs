//! What the library knows of files elsewhere, remembered in `references.toml`.
//!
//! A game's text cannot say this, because a copy of the file would say it too.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use hus_record::{GameId, ReadError, Record, source};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Home, files, links};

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

/// A game that lives in a file which the user named.
#[derive(Serialize, Deserialize)]
pub struct GameElsewhere {
    pub path: PathBuf,
    /// When it was listed, in milliseconds since 1970. This orders a game between bots.
    added: i64,
    /// It is among the deleted games. Its file is never moved or deleted.
    #[serde(default)]
    pub is_deleted: bool,
}

/// A game that was read from a file which is not rewritten, and now lives in the library.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Source {
    pub path: PathBuf,
    /// A hash of the game as it was read, which tells whether the file still holds it.
    pub fingerprint: String,
    /// The name of its file in the library.
    pub game: PathBuf,
}

impl GameElsewhere {
    pub fn added(&self) -> Timestamp {
        Timestamp::from_millisecond(self.added).unwrap_or_default()
    }
}

impl Source {
    /// For the `record` that was read from `path`. It has no file in the library yet.
    pub fn of(path: &Path, record: &Record) -> Source {
        let fingerprint = GameId::from_text(&record.to_move_text()).to_string();
        Source { path: whole(path), fingerprint, game: PathBuf::new() }
    }

    /// A name never leads out of the library.
    pub fn game_in(&self, home: &Home) -> PathBuf {
        home.games().join(self.game.file_name().unwrap_or_default())
    }
}

impl References {
    /// A file that cannot be read gives none. [`References::problem`] says why.
    pub fn load(home: &Home) -> References {
        References::read(home).unwrap_or_default()
    }

    pub fn problem(home: &Home) -> Option<String> {
        let (error, path) = (References::read(home).err()?, files::shown(&path(home)));
        Some(format!("Games in files that you named are not listed: {path}: {error}"))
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

    /// Says that a game now lives at `path`, whatever was read from there before.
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

    /// Returns them as they are written. A file that cannot be read is left as it is.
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
        ensure!(
            all.format <= FORMAT,
            "it is in a newer format than this program reads: upgrade hus"
        );
        Ok(all)
    }
}

/// The same for every way of naming a file that exists.
fn whole(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.into())
}

fn path(home: &Home) -> PathBuf {
    home.data.join("references.toml")
}
