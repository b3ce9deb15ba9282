//! The saved games, and the examples that come with the program.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
    fs,
    path::{Path, PathBuf},
    time::SystemTime,
};

use anyhow::Context;
use itertools::Itertools;
use rayon::prelude::*;

use super::{Home, SaveFile, files, folder, links};
use crate::{
    engine::{Interrupted, Stop},
    record::{Details, GameId, ReadError, Reading, Record, tidied},
    rules::Rules,
};

/// Most users have hosted nothing, and must not wait for their whole library to be read.
const GAMES_SEARCHED_FOR_HOSTED: usize = 200;
const EXAMPLES: [&str; 3] = [
    include_str!("../../assets/examples/first-game.toml"),
    include_str!("../../assets/examples/owela-long-chains.toml"),
    include_str!("../../assets/examples/north-wins-by-force.toml"),
];

/// Starts the file name of a study: a game that the viewer has kept, and nobody is playing. It is
/// not in the game's text, because a game that is sent on may well be played on.
pub const STUDY_PREFIX: &str = "study-";

#[derive(Clone, Debug)]
pub struct Entry {
    /// None for an example.
    pub path: Option<PathBuf>,
    /// The game's own, or else the file's.
    pub date: Option<jiff::civil::Date>,
    pub record: Result<Record, ReadError>,
}

impl Entry {
    /// The game, or as much of a damaged one as can be read.
    pub fn readable(&self) -> Option<&Record> {
        self.record.as_ref().map_or_else(ReadError::readable_part, Some)
    }

    pub fn details(&self) -> Option<&Details> {
        Some(&self.readable()?.details)
    }

    pub fn is_study(&self) -> bool {
        self.path.as_deref().is_some_and(is_study)
    }

    /// A study of one of a series' games is not in the series.
    fn series_id(&self) -> Option<GameId> {
        self.details().filter(|_| !self.is_study())?.series_id()
    }

    /// Whether `later` is a later game of the same series.
    pub fn comes_before(&self, later: &Entry) -> bool {
        self.game_number() < later.game_number()
            && self.series_id() == later.series_id()
            && self.series_id().is_some()
    }

    fn game_number(&self) -> u32 {
        self.details().map_or(1, Details::game_number)
    }
}

/// `path` is that of one of the library's files.
pub fn is_study(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(STUDY_PREFIX))
}

/// Where a game's file is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Section {
    #[default]
    Saved,
    /// It can be brought back from here.
    Deleted,
}

impl Section {
    fn folder(self, home: &Home) -> PathBuf {
        match self {
            Section::Saved => home.games(),
            Section::Deleted => home.games().join("deleted"),
        }
    }
}

/// The games, newest first, with those of a series together. A damaged file is listed with its fault.
pub fn list(home: &Home, section: Section, stop: &Stop) -> Result<Vec<Entry>, Interrupted> {
    let entry = |(modified, path): (SystemTime, PathBuf)| {
        stop.check()?;
        let record = open(home, &path).map(|(read, _)| read.record);
        let written = jiff::ZonedDateTime::try_from(modified).ok().map(|time| time.date());
        let date = record.as_ref().ok().and_then(|record| record.details.date).or(written);
        Ok(Entry { path: Some(path), date, record })
    };
    let mut entries: Vec<_> = files_by_age(&section.folder(home), stop)?
        .into_par_iter()
        .map(entry)
        .collect::<Result<_, _>>()?;
    entries.sort_by_key(|entry| Reverse(entry.date));
    Ok(with_series_together(entries))
}

/// A series stands where the first of its `entries` does, with its last game on top.
fn with_series_together(entries: Vec<Entry>) -> Vec<Entry> {
    let mut places = HashMap::new();
    let mut placed = Vec::from_iter(entries.into_iter().enumerate().map(|(own, entry)| {
        (entry.series_id().map_or(own, |id| *places.entry(id).or_insert(own)), entry)
    }));
    placed.sort_by_key(|(place, entry)| (*place, Reverse(entry.game_number())));
    placed.into_iter().map(|(_, entry)| entry).collect()
}

pub fn examples() -> impl Iterator<Item = Entry> {
    EXAMPLES.iter().map(|text| Entry {
        path: None,
        date: None,
        record: Record::parse(text.as_bytes(), &Rules::default()),
    })
}

pub fn has_games(home: &Home) -> bool {
    fs::read_dir(home.games()).is_ok_and(|mut entries| entries.next().is_some())
}

/// The files of the games that were played, the latest first. A study is none.
pub(super) fn played_files(
    home: &Home,
    stop: &Stop,
) -> Result<impl Iterator<Item = PathBuf>, Interrupted> {
    let files = files_by_age(&home.games(), stop)?;
    Ok(files.into_iter().map(|(_, path)| path).filter(|path| !is_study(path)))
}

/// The file of the game that was saved last.
pub fn latest(home: &Home) -> Option<PathBuf> {
    played_files(home, &Stop::default()).ok()?.next()
}

/// The unfinished game that was saved last, or the last game of an unfinished series. A study is
/// neither.
pub fn latest_unfinished(
    home: &Home,
    stop: &Stop,
) -> Result<Option<(Record, SaveFile)>, Interrupted> {
    latest_unfinished_of(home, played_files(home, stop)?, |_| true, stop)
}

/// The game that was played last, if it or its series is unfinished.
pub fn last_if_unfinished(home: &Home, stop: &Stop) -> Result<Option<Record>, Interrupted> {
    let found = latest_unfinished_of(home, played_files(home, stop)?.take(1), |_| true, stop)?;
    Ok(found.map(|(record, _)| record))
}

