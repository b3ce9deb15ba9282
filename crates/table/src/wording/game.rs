//! Sentences about a game: its players, moves, result, rules and opening, and refused commands.

use hus_language::{InWords, all_of, t};
use hus_record::{Details, Limit, MAX_MOVES, MAX_NESTING};
use hus_rules::{
    Direction, Game, NamaOpening, Outcome, RuleKey, Rules, Side, Variant, nama::Transfer,
};
use itertools::Itertools;

use super::{
    clock, moves,
    names::{PlayerName, pairing},
};
use crate::{
    opening::Opening,
    table::{Refusal, WAIT_BEFORE_A_CLAIM},
};

/// Who is to move now.
pub fn next_mover(game: &Game, details: &Details) -> PlayerName {
    PlayerName::moving(details, game.position().turn(), game.moves().len())
}

/// "Ana v Ben, 2026-12-25".
pub fn dated_pairing(details: &Details) -> String {
    [Some(pairing(details)), details.date.map(|date| date.to_string())].iter().flatten().join(", ")
}

/// "Ana v Ben, ǁHūs 4×8, 2026-12-25", preceded by a line with the game's title if it has one.
pub fn heading(game: &Game, details: &Details) -> String {
    let date = details.date.map(|date| date.to_string());
    let line = [pairing(details), game.rules().in_words()].into_iter().chain(date).join(", ");
    details.title.iter().chain([&line]).chain(&changed_rules(game.rules())).join("\n")
}

/// "Ana played B5: 2 laps, ends in B1", if there is a move at `index`.
fn played(game: &Game, details: &Details, index: usize) -> Option<String> {
    let trace = game.trace(index)?;
    if index < game.opening_length() {
        return Some(moves::dealt(&trace));
    }
    Some(moves::played(&trace, PlayerName::moving(details, trace.hole.owner(), index)))
}

pub fn last_played(game: &Game, details: &Details) -> Option<String> {
    played(game, details, game.moves().len().checked_sub(1)?)
}

/// Describes what led to the current position: the opening, or the last move.
pub fn just_before(game: &Game, details: &Details) -> Option<String> {
    if game.is_just_dealt() {
        return Some(opening(game));
    }
    game.opening_just_made().map(nama_opening).or_else(|| last_played(game, details))
}

/// "3. Ana played B5: 2 laps, ends in B1", if there is a move at `index`.
pub fn numbered_move(game: &Game, details: &Details, index: usize) -> Option<String> {
    let told = format!("{}. {}", index + 1, played(game, details, index)?);
    let timed = details.clock.as_ref().filter(|_| index >= game.opening_length());
    match timed.and_then(|clock| clock.after_moves.get(index)) {
        Some(&left) => Some(clock::after_move(&told, left)),
        None => Some(told),
    }
}

pub fn noted(note: &str) -> String {
    t!(study_note, comment = note)
}

/// Who won and why, without a full stop.
pub fn outcome_banner(outcome: Outcome, details: &Details) -> String {
    use {Outcome::*, PlayerName::*};
    let Some(side) = outcome.winner() else { return outcome.in_words() };
    match (outcome, PlayerName::of(details, side), PlayerName::of(details, side.opponent())) {
        (NoMoves(_), Named(winner), Named(loser)) => t!(result_no_moves, winner, loser),
        (NoMoves(_), You, Named(loser)) => t!(result_no_moves_you_won, loser),
        (NoMoves(_), Named(winner), You) => t!(result_no_moves_you_lost, winner),
        (Resignation(_), Named(winner), Named(loser)) => t!(result_resigned, winner, loser),
        (Resignation(_), You, Named(loser)) => t!(result_resigned_you_won, loser),
        (Resignation(_), Named(winner), You) => t!(result_resigned_you_lost, winner),
        (Forfeit(_), Named(winner), Named(loser)) => t!(result_forfeited, winner, loser),
        (Forfeit(_), You, Named(loser)) => t!(result_forfeited_you_won, loser),
        (Forfeit(_), Named(winner), You) => t!(result_forfeited_you_lost, winner),
        (Time(_), Named(winner), Named(loser)) => t!(result_time, winner, loser),
        (Time(_), You, Named(loser)) => t!(result_time_you_won, loser),
        (Time(_), Named(winner), You) => t!(result_time_you_lost, winner),
        (_, Named(winner), _) => t!(result_stated, winner),
        (_, You, _) => t!(result_stated_you_won).into(),
    }
}

