//! Keeping a file up to date with a game.

use std::{
    fs,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};

use super::{Home, files};
use crate::record::Record;

/// A file that one game is saved to. It is written only while it holds what this game last saw
/// in it, so that nobody else's writing is ever replaced.
#[derive(Clone, Debug, PartialEq)]
pub struct SaveFile {
    pub path: PathBuf,
    contents: Option<Vec<u8>>,
    /// The contents have comments or a layout that saving would lose.
    needs_backup: bool,
}

impl SaveFile {
    /// A file that must not exist yet.
    pub fn new(path: PathBuf) -> SaveFile {
        SaveFile { path, contents: None, needs_backup: false }
    }

    /// A file that the user has agreed to replace.
    pub fn replacing(path: PathBuf) -> io::Result<SaveFile> {
        Ok(SaveFile { contents: files::read_if_present(&path)?, path, needs_backup: false })
    }

    /// The file from whose `bytes` the `record` was read.
    pub fn continuing(path: PathBuf, bytes: Vec<u8>, record: &Record) -> SaveFile {
        SaveFile {
            path,
            needs_backup: record.to_string().as_bytes() != bytes,
            contents: Some(bytes),
        }
    }

    /// A file in `folder` that holds the very same game, as saving to both leaves it.
    fn twin_in(&self, folder: &Path) -> Option<SaveFile> {
        let contents = self.contents.as_ref().filter(|_| !self.needs_backup)?;
        let is_twin = |entry: &fs::DirEntry| {
            entry.metadata().is_ok_and(|found| found.len() == contents.len() as u64)
                && files::read_if_present(&entry.path()).is_ok_and(|bytes| bytes == self.contents)
        };
        Some(SaveFile {
            path: fs::read_dir(folder).ok()?.flatten().find(is_twin)?.path(),
            ..self.clone()
        })
    }

    /// Where the original will be kept when it is first saved over, if it needs keeping.
    fn backup(&self) -> Option<PathBuf> {
        self.needs_backup.then(|| files::free_name(&self.path.with_added_extension("bak")))
    }

    pub fn save(&mut self, text: &str) -> anyhow::Result<()> {
        let shown = files::shown(&self.path);
        let was_ours = self.try_save(text).with_context(|| format!("cannot save to {shown}"))?;
        ensure!(was_ours, "{shown} holds something else, and is left as it is");
        Ok(())
    }

    /// Returns whether the file was this game's to write.
    fn try_save(&mut self, text: &str) -> io::Result<bool> {
        let _lock = files::lock_folder(&self.path);
        match files::read_if_present(&self.path)? {
            None => match files::create(&self.path, text.as_bytes()) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => return Ok(false),
                created => created?,
            },
            Some(found) if Some(&found) != self.contents.as_ref() => return Ok(false),
            Some(found) => {
                if let Some(backup) = self.backup() {
                    files::create(&backup, &found)?;
                }
                self.needs_backup = false;
                files::replace(&self.path, text.as_bytes())?;
            }
        }
        self.contents = Some(text.into());
        Ok(true)
    }
}

/// Everywhere that one game is saved: the library, and any files of the user's choosing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Autosave {
    in_library: Option<SaveFile>,
    chosen: Vec<SaveFile>,
    /// The places that failed last time, with none for the library.
    failing: Vec<Option<PathBuf>>,
    /// The user has found another place than the library, and need not hear of it again.
    library_is_excused: bool,
    backup: Option<PathBuf>,
}

impl Autosave {
    /// Goes on saving to `file`, and to its twin in the library if the file is elsewhere.
    pub fn to(home: &Home, file: SaveFile) -> Autosave {
        let same = |a: &Path, b: &Path| {
            a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
        };
        let backup = file.backup();
        if same(files::folder_of(&file.path), &home.games()) {
            return Autosave { in_library: Some(file), backup, ..Autosave::default() };
        }
        let in_library = file.twin_in(&home.games());
        Autosave { in_library, chosen: vec![file], backup, ..Autosave::default() }
    }

    /// Keeps `file` up to date too, in place of any that are failing.
    pub fn add(&mut self, file: SaveFile) {
        self.library_is_excused |= self.failing.contains(&None);
        self.chosen
            .retain(|old| old.path != file.path && !self.failing.contains(&Some(old.path.clone())));
        self.chosen.push(file);
    }

