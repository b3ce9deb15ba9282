//! A game to look at in the viewer, and where it comes from.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, mpsc::Sender},
};

use crate::{
    game::Game,
    record::{Details, MoveTree, Notice, ReadError, Reading, Record},
    rules::{Rules, Side},
    store::{
        Home, SaveFile, library,
        saving::{Autosave, KeptNotes, Studying},
    },
};

pub struct Viewing {
    pub game: Arc<Game>,
    pub tree: Arc<MoveTree>,
    pub details: Details,
    pub origin: Origin,
    /// What was taken from the words of its text, or left out.
    pub notices: Vec<Notice>,
    /// Why part of its text is not shown, if any is not.
    pub fault: Option<String>,
    /// The game as it was read, if other rules would fit the moves.
    pub other_rules: Option<Box<UnclearText>>,
    pub review: bool,
    /// The moves played on the board that is shown first.
    pub at: usize,
    /// Why the review, the analysis and trying moves are off, if they are.
    pub coach_refusal: Option<&'static str>,
    /// The side to show at the bottom, if it does not follow from the players.
    pub near_side: Option<Side>,
}

/// It decides where notes and side lines are kept.
pub enum Origin {
    /// A paste or an example. They are kept in a new game in the library.
    Nowhere,
    /// A file that is damaged or not the library's. They are kept in the same way, and the file is
    /// left alone.
    Elsewhere {
        /// None if only part of it was read, so that saving over it would lose the rest.
        whole_file: Option<PathBuf>,
        autosave: Box<Autosave>,
        notes: KeptNotes,
    },
    Library(Box<Autosave>),
    /// The game screen, which saves them with its game.
    Play(Sender<Arc<MoveTree>>),
}

impl Viewing {
    /// Plays the record out, which for a long game is too slow for the screen's thread.
    pub fn of(record: Record) -> Viewing {
        Viewing::new(Arc::new(record.game()), record)
    }

    /// For a game that has no file of its own.
    pub fn of_text(Reading { record, notices }: Reading) -> Viewing {
        Viewing { notices, ..Viewing::of(record) }
    }

    /// It was `read` from the `bytes` at `path`. This reads files, so it is for a file job.
    pub fn of_file(home: &Home, path: &Path, bytes: Vec<u8>, read: Reading) -> Viewing {
        if !home.has_in_library(path) {
            return Viewing::of_file_elsewhere(home, path, read, true);
        }
        let autosave = Autosave::in_library(SaveFile::continuing(path.into(), bytes, &read.record));
        Viewing { origin: Origin::Library(Box::new(autosave)), ..Viewing::of_text(read) }
    }

    /// With any notes that the library keeps on it.
    fn of_file_elsewhere(home: &Home, path: &Path, read: Reading, is_whole: bool) -> Viewing {
        let Studying { autosave, record, notes } = Autosave::studying(home, path, &read.record);
        let origin = Origin::Elsewhere {
            whole_file: is_whole.then(|| path.into()),
            autosave: Box::new(autosave),
            notes,
        };
        Viewing { origin, ..Viewing::of_text(Reading { record, ..read }) }
    }

    /// `game` is the record's.
    pub fn new(game: Arc<Game>, record: Record) -> Viewing {
        Viewing {
            game,
            tree: record.tree().clone(),
            details: record.details,
            origin: Origin::Nowhere,
            notices: Vec::new(),
            fault: None,
            other_rules: None,
            review: false,
            at: 0,
            coach_refusal: None,
            near_side: None,
        }
    }

    /// The usual start, to try moves from.
    pub fn of_start(rules: Rules) -> Viewing {
        Viewing::of(Record::new(&Game::new(rules)))
    }
}

/// A text that is not one clear game. It can still be viewed in part, under rules that are chosen,
/// or one game at a time.
#[derive(Clone)]
pub struct UnclearText {
    pub error: ReadError,
    /// None for a paste.
    pub file: Option<PathBuf>,
}

impl UnclearText {
    /// The game under each of the rules that fit, and then up to its fault, since that may be only
    /// a slip of the pen.
    pub fn readings(&self) -> Vec<&Reading> {
        self.error.fitting().iter().chain(self.error.part_with_moves()).collect()
    }

    /// The reading at `index`, if there is one. This reads files, so it is for a file job.
    pub fn viewing(&self, home: &Home, index: usize) -> Option<Viewing> {
        let read = (*self.readings().get(index)?).clone();
        let fault = (index == self.error.fitting().len()).then(|| self.error.fault());
        let viewing = match &self.file {
            Some(path) => Viewing::of_file_elsewhere(home, path, read, fault.is_none()),
            None => Viewing::of_text(read),
        };
        Some(Viewing { fault, ..viewing })
    }

    /// The reading that has notes kept on it. Or else the game up to its fault, unless other rules
    /// are more likely.
    pub fn likely_viewing(&self, home: &Home) -> Option<Viewing> {
        let fitting = self.error.fitting().len();
        let viewing = match self.viewing_with_notes(home) {
            Some(viewing) => viewing,
            None if self.error.is_likely_other_rules() => return None,
            None => self.viewing(home, fitting)?,
        };
        Some(Viewing { other_rules: (fitting > 0).then(|| Box::new(self.clone())), ..viewing })
    }

    fn viewing_with_notes(&self, home: &Home) -> Option<Viewing> {
        let (kept, _) = library::linked_to(home, self.file.as_ref()?)?;
        let index = self.readings().iter().position(|read| kept.has_game_of(&read.record))?;
        let viewing = self.viewing(home, index)?;
        matches!(viewing.origin, Origin::Elsewhere { notes: KeptNotes::Current, .. })
            .then_some(viewing)
    }
}