/// Returns the candidates for the result in large letters, in order of preference. The fallback
/// names the side, because a player's name may be too long or use letters that cannot be drawn.
pub fn headlines(outcome: Outcome, details: &Details) -> Vec<String> {
    let Some(side) = outcome.winner() else { return vec![t!(headline_draw).into()] };
    let by_name = match PlayerName::of(details, side) {
        PlayerName::You => t!(headline_you_win).into(),
        PlayerName::Named(winner) => t!(headline_wins, winner),
    };
    vec![by_name, t!(headline_wins, winner = side)]
}

/// How long a finished game was, and its biggest capture.
pub fn in_figures(game: &Game, details: &Details) -> String {
    let moves = game.moves().len();
    let biggest = (0..moves).rev().max_by_key(|&index| game.captured_by(index));
    let Some(index) = biggest.filter(|&index| game.captured_by(index) > 0) else {
        return t!(figures_no_capture, moves);
    };
    let (stones, number) = (game.captured_by(index), index + 1);
    match PlayerName::moving(details, game.moves()[index].owner(), index) {
        PlayerName::You => t!(figures_your_capture, moves, stones, number),
        PlayerName::Named(player) => t!(figures_capture, moves, stones, player, number),
    }
}

pub fn outcome(outcome: Outcome, details: &Details) -> String {
    format!("{}.", outcome_banner(outcome, details))
}

/// Who won, or who is to move.
pub fn status(game: &Game, details: &Details) -> String {
    if let Some(ending) = game.outcome() {
        return outcome(ending, details);
    }
    let (side, legal) = (game.position().turn(), game.legal_moves());
    let player = name_or_side(PlayerName::of(details, side), side);
    t!(to_move_with_choices, player, count = legal.len(), list = legal.iter().join(" "))
}

/// A person without a name is called by their side, which tells them which rows are theirs.
pub fn name_or_side(mover: PlayerName, side: Side) -> String {
    match mover {
        PlayerName::You => side.in_words(),
        PlayerName::Named(name) => name,
    }
}

pub fn refusal(refusal: Refusal) -> String {
    let sentence = match refusal {
        Refusal::Illegal(why) => return moves::illegal(why),
        Refusal::PastLimit(limit) => return past_limit(limit),
        Refusal::NotYourTurn => t!(refusal_not_your_turn),
        Refusal::StaleAnswer => t!(refusal_stale),
        Refusal::NothingToUndo => t!(refusal_nothing_to_undo),
        Refusal::NothingToRedo => t!(refusal_nothing_to_redo),
        Refusal::NoOffer => t!(refusal_no_offer),
        Refusal::AnswerFirst => t!(refusal_answer_first),
        Refusal::AwaitingAnswer => t!(refusal_awaiting_answer),
        Refusal::AlreadyOffered => t!(refusal_already_offered),
        Refusal::WithdrewAnother => t!(refusal_withdrew_another),
        Refusal::GuestIsAway => t!(refusal_guest_is_away),
        Refusal::TooSoonToClaim => {
            let seconds = WAIT_BEFORE_A_CLAIM.as_secs();
            return t!(refusal_too_soon_to_claim, seconds);
        }
        Refusal::NotOver => t!(refusal_not_over),
        Refusal::HintsAreOn => t!(refusal_hints_are_on),
        Refusal::NoRunningClock => t!(refusal_no_running_clock),
        Refusal::NotYourClock => t!(refusal_not_your_clock),
        Refusal::AlreadyNamed => t!(refusal_already_named),
        Refusal::NameIsTaken => t!(refusal_name_is_taken),
        Refusal::NotWhileHosted => t!(refusal_not_while_hosted),
        Refusal::NoSeat => t!(refusal_no_seat),
    };
    sentence.into()
}

pub fn past_limit(limit: Limit) -> String {
    match limit {
        Limit::Moves => t!(refusal_too_many_moves, limit = MAX_MOVES),
        Limit::Nesting => t!(refusal_too_deep, limit = MAX_NESTING),
    }
}

pub fn substitution(side: Side) -> String {
    t!(open_engine_replaced, side, key = side.key())
}

