//! The saved games, and the examples that come with the program.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
};

use anyhow::Context;
use hus_engine::{Interrupted, Stop};
use hus_language::{Phrase, messages, t};
use hus_record::{Details, GameId, ReadError, Record, last_played_in, tidied};
use hus_rules::Rules;
use hus_table::Table;
use itertools::Itertools;
use jiff::{Timestamp, civil::DateTime, tz::TimeZone};
use rayon::prelude::*;

use super::{
    GameFile, Home, SaveNotice, files, folder,
    home::{STUDY_PREFIX, TIME_IN_A_NAME, is_study},
    references::References,
    rules::read_file,
};

/// How many bytes at the start of a file are read to find when its game was last played.
const HEAD_BYTES: u64 = 1024;
/// Only this many recent games are searched for a hosted one. Most users have hosted nothing, and
/// should not wait for their whole library to be read.
const GAMES_SEARCHED_FOR_HOSTED: usize = 200;
/// The menu looks among only this many of the latest games for one to resume.
const GAMES_SEARCHED_FOR_THE_MENU: usize = 10;
/// Each example's title, and its game.
const EXAMPLES: [(Phrase, &str); 3] = [
    (messages::library_example_short, include_str!("../../assets/examples/first-game.toml")),
    (
        messages::library_example_chains,
        include_str!("../../assets/examples/owela-long-chains.toml"),
    ),
    (
        messages::library_example_forced,
        include_str!("../../assets/examples/north-wins-by-force.toml"),
    ),
];

/// One game in the library's list.
#[derive(Clone, Debug)]
pub struct Entry {
    /// The game's file, or `None` for a built-in example.
    pub path: Option<PathBuf>,
    /// Whether the file is one that the user named, outside the library's folder.
    pub is_elsewhere: bool,
    /// When the game was last played. Failing that, it is the time in the file's name, or when a
    /// file elsewhere was added to the list. File-system timestamps are never used.
    pub time: Option<Timestamp>,
    /// The date in the record, or else the date of `time`.
    pub date: Option<jiff::civil::Date>,
    pub record: Result<Record, ReadError>,
    /// The title of a built-in example. It is not in the record, because a game that is saved from
    /// an example must be the same in every language.
    pub example_title: Option<Phrase>,
}

impl Entry {
    pub fn title(&self) -> Option<&str> {
        self.example_title.map(Phrase::text).or_else(|| self.details()?.title.as_deref())
    }

    /// The game, or as much of a damaged one as can be read.
    pub fn readable(&self) -> Option<&Record> {
        self.record.as_ref().map_or_else(ReadError::readable_part, Some)
    }

    pub fn details(&self) -> Option<&Details> {
        Some(&self.readable()?.details)
    }

    pub fn is_study(&self) -> bool {
        !self.is_elsewhere && self.path.as_deref().is_some_and(is_study)
    }

    /// Returns the id of the game's series. A study has none, even if it was made from a game of a
    /// series.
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

/// One of the library's two lists of games.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Section {
    #[default]
    Saved,
    /// Deleted games, which can still be restored.
    Deleted,
}

impl Section {
    fn folder(self, home: &Home) -> PathBuf {
        match self {
            Section::Saved => home.games(),
            Section::Deleted => home.deleted_games(),
        }
    }
}

/// Reads all the games in `section`, newest first, with the games of a series together. A damaged
/// file is listed with its error.
pub fn list(home: &Home, section: Section, stop: &Stop) -> Result<Vec<Entry>, Interrupted> {
    let entry = |FoundFile { path, is_elsewhere, time }| {
        stop.check()?;
        let record = read_file(home, &path).map(|(read, _)| read.record);
        let day = time.map(|time| TimeZone::system().to_datetime(time).date());
        let date = record.as_ref().ok().and_then(|record| record.details.date).or(day);
        Ok(Entry { path: Some(path), is_elsewhere, time, date, record, example_title: None })
    };
    let mut entries: Vec<_> =
        latest_first(home, section, stop)?.into_par_iter().map(entry).collect::<Result<_, _>>()?;
    entries.sort_by_key(|entry| Reverse(entry.date));
    Ok(with_series_together(entries))
}

/// Groups the games of each series at the position of its first item in `entries`, with its last
/// game first.
fn with_series_together(entries: Vec<Entry>) -> Vec<Entry> {
    let mut places = HashMap::new();
    let mut placed = Vec::from_iter(entries.into_iter().enumerate().map(|(own, entry)| {
        (entry.series_id().map_or(own, |id| *places.entry(id).or_insert(own)), entry)
    }));
    placed.sort_by_key(|(place, entry)| (*place, Reverse(entry.game_number())));
    placed.into_iter().map(|(_, entry)| entry).collect()
}

pub fn examples() -> impl Iterator<Item = Entry> {
    EXAMPLES.iter().map(|(title, text)| Entry {
        path: None,
        is_elsewhere: false,
        time: None,
        date: None,
        record: Record::parse(text.as_bytes(), &Rules::default()),
        example_title: Some(*title),
    })
}

