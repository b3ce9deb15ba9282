//! Sentences about a game: its players, moves, result, rules and opening, and refused commands.

use hus_record::{Details, Limit, MAX_MOVES, MAX_NESTING};
use hus_rules::{
    Direction, Game, NamaOpening, Outcome, RuleKey, Rules, Side, Variant, nama::Transfer,
    text::listed,
};
use itertools::Itertools;

use super::{
    clock, moves,
    names::{PlayerName, pairing},
    numbers::counted,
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
    let line = [pairing(details), game.rules().to_string()].into_iter().chain(date).join(", ");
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
    format!("Note: {note}")
}

/// Who won and why, without a full stop.
pub fn outcome_banner(outcome: Outcome, details: &Details) -> String {
    outcome.describe(|side| match PlayerName::of(details, side) {
        winner if outcome.winner() == Some(side) => winner.to_string(),
        loser => loser.mid_sentence().into(),
    })
}

/// Returns the candidates for the result in large letters, in order of preference. The fallback
/// names the side, because a player's name may be too long or use letters that cannot be drawn.
pub fn headlines(outcome: Outcome, details: &Details) -> Vec<String> {
    let Some(side) = outcome.winner() else { return vec!["Draw".into()] };
    let by_name = match PlayerName::of(details, side) {
        PlayerName::You => "You win".into(),
        PlayerName::Named(name) => format!("{name} wins"),
    };
    vec![by_name, format!("{side} wins")]
}

/// How long a finished game was, and its biggest capture.
pub fn in_figures(game: &Game, details: &Details) -> String {
    let moves = counted(game.moves().len(), "move");
    let biggest = (0..game.moves().len()).rev().max_by_key(|&index| game.captured_by(index));
    match biggest.filter(|&index| game.captured_by(index) > 0) {
        Some(index) => format!(
            "In {moves}, the biggest capture was {}, by {} in move {}.",
            counted(game.captured_by(index), "stone"),
            PlayerName::moving(details, game.moves()[index].owner(), index).mid_sentence(),
            index + 1
        ),
        None => format!("In {moves}, nothing was captured."),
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
    let mover = to_move(PlayerName::of(details, side), side);
    format!("{mover}, with {}: {}", counted(legal.len(), "choice"), legal.iter().format(" "))
}

/// "Ana to move". A person without a name gets "South to move" or "North to move", which tells them
/// which rows are theirs.
pub fn to_move(mover: PlayerName, side: Side) -> String {
    match mover {
        PlayerName::You => format!("{side} to move"),
        PlayerName::Named(name) => format!("{name} to move"),
    }
}

pub fn refusal(refusal: Refusal) -> String {
    let sentence = match refusal {
        Refusal::Illegal(why) => return moves::illegal(why),
        Refusal::PastLimit(limit) => return past_limit(limit),
        Refusal::NotYourTurn => "It is not your turn.",
        Refusal::StaleAnswer => "The game has changed since that move was asked for.",
        Refusal::NothingToUndo => "There is no move to take back.",
        Refusal::NothingToRedo => "There is no move to play again.",
        Refusal::NoOffer => "There is no such offer to answer now.",
        Refusal::AnswerFirst => "Your friend has made an offer. Answer that first.",
        Refusal::AwaitingAnswer => "Your friend has not answered your offer yet.",
        Refusal::AlreadyOffered => "You have asked already. Your friend can still offer it.",
        Refusal::WithdrewAnother => {
            "You have just withdrawn another offer. You can ask after a move."
        }
        Refusal::GuestIsAway => "Your friend is not here to answer.",
        Refusal::TooSoonToClaim => {
            let seconds = WAIT_BEFORE_A_CLAIM.as_secs();
            return format!("You can claim the game once the guest has been away for {seconds} s.");
        }
        Refusal::NotOver => "This game is not over yet.",
        Refusal::HintsAreOn => "Hints are on already.",
        Refusal::NoRunningClock => "No clock is running.",
        Refusal::NotYourClock => "Only the player to move can start the clock.",
        Refusal::AlreadyNamed => "Your seat has a name already.",
        Refusal::NameIsTaken => "The other player has that name. Choose another.",
        Refusal::NotWhileHosted => "You cannot do that in a hosted game.",
        Refusal::NoSeat => "You have no seat, so you cannot change the game.",
    };
    sentence.into()
}

pub fn past_limit(limit: Limit) -> String {
    match limit {
        Limit::Moves => format!("The game has reached the limit of {MAX_MOVES} moves."),
        Limit::Nesting => format!("Side lines cannot nest deeper than {MAX_NESTING}."),
    }
}

pub fn substitution(side: Side) -> String {
    format!(
        "A saved game never starts a program, so a person plays {side}. To seat an engine: hus resume --{} ugi:COMMAND",
        side.key()
    )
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
            Some("single holes captured".into())
        }
        RuleKey::SingleHoleCapture => Some("only full columns captured".into()),
        RuleKey::LiftWithCapture => Some("own stones lifted in a capture".into()),
        RuleKey::FilledInnerHoles => {
            Some(format!("{} filled", counted(rules.filled_inner_holes(), "inner hole")))
        }
        RuleKey::Truce if rules.truce() == 0 => Some("no truce".into()),
        RuleKey::Truce => Some(format!("a truce of {}", counted(rules.truce(), "move"))),
        RuleKey::LapLimit => Some(format!("a limit of {} laps", rules.lap_limit())),
        RuleKey::Variant | RuleKey::Holes | RuleKey::Direction => None,
    };
    let changes = Vec::<String>::from_iter(rules.changed_keys().filter_map(change));
    (!changes.is_empty()).then(|| format!("Played with {}.", listed(changes, "and")))
}

