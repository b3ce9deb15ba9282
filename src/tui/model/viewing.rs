//! A game to look at in the viewer, and where it comes from.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use hus_record::{Details, MoveTree, Notice, ReadError, Reading, Record};
use hus_rules::{Game, Rules, Side};

use crate::{
    runner::Participant,
    store::{EarlierNotes, GameFile, Home, Opened, Saver},
    wording::study,
};

pub struct Viewing {
    pub game: Arc<Game>,
    pub tree: Arc<MoveTree>,
    pub details: Details,
    pub keeping: NoteStorage,
    /// The file that the game was read from, if it holds only this game and is not where notes go.
    pub source: Option<PathBuf>,
    /// Said as the viewer opens.
    pub warning: Option<String>,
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

/// Where notes and side lines are kept.
pub enum NoteStorage {
    InFile(Box<GameFile>),
    /// The game is being played, and its table's saver owns its file.
    AtTable(Participant, Saver),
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

    /// It was `read` from `path`, whose `bytes` are given if they hold just this game, and whole.
    /// It has any notes that the library keeps on it. This reads files, so it is for a file job.
    pub fn of_file(home: &Home, path: &Path, bytes: Option<Vec<u8>>, read: Reading) -> Viewing {
        let (is_whole, notices) = (bytes.is_some(), read.notices.clone());
        let Opened { record, file, notes } = GameFile::to_study(home, path, bytes, read);
        Viewing {
            source: (is_whole && file.source().is_some()).then(|| path.into()),
            keeping: NoteStorage::InFile(Box::new(file)),
            warning: notes.map(|notes| study::earlier_notes(notes).into()),
            ..Viewing::of_text(Reading { record, notices })
        }
    }

    /// `game` is the record's.
    pub fn new(game: Arc<Game>, record: Record) -> Viewing {
        Viewing {
            game,
            tree: record.tree().clone(),
            details: record.details,
            keeping: NoteStorage::InFile(Box::new(GameFile::new_study())),
            source: None,
            warning: None,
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
            Some(path) => Viewing::of_file(home, path, None, read),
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
        let path = self.file.as_ref()?;
        let has_notes = |read: &&Reading| {
            GameFile::to_study(home, path, None, (*read).clone()).notes == Some(EarlierNotes::Shown)
        };
        self.viewing(home, self.readings().iter().position(has_notes)?)
    }
}
