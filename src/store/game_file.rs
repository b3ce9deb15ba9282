//! The one file in which a game lives: the library's, or one that the user named.

use std::{
    fs,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use hus_record::{Reading, Record};

use super::{
    Home, files,
    folder::FolderLock,
    home::{STUDY_PREFIX, is_study},
    references::{References, Source},
    replacing,
    rules::read_file,
};

/// Whoever holds it owns the game. A save replaces only what this owner last saw in the file. If
/// the file has changed since, the owner's own changes are added to it, and if they cannot be, the
/// game goes on in a new file in the library.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GameFile {
    /// None until the first save makes a file in the library.
    path: Option<PathBuf>,
    /// The user chose the `path` for this game to be played in.
    is_named: bool,
    /// The file as this owner last saw it. None if it was not there.
    bytes: Option<Vec<u8>>,
    /// The game as this owner last read it from the file, or saved it there.
    record: Option<Record>,
    /// The `bytes` are another game or are laid out by hand, so the first save may need a backup.
    is_foreign: bool,
    /// A new file is for a study, and not for a game that is being played.
    is_study: bool,
    /// The file that the game was read from, if that is not to be rewritten.
    source: Option<Source>,
    /// The library's file that the game is moving out of, as it was last seen.
    former: Option<(PathBuf, Vec<u8>)>,
    has_saved: bool,
}

/// Something about a save that the user must be told.
#[derive(Clone, Debug, PartialEq)]
pub enum SaveNotice {
    /// The file was replaced, and what it held is kept at the second path.
    Kept(PathBuf, PathBuf),
    /// Another program has changed or removed this file, so the game now lives in the library.
    Conflict(PathBuf),
    /// The file that the user named cannot be written, so the game now lives in the library.
    Unwritable(String),
    /// The game is saved, but the library could not note where.
    Unlisted(String),
}

impl SaveNotice {
    /// Whether the game is not saved in the file that it was meant for.
    pub fn is_failure(&self) -> bool {
        matches!(self, SaveNotice::Conflict(_) | SaveNotice::Unwritable(_))
    }
}

/// A game that was read from a file, with where it is to be saved.
pub struct Opened {
    pub record: Record,
    pub file: GameFile,
    pub notes: Option<EarlierNotes>,
}

/// The library has notes on a game that was read from a file which is not rewritten.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EarlierNotes {
    /// The record has them.
    Shown,
    /// The file has changed since they were kept, so the record lacks them.
    Outdated,
}

impl GameFile {
    pub fn new_study() -> GameFile {
        GameFile { is_study: true, ..GameFile::default() }
    }

    /// The file at `path`, from whose `bytes` a game was `read`.
    pub(super) fn holding(path: &Path, bytes: Vec<u8>, read: &Reading) -> GameFile {
        GameFile {
            path: Some(path.into()),
            is_foreign: read.is_laid_out_by_hand(&bytes),
            bytes: Some(bytes),
            record: Some(read.record.clone()),
            ..GameFile::default()
        }
    }

