//! Saving a game to its one file, which is either in the library or a file that the user named.

use std::{
    fs,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use hus_language::t;
use hus_record::{Reading, Record};

use super::{
    Home, files,
    folder::FolderLock,
    home::{STUDY_PREFIX, is_study},
    references::{References, Source},
    replacing,
    rules::read_file,
};
use crate::errors::InFull;

/// The file that one game is saved to.
///
/// A save simply overwrites the file only if it is unchanged since this `GameFile` last read or
/// wrote it. If something else has changed the file, the two sets of changes are merged. If they
/// cannot be, the game moves to a new file in the library.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GameFile {
    /// The file's path. For a new game it is `None` until the first save creates a file in the
    /// library.
    path: Option<PathBuf>,
    /// Whether the user chose `path` as the file to play this game in.
    is_named: bool,
    /// The file's contents when they were last read or written here, or `None` if the file did not
    /// exist.
    bytes: Option<Vec<u8>>,
    /// The game as it was last read from the file or passed to a successful save.
    record: Option<Record>,
    /// Whether `bytes` may hold a different game or a hand-written layout, so that the first save
    /// may need a backup.
    may_need_backup: bool,
    /// Whether a new file in the library should be a study, and not a game that is being played.
    is_study: bool,
    /// The file that the game was read from, if that file must not be rewritten.
    source: Option<Source>,
    /// The path and last known contents of the library file that the game is moving out of. The
    /// first save moves that file to the deleted games if it is unchanged.
    former: Option<(PathBuf, Vec<u8>)>,
    has_saved: bool,
    /// Whether a save by this `GameFile` created the file, in the library.
    is_new: bool,
}

/// Something about a save that the user must be told.
#[derive(Clone, Debug, PartialEq)]
pub enum SaveNotice {
    /// The file at the first path was overwritten, and its old contents were backed up at the
    /// second.
    Kept(PathBuf, PathBuf),
    /// Another program has changed or removed this file, so the game was saved in the library
    /// instead.
    Conflict(PathBuf),
    /// The file that the user named cannot be written, so the game was saved in the library
    /// instead. The string is the error.
    Unwritable(String),
    /// The game was saved, but the library's list could not be updated. The string is the error.
    Unlisted(String),
}

impl SaveNotice {
    /// Whether the game could not be saved in the intended file.
    pub fn is_failure(&self) -> bool {
        matches!(self, SaveNotice::Conflict(_) | SaveNotice::Unwritable(_))
    }
}

/// A game that was read from a file, and the [`GameFile`] that changes to it are saved to.
pub struct Opened {
    pub record: Record,
    pub file: GameFile,
    pub notes: Option<EarlierNotes>,
}

/// The state of notes that the library holds for a file which the program does not rewrite.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EarlierNotes {
    /// The notes are included in the opened record.
    Shown,
    /// The file has changed since the notes were saved, so they are not in the opened record.
    Outdated,
}

impl GameFile {
    pub fn new_study() -> GameFile {
        GameFile { is_study: true, ..GameFile::default() }
    }

    /// Creates the `GameFile` for an existing file at `path`, whose `bytes` were parsed into
    /// `read`.
    pub(super) fn holding(path: &Path, bytes: Vec<u8>, read: &Reading) -> GameFile {
        GameFile {
            path: Some(path.into()),
            may_need_backup: read.is_laid_out_by_hand(&bytes),
            bytes: Some(bytes),
            record: Some(read.record.clone()),
            ..GameFile::default()
        }
    }

    /// Opens the game that was `read` from `path` for annotating. `bytes` are the file's contents,
    /// if it holds exactly this game.
    ///
    /// If the library already has a copy made from this file, that copy is opened. Otherwise notes
    /// are saved in the file itself if it is a writable saved game as this program writes it, and
    /// in a new study if not.
    pub fn to_study(home: &Home, path: &Path, bytes: Option<Vec<u8>>, read: Reading) -> Opened {
        let source = Source::of(path, &read.record);
        let (kept, has_older_notes) = kept_game(home, &source, &read.record);
        if let Some((record, file)) = kept {
            let notes = (record != read.record).then_some(EarlierNotes::Shown);
            return Opened { record, file: GameFile { is_study: true, ..file }, notes };
        }
        let notes = (has_older_notes && bytes.is_some()).then_some(EarlierNotes::Outdated);
        let is_writable = fs::metadata(path).is_ok_and(|found| !found.permissions().readonly());
        let own = bytes.filter(|bytes| is_writable && Reading::is_saved_game(bytes));
        let own =
            own.map(|bytes| GameFile::holding(path, bytes, &read)).filter(|it| !it.may_need_backup);
        let file = own.unwrap_or(GameFile { source: Some(source), ..GameFile::default() });
        Opened { record: read.record, file: GameFile { is_study: true, ..file }, notes }
    }

