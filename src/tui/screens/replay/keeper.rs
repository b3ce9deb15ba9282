//! Where the viewer keeps notes and side lines, once it is asked to.

use std::{
    path::PathBuf,
    sync::{Arc, mpsc::Sender},
};

use crate::{
    record::{MoveTree, Record},
    store::{
        Format, SaveWorker,
        saving::{Autosave, KeptNotes},
    },
    tui::model::{Context, Origin, Tasks},
    wording::study as words,
};

pub struct Keeper {
    place: Place,
    /// The file that the game was opened from, if it is not the library's.
    file_elsewhere: Option<PathBuf>,
    /// Those of the games that this one was made from, whose last saves may have failed.
    earlier_savers: Vec<SaveWorker>,
}

enum Place {
    /// The library's file that the game was opened from.
    OwnFile(SaveWorker),
    /// A file in the library for a game that is not from there. The first save makes it.
    Copy(SaveWorker),
    Play(Sender<Arc<MoveTree>>),
}

impl Keeper {
    pub fn new(origin: Origin, cx: &mut Context) -> Keeper {
        match origin {
            Origin::Elsewhere { notes: KeptNotes::Current, .. } => cx.tell(words::WITH_KEPT_NOTES),
            Origin::Elsewhere { notes: KeptNotes::Outdated, .. } => cx.tell(words::OUTDATED_NOTES),
            _ => {}
        }
        let tasks = &cx.tasks;
        let (place, file_elsewhere) = match origin {
            Origin::Nowhere => (copy(tasks), None),
            Origin::Elsewhere { whole_file, autosave, .. } => {
                (Place::Copy(tasks.save_worker(*autosave)), whole_file)
            }
            Origin::Library(autosave) => (Place::OwnFile(tasks.save_worker(*autosave)), None),
            Origin::Play(sender) => (Place::Play(sender), None),
        };
        Keeper { place, file_elsewhere, earlier_savers: Vec::new() }
    }

    /// Returns the words that say where it is kept.
    pub fn keep(&self, record: Record) -> String {
        match &self.place {
            Place::OwnFile(saver) | Place::Copy(saver) => saver.save(record),
            Place::Play(sender) => _ = sender.send(record.tree().clone()),
        }
        match (&self.place, self.file_to_offer()) {
            (_, Some(path)) => words::kept_apart_from(&path),
            (Place::Copy(_), None) => words::KEPT_IN_A_COPY.into(),
            _ => words::KEPT_IN_THE_GAME.into(),
        }
    }

    /// From now on it keeps another game than the one that was opened, which stays as it is.
    pub fn leave_original(&mut self, tasks: &Tasks) {
        self.file_elsewhere = None;
        if let Place::OwnFile(saver) | Place::Copy(saver) =
            std::mem::replace(&mut self.place, copy(tasks))
        {
            self.earlier_savers.push(saver);
        }
    }

    /// The file from elsewhere, if it is of a kind that can hold notes.
    pub fn file_to_offer(&self) -> Option<PathBuf> {
        self.file_elsewhere.clone().filter(|path| Format::of(path).is_some_and(Format::reads_back))
    }

    pub fn savers(&self) -> impl Iterator<Item = &SaveWorker> {
        let saver = match &self.place {
            Place::OwnFile(saver) | Place::Copy(saver) => Some(saver),
            Place::Play(_) => None,
        };
        self.earlier_savers.iter().chain(saver)
    }
}

fn copy(tasks: &Tasks) -> Place {
    Place::Copy(tasks.save_worker(Autosave::new_study()))
}