    /// For notes on the game that was `read` from `path`. They go into that file if it is a saved
    /// game as the program writes it, whose `bytes` are then given. Otherwise they go into a study.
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
            own.map(|bytes| GameFile::holding(path, bytes, &read)).filter(|it| !it.is_foreign);
        let file = own.unwrap_or(GameFile { source: Some(source), ..GameFile::default() });
        Opened { record: read.record, file: GameFile { is_study: true, ..file }, notes }
    }

    /// For playing on in the file at `path`, with any notes that the library keeps on it. A study
    /// stays as it is, and the game takes a new file.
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

    /// From the next save on the game lives at `path`, in place of what is there now. Its file in
    /// the library then goes among the deleted games, and one that the user named stays as it is.
    pub fn move_to(&mut self, home: &Home, path: PathBuf) -> io::Result<()> {
        if self.is_at(&path) && self.bytes == files::read_if_present(&path)? {
            return Ok(());
        }
        files::refuse_dangling_link(&path)?;
        let bytes = files::read_if_present(&path)?;
        let is_left = |old: &PathBuf| home.has_in_library(old) && !files::are_one(old, &path);
        let former = self.path.take().filter(is_left).zip(self.bytes.take());
        *self = GameFile { path: Some(path), bytes, former, ..Self::default() };
        (self.is_named, self.is_foreign) = (true, true);
        Ok(())
    }

    pub(super) fn is_named(&self) -> bool {
        self.is_named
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

    /// Where the original will be kept, if saving will rewrite a file that the user laid out.
    pub fn backup(&self) -> Option<PathBuf> {
        let is_laid_out = self.is_foreign && self.record.is_some();
        self.path.as_deref().filter(|_| is_laid_out).map(replacing::backup_of)
    }

    pub fn save(&mut self, home: &Home, record: &Record) -> Result<Vec<SaveNotice>> {
        if self.record.as_ref() == Some(record) || !self.needs_a_file(record) {
            return Ok(Vec::new());
        }
        let mut notices = Vec::new();
        if let Some(path) = self.path.clone() {
            let failure = || format!("cannot save to {}", files::shown(&path));
            match self.write(home, &path, record, &mut notices).with_context(failure) {
                Ok(true) => return Ok(notices),
                Ok(false) => notices.push(SaveNotice::Conflict(path)),
                Err(error) if home.has_in_library(&path) => return Err(error),
                Err(error) => notices.push(SaveNotice::Unwritable(format!("{error:#}"))),
            }
        }
        let source = self.source.clone();
        let mut new = GameFile { is_study: self.is_study, source, ..GameFile::default() };
        new.write_in_library(home, record, &mut notices)
            .with_context(|| format!("cannot save in {}", files::shown(&home.games())))?;
        *self = new;
        Ok(notices)
    }

    /// A game is worth a new file once it has a move or a note, or has a result that counts on a clock
    /// or in a series. For a file in the library, the moves of a dealt opening are not enough.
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

    /// Returns false if the file holds something that this game cannot be joined with.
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
                let Some((joined, is_by_hand)) = self.joined_with(&found, record) else {
                    return Ok(false);
                };
                let text = text_of(&joined, is_elsewhere);
                if is_by_hand {
                    replacing::replace(home, path, &found, (&joined, &text))?
                } else {
                    files::replace(path, text.as_bytes()).map(|()| None)?
                }
            }
            Some(found) if self.is_foreign => {
                replacing::replace(home, path, &found, (record, &text))?
            }
            Some(_) => files::replace(path, text.as_bytes()).map(|()| None)?,
        };
        drop(lock);
        notices.extend(kept.map(|kept| SaveNotice::Kept(path.into(), kept)));
        // After a join these differ from the file, so the next save is joined with it too.
        (self.bytes, self.record) = (Some(text.into()), Some(record.clone()));
        (self.path, self.is_foreign) = (Some(path.into()), false);
        if !std::mem::replace(&mut self.has_saved, true)
            && let Err(error) = self.tell_library(home, path, is_elsewhere)
        {
            notices.push(SaveNotice::Unlisted(format!("{error:#}")));
        }
        Ok(true)
    }

    /// The game that was `found` in the file with this owner's changes, and whether the file is laid
    /// out by hand.
    fn joined_with(&self, found: &[u8], record: &Record) -> Option<(Record, bool)> {
        let read = Reading::with_rules(found, record.rules()).ok()?;
        let joined = read.record.with_changes(self.record.as_ref()?, record)?;
        Some((joined, read.is_laid_out_by_hand(found)))
    }

    /// A note on someone else's game does not put that among the user's own.
    fn tell_library(&mut self, home: &Home, path: &Path, is_elsewhere: bool) -> Result<()> {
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

/// A named file of a game between programs has no time in it, so that a seed repeats the file.
fn text_of(record: &Record, is_elsewhere: bool) -> String {
    if is_elsewhere && record.details.id.is_none() && record.details.last_played.is_some() {
        let mut timeless = record.clone();
        timeless.details.last_played = None;
        return timeless.to_string();
    }
    record.to_string()
}

/// The library's game that was made from `source`. If there is none, the flag says whether a study
/// of an earlier state of that file has notes which the game that was `read` lacks.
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
