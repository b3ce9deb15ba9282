//! Importing `links.toml`, the predecessor of `references.toml`. It is never written or deleted.
//!
//! Each link ties a file outside the library to a copy of its game in the library, which may have
//! gained notes. After the import, opening the outside file opens that copy, for as long as the
//! file's game is unchanged.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use hus_record::{Record, source};

use super::{Home, files, rules::read_file};

pub fn exist(home: &Home) -> bool {
    path(home).is_file()
}

/// Returns, for each link, the outside file's path, the game that the file is expected to hold, and
/// the file name of the library's copy.
pub fn read(home: &Home) -> Vec<(PathBuf, Record, PathBuf)> {
    let text =
        files::read_if_present(&path(home)).ok().flatten().map(|bytes| source::decode(&bytes));
    let links: Option<BTreeMap<PathBuf, PathBuf>> =
        text.and_then(|text| toml::from_str(&text.ok()?).ok());
    let follow = |(file, name): (PathBuf, PathBuf)| {
        let copy = home.games().join(name.file_name()?);
        let kept = game_in(home, &copy)
            .or_else(|| game_in(home, &home.deleted_games().join(name.file_name()?)))?;
        // If the file has changed or cannot be read, assume that it held the copy's game without
        // the notes.
        let bare = || Record::with_details(&kept.game(), kept.details.clone());
        let read = game_in(home, &file).filter(|read| is_current(&kept, &copy, read, &file));
        Some((file, read.unwrap_or_else(bare), name))
    };
    links.into_iter().flatten().filter_map(follow).collect()
}

/// Whether the library's copy (`kept`, at `copy`) is up to date with the outside file (`read`, at
/// `file`). It is if it includes everything in the file, or has the same moves and is no older.
fn is_current(kept: &Record, copy: &Path, read: &Record, file: &Path) -> bool {
    let modified = |path: &Path| fs::metadata(path).and_then(|found| found.modified()).ok();
    kept.includes(read) || kept.has_game_of(read) && modified(copy) >= modified(file)
}

fn game_in(home: &Home, path: &Path) -> Option<Record> {
    Some(read_file(home, path).ok()?.0.record)
}

fn path(home: &Home) -> PathBuf {
    home.data.join("links.toml")
}
