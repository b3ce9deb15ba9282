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
    pub note_storage: NoteStorage,
    /// The file that the game was read from. Set only if the file holds just this game, and notes
    /// are saved somewhere else.
    pub source: Option<PathBuf>,
    /// A warning to show when the viewer opens.
    pub warning: Option<String>,
    /// What the parser inferred from free text in the source, such as rules from a title, and what
    /// it left out.
    pub notices: Vec<Notice>,
    /// The error that stopped the reading, if only part of the game is shown.
    pub fault: Option<String>,
    /// The original reading error, kept if the moves are legal under other rules, so that the
    /// player can switch to those.
    pub other_rules: Option<Box<UnclearText>>,
    pub review: bool,
    /// How many moves into the game the viewer opens.
    pub at: usize,
    /// The reason to show if the review, the analysis and trying moves are disabled.
    pub coach_refusal: Option<&'static str>,
    /// The side to show at the bottom. If `None`, the viewer chooses it from who the players are.
    pub near_side: Option<Side>,
}

/// Where notes and side lines are kept.
pub enum NoteStorage {
    InFile(Box<GameFile>),
    /// The game is still being played, so notes go through its table, whose saver owns the file.
    AtTable(Participant, Saver),
}

impl Viewing {
    /// Creates a viewing by replaying the record's moves. For a long game, this is too slow for the
    /// UI thread.
    pub fn of(record: Record) -> Viewing {
        Viewing::new(Arc::new(record.game()), record)
    }

    /// Creates a viewing of a game that did not come from a file, such as a paste.
    pub fn of_text(Reading { record, notices }: Reading) -> Viewing {
        Viewing { notices, ..Viewing::of(record) }
    }

    /// Creates a viewing of the game that was `read` from `path`, with any notes that the library
    /// has on it. Pass the file's `bytes` only if they hold this one game and all of it was read.
    /// This reads files, so call it from a file job.
    pub fn of_file(home: &Home, path: &Path, bytes: Option<Vec<u8>>, read: Reading) -> Viewing {
        let (is_whole, notices) = (bytes.is_some(), read.notices.clone());
        let Opened { record, file, notes } = GameFile::to_study(home, path, bytes, read);
        Viewing {
            source: (is_whole && file.source().is_some()).then(|| path.into()),
            note_storage: NoteStorage::InFile(Box::new(file)),
            warning: notes.map(|notes| study::earlier_notes(notes).into()),
            ..Viewing::of_text(Reading { record, notices })
        }
    }

    /// Creates a viewing without replaying the moves. `game` must be the game in `record`.
    pub fn new(game: Arc<Game>, record: Record) -> Viewing {
        Viewing {
            game,
            tree: record.tree().clone(),
            details: record.details,
            note_storage: NoteStorage::InFile(Box::new(GameFile::new_study())),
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

    /// Creates a viewing of the standard starting position, to try moves from.
    pub fn of_start(rules: Rules) -> Viewing {
        Viewing::of(Record::new(&Game::new(rules)))
    }
}

/// A text that could not be read as exactly one game. It may still be viewable up to its error,
/// under rules that the player chooses, or one game at a time.
#[derive(Clone)]
pub struct UnclearText {
    pub error: ReadError,
    /// The file that the text came from, or `None` for a paste.
    pub file: Option<PathBuf>,
}

impl UnclearText {
    /// Returns the whole game under each set of rules that fits its moves. Last comes the game up
    /// to its error, if any moves precede it, since the error may be only a typo.
    pub fn readings(&self) -> Vec<&Reading> {
        self.error.fitting().iter().chain(self.error.part_with_moves()).collect()
    }

    /// Returns a viewing of the entry at `index` in [`UnclearText::readings`], if there is one.
    /// This reads files, so call it from a file job.
    pub fn viewing(&self, home: &Home, index: usize) -> Option<Viewing> {
        let read = (*self.readings().get(index)?).clone();
        let fault = (index == self.error.fitting().len()).then(|| self.error.fault());
        let viewing = match &self.file {
            Some(path) => Viewing::of_file(home, path, None, read),
            None => Viewing::of_text(read),
        };
        Some(Viewing { fault, ..viewing })
    }

    /// Returns the viewing to open without asking: the reading that the library has notes on, or
    /// else the game up to its error. Returns `None` if there is neither, or if there are no notes
    /// and the error more likely means that the game has other rules.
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
