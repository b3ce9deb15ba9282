//! Keeping one game saved, on the file thread.

use std::sync::{Arc, Mutex};

use super::{
    file_thread::FileThread,
    home::Home,
    saving::{Autosave, SaveFile},
};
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
    on_change: Box<dyn Fn() + Send + Sync>,
}

#[derive(Default)]
struct Status {
    /// Of the saves that pile up while one is being written, only the newest matters.
    newest: Option<Record>,
    added: Vec<SaveFile>,
    problem: Option<String>,
}

impl SaveWorker {
    /// `on_change` is called when saving starts or stops failing.
    pub fn new(
        files: FileThread,
        autosave: Autosave,
        on_change: impl Fn() + Send + Sync + 'static,
    ) -> SaveWorker {
        let (autosave, on_change) = (Mutex::new(autosave), Box::new(on_change));
        SaveWorker {
            files,
            shared: Arc::new(Shared { status: Mutex::default(), autosave, on_change }),
        }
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
        locked(&self.shared.status).problem.clone()
    }

    /// Waits for the saves that were asked for, and then gives [`SaveWorker::problem`].
    pub fn finish(&self) -> Option<String> {
        self.files.wait();
        self.problem()
    }
}

impl Shared {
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
        let before = std::mem::replace(&mut locked(&self.status).problem, problem.clone());
        if before != problem {
            (self.on_change)();
        }
    }
}
