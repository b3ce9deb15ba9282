//! Saving games in the background, on the file thread.

use std::{
    path::PathBuf,
    sync::{Arc, Mutex},
};

use hus_engine::lock::locked;
use hus_record::Record;
use itertools::Itertools;

use super::{
    file_thread::FileThread,
    game_file::{GameFile, SaveNotice},
    home::Home,
};
use crate::errors::InFull;

/// Saves the current game on the file thread. It also remembers earlier games, so that
/// [`Saver::finish`] can retry any whose last save failed.
#[derive(Clone)]
pub struct Saver {
    files: FileThread,
    shared: Arc<Shared>,
}

struct Shared {
    /// Every game so far, with the current one last. This mutex is only ever held briefly, unlike a
    /// game's `file`.
    games: Mutex<Vec<TrackedGame>>,
    notices: Mutex<Vec<SaveNotice>>,
    on_change: Box<dyn Fn() + Send + Sync>,
}

struct TrackedGame {
    file: Arc<Mutex<GameFile>>,
    /// A copy of [`GameFile::is_named`], which can be read without waiting for a save to release
    /// `file`.
    is_named: bool,
    /// The latest record to save. If several saves are queued while one is being written, only the
    /// newest record is written.
    newest: Option<Arc<Record>>,
    /// Whether `newest` came from [`Saver::save_unchanged`].
    is_unchanged: bool,
    /// Why the last save failed, if it did.
    problem: Option<String>,
}

/// A game whose last save failed.
#[derive(Clone)]
pub struct Unsaved {
    pub record: Record,
    pub problem: String,
}

impl Saver {
    /// `on_change` is called when saving starts or stops failing, and when there is a notice.
    pub fn new(
        files: FileThread,
        file: GameFile,
        on_change: impl Fn() + Send + Sync + 'static,
    ) -> Saver {
        let on_change = Box::new(on_change);
        let shared = Shared { games: Mutex::default(), notices: Mutex::default(), on_change };
        let saver = Saver { files, shared: Arc::new(shared) };
        saver.begin_game(file);
        saver
    }

    /// Starts a new current game, so that later saves go to `file`.
    pub fn begin_game(&self, file: GameFile) {
        let (is_named, file) = (file.is_named(), Arc::new(Mutex::new(file)));
        locked(&self.shared.games).push(TrackedGame {
            file,
            is_named,
            newest: None,
            is_unchanged: false,
            problem: None,
        });
    }

    pub fn save(&self, record: Record) {
        self.queue(record, false);
    }

    /// Saves `record`, which is the game as it was opened, after all changes to it have been undone.
    /// If those changes had been saved as a new study, the study is removed instead.
    pub fn save_unchanged(&self, record: Record) {
        self.queue(record, true);
    }

    fn queue(&self, record: Record, is_unchanged: bool) {
        let (mut games, shared) = (locked(&self.shared.games), self.shared.clone());
        let index = games.len() - 1;
        (games[index].newest, games[index].is_unchanged) = (Some(Arc::new(record)), is_unchanged);
        self.files.run(move |home| shared.save_newest(home, index));
    }

    /// Makes later saves of the current game go to `path`, to which it has just been written, and
    /// saves `record`.
    pub fn move_to(&self, path: PathBuf, record: Record) {
        let file = locked(&self.shared.games).last_mut().map(|game| {
            game.is_named = true;
            game.file.clone()
        });
        // If `path` cannot be read, the game keeps its previous file.
        self.files.run(move |home| _ = file.map(|file| locked(&file).move_to(home, path)));
        self.save(record);
    }

    /// Whether the current game is saved in a file that the user named.
    pub fn is_named(&self) -> bool {
        locked(&self.shared.games).last().is_some_and(|game| game.is_named)
    }

    /// Returns the error of the first game whose last save failed, if there is one.
    pub fn problem(&self) -> Option<String> {
        locked(&self.shared.games).iter().find_map(|game| game.problem.clone())
    }

    /// Returns the notices that have arrived since the last call.
    pub fn take_notices(&self) -> Vec<SaveNotice> {
        std::mem::take(&mut locked(&self.shared.notices))
    }

    /// Waits for the queued saves, retries any that failed, and returns the games that are still
    /// unsaved.
    pub fn finish(&self) -> Vec<Unsaved> {
        let shared = self.shared.clone();
        self.files.run(move |home| shared.retry(home));
        self.files.wait();
        let unsaved = |game: &TrackedGame| {
            let problem = game.problem.clone()?;
            Some(Unsaved { record: game.newest.as_deref()?.clone(), problem })
        };
        locked(&self.shared.games).iter().filter_map(unsaved).collect()
    }
}

impl Shared {
    fn retry(&self, home: &Home) {
        let has_failed = |game: &TrackedGame| game.problem.is_some();
        let failed = locked(&self.games).iter().positions(has_failed).collect_vec();
        failed.into_iter().for_each(|index| self.save_newest(home, index));
    }

    fn save_newest(&self, home: &Home, index: usize) {
        let games = locked(&self.games);
        let (file, Some(record)) = (games[index].file.clone(), games[index].newest.clone()) else {
            return;
        };
        let is_unchanged = games[index].is_unchanged;
        drop(games);

        let mut file = locked(&file);
        let needs_no_file = is_unchanged && file.remove_new_study();
        let saved = if needs_no_file { Ok(Vec::new()) } else { file.save(home, &record) };
        let (notices, problem) = match saved {
            Ok(notices) => (notices, None),
            Err(error) => (Vec::new(), Some(error.in_full())),
        };
        let mut games = locked(&self.games);
        let is_news = !notices.is_empty() || games[index].problem != problem;
        locked(&self.notices).extend(notices);
        (games[index].is_named, games[index].problem) = (file.is_named(), problem);
        drop(games);
        if is_news {
            (self.on_change)();
        }
    }
}
