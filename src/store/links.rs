//! Reading `links.toml`, which came before `references.toml`. It is never written or deleted.
//!
//! It tied a file elsewhere to a copy of its game in the library, which may have gained notes. That
//! copy becomes the game's one home, for as long as the file holds what it holds now.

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

/// Each linked file, the game that it holds if the link is still good, and the library's file name.
pub fn read(home: &Home) -> Vec<(PathBuf, Record, PathBuf)> {
    let text =
        files::read_if_present(&path(home)).ok().flatten().map(|bytes| source::decode(&bytes));
    let links: Option<BTreeMap<PathBuf, PathBuf>> =
        text.and_then(|text| toml::from_str(&text.ok()?).ok());
    let follow = |(file, name): (PathBuf, PathBuf)| {
        let copy = home.games().join(name.file_name()?);
        let kept = game_in(home, &copy)
            .or_else(|| game_in(home, &home.deleted_games().join(name.file_name()?)))?;
        // A file that has changed, or is out of reach, is taken to have held the game without notes.
        let bare = || Record::with_details(&kept.game(), kept.details.clone());
        let read = game_in(home, &file).filter(|read| is_current(&kept, &copy, read, &file));
        Some((file, read.unwrap_or_else(bare), name))
    };
    links.into_iter().flatten().filter_map(follow).collect()
}

/// Whether the `kept` copy still stands for the file: it has all that the file has, or it has the
/// same moves and was written later.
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