    /// Where the original will be kept, if saving will rewrite a file that the user laid out.
    pub fn backup(&self) -> Option<&Path> {
        self.backup.as_deref()
    }

    /// Tries every place, and reports the first failure. A game without a move makes no new file,
    /// and one with only its opening none in the library.
    pub fn save(&mut self, home: &Home, record: &Record) -> anyhow::Result<()> {
        let (text, folder, has_moves) = (record.to_string(), home.games(), record.length() > 0);
        let due = self.chosen.iter_mut().filter(|file| has_moves || file.contents.is_some());
        let mut failures = Vec::from_iter(due.filter_map(|file| {
            file.save(&text).err().map(|error| (Some(file.path.clone()), error))
        }));
        let is_only_dealt =
            record.length() == record.opening_length() && record.outcome().is_none();
        if has_moves && !is_only_dealt || self.in_library.is_some() {
            let saved = self
                .save_in_library(&folder, &text)
                .with_context(|| format!("cannot save in {}", files::shown(&folder)));
            failures.extend(
                saved.err().filter(|_| !self.library_is_excused).map(|error| (None, error)),
            );
        }
        let errors: Vec<_>;
        (self.failing, errors) = failures.into_iter().unzip();
        errors.into_iter().next().map_or(Ok(()), Err)
    }

    /// If another copy of the program has gone on with the same game, this one takes a new file.
    fn save_in_library(&mut self, folder: &Path, text: &str) -> io::Result<()> {
        fs::create_dir_all(folder)?;
        let new_file = || {
            let now = jiff::ZonedDateTime::now().strftime("%Y-%m-%d-%H%M%S");
            SaveFile::new(folder.join(format!("{now}-{:04x}.toml", fastrand::u16(..))))
        };
        while !self.in_library.get_or_insert_with(new_file).try_save(text)? {
            self.in_library = None;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{rules::Rules, store::library};

    fn record(moves: &str) -> Record {
        Record::parse(format!("moves = '{moves}'").as_bytes(), &Rules::default()).unwrap()
    }

    fn lengths(home: &Home) -> Vec<usize> {
        let mut lengths: Vec<_> = library::saved(home, &Default::default())
            .unwrap()
            .iter()
            .map(|entry| entry.record.as_ref().unwrap().length())
            .collect();
        lengths.sort();
        lengths
    }

    #[test]
    fn two_copies_of_one_game_are_both_kept() {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path().into());
        let mut first = Autosave::default();
        first.save(&home, &record("")).unwrap();
        assert_eq!(lengths(&home), [0; 0], "a game without a move leaves no file");
        first.save(&home, &record("A1")).unwrap();
        let mut second = first.clone();
        first.save(&home, &record("A1 C1 A2")).unwrap();
        second.save(&home, &record("A1 C2")).unwrap();
        assert_eq!(lengths(&home), [2, 3]);
    }

    #[test]
    fn a_file_that_appeared_meanwhile_is_left_alone_and_the_library_still_has_the_game() {
        let folder = tempfile::tempdir().unwrap();
        let (home, path) = (Home::at(folder.path().into()), folder.path().join("mine.toml"));
        let mut autosave = Autosave::to(&home, SaveFile::new(path.clone()));
        fs::write(&path, "precious").unwrap();
        assert!(autosave.save(&home, &record("A1")).is_err());
        assert_eq!(fs::read_to_string(&path).unwrap(), "precious");
        assert_eq!(lengths(&home), [1]);
    }

    #[test]
    fn a_file_with_comments_is_backed_up_once_before_it_is_rewritten() {
        let folder = tempfile::tempdir().unwrap();
        let (path, original) = (folder.path().join("list.txt"), "A1 # a fine start");
        fs::write(&path, original).unwrap();
        let mut file = SaveFile::continuing(path.clone(), original.into(), &record("A1"));
        file.save("one").and_then(|()| file.save("two")).unwrap();
        assert_eq!(fs::read_to_string(folder.path().join("list.txt.bak")).unwrap(), original);
        assert_eq!(fs::read_to_string(path).unwrap(), "two");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }
}
