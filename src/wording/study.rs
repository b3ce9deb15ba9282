//! The wording for studying a game: side lines, notes, and opening or copying a game.

use std::path::Path;

use hus_record::{Mark, ReadError, Record};
use hus_rules::{
    Hole, Rules,
    text::{clipped, with_full_stop},
};

use crate::store::{EarlierNotes, GameFile, files::shown};

pub const HOW_TO_EXPLORE: &str = "Try any move: press Enter, type a hole or click one.";
pub const ONLY_IN_A_SIDE_LINE: &str =
    "That is for side lines. The game's own moves stay as they are.";
pub const NO_MOVE_TO_MARK: &str = "Step to a move first. A mark goes on a move.";
pub const NEEDS_THE_ANALYSIS: &str = "Press e for the analysis, whose lines can be followed.";
pub const STILL_ANALYSING: &str = "The analysis has no line yet.";
pub const TEXT_IS_NOT_KEPT: &str = "Not saved yet. To quit without it, press Ctrl-C again.";
pub const SAVED_WITH_THE_GAME: &str =
    "Saved with the game, like all that you add here. Press u to undo.";
const SAVED_IN_A_COPY: &str = "Saved in a copy, among your saved games. Press u to undo.";
pub const SAVED_AS_A_NEW_GAME: &str = "Saved as a new game. The original stays as it was.";

const LONGEST_FILE_NAME: usize = 24;

/// The title and help line of a text input dialog.
pub struct Prompt {
    pub title: String,
    pub advice: &'static str,
}

/// The prompt for a note. `on` is the move's number and hole, or `None` for a note on the starting
/// position.
pub fn note_prompt(on: Option<(usize, Hole)>) -> Prompt {
    let title = match on {
        Some((number, hole)) => format!("Note on {number}. {hole}"),
        None => "Note on the start".into(),
    };
    Prompt { title, advice: "It is saved with the game. To remove it, empty it." }
}

pub fn title_prompt() -> Prompt {
    Prompt { title: "Title".into(), advice: "An empty title takes the old one away." }
}

/// Describes a move's mark in words, because a screen reader skips punctuation such as "?!".
pub fn marked(mark: Mark) -> String {
    let meaning = match mark {
        Mark::Good => "a good move",
        Mark::Mistake => "a mistake",
        Mark::Brilliant => "a brilliant move",
        Mark::Blunder => "a blunder",
        Mark::Interesting => "an interesting move",
        Mark::Dubious => "a dubious move",
    };
    format!("Marked as {meaning}.")
}

pub fn earlier_notes(notes: EarlierNotes) -> &'static str {
    match notes {
        EarlierNotes::Shown => "Shown with the notes that are kept among your saved games.",
        EarlierNotes::Outdated => {
            "The file has changed, so your earlier notes are only among your saved games."
        }
    }
}

/// Says where notes and side lines are saved, for a game that is stored in `file`.
pub fn where_saved(file: &GameFile) -> String {
    match file.source() {
        Some(path) => {
            let name = shown(Path::new(path.file_name().unwrap_or_default()));
            format!(
                "Saved among your saved games. {} stays as it is.",
                clipped(&name, LONGEST_FILE_NAME)
            )
        }
        None if file.record().is_some() => SAVED_WITH_THE_GAME.into(),
        None => SAVED_IN_A_COPY.into(),
    }
}

/// The viewer's title at move `at` of a side line. If the game has no moves of its own, it is
/// only a starting position, and the title says "Explore".
pub fn title_in_side_line(game_has_moves: bool, rules: &Rules, at: usize) -> String {
    let kind = if game_has_moves { "Side line" } else { "Explore" };
    if at == 0 { format!("{kind} · {rules}") } else { format!("{kind} · {rules} · move {at}") }
}

pub const SERIES_IS_LEFT_OUT: &str =
    "This game is one of a series. To write them all, end the file's name in .pgn.";

pub fn paste_is_no_game(error: &ReadError) -> String {
    with_full_stop(format!("The paste is no game or position: {error}"))
}

pub mod copy {
    pub const IF_NOT: &str = "If your terminal ignores that, select the text below with the mouse.";
    pub const TOO_LONG: &str = "The game is too long to copy.";
    pub const EXPORT_INSTEAD: &str = "Go back, and press s to write it to a .txt file.";

    pub fn copied(is_position: bool) -> &'static str {
        if is_position {
            "The position is sent to the clipboard. Paste it at the menu to open it."
        } else {
            "The game is sent to the clipboard. Paste it at the menu to open it."
        }
    }
}

pub mod open {
    use super::*;

    pub const TITLE: &str = "Open a file";
    pub const ADVICE: &str = "Choose a file, type its name, or paste a game or a position.";
    pub const FILE: &str = "File: ";
    pub const NO_MATCH: &str = "No file here has that name. Enter tries it, as a path or as moves.";

    pub fn cannot_open(path: &Path, error: &ReadError) -> String {
        with_full_stop(format!("{}: {error}", shown(path)))
    }

    pub fn no_such_file(path: &Path) -> String {
        format!("There is no file {}.", shown(path))
    }
}

pub mod choose_reading {
    use hus_record::Reading;
    use hus_rules::text::clipped;
    use itertools::Itertools;

    use super::*;
    use crate::wording::{names::pairing, screens::library::summary};

    pub fn title(error: &ReadError) -> &'static str {
        if error.games().is_empty() { "Which rules?" } else { "Which game?" }
    }

    /// Describes the fault in a text that could be read only in part. Returns `None` if the text
    /// only needs a choice of rules or of game.
    pub fn fault(error: &ReadError) -> Option<String> {
        error
            .readable_part()
            .map(|_| with_full_stop(format!("There is a fault: {}", error.fault())))
    }

    pub fn offer(error: &ReadError) -> String {
        match (error.games().len(), error.readable_part()) {
            (0, Some(_)) => "The file does not give all its rules. Its moves fit these:".into(),
            (0, None) => {
                "The text only hints at its rules. The moves fit these, with different boards:"
                    .into()
            }
            (games, _) => format!("There are {games} games here:"),
        }
    }

    pub fn up_to_fault(part: &Record) -> String {
        format!("{}, up to move {}", part.rules(), part.length())
    }

    /// Returns the label and the remark for one game in a text that holds several. The remark is
    /// the game's summary, or its fault if it cannot be read.
    pub fn numbered_game(number: usize, game: &Result<Reading, ReadError>) -> (String, String) {
        const WIDEST_LABEL: usize = 36;
        let (record, remark) = match game {
            Ok(read) => (Some(&read.record), summary(&read.record, false)),
            Err(error) => (error.readable_part(), error.fault()),
        };
        let details = record.map(|record| &record.details);
        let players = details.filter(|details| details.names != [None, None]).map(pairing);
        let title = details.and_then(|details| details.title.clone());
        let label = format!("{number}. {}", title.iter().chain(&players).join(", "));
        (clipped(&label, WIDEST_LABEL), remark)
    }
}
