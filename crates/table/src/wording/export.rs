//! The words on an exported page or picture.

use hus_record::{Details, Mark, Record};
use hus_rules::{Game, Outcome, Side};
use itertools::Itertools;

use super::{
    game::{changed_rules, numbered_move, outcome},
    names::{PlayerName, pairing, seats},
    numbers::counted,
};

pub const BOARD: &str = "The board";
pub const GRAPH: &str = "The winning chances through the game";
pub const STONES: &str = "Stones";
pub const NEEDS_SCRIPTS: &str = "To step through the game, open this page in a web browser.";
pub const HOW_TO_STEP: &str = "Tap a move, swipe the board, or use the keys: ← → by move, ↑ ↓ by lap, [ ] by side line, Esc back to the game.";
pub const LEGEND: &str =
    "A move starts in the dashed ring and ends in the gold one. Red rings were captured.";

/// The page's buttons, each as its equivalent key, its label, and a description of what it does.
pub const CONTROLS: [(&str, &str, &str); 7] = [
    ("Home", "«", "The start"),
    ("ArrowLeft", "‹", "The move before"),
    ("ArrowUp", "‹ lap", "The lap before"),
    ("ArrowDown", "lap ›", "The next lap"),
    ("ArrowRight", "›", "The next move"),
    ("End", "»", "The end of this line"),
    ("Escape", "to the game", "Back to the game"),
];

/// The line under the page's title: the players, the rules and the date. The players are left out
/// if the game has no title, because they are then the page's title.
pub fn about(record: &Record) -> String {
    let details = &record.details;
    let players = details.title.as_ref().map(|_| pairing(details));
    let date = details.date.map(|date| date.to_string());
    let (rules, changes) = (record.rules().to_string(), changed_rules(record.rules()));
    players.into_iter().chain([rules]).chain(date).chain(changes).join(" · ")
}

/// "South · Ana".
pub fn seat(details: &Details, side: Side) -> String {
    match &seats(details)[side.index()] {
        Some(team) => format!("{side} · {}", team.as_str()),
        None => side.to_string(),
    }
}

pub fn player(details: &Details, side: Side, stones: u32) -> String {
    format!("{} · {}", seat(details, side), counted(stones, "stone"))
}

pub fn is_ahead(who: &PlayerName) -> String {
    format!("{who} ahead")
}

/// The caption for the last position of `game`. `mark` is the annotation on its last move.
pub fn caption(game: &Game, details: &Details, mark: Option<Mark>) -> String {
    let standing = match game.outcome() {
        Some(ending) => outcome(ending, details),
        None => format!("{} to move.", game.position().turn()),
    };
    match game.moves() {
        [.., last] => {
            format!("After {}. {last}{} · {standing}", game.moves().len(), mark.iter().format(""))
        }
        [] => standing,
    }
}

/// Describes the last move of `line`, followed by the `ending` if there is one.
pub fn after_move(
    line: &Game,
    details: &Details,
    is_side_line: bool,
    ending: Option<Outcome>,
) -> String {
    // Nobody played the moves of a side line, so they get no player's name or clock time.
    let details = if is_side_line { &Details::default() } else { details };
    let told = numbered_move(line, details, line.moves().len() - 1).unwrap_or_default();
    match ending {
        Some(ending) => format!("{told}. {}", outcome(ending, details)),
        None => format!("{told}."),
    }
}
