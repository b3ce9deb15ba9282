//! A game and its players.

use std::path::Path;

use itertools::Itertools;

use super::{moves, numbers::counted};
use crate::{
    bot::Strength,
    game::{Game, Outcome},
    player::Forfeit,
    record::Details,
    rules::{Position, Side, Variant},
    session::Refusal,
    store::files::shown,
    text::clipped,
};

const LONGEST_NAME: usize = 40;

/// The learner's name, in lessons and puzzles.
pub const YOU: &str = "you";

/// The name of `side`'s player or team, or else of the side.
pub fn name(details: &Details, side: Side) -> String {
    details.names[side.index()].as_ref().map_or(side.to_string(), |team| team.as_str().into())
}

/// Who makes `side`'s move at `index`.
pub fn mover(details: &Details, side: Side, index: usize) -> String {
    let member = details.names[side.index()].as_ref().and_then(|team| team.mover(index));
    member.map_or(side.to_string(), String::from)
}

/// Who is to move now.
pub fn next_mover(game: &Game, details: &Details) -> String {
    mover(details, game.position().turn(), game.moves().len())
}

/// "Ana v greedy".
pub fn pairing(details: &Details) -> String {
    Side::BOTH.map(|side| clipped(&name(details, side), LONGEST_NAME)).join(" v ")
}

/// "Ana v greedy, 2026-12-25".
pub fn dated_pairing(details: &Details) -> String {
    [Some(pairing(details)), details.date.map(|date| date.to_string())].iter().flatten().join(", ")
}

/// "Ana v greedy, ǁHūs 4×8, 2026-12-25", under any title.
pub fn heading(game: &Game, details: &Details) -> String {
    let date = details.date.map(|date| date.to_string());
    let line = [pairing(details), game.rules().to_string()].into_iter().chain(date).join(", ");
    details.title.iter().chain([&line]).join("\n")
}

/// "Ana played B5: 2 laps, ends in B1", if there is a move at `index`.
fn played(game: &Game, details: &Details, index: usize) -> Option<String> {
    let trace = game.trace(index)?;
    Some(moves::played(&trace, &mover(details, trace.hole.owner(), index)))
}

pub fn last_played(game: &Game, details: &Details) -> Option<String> {
    played(game, details, game.moves().len().checked_sub(1)?)
}

/// "3. Ana played B5: 2 laps, ends in B1", if there is a move at `index`.
pub fn numbered_move(game: &Game, details: &Details, index: usize) -> Option<String> {
    Some(format!("{}. {}", index + 1, played(game, details, index)?))
}

/// Who won and why, without a full stop.
pub fn outcome_banner(outcome: Outcome, details: &Details) -> String {
    outcome.describe(|side| name(details, side))
}

pub fn outcome(outcome: Outcome, details: &Details) -> String {
    format!("{}.", outcome_banner(outcome, details))
}

/// Who won, or who is to move.
pub fn standing(game: &Game, details: &Details) -> String {
    if let Some(ending) = game.outcome() {
        return outcome(ending, details);
    }
    let (mover, legal) = (name(details, game.position().turn()), game.legal_moves());
    format!(
        "{mover} to move, with {}: {}",
        counted(legal.len(), "choice"),
        legal.iter().format(" ")
    )
}

pub fn forfeit(player: &str, forfeit: &Forfeit) -> String {
    match forfeit {
        Forfeit::NotStarted { program, error } => {
            format!("{player} forfeits: {program} could not be started: {error}.")
        }
        Forfeit::Ended { expected } => {
            format!("{player} forfeits: it ended before saying {expected}.")
        }
        Forfeit::Silent { expected, waited } => {
            let seconds = waited.as_secs_f64();
            format!("{player} forfeits: it did not say {expected} within {seconds:.1} s.")
        }
        Forfeit::NotAMove { answer } => {
            format!("{player} forfeits: it answered {answer}, which is no move.")
        }
        Forfeit::Illegal(why) => format!("{player} forfeits: it played an illegal move: {why}."),
    }
}

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::Illegal(why) => moves::illegal(why),
        Refusal::NotYourTurn => "It is not your turn.".into(),
        Refusal::StaleAnswer => "The game has changed since that move was asked for.".into(),
        Refusal::NothingToUndo => "There is no move to take back.".into(),
        Refusal::NothingToRedo => "There is no move to play again.".into(),
    }
}

pub fn substitution(side: Side) -> String {
    format!(
        "A saved game never starts a program, so a person plays {side}. To seat an engine: hus resume --{} ugi:COMMAND",
        side.key()
    )
}

pub fn will_be_rewritten(backup: &Path) -> String {
    let backup = shown(backup);
    format!("The next move rewrites this file as a saved game, and keeps the original as {backup}.")
}

/// For a player who leaves while saving fails, so that the game is not lost.
pub fn unsaved(game: &Game, problem: &str) -> String {
    let (rules, start, moves) = (game.rules(), game.start(), game.moves().iter().format(" "));
    if *start == Position::start(rules) {
        format!("{problem}. The game was {rules}: {moves}")
    } else {
        format!("{problem}. The game was {rules} from {start}: {moves}")
    }
}

/// What sets a variant apart.
pub fn about_variant(variant: Variant) -> &'static str {
    match variant {
        Variant::Hus => "An inner hole can be captured even with nothing behind it.",
        Variant::Owela => "A gap in the middle, and only full columns are captured.",
        Variant::Damara => "Four inner holes are filled, and only full columns are captured.",
        Variant::Tournament => "As ǁHūs, with no captures in the first two moves.",
    }
}

/// How a bot plays.
pub fn about_bot(bot: Strength) -> &'static str {
    match bot {
        Strength::Random => "random plays any legal move.",
        Strength::Greedy => "greedy takes the most that it can, and never looks at your reply.",
        Strength::Level1 => "level1 looks at your reply, but only counts the stones, and roughly.",
        Strength::Level2 => "level2 knows a good position, but does not look ahead.",
        Strength::Level3 => "level3 has a rough idea of the position after your reply.",
        Strength::Level4 => "level4 knows a good position, and looks two or three moves ahead.",
        Strength::Level5 => "level5 looks several moves ahead.",
        Strength::Level6 => "level6 looks far ahead along the likely lines.",
        Strength::Best => {
            "best is the whole engine, and is perfect on solved boards that it can win."
        }
    }
}
