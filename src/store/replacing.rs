//! Writing over a file without losing a game that it holds.

use std::{
    fs,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use hus_record::{Reading, Record};

use super::{Format, Home, files, references::References};

/// Writes `text`, which is `record` in some form, to a new file; or over an old one, if that is
/// allowed. Returns where the old one was kept, if it had to be.
pub fn write(
    home: &Home,
    path: &Path,
    (record, text): (&Record, &str),
    may_replace: bool,
) -> Result<Option<PathBuf>> {
    let write = || match files::read_if_present(path)? {
        None => files::create(path, text.as_bytes(), None).map(|()| None),
        Some(_) if !may_replace => {
            Err(io::Error::new(ErrorKind::AlreadyExists, "it is already there"))
        }
        Some(old) => replace(home, path, &old, (record, text)),
    };
    files::with_folder_lock(path, write)
        .with_context(|| format!("cannot save to {}", files::shown(path)))
}

/// As [`write`], over the bytes `old`. The caller holds the folder's lock.
pub(super) fn replace(
    home: &Home,
    path: &Path,
    old: &[u8],
    (record, text): (&Record, &str),
) -> io::Result<Option<PathBuf>> {
    let kept = place_to_keep(home, path, old, record);
    if let Some(kept) = &kept {
        fs::create_dir_all(files::folder_of(kept))?;
        files::create(kept, old, Some(fs::metadata(path)?.permissions()))?;
    }
    files::replace(path, text.as_bytes())
        .inspect_err(|_| _ = kept.as_ref().map(fs::remove_file))
        .map(|()| kept)
}

/// Where a file's original is kept when it is replaced.
pub(super) fn backup_of(path: &Path) -> PathBuf {
    files::free_name(&path.with_added_extension("bak"))
}

/// None if `old` is no game, if `new` has all that it has, or if it is another game that this
/// program wrote and the library does not list.
fn place_to_keep(home: &Home, path: &Path, old: &[u8], new: &Record) -> Option<PathBuf> {
    if matches!(Format::of(path), Some(Format::Html | Format::Svg)) && !Reading::is_saved_game(old)
    {
        return None;
    }
    let games = match Reading::with_rules(old, new.rules()) {
        Ok(read) if read.is_laid_out_by_hand(old) => return Some(backup_of(path)),
        Ok(read) => vec![read.record],
        Err(error) if error.part_with_moves().is_none() && !error.has_choices() => return None,
        Err(error) => {
            let games = error.games().iter().flatten().map(|read| read.record.clone());
            let games = Vec::from_iter(games);
            if Record::all_to_move_text(&games).as_bytes() != old {
                return Some(backup_of(path));
            }
            games
        }
    };
    let mut lost = games.iter().filter(|old| !new.includes(old));
    if lost.clone().any(|old| new.is_version_of(old)) {
        return Some(backup_of(path));
    }
    let is_listed = || home.has_in_library(path) || References::load(home).game_at(path).is_some();
    (lost.next().is_some() && is_listed()).then(|| home.new_game_path(""))
}
