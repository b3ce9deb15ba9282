//! Keeping a game's files up to date.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use anyhow::Context;

use super::{
    Home, SaveFile, files,
    folder::{FolderLock, OLD_STAGING_PREFIX},
    library, links,
};
use crate::record::Record;

/// Everywhere that one game is saved: the library, and any files of the user's choosing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Autosave {
    in_library: Option<SaveFile>,
    chosen: Vec<SaveFile>,
    /// A file from elsewhere that is only read. The library's file keeps the notes on it.
    studied: Option<PathBuf>,
    /// A new file in the library is for a study, not for a game that is being played.
    is_study: bool,
    /// The places that failed last time, with none for the library.
    failing: Vec<Option<PathBuf>>,
    /// The user has found another place than the library, and need not hear of it again.
    library_is_excused: bool,
    backup: Option<PathBuf>,
    is_swept: bool,
    /// The pairs of a chosen file and the library's that have been noted as one game.
    linked: Vec<(PathBuf, PathBuf)>,
}

/// A file from elsewhere, as it is opened for study.
pub struct Studying {
    pub autosave: Autosave,
    /// With the notes, if they are current.
    pub record: Record,
    pub notes: KeptNotes,
}

/// What the library has on a file from elsewhere, and that file lacks.
#[derive(Clone, Copy, PartialEq)]
pub enum KeptNotes {
    None,
    Current,
    /// The file has changed since they were kept.
    Outdated,
}

impl Autosave {
    /// For playing on in `file`, which holds `record`. If that is outside the library, the library's
    /// game goes on with it only if the two were saved together and are still alike. A study stays
    /// as it is, and the game takes a new file.
    pub fn to(home: &Home, file: SaveFile, record: &Record) -> Autosave {
        if home.has_in_library(&file.path) {
            let is_study = library::is_study(&file.path);
            return if is_study { Autosave::default() } else { Autosave::in_library(file) };
        }
        let in_library = library::linked_to(home, &file.path)
            .filter(|(saved, file)| saved == record && !library::is_study(&file.path))
            .map(|(_, file)| file);
        Autosave { in_library, backup: file.backup(), chosen: vec![file], ..Autosave::default() }
    }

    /// Goes on saving to one of the library's files.
    pub fn in_library(file: SaveFile) -> Autosave {
        let (backup, is_study) = (file.backup(), library::is_study(&file.path));
        Autosave { in_library: Some(file), backup, is_study, ..Autosave::default() }
    }

    pub fn new_study() -> Autosave {
        Autosave { is_study: true, ..Autosave::default() }
    }

    /// For notes on the `record` in a file that is not to be written. It goes on with the library's
    /// notes on that game, unless they might hide something that was written in the file since.
    pub fn studying(home: &Home, path: &Path, record: &Record) -> Studying {
        let modified = |path: &Path| fs::metadata(path).and_then(|found| found.modified()).ok();
        let hides_nothing =
            |kept: &Record| kept.details == record.details && !record.tree().is_annotated();
        let (notes, record, in_library) = match library::linked_to(home, path) {
            Some((kept, file)) if kept == *record => (KeptNotes::None, kept, Some(file)),
            Some((kept, file))
                if kept.has_game_of(record)
                    && (hides_nothing(&kept) || modified(&file.path) >= modified(path)) =>
            {
                (KeptNotes::Current, kept, Some(file))
            }
            Some((kept, file)) if library::is_study(&file.path) && kept.tree() != record.tree() => {
                (KeptNotes::Outdated, record.clone(), None)
            }
            _ => (KeptNotes::None, record.clone(), None),
        };
        let autosave = Autosave { in_library, studied: Some(path.into()), ..Autosave::new_study() };
        Studying { autosave, record, notes }
    }

    /// Keeps `file` up to date too, in place of any that are failing.
    pub fn add(&mut self, file: SaveFile) {
        if let Some(old) =
            self.in_library.as_mut().filter(|old| files::are_one(&old.path, &file.path))
        {
            *old = file;
            return;
        }
        self.library_is_excused |= self.failing.contains(&None);
        self.chosen.retain(|old| {
            !files::are_one(&old.path, &file.path)
                && !self.failing.contains(&Some(old.path.clone()))
        });
        self.chosen.push(file);
    }

    pub fn saves_to(&self, path: &Path) -> bool {
        self.in_library.iter().chain(&self.chosen).any(|file| files::are_one(&file.path, path))
    }

    /// Where the original will be kept, if saving will rewrite a file that the user laid out.
    pub fn backup(&self) -> Option<&Path> {
        self.backup.as_deref()
    }