/// Describes how `rules` differ from their preset, or else the preset itself.
pub fn about_rules(rules: &Rules) -> String {
    changed_rules(rules).unwrap_or_else(|| about_variant(rules.variant()).into())
}

/// "Played with a truce of 2 moves.", or `None` if only the row length or the direction differs from
/// the variant's preset.
pub fn changed_rules(rules: &Rules) -> Option<String> {
    let change = |key| match key {
        RuleKey::SingleHoleCapture if rules.single_hole_capture() => {
            Some(t!(rules_changed_single_holes).into())
        }
        RuleKey::SingleHoleCapture => Some(t!(rules_changed_full_columns).into()),
        RuleKey::LiftWithCapture => Some(t!(rules_changed_lift).into()),
        RuleKey::FilledInnerHoles => {
            Some(t!(rules_changed_filled, count = rules.filled_inner_holes()))
        }
        RuleKey::Truce if rules.truce() == 0 => Some(t!(rules_changed_no_truce).into()),
        RuleKey::Truce => Some(t!(rules_changed_truce, moves = rules.truce())),
        RuleKey::LapLimit => Some(t!(rules_changed_lap_limit, limit = rules.lap_limit())),
        RuleKey::Variant | RuleKey::Holes | RuleKey::Direction => None,
    };
    let changes = Vec::<String>::from_iter(rules.changed_keys().filter_map(change));
    (!changes.is_empty()).then(|| t!(rules_changed, list = all_of(changes)))
}

/// Describes how a variant differs from the others.
#[deny(clippy::wildcard_enum_match_arm)]
fn about_variant(variant: Variant) -> &'static str {
    match variant {
        Variant::Hus => t!(variant_about_hus),
        Variant::Owela => t!(variant_about_owela),
        Variant::Damara => t!(variant_about_damara),
        Variant::Tournament => t!(variant_about_tournament),
        Variant::Nama => t!(variant_about_nama),
        _ => unreachable!("clippy checks that each variant has an arm"),
    }
}

/// Lists the moves of the game's fair opening.
pub fn opening(game: &Game) -> String {
    t!(opening_played, list = game.opening().iter().join(" "))
}

pub fn about_opening(opening: Opening) -> String {
    match opening {
        Opening::Usual => t!(opening_about_usual).into(),
        Opening::Fair => t!(opening_about_fair).into(),
        Opening::Nama(opening) => {
            let [Transfer { from, to }, _] = opening.transfers();
            t!(opening_about_nama, from, holes = all_of(to))
        }
    }
}

/// Describes a completed Nama opening: which stones each side moved.
pub fn nama_opening(opening: NamaOpening) -> String {
    let [south, north] = opening.transfers();
    t!(
        opening_nama,
        number = opening.number(),
        from = south.from,
        holes = all_of(south.to),
        other_from = north.from,
        other_holes = all_of(north.to)
    )
}

/// Describes one side's half of a Nama opening, while it is being animated.
pub fn transfer(opening: NamaOpening, transfer: Transfer) -> String {
    let (number, from, holes) = (opening.number(), transfer.from, all_of(transfer.to));
    match transfer.side() {
        Side::South => t!(opening_nama_south, number, from, holes),
        Side::North => t!(opening_nama_north, number, from, holes),
    }
}

pub fn about_single_hole_capture(is_allowed: bool) -> &'static str {
    match is_allowed {
        true => t!(capture_about_single_holes),
        false => t!(capture_about_full_columns),
    }
}

pub fn about_lift_with_capture(lifts: bool) -> &'static str {
    match lifts {
        true => t!(lift_about_on),
        false => t!(lift_about_off),
    }
}

pub fn about_truce(moves: u32) -> String {
    match moves {
        0 => t!(truce_about_none).into(),
        1 => t!(truce_about_one_move).into(),
        _ => t!(truce_about_moves, moves),
    }
}

pub fn about_direction(direction: Direction) -> &'static str {
    match direction {
        Direction::Anticlockwise => t!(direction_about_anticlockwise),
        Direction::Clockwise => t!(direction_about_clockwise),
    }
}

/// Warns that `winner` is proved to win from the usual start on this board.
pub fn one_sided_start(winner: Side) -> String {
    t!(opening_about_one_sided, side = winner)
}
