//! Keeping games saved, on the file thread.

use std::{
    path::PathBuf,
    sync::{Arc, Mutex},
};

use super::{
    file_thread::FileThread,
    game_file::{GameFile, SaveNotice},
    home::Home,
};
use crate::{lock::locked, record::Record};

/// It saves one game at a time, and goes on trying any earlier one whose last save failed.
#[derive(Clone)]
pub struct Saver {
    files: FileThread,
    shared: Arc<Shared>,
}

struct Shared {
    /// The last is the present game. Unlike a game's `file`, this is locked only for a moment.
    games: Mutex<Vec<SavedGame>>,
    notices: Mutex<Vec<SaveNotice>>,
    on_change: Box<dyn Fn() + Send + Sync>,
}

struct SavedGame {
    file: Arc<Mutex<GameFile>>,
    /// Of the saves that pile up while one is being written, only the newest matters.
    newest: Option<Record>,
    unsaved: Option<Unsaved>,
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

    /// Later saves are of another game, which lives in `file`.
    pub fn begin_game(&self, file: GameFile) {
        let file = Arc::new(Mutex::new(file));
        locked(&self.shared.games).push(SavedGame { file, newest: None, unsaved: None });
    }

    pub fn save(&self, record: Record) {
        let (mut games, shared) = (locked(&self.shared.games), self.shared.clone());
        let index = games.len() - 1;
        games[index].newest = Some(record);
        self.files.run(move |home| shared.save_newest(home, index));
    }

    /// Makes the file at `path`, to which the game has just been written, the one that it lives in.
    pub fn move_to(&self, path: PathBuf, record: Record) {
        let file = locked(&self.shared.games).last().map(|game| game.file.clone());
        // If the file cannot be read, the game stays where it is.
        self.files.run(move |home| _ = file.map(|file| locked(&file).move_to(home, path)));
        self.save(record);
    }

    /// Why a game's last completed save failed, if one did.
    pub fn problem(&self) -> Option<String> {
        let games = locked(&self.shared.games);
        games.iter().find_map(|game| Some(game.unsaved.as_ref()?.problem.clone()))
    }

    /// Those that have come since the last call.
    pub fn take_notices(&self) -> Vec<SaveNotice> {
        std::mem::take(&mut locked(&self.shared.notices))
    }

    /// Waits for the saves that were asked for, tries again if need be, and gives what is unsaved.
    pub fn finish(&self) -> Vec<Unsaved> {
        let shared = self.shared.clone();
        self.files.run(move |home| shared.retry(home));
        self.files.wait();
        locked(&self.shared.games).iter().filter_map(|game| game.unsaved.clone()).collect()
    }
}

impl Shared {
    fn retry(&self, home: &Home) {
        let mut failed = Vec::new();
        for (index, game) in locked(&self.games).iter_mut().enumerate() {
            if let Some(unsaved) = &game.unsaved {
                game.newest.get_or_insert_with(|| unsaved.record.clone());
                failed.push(index);
            }
        }
        failed.into_iter().for_each(|index| self.save_newest(home, index));
    }

    fn save_newest(&self, home: &Home, index: usize) {
        let mut games = locked(&self.games);
        let (file, Some(record)) = (games[index].file.clone(), games[index].newest.take()) else {
            return;
        };
        drop(games);

        let (notices, problem) = match locked(&file).save(home, &record) {
            Ok(notices) => (notices, None),
            Err(error) => (Vec::new(), Some(format!("{error:#}"))),
        };
        let has_notices = !notices.is_empty();
        locked(&self.notices).extend(notices);
        let unsaved = problem.clone().map(|problem| Unsaved { record, problem });
        let before = std::mem::replace(&mut locked(&self.games)[index].unsaved, unsaved);
        if has_notices || before.map(|unsaved| unsaved.problem) != problem {
            (self.on_change)();
        }
    }
}
