//! Overwriting a file without losing a game that it holds.

use std::{
    fs,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use hus_language::t;
use hus_record::{Reading, Record};

use super::{Format, Home, files, references::References};

/// Writes `text`, which is `record` in some format, to `path`. An existing file is overwritten only
/// if `may_replace`. Returns the path of the backup of its old contents, if one was needed.
pub fn write(
    home: &Home,
    path: &Path,
    (record, text): (&Record, &str),
    may_replace: bool,
) -> Result<Option<PathBuf>> {
    let write = || match files::read_if_present(path)? {
        None => files::create(path, text.as_bytes(), None).map(|()| None),
        Some(_) if !may_replace => Err(io::Error::new(ErrorKind::AlreadyExists, t!(file_exists))),
        Some(old) => replace(home, path, &old, (record, text)),
    };
    files::with_folder_lock(path, write)
        .with_context(|| t!(file_cannot_save, path = files::shown(path)))
}

/// Overwrites `path`, whose current contents are `old`, first backing them up if need be. Returns
/// the backup's path. The caller must hold the folder's lock.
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

/// Returns an unused `.bak` path for a backup of `path`.
pub(super) fn backup_of(path: &Path) -> PathBuf {
    files::free_name(&path.with_added_extension("bak"))
}

/// Returns where to back up the contents `old` before `new` replaces them.
///
/// Returns `None` if no backup is needed: `old` is not a game, `new` includes everything in it, or
/// it is a different game that this program wrote and the library does not list.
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
