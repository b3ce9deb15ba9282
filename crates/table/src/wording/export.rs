//! The words on an exported page or picture.

use hus_language::{InWords, t};
use hus_record::{Details, Mark, Record};
use hus_rules::{Game, Outcome, Side};
use itertools::Itertools;

use super::{
    game::{changed_rules, numbered_move, outcome},
    names::{PlayerName, pairing, seats},
};

/// The page's buttons, each as its equivalent key, its label, and a description of what it does.
pub fn controls() -> [(&'static str, &'static str, &'static str); 7] {
    [
        ("Home", "«", t!(page_start)),
        ("ArrowLeft", "‹", t!(page_move_before)),
        ("ArrowUp", t!(page_lap_before_button), t!(page_lap_before)),
        ("ArrowDown", t!(page_next_lap_button), t!(page_next_lap)),
        ("ArrowRight", "›", t!(page_next_move)),
        ("End", "»", t!(page_end)),
        ("Escape", t!(page_back_button), t!(page_back)),
    ]
}

/// The line under the page's title: the players, the rules and the date. The players are left out
/// if the game has no title, because they are then the page's title.
pub fn about(record: &Record) -> String {
    let details = &record.details;
    let players = details.title.as_ref().map(|_| pairing(details));
    let date = details.date.map(|date| date.to_string());
    let (rules, changes) = (record.rules().in_words(), changed_rules(record.rules()));
    players.into_iter().chain([rules]).chain(date).chain(changes).join(" · ")
}

/// "South · Ana".
pub fn seat(details: &Details, side: Side) -> String {
    match &seats(details)[side.index()] {
        Some(team) => format!("{} · {}", side.in_words(), team.as_str()),
        None => side.in_words(),
    }
}

pub fn player(details: &Details, side: Side, stones: u32) -> String {
    format!("{} · {}", seat(details, side), t!(count_stones, stones))
}

pub fn is_ahead(who: &PlayerName) -> String {
    match who {
        PlayerName::You => t!(graph_you_ahead).into(),
        PlayerName::Named(player) => t!(graph_ahead, player),
    }
}

/// The caption for the last position of `game`. `mark` is the annotation on its last move.
pub fn caption(game: &Game, details: &Details, mark: Option<Mark>) -> String {
    let standing = match game.outcome() {
        Some(ending) => outcome(ending, details),
        None => t!(to_move_sentence, player = game.position().turn()),
    };
    match game.moves() {
        [.., last] => {
            let hole = format!("{last}{}", mark.iter().format(""));
            format!("{} · {standing}", t!(page_after_move, number = game.moves().len(), hole))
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
