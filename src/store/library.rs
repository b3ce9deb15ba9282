//! The saved games, and the examples that come with the program.

use std::{
    cmp::Reverse,
    fs,
    path::{Path, PathBuf},
    time::SystemTime,
};

use anyhow::Context;
use rayon::prelude::*;

use super::{Home, files, saving::SaveFile};
use crate::{
    record::{Details, ReadError, Record},
    rules::Rules,
};

const EXAMPLES: [&str; 3] = [
    include_str!("../../assets/examples/first-game.toml"),
    include_str!("../../assets/examples/owela-long-chains.toml"),
    include_str!("../../assets/examples/north-wins-by-force.toml"),
];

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
}

/// The saved games, newest first. A damaged file is listed with its fault.
pub fn saved(home: &Home) -> Vec<Entry> {
    let entry = |(modified, path): (SystemTime, PathBuf)| {
        let record = open(home, &path).map(|(record, _)| record);
        let written = jiff::ZonedDateTime::try_from(modified).ok().map(|time| time.date());
        let date = record.as_ref().ok().and_then(|record| record.details.date).or(written);
        Entry { path: Some(path), date, record }
    };
    let mut entries: Vec<_> = files_by_age(home).into_par_iter().map(entry).collect();
    entries.sort_by_key(|entry| Reverse(entry.date));
    entries
}

pub fn examples() -> impl Iterator<Item = Entry> {
    EXAMPLES.iter().map(|text| Entry {
        path: None,
        date: None,
        record: Record::parse(text.as_bytes(), &Rules::default()),
    })
}

/// The unfinished game that was saved last.
pub fn latest_unfinished(home: &Home) -> Option<(Record, SaveFile)> {
    let mut games = files_by_age(home).into_iter().filter_map(|(_, path)| resume(home, &path).ok());
    games.find(|(record, _)| record.outcome().is_none())
}

/// A game in the library as it is now, with the file to go on saving it to.
pub fn resume(home: &Home, path: &Path) -> Result<(Record, SaveFile), ReadError> {
    let (record, bytes) = open(home, path)?;
    let file = SaveFile::continuing(path.into(), bytes, &record);
    Ok((record, file))
}

pub fn delete(path: &Path) -> anyhow::Result<()> {
    fs::remove_file(path).with_context(|| format!("cannot delete {}", files::shown(path)))
}

fn open(home: &Home, path: &Path) -> Result<(Record, Vec<u8>), ReadError> {
    let bytes = files::read_if_present(path).map_err(ReadError::new)?;
    let bytes = bytes.ok_or_else(|| ReadError::new("the file is gone"))?;
    let usual_rules = || {
        super::rules::find(home, None, Default::default())
            .map_err(|error| ReadError::new(format!("{error:#}")))
    };
    Ok((Record::parse_with(&bytes, usual_rules)?, bytes))
}

fn files_by_age(home: &Home) -> Vec<(SystemTime, PathBuf)> {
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
    let mut files: Vec<_> = fs::read_dir(home.games())
        .into_iter()
        .flatten()
        .flatten()
        .filter(is_a_game)
        .map(dated)
        .collect();
    files.sort_by(|a, b| b.cmp(a));
    files
}