/// Returns the files of the saved games, most recently played first. Studies are left out.
pub(super) fn played_files(
    home: &Home,
    stop: &Stop,
) -> Result<impl Iterator<Item = PathBuf>, Interrupted> {
    let files = latest_first(home, Section::Saved, stop)?.into_iter();
    Ok(files.filter(|file| file.is_elsewhere || !is_study(&file.path)).map(|file| file.path))
}

/// The file of the game that was played last.
pub fn latest(home: &Home) -> Option<PathBuf> {
    played_files(home, &Stop::default()).ok()?.next()
}

/// Finds the most recently played game that is unfinished, or that is the last game so far of an
/// unfinished series. Studies are ignored.
pub fn latest_unfinished(
    home: &Home,
    stop: &Stop,
) -> Result<Option<(Record, GameFile)>, Interrupted> {
    latest_unfinished_of(home, played_files(home, stop)?, |_| true, stop)
}

/// What the player has been playing lately.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lately {
    pub last: Option<Record>,
    /// The result of [`latest_unfinished`], if that is among the most recent games.
    pub unfinished: Option<Record>,
}

pub fn lately(home: &Home, stop: &Stop) -> Result<Lately, Interrupted> {
    let paths = Vec::from_iter(played_files(home, stop)?.take(GAMES_SEARCHED_FOR_THE_MENU));
    let last = paths.first().and_then(|path| read_file(home, path).ok());
    let unfinished = latest_unfinished_of(home, paths.into_iter(), |_| true, stop)?;
    Ok(Lately { last: last.map(|(read, _)| read.record), unfinished: unfinished.map(|it| it.0) })
}

/// Like [`latest_unfinished`], but only for a hosted game, and searches only the most recent games.
pub fn latest_hosted(home: &Home, stop: &Stop) -> Result<Option<(Record, GameFile)>, Interrupted> {
    let lately = played_files(home, stop)?.take(GAMES_SEARCHED_FOR_HOSTED);
    latest_unfinished_of(home, lately, |record| record.details.host_side.is_some(), stop)
}

/// Like [`latest_hosted`], but for a game that Practise could have begun.
pub fn latest_practice(
    home: &Home,
    stop: &Stop,
) -> Result<Option<(Record, GameFile)>, Interrupted> {
    let lately = played_files(home, stop)?.take(GAMES_SEARCHED_FOR_THE_MENU);
    // The result is tested first, because resuming replays the whole game.
    let is_practice =
        |it: &Record| it.outcome().is_none() && Table::resume(it, 0).practice_game().is_some();
    latest_unfinished_of(home, lately, is_practice, stop)
}

fn latest_unfinished_of(
    home: &Home,
    paths: impl Iterator<Item = PathBuf>,
    is_wanted: impl Fn(&Record) -> bool,
    stop: &Stop,
) -> Result<Option<(Record, GameFile)>, Interrupted> {
    let (mut games_seen, mut series_seen, mut last_games) = (HashSet::new(), HashSet::new(), None);
    let is_open = |record: &Record| record.outcome().is_none() || record.series_goes_on();
    for path in paths {
        stop.check()?;
        let Ok((read, _)) = read_file(home, &path) else { continue };
        let details = &read.record.details;
        // If a game has several copies, only the most recently played one can be resumed.
        let is_latest = details.id.is_none_or(|id| games_seen.insert(id));
        if !is_latest || !is_wanted(&read.record) {
            continue;
        }
        if read.record.outcome().is_none() {
            return Ok(resume(home, &path).ok());
        }
        let Some(series) = details.series.filter(|series| series_seen.insert(series.id)) else {
            continue;
        };
        // Look up the series' last game, because files without a `last_played` time may come in any
        // order.
        if read.record.series_goes_on() {
            if last_games.is_none() {
                last_games = Some(last_of_each_series(home, stop)?);
            }
            let last = last_games.as_ref().and_then(|all| all.get(&series.id)?.path.as_ref());
            if let Some(game) = resume(home, last.unwrap_or(&path)).ok().filter(|it| is_open(&it.0))
            {
                return Ok(Some(game));
            }
        }
    }
    Ok(None)
}

fn last_of_each_series(home: &Home, stop: &Stop) -> Result<HashMap<GameId, Entry>, Interrupted> {
    // `list` puts each series' last game first. Reversing makes that the entry which the map keeps.
    let entries = list(home, Section::Saved, stop)?.into_iter().rev();
    Ok(entries.filter_map(|entry| Some((entry.series_id()?, entry))).collect())
}

/// Opens the last game of the series that `record` is in, if it is later than `record`.
pub fn later_in_series(home: &Home, record: &Record) -> Option<(Record, GameFile)> {
    let last =
        last_of_each_series(home, &Stop::default()).ok()?.remove(&record.details.series_id()?);
    let later = last.filter(|last| last.game_number() > record.details.game_number())?;
    resume(home, &later.path?).ok()
}

