//! Keeping one game saved, on the file thread.

use std::sync::{Arc, Mutex};

use super::{file_thread::FileThread, home::Home, save_file::SaveFile, saving::Autosave};
use crate::{lock::locked, record::Record};

#[derive(Clone)]
pub struct SaveWorker {
    files: FileThread,
    shared: Arc<Shared>,
}

struct Shared {
    /// Locked only for a moment, unlike `autosave`, which only the file thread touches.
    status: Mutex<Status>,
    autosave: Mutex<Autosave>,
    on_change: Arc<dyn Fn() + Send + Sync>,
}

#[derive(Default)]
struct Status {
    /// Of the saves that pile up while one is being written, only the newest matters.
    newest: Option<Record>,
    added: Vec<SaveFile>,
    unsaved: Option<Unsaved>,
}

/// A game whose last save failed.
#[derive(Clone)]
pub struct Unsaved {
    pub record: Record,
    pub problem: String,
}

impl SaveWorker {
    /// `on_change` is called when saving starts or stops failing.
    pub fn new(
        files: FileThread,
        autosave: Autosave,
        on_change: impl Fn() + Send + Sync + 'static,
    ) -> SaveWorker {
        SaveWorker { files, shared: Shared::new(autosave, Arc::new(on_change)) }
    }

    /// One that writes on the same thread, and reports in the same way.
    pub fn for_another_game(&self, autosave: Autosave) -> SaveWorker {
        let shared = Shared::new(autosave, self.shared.on_change.clone());
        SaveWorker { files: self.files.clone(), shared }
    }

    pub fn save(&self, record: Record) {
        locked(&self.shared.status).newest = Some(record);
        let shared = self.shared.clone();
        self.files.run(move |home| shared.save_newest(home));
    }

    /// Saves `record`, and from now on keeps `file` up to date too.
    pub fn also_to(&self, file: SaveFile, record: Record) {
        locked(&self.shared.status).added.push(file);
        self.save(record);
    }

    /// Why the last completed save failed, if it did.
    pub fn problem(&self) -> Option<String> {
        locked(&self.shared.status).unsaved.as_ref().map(|unsaved| unsaved.problem.clone())
    }

    /// After the saves that were asked for, saves again if they failed.
    fn retry(&self) {
        let shared = self.shared.clone();
        self.files.run(move |home| {
            let mut status = locked(&shared.status);
            if status.newest.is_none() {
                status.newest = status.unsaved.as_ref().map(|unsaved| unsaved.record.clone());
            }
            drop(status);
            shared.save_newest(home);
        });
    }

    /// Waits for the saves that were asked for, tries again if need be, and gives what is unsaved.
    pub fn finish(&self) -> Option<Unsaved> {
        self.retry();
        self.files.wait();
        locked(&self.shared.status).unsaved.clone()
    }
}

impl Shared {
    fn new(autosave: Autosave, on_change: Arc<dyn Fn() + Send + Sync>) -> Arc<Shared> {
        Arc::new(Shared { status: Mutex::default(), autosave: Mutex::new(autosave), on_change })
    }

    fn save_newest(&self, home: &Home) {
        let mut status = locked(&self.status);
        let Some(record) = status.newest.take() else { return };
        let added = std::mem::take(&mut status.added);
        drop(status);

        let mut autosave = locked(&self.autosave);
        for file in added {
            autosave.add(file);
        }
        let problem = autosave.save(home, &record).err().map(|error| format!("{error:#}"));
        let unsaved = problem.clone().map(|problem| Unsaved { record, problem });
        let before = std::mem::replace(&mut locked(&self.status).unsaved, unsaved);
        if before.map(|unsaved| unsaved.problem) != problem {
            (self.on_change)();
        }
    }
}