    /// Opens the game that was `read` from `path` for further play, with any notes that the library
    /// holds for it. It is saved back to `path`, unless that is a study: a study is left unchanged,
    /// and the game gets a new file.
    pub fn to_play(home: &Home, path: &Path, bytes: Vec<u8>, read: Reading) -> (Record, GameFile) {
        if home.has_in_library(path) && is_study(path) {
            return (read.record, GameFile::default());
        }
        let is_named = !home.has_in_library(path);
        let file = GameFile { is_named, ..GameFile::holding(path, bytes, &read) };
        match kept_game(home, &Source::of(path, &read.record), &read.record).0 {
            Some((record, kept)) => {
                (record, GameFile { former: kept.path.zip(kept.bytes), ..file })
            }
            None => (read.record, file),
        }
    }

    /// Makes later saves go to `path`, replacing whatever is there. After the next save, the game's
    /// previous file is moved to the deleted games if it is in the library, and is left alone
    /// otherwise.
    pub fn move_to(&mut self, home: &Home, path: PathBuf) -> io::Result<()> {
        if self.is_at(&path) && self.bytes == files::read_if_present(&path)? {
            return Ok(());
        }
        files::refuse_dangling_link(&path)?;
        let bytes = files::read_if_present(&path)?;
        let is_left = |old: &PathBuf| home.has_in_library(old) && !files::are_one(old, &path);
        let former = self.path.take().filter(is_left).zip(self.bytes.take());
        *self = GameFile { path: Some(path), bytes, former, ..Self::default() };
        (self.is_named, self.may_need_backup) = (true, true);
        Ok(())
    }

    pub(super) fn is_named(&self) -> bool {
        self.is_named
    }