/// Finds the saved game between two people that `pasted` is a version of. If no game has the same
/// id, the latest unfinished game between the same two names is used.
pub fn game_sent_as(home: &Home, pasted: &Record) -> Option<(Record, GameFile)> {
    let is_same = |record: &Record| record.is_between_people() && record.may_be_sent_as(pasted);
    let has_names = |record: &Record| record.details.names.iter().all(Option::is_some);
    let by_id = |id| find_played(home, |record| record.details.id == Some(id) && is_same(record));
    let is_open = |record: &Record| has_names(record) && record.outcome().is_none();
    let by_names = || find_played(home, |record| is_open(record) && is_same(record));
    let path = pasted.details.id.and_then(by_id).or_else(|| has_names(pasted).then(by_names)?);
    resume(home, &path?).ok()
}

pub fn has_game(home: &Home, id: GameId) -> bool {
    find_played(home, |record| record.details.id == Some(id)).is_some()
}

fn find_played(home: &Home, is_wanted: impl Fn(&Record) -> bool) -> Option<PathBuf> {
    let holds_it =
        |path: &PathBuf| read_file(home, path).is_ok_and(|(read, _)| is_wanted(&read.record));
    played_files(home, &Stop::default()).ok()?.find(holds_it)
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

/// Rereads the game at `path`. Returns it with the [`GameFile`] that further play is saved to.
pub fn resume(home: &Home, path: &Path) -> Result<(Record, GameFile), ReadError> {
    let (read, bytes) = read_file(home, path)?;
    Ok(GameFile::to_play(home, path, bytes, read))
}

/// Moves a game to `section`, and returns its new path. A file that the user named stays where it
/// is, and only its entry in the references changes.
pub fn move_to(home: &Home, section: Section, path: &Path) -> anyhow::Result<PathBuf> {
    if References::load(home).game_at(path).is_some() {
        let is_deleted = section == Section::Deleted;
        References::change(home, |all| _ = all.game_at(path).map(|it| it.is_deleted = is_deleted))?;
        return Ok(path.into());
    }
    files::move_into(&section.folder(home), path)
        .with_context(|| t!(file_cannot_move, path = files::shown(path)))
}

/// Sets the title of the game at `path` and saves it. A blank title removes the old one.
pub fn retitle(home: &Home, path: &Path, title: &str) -> anyhow::Result<Vec<SaveNotice>> {
    let (read, bytes) = read_file(home, path)?;
    let (mut file, mut record) = (GameFile::holding(path, bytes, &read), read.record);
    record.details.title = tidied(title);
    file.save(home, &record)
}

/// Deletes a game's file permanently. A file that the user named is not deleted, but only removed
/// from the list.
pub fn delete_for_good(home: &Home, path: &Path) -> anyhow::Result<()> {
    if References::load(home).game_at(path).is_some() {
        return References::change(home, |all| all.games.retain(|it| it.path != path)).map(drop);
    }
    folder::when_free(|| fs::remove_file(path))
        .with_context(|| t!(file_cannot_delete, path = files::shown(path)))
}

/// A game's file that has been found but not parsed. It is in the library's folder or in the
/// references.
struct FoundFile {
    path: PathBuf,
    is_elsewhere: bool,
    time: Option<Timestamp>,
}

/// Lists the files in `section`, most recently played first. A file outside the library is left out
/// while it is missing, as it is when its disk is unplugged.
fn latest_first(home: &Home, section: Section, stop: &Stop) -> Result<Vec<FoundFile>, Interrupted> {
    let is_a_game = |entry: &fs::DirEntry| {
        let is_backup = entry.path().extension().is_some_and(|end| end == "bak");
        !entry.file_name().to_string_lossy().starts_with('.')
            && !is_backup
            && entry.file_type().is_ok_and(|kind| !kind.is_dir())
    };
    let own = fs::read_dir(section.folder(home)).into_iter().flatten().flatten().filter(is_a_game);
    let own = own.map(|entry| entry.path()).map(|path| FoundFile {
        time: time_in_name(&path),
        path,
        is_elsewhere: false,
    });
    let references = References::load(home).games.into_iter();
    let elsewhere = references
        .filter(|game| game.is_deleted == (section == Section::Deleted) && game.path.is_file())
        .map(|game| FoundFile { time: Some(game.added()), path: game.path, is_elsewhere: true });
    let mut files = own.chain(elsewhere).collect_vec();
    files.par_iter_mut().try_for_each(|file| {
        file.time = last_played(&file.path).or(file.time);
        stop.check()
    })?;
    files.sort_by(|a, b| (b.time, &b.path).cmp(&(a.time, &a.path)));
    Ok(files)
}

fn last_played(path: &Path) -> Option<Timestamp> {
    let mut head = Vec::with_capacity(HEAD_BYTES as usize);
    // Open only a regular file, since opening a pipe could block for ever.
    let file = path.is_file().then(|| File::open(path))?.ok()?;
    file.take(HEAD_BYTES).read_to_end(&mut head).ok()?;
    last_played_in(&String::from_utf8_lossy(&head))
}

fn time_in_name(path: &Path) -> Option<Timestamp> {
    let name = path.file_name()?.to_str()?.trim_start_matches(STUDY_PREFIX);
    let time = DateTime::strptime(TIME_IN_A_NAME, name.get(.."2026-12-25-190000".len())?).ok()?;
    TimeZone::system().to_timestamp(time).ok()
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