/// Describes how a variant differs from the others.
#[deny(clippy::wildcard_enum_match_arm)]
fn about_variant(variant: Variant) -> &'static str {
    match variant {
        Variant::Hus => "An inner hole can be captured even with nothing behind it.",
        Variant::Owela => "A gap in the middle, and only full columns are captured.",
        Variant::Damara => "Four inner holes are filled, and only full columns are captured.",
        Variant::Tournament => "As ǁHūs, with no captures in the first two moves.",
        Variant::Nama => "Only full columns are captured, and there are four traditional openings.",
        _ => unreachable!("clippy checks that each variant has an arm"),
    }
}

/// Lists the moves of the game's fair opening.
pub fn opening(game: &Game) -> String {
    format!(
        "An opening was played first, to level the game: {}.",
        game.opening().iter().format(" ")
    )
}

pub fn about_opening(opening: Opening) -> String {
    match opening {
        Opening::Usual => {
            "The game begins with every stone in its place, and South moves first.".into()
        }
        Opening::Fair => {
            "A few moves are drawn and played first, which leave the game level.".into()
        }
        Opening::Nama(opening) => {
            let [south, _] = opening.transfers();
            format!("A traditional opening: South moves {}. North copies it.", transferred(south))
        }
    }
}

/// "A10 to B11 and B12".
fn transferred(Transfer { from, to }: Transfer) -> String {
    format!("{from} to {}", listed(to, "and"))
}

/// Describes a completed Nama opening: which stones each side moved.
pub fn nama_opening(opening: NamaOpening) -> String {
    let [south, north] = opening.transfers().map(transferred);
    format!("Nama opening {}: South moved {south}, and North {north}.", opening.number())
}

/// Describes one side's half of a Nama opening, while it is being animated.
pub fn transfer(opening: NamaOpening, transfer: Transfer) -> String {
    let (number, moved) = (opening.number(), transferred(transfer));
    match transfer.side() {
        Side::South => format!("Nama opening {number}: South moves the two stones of {moved}."),
        Side::North => format!("Nama opening {number}: North copies it, from {moved}."),
    }
}

pub fn about_single_hole_capture(is_allowed: bool) -> &'static str {
    match is_allowed {
        true => "An inner hole is captured even when the hole behind it is empty.",
        false => "An inner hole is safe unless the hole behind it has stones too.",
    }
}

pub fn about_lift_with_capture(lifts: bool) -> &'static str {
    match lifts {
        true => "As in most programs: you sow your own stones together with those you take.",
        false => "As in the oldest accounts: when you capture, your own stones stay put.",
    }
}

pub fn about_truce(moves: u32) -> String {
    match moves {
        0 => "Stones can be captured from the very first move.".into(),
        1 => "Nothing is captured in the first move of the game.".into(),
        _ => format!("Nothing is captured in the first {moves} moves, counting both players'."),
    }
}

pub fn about_direction(direction: Direction) -> &'static str {
    match direction {
        Direction::Anticlockwise => "As in Namibia: South sows right along A, and left along B.",
        Direction::Clockwise => {
            "As in the boxed sets sold in Germany: left along A, right along B."
        }
    }
}

/// Warns that `winner` is proved to win from the usual start on this board.
pub fn one_sided_start(winner: Side) -> String {
    format!("With best play {winner} wins from the usual start. A fair opening evens it.")
}