    /// The file in which the game is kept, once it has one.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    pub fn is_at(&self, path: &Path) -> bool {
        self.path.as_ref().is_some_and(|own| files::are_one(own, path))
    }

    /// The game as it was last read from the file, or saved there.
    pub fn record(&self) -> Option<&Record> {
        self.record.as_ref()
    }

    /// The file that the game was read from, if its notes are kept in the library instead.
    pub fn source(&self) -> Option<&Path> {
        self.source.as_ref().map(|source| &*source.path)
    }

    /// Returns the path of the backup that the next save will make, if it will overwrite a
    /// hand-written file.
    pub fn backup(&self) -> Option<PathBuf> {
        let is_laid_out = self.may_need_backup && self.record.is_some();
        self.path.as_deref().filter(|_| is_laid_out).map(replacing::backup_of)
    }

    /// Saves `record`, unless it is unchanged or not worth a file yet. Returns any notices for the
    /// user.
    pub fn save(&mut self, home: &Home, record: &Record) -> Result<Vec<SaveNotice>> {
        if self.record.as_ref() == Some(record) || !self.needs_a_file(record) {
            return Ok(Vec::new());
        }
        let mut notices = Vec::new();
        if let Some(path) = self.path.clone() {
            let failure = || t!(file_cannot_save, path = files::shown(&path));
            match self.write(home, &path, record, &mut notices).with_context(failure) {
                Ok(true) => return Ok(notices),
                Ok(false) => notices.push(SaveNotice::Conflict(path)),
                Err(error) if home.has_in_library(&path) => return Err(error),
                Err(error) => notices.push(SaveNotice::Unwritable(error.in_full())),
            }
        }
        let source = self.source.clone();
        let mut new =
            GameFile { is_study: self.is_study, source, is_new: true, ..GameFile::default() };
        new.write_in_library(home, record, &mut notices)
            .with_context(|| t!(file_cannot_save_in, path = files::shown(&home.games())))?;
        *self = new;
        Ok(notices)
    }

    /// Removes the study that earlier saves created, if nothing else has changed it. Returns
    /// whether there is now no file, as before the first save.
    pub(super) fn remove_new_study(&mut self) -> bool {
        let Some(path) = &self.path else { return true };
        let remove = || {
            let is_unchanged = files::read_if_present(path).is_ok_and(|found| found == self.bytes);
            is_unchanged && fs::remove_file(path).is_ok()
        };
        let is_removed = self.is_study && self.is_new && files::with_folder_lock(path, remove);
        if is_removed {
            *self = GameFile { source: self.source.take(), ..GameFile::new_study() };
        }
        is_removed
    }

    /// Whether `record` should be written. An existing file is always updated. A new file needs a
    /// move or an annotation, or a result in a game with a clock or in a series. For a new file in
    /// the library, the moves of a random opening are not enough.
    fn needs_a_file(&self, record: &Record) -> bool {
        let has_clock_or_series = record.details.clock.is_some() || record.details.series.is_some();
        let has_ended = record.outcome().is_some() && (has_clock_or_series || record.length() > 0);
        let moves_to_pass = if self.path.is_some() { 0 } else { record.opening_length() };
        self.bytes.is_some()
            || record.length() > moves_to_pass
            || has_ended
            || record.tree().is_annotated()
    }

    fn write_in_library(
        &mut self,
        home: &Home,
        record: &Record,
        notices: &mut Vec<SaveNotice>,
    ) -> io::Result<()> {
        fs::create_dir_all(home.games())?;
        let prefix = if self.is_study { STUDY_PREFIX } else { "" };
        while !self.write(home, &home.new_game_path(prefix), record, notices)? {}
        Ok(())
    }

    /// Writes `record` to `path`, merging in any outside changes. Returns `Ok(false)`, without
    /// writing, if the file has been removed or holds something that cannot be merged with this
    /// game.
    fn write(
        &mut self,
        home: &Home,
        path: &Path,
        record: &Record,
        notices: &mut Vec<SaveNotice>,
    ) -> io::Result<bool> {
        let (folder, is_elsewhere) = (files::real_folder_of(path), !home.has_in_library(path));
        let text = text_of(record, is_elsewhere);
        let lock = FolderLock::take(&folder);
        if !self.has_saved {
            lock.sweep();
        }
        let kept = match files::read_if_present(path)? {
            None if self.record.is_some() => return Ok(false),
            None => match files::create(path, text.as_bytes(), None) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => return Ok(false),
                created => created.map(|()| None)?,
            },
            Some(found) if Some(&found) != self.bytes.as_ref() => {
                let Some((joined, is_by_hand)) = self.merged_with(&found, record) else {
                    return Ok(false);
                };
                let text = text_of(&joined, is_elsewhere);
                if is_by_hand {
                    replacing::replace(home, path, &found, (&joined, &text))?
                } else {
                    files::replace(path, text.as_bytes()).map(|()| None)?
                }
            }
            Some(found) if self.may_need_backup => {
                replacing::replace(home, path, &found, (record, &text))?
            }
            Some(_) => files::replace(path, text.as_bytes()).map(|()| None)?,
        };
        drop(lock);
        notices.extend(kept.map(|kept| SaveNotice::Kept(path.into(), kept)));
        // After a merge these are our own version and not the file's contents, so the next save
        // merges with the file again.
        (self.bytes, self.record) = (Some(text.into()), Some(record.clone()));
        (self.path, self.may_need_backup) = (Some(path.into()), false);
        if !std::mem::replace(&mut self.has_saved, true)
            && let Err(error) = self.update_references(home, path, is_elsewhere)
        {
            notices.push(SaveNotice::Unlisted(error.in_full()));
        }
        Ok(true)
    }

    /// Merges the changes in `record` into the game in `found`, the file's current contents.
    /// Returns the merged game and whether the file is hand-written, or `None` if they cannot be
    /// merged.
    fn merged_with(&self, found: &[u8], record: &Record) -> Option<(Record, bool)> {
        let read = Reading::with_rules(found, record.rules()).ok()?;
        let joined = read.record.with_changes(self.record.as_ref()?, record)?;
        Some((joined, read.is_laid_out_by_hand(found)))
    }

    /// Updates the references after the first save, and moves any `former` file to the deleted
    /// games. A file elsewhere that was only annotated is not added to the library's list, since it
    /// may be someone else's game.
    fn update_references(&mut self, home: &Home, path: &Path, is_elsewhere: bool) -> Result<()> {
        if let Some(source) = self.source.clone() {
            let game = path.file_name().unwrap_or_default().into();
            References::add_source(home, Source { game, ..source })?;
        } else if is_elsewhere && !self.is_study {
            References::add_game(home, path)?;
        }
        if let Some((former, bytes)) = self.former.take()
            && files::read_if_present(&former)? == Some(bytes)
        {
            files::move_into(&home.deleted_games(), &former)?;
        }
        Ok(())
    }
}

/// Returns the text to save. Outside the library, a game between programs is written without
/// `last_played`, so that the same seed produces an identical file.
fn text_of(record: &Record, is_elsewhere: bool) -> String {
    if is_elsewhere && record.details.id.is_none() && record.details.last_played.is_some() {
        let mut timeless = record.clone();
        timeless.details.last_played = None;
        return timeless.to_string();
    }
    record.to_string()
}

/// Opens the library's copy of the game from `source`, if there is one. If there is not, the flag
/// says whether a study of an earlier version of that file has anything that `read` lacks.
fn kept_game(home: &Home, source: &Source, read: &Record) -> (Option<(Record, GameFile)>, bool) {
    let mut all = References::load(home).sources;
    all.retain(|old| old.path == source.path && old.game_in(home).is_file());
    let same = all.iter().find(|old| old.fingerprint == source.fingerprint);
    let kept = same.map(|same| same.game_in(home)).and_then(|path| {
        let (read, bytes) = read_file(home, &path).ok()?;
        let file =
            GameFile { source: Some(source.clone()), ..GameFile::holding(&path, bytes, &read) };
        Some((read.record, file))
    });
    let is_missed = |old: &Source| {
        is_study(&old.game)
            && read_file(home, &old.game_in(home)).is_ok_and(|(old, _)| !read.includes(&old.record))
    };
    let has_older_notes = kept.is_none() && all.iter().any(is_missed);
    (kept, has_older_notes)
}
