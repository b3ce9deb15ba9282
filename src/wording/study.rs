//! The wording for studying a game: side lines, notes, and opening or copying a game.

use std::path::Path;

use hus_language::{InWords, t};
use hus_record::{Mark, ReadError};
use hus_rules::{
    Hole, Rules,
    text::{clipped, with_full_stop},
};

use crate::store::{EarlierNotes, GameFile, files::shown};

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
        Some((number, hole)) => t!(study_note_on_move, number, hole),
        None => t!(study_note_on_start).into(),
    };
    Prompt { title, advice: t!(study_note_advice) }
}

pub fn title_prompt() -> Prompt {
    Prompt { title: t!(study_title).into(), advice: t!(study_title_advice) }
}

/// Describes a move's mark in words, because a screen reader skips punctuation such as "?!".
pub fn marked(mark: Mark) -> &'static str {
    match mark {
        Mark::Good => t!(marked_good),
        Mark::Mistake => t!(marked_mistake),
        Mark::Brilliant => t!(marked_brilliant),
        Mark::Blunder => t!(marked_blunder),
        Mark::Interesting => t!(marked_interesting),
        Mark::Dubious => t!(marked_dubious),
    }
}

pub fn earlier_notes(notes: EarlierNotes) -> &'static str {
    match notes {
        EarlierNotes::Shown => t!(study_earlier_notes),
        EarlierNotes::Outdated => t!(study_outdated_notes),
    }
}

/// Says where notes and side lines are saved, for a game that is stored in `file`.
pub fn where_saved(file: &GameFile) -> String {
    match file.source() {
        Some(path) => {
            let name = shown(Path::new(path.file_name().unwrap_or_default()));
            t!(study_original_stays, path = clipped(&name, LONGEST_FILE_NAME))
        }
        None if file.record().is_some() => t!(study_saved_with_the_game).into(),
        None => t!(study_saved_in_a_copy).into(),
    }
}

/// The viewer's title at move `at` of a side line. If the game has no moves of its own, it is
/// only a starting position, and the title says "Explore".
pub fn title_in_side_line(game_has_moves: bool, rules: &Rules, at: usize) -> String {
    let kind = if game_has_moves { t!(study_side_line) } else { t!(study_explore) };
    format!(
        "{kind} · {}",
        if at == 0 { rules.in_words() } else { t!(play_title, rules, number = at) }
    )
}

pub fn paste_is_no_game(error: &ReadError) -> String {
    with_full_stop(t!(paste_no_game, problem = error))
}
