//! The words on an exported page or picture.

use hus_language::{InWords, t};
use hus_record::{Details, Mark, PlayerKind, Record};
use hus_rules::{Game, Outcome, Side};
use itertools::Itertools;

use super::{
    game::{
        changed_rules, nama_opening, name_or_side, next_mover, numbered_move, outcome,
        outcome_banner,
    },
    moves::summary,
    names::{PlayerName, pairing, seats},
};

const LONGEST_NAME: usize = 20;

/// Returns the details for a reader who is not the player, so that nobody is called "you".
pub fn without_you(details: &Details) -> Details {
    let mut details = details.clone();
    let earlier = details.earlier.iter_mut().map(|it| (&it.names, &mut it.players));
    for (names, players) in earlier.chain([(&details.names, &mut details.players)]) {
        for (name, player) in names.iter().zip(players) {
            player.take_if(|player| *player == PlayerKind::Human && name.is_none());
        }
    }
    details
}

pub fn title(details: &Details) -> String {
    details.title.clone().unwrap_or_else(|| pairing(details))
}

/// The line under the [`title`]: the players unless they are the title, the rules, the clock, the
/// date, and whether it is unfinished.
pub fn about(record: &Record) -> String {
    let details = &record.details;
    let facts = [
        details.title.as_ref().map(|_| pairing(details)),
        Some(record.rules().in_words()),
        details.clock.as_ref().map(|it| t!(new_game_clock_is, control = it.control.to_string())),
        details.date.map(|date| date.to_string()),
        (record.outcome().is_none() && record.length() > 0).then(|| t!(library_unfinished).into()),
    ];
    facts.iter().flatten().join(" · ")
}

/// The sentences about adjusted rules and a Nama opening.
pub fn unusual_start(game: &Game) -> impl Iterator<Item = String> {
    changed_rules(game.rules()).into_iter().chain(game.nama_opening().map(nama_opening))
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
        None => t!(
            to_move_sentence,
            player = name_or_side(next_mover(game, details), game.position().turn())
        ),
    };
    match game.moves() {
        [.., last] => {
            let hole = format!("{last}{}", mark.iter().format(""));
            format!("{} · {standing}", t!(page_after_move, number = game.moves().len(), hole))
        }
        [] => standing,
    }
}

/// Describes the last move of `line`. Nobody played the moves of a side line, so they get no
/// player's name or clock time.
pub fn last_move(line: &Game, details: &Details, is_side_line: bool) -> String {
    let (trace, number) = (line.last_trace().expect("the line has a move"), line.moves().len());
    if is_side_line {
        let (side, hole) = (trace.hole.owner(), trace.hole);
        return t!(page_side_line_move, number, side, hole, summary = summary(&trace));
    }
    numbered_move(line, details, number - 1).unwrap_or_default() + "."
}

/// "12. Ana, B5", for the last move of `line`.
pub fn move_heading(line: &Game, details: &Details, is_side_line: bool) -> String {
    let (number, hole) = (line.moves().len(), line.moves().last().expect("the line has a move"));
    let mover = PlayerName::moving(details, hole.owner(), number - 1).clipped(LONGEST_NAME);
    match is_side_line {
        true => t!(page_side_line_heading, number, side = hole.owner(), hole),
        false => format!("{number}. {}, {hole}", mover.label()),
    }
}

pub fn end_of_game(record: &Record) -> String {
    record.outcome().map_or(t!(viewer_unfinished).into(), |it| outcome(it, &record.details))
}

pub fn end_of_side_line(ending: Outcome) -> String {
    t!(page_side_line_result, result = outcome_banner(ending, &Details::default()))
}
