//! A game to look at in the viewer, and where it comes from.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, mpsc::Sender},
};

use crate::{
    game::Game,
    record::{Details, MoveTree, ReadError, Record},
    rules::Rules,
    store::{Home, SaveFile, saving::Autosave},
};

pub struct Viewing {
    pub game: Arc<Game>,
    pub tree: Arc<MoveTree>,
    pub details: Details,
    pub origin: Origin,
    /// Why the game stops short of what its file says, if it does.
    pub fault: Option<String>,
    /// That fault, if other rules would fit the moves.
    pub other_rules: Option<Box<ReadError>>,
    pub review: bool,
    /// The moves played on the board that is shown first.
    pub at: usize,
    /// Why the review, the analysis and trying moves are off, if they are.
    pub coach_refusal: Option<&'static str>,
}

/// It decides where notes and side lines are kept.
pub enum Origin {
    /// A paste, an example or a damaged file. They are kept in a new game in the library.
    Nowhere,
    /// A file that is not the library's. They are kept in the same way, and the file is left alone.
    Elsewhere {
        path: PathBuf,
        autosave: Box<Autosave>,
        /// The game is shown as it was kept, with more than the file has.
        has_kept_notes: bool,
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

    /// `record` was read from the `bytes` at `path`. This reads files, so it is for a file job.
    pub fn of_file(home: &Home, path: &Path, bytes: Vec<u8>, record: Record) -> Viewing {
        if home.has_in_library(path) {
            let autosave =
                Autosave::to(home, SaveFile::continuing(path.into(), bytes, &record), &record);
            return Viewing { origin: Origin::Library(Box::new(autosave)), ..Viewing::of(record) };
        }
        let (autosave, kept) = Autosave::studying(home, path, &record);
        let (autosave, has_kept_notes) = (Box::new(autosave), kept.is_some());
        let origin = Origin::Elsewhere { path: path.into(), autosave, has_kept_notes };
        Viewing { origin, ..Viewing::of(kept.unwrap_or(record)) }
    }

    /// `game` is the record's.
    pub fn new(game: Arc<Game>, record: Record) -> Viewing {
        Viewing {
            game,
            tree: record.tree().clone(),
            details: record.details,
            origin: Origin::Nowhere,
            fault: None,
            other_rules: None,
            review: false,
            at: 0,
            coach_refusal: None,
        }
    }

    /// None if no move comes before the fault.
    pub fn up_to_fault(error: &ReadError) -> Option<Viewing> {
        let part = error.readable_part().filter(|_| error.has_moves())?;
        let other_rules = (!error.fitting_games().is_empty()).then(|| Box::new(error.clone()));
        Some(Viewing { fault: Some(error.fault()), other_rules, ..Viewing::of(part.clone()) })
    }

    /// The usual start, to try moves from.
    pub fn of_start(rules: Rules) -> Viewing {
        Viewing::of(Record::new(&Game::new(rules)))
    }
}