/// As [`latest_unfinished`], among the hosted games that were played lately.
pub fn latest_hosted(home: &Home, stop: &Stop) -> Result<Option<(Record, SaveFile)>, Interrupted> {
    let lately = played_files(home, stop)?.take(GAMES_SEARCHED_FOR_HOSTED);
    latest_unfinished_of(home, lately, |record| record.details.host_side.is_some(), stop)
}

fn latest_unfinished_of(
    home: &Home,
    paths: impl Iterator<Item = PathBuf>,
    is_wanted: impl Fn(&Record) -> bool,
    stop: &Stop,
) -> Result<Option<(Record, SaveFile)>, Interrupted> {
    let mut series_seen = HashSet::new();
    for path in paths {
        stop.check()?;
        let Some(game) = resume(home, &path).ok().filter(|game| is_wanted(&game.0)) else {
            continue;
        };
        if game.0.outcome().is_none() {
            return Ok(Some(game));
        }
        let Some(series) = game.0.details.series else { continue };
        // A note or a title on an early game makes its file the newest.
        if series_seen.insert(series.id) && game.0.series_goes_on() {
            let last = later_in_series(home, &game.0, stop)?.unwrap_or(game);
            if last.0.outcome().is_none() || last.0.series_goes_on() {
                return Ok(Some(last));
            }
        }
    }
    Ok(None)
}

/// The last game of the series that `record` is in, if that is a later one.
pub fn later_in_series(
    home: &Home,
    record: &Record,
    stop: &Stop,
) -> Result<Option<(Record, SaveFile)>, Interrupted> {
    let Some(id) = record.details.series_id() else { return Ok(None) };
    let is_later = |entry: &Entry| {
        entry.series_id() == Some(id) && entry.game_number() > record.details.game_number()
    };
    let last = list(home, Section::Saved, stop)?.into_iter().find(is_later);
    Ok(last.and_then(|entry| resume(home, &entry.path?).ok()))
}

/// The library's other games of the series that `record` is in.
pub fn rest_of_series(home: &Home, record: &Record) -> Vec<Record> {
    let Some(id) = record.details.series_id() else { return Vec::new() };
    let is_another = |entry: &Entry| {
        entry.series_id() == Some(id) && entry.game_number() != record.details.game_number()
    };
    let entries = list(home, Section::Saved, &Stop::default()).unwrap_or_default();
    let games = entries.into_iter().filter(is_another).unique_by(Entry::game_number);
    games.filter_map(|entry| entry.record.ok()).collect()
}

/// A game in the library as it is now, with the file to go on saving it to.
pub fn resume(home: &Home, path: &Path) -> Result<(Record, SaveFile), ReadError> {
    let (Reading { record, .. }, bytes) = open(home, path)?;
    let file = SaveFile::continuing(path.into(), bytes, &record);
    Ok((record, file))
}

/// As [`resume`], for the library's game that was last saved together with a `file` elsewhere.
pub fn linked_to(home: &Home, file: &Path) -> Option<(Record, SaveFile)> {
    resume(home, &links::find(home, file)?).ok()
}

/// Returns the game's new path.
pub fn move_to(home: &Home, section: Section, path: &Path) -> anyhow::Result<PathBuf> {
    files::move_into(&section.folder(home), path)
        .with_context(|| format!("cannot move {}", files::shown(path)))
}

/// A blank title takes the old one away.
pub fn retitle(home: &Home, path: &Path, title: &str) -> anyhow::Result<()> {
    let (mut record, mut file) = resume(home, path)?;
    record.details.title = tidied(title);
    file.save(&record.to_string())
}

pub fn delete_for_good(path: &Path) -> anyhow::Result<()> {
    folder::when_free(|| fs::remove_file(path))
        .with_context(|| format!("cannot delete {}", files::shown(path)))
}

/// Any file's game, and the bytes that it was read from.
pub fn open(home: &Home, path: &Path) -> Result<(Reading, Vec<u8>), ReadError> {
    let bytes = files::refuse_dangling_link(path).and_then(|()| files::read_if_present(path));
    let bytes = bytes.map_err(ReadError::new)?;
    let bytes = bytes.ok_or_else(|| ReadError::new("the file is gone"))?;
    Ok((super::rules::read_record(home, &bytes)?, bytes))
}

fn files_by_age(folder: &Path, stop: &Stop) -> Result<Vec<(SystemTime, PathBuf)>, Interrupted> {
    let is_a_game = |entry: &fs::DirEntry| {
        let is_backup = entry.path().extension().is_some_and(|end| end == "bak");
        !entry.file_name().to_string_lossy().starts_with('.')
            && !is_backup
            && entry.file_type().is_ok_and(|kind| !kind.is_dir())
    };
    let dated = |entry: fs::DirEntry| {
        (
            entry.metadata().and_then(|found| found.modified()).unwrap_or(SystemTime::UNIX_EPOCH),
            entry.path(),
        )
    };
    let mut files: Vec<_> = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .filter(is_a_game)
        .map(|entry| stop.check().map(|()| dated(entry)))
        .collect::<Result<_, _>>()?;
    files.sort_by(|a, b| b.cmp(a));
    Ok(files)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_raised_stop_ends_the_reading() {
        let (folder, stop) = (tempfile::tempdir().unwrap(), Stop::default());
        let home = Home::at(folder.path().into());
        fs::create_dir(home.games()).unwrap();
        fs::write(home.games().join("game.toml"), "A1").unwrap();
        assert_eq!(list(&home, Section::Saved, &stop).unwrap().len(), 1);
        assert!(latest_unfinished(&home, &stop).unwrap().is_some());
        stop.raise();
        assert!(
            list(&home, Section::Saved, &stop).is_err() && latest_unfinished(&home, &stop).is_err()
        );
    }
}