    /// Tries every place, and reports the first failure. A game without a move makes no new file,
    /// unless it has ended on a clock or in a series. One with only its opening makes none in the
    /// library, unless it has notes or side lines.
    pub fn save(&mut self, home: &Home, record: &Record) -> anyhow::Result<()> {
        let (text, folder) = (record.to_string(), home.games());
        let has_clock_or_series = record.details.clock.is_some() || record.details.series.is_some();
        let is_played = record.length() > 0 || record.outcome().is_some() && has_clock_or_series;
        let is_annotated = record.tree().is_annotated();
        let due = self.chosen.iter_mut().filter(|file| is_played || file.exists());
        let mut failures = Vec::from_iter(due.filter_map(|file| {
            file.save(&text).err().map(|error| (Some(file.path.clone()), error))
        }));
        let is_only_dealt =
            record.length() == record.opening_length() && record.outcome().is_none();
        if is_played && !is_only_dealt || is_annotated || self.in_library.is_some() {
            let saved = self
                .save_in_library(&folder, &text)
                .with_context(|| format!("cannot save in {}", files::shown(&folder)));
            failures.extend(
                saved.err().filter(|_| !self.library_is_excused).map(|error| (None, error)),
            );
        }
        let errors: Vec<_>;
        (self.failing, errors) = failures.into_iter().unzip();
        self.link(home);
        errors.into_iter().next().map_or(Ok(()), Err)
    }

    /// If this fails, resuming a chosen file only gives the library a second copy of the game.
    fn link(&mut self, home: &Home) {
        let Some(in_library) = &self.in_library else { return };
        let chosen = self.chosen.iter().filter(|file| file.exists()).map(|file| &file.path);
        for path in chosen.chain(&self.studied) {
            let pair = (path.clone(), in_library.path.clone());
            if !self.linked.contains(&pair) {
                _ = links::remember(home, &pair.0, &pair.1);
                self.linked.push(pair);
            }
        }
    }

    /// If another copy of the program has gone on with the same game, this one takes a new file.
    fn save_in_library(&mut self, folder: &Path, text: &str) -> io::Result<()> {
        fs::create_dir_all(folder)?;
        if !std::mem::replace(&mut self.is_swept, true) {
            FolderLock::take(folder).sweep(OLD_STAGING_PREFIX);
        }
        let prefix = if self.is_study { library::STUDY_PREFIX } else { "" };
        let new_file = || {
            let now = jiff::ZonedDateTime::now().strftime("%Y-%m-%d-%H%M%S");
            SaveFile::new(folder.join(format!("{prefix}{now}-{:04x}.toml", fastrand::u16(..))))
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
    use crate::rules::Rules;

    fn record(moves: &str) -> Record {
        Record::parse(format!("moves = '{moves}'").as_bytes(), &Rules::default()).unwrap()
    }

    fn lengths(home: &Home) -> Vec<usize> {
        let mut lengths: Vec<_> = library::list(home, library::Section::Saved, &Default::default())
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
    fn a_study_stays_as_it_is_when_its_game_is_played_on() {
        let folder = tempfile::tempdir().unwrap();
        let (home, sent) = (Home::at(folder.path().into()), folder.path().join("sent.txt"));
        fs::write(&sent, "A1").unwrap();
        let mut studying = Autosave::studying(&home, &sent, &record("A1")).autosave;
        studying.save(&home, &record("A1 {mine}")).unwrap();
        assert!(library::latest_unfinished(&home, &Default::default()).unwrap().is_none());

        let study = library::linked_to(&home, &sent).unwrap().1.path;
        let (kept, file) = library::resume(&home, &study).unwrap();
        Autosave::to(&home, file, &kept).save(&home, &record("A1 {mine} C1")).unwrap();
        assert_eq!(lengths(&home), [1, 2]);
        assert!(library::latest_unfinished(&home, &Default::default()).unwrap().is_some());
    }

    #[test]
    fn notes_outlast_a_later_save_of_the_file_unless_they_would_hide_what_it_says() {
        let folder = tempfile::tempdir().unwrap();
        let (home, sent) = (Home::at(folder.path().into()), folder.path().join("sent.txt"));
        fs::write(&sent, "A1").unwrap();
        let mut studying = Autosave::studying(&home, &sent, &record("A1")).autosave;
        studying.save(&home, &record("A1 {mine}")).unwrap();
        let later = std::time::SystemTime::now() + std::time::Duration::from_secs(60);
        fs::File::options().write(true).open(&sent).unwrap().set_modified(later).unwrap();

        let opened = |file: &Record| Autosave::studying(&home, &sent, file).record;
        assert_eq!(opened(&record("A1")), record("A1 {mine}"));
        let named = Record::parse(b"south = 'Ana'\nmoves = 'A1'", &Rules::default()).unwrap();
        for changed in [record("A1 {theirs}"), record("A1 C1"), named] {
            assert_eq!(opened(&changed), changed);
        }
    }

    #[test]
    fn a_file_that_appeared_meanwhile_is_left_alone_and_the_library_still_has_the_game() {
        let folder = tempfile::tempdir().unwrap();
        let (home, path) = (Home::at(folder.path().into()), folder.path().join("mine.toml"));
        let mut autosave = Autosave::to(&home, SaveFile::new(path.clone()), &record(""));
        fs::write(&path, "precious").unwrap();
        assert!(autosave.save(&home, &record("A1")).is_err());
        assert_eq!(fs::read_to_string(&path).unwrap(), "precious");
        assert_eq!(lengths(&home), [1]);
    }
}
