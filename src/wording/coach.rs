//! What the coach has found: threats, hints, analysis and lessons.

use itertools::Itertools;

use super::{
    moves::columns,
    numbers::{counted, percent},
};
use crate::{
    coach::{hint::Hint, lessons::Objection, merits::Merit, threats::Threat},
    engine::{MoveAnalysis, Proved},
    rules::{Hole, Side},
};

/// The worst that `side` could do, if it were to move.
pub fn threat(side: Side, threat: Option<&Threat>) -> String {
    match threat {
        None => format!("{side} could capture nothing."),
        Some(Threat { hole, wins: true, .. }) => format!("{side} could win with {hole}."),
        Some(threat) => format!("{side} could capture {} with {}.", threat.stones(), threat.hole),
    }
}

/// As [`threat`], after the previewed move or else as the board stands.
pub fn threat_after(previewed: Option<Hole>, side: Side, worst: Option<&Threat>) -> String {
    match previewed {
        Some(hole) => format!("After {hole}, {}", threat(side, worst)),
        None => format!("As things stand, {}", threat(side, worst)),
    }
}

/// Starts with the move.
pub fn hint(Hint { hole, merits }: &Hint) -> String {
    let Some((first, others)) = merits.split_first() else {
        return format!("{hole} captures nothing now, but leaves the best chances further on.");
    };
    let others = others.iter().map(|other| merit("It", other));
    std::iter::once(merit(&hole.to_string(), first)).chain(others).join(" ")
}

/// `subject` is the move's name, or a pronoun for it.
pub(super) fn merit(subject: &str, merit: &Merit) -> String {
    match merit {
        Merit::Captures(capture) => {
            format!("{subject} captures {} from {}.", capture.stones, columns(capture))
        }
        Merit::StopsWin { threat } => format!("{subject} stops {threat} from winning."),
        Merit::StopsCapture { threat, stones } => {
            format!("{subject} stops {threat} from capturing {stones}.")
        }
        Merit::ReducesThreat { from, to } => {
            format!("{subject} cuts the biggest capture in reply from {from} to {to}.")
        }
        Merit::AllowsOnly { stones } => format!("{subject} allows a capture of at most {stones}."),
        Merit::Threatens { with, stones } => {
            format!("{subject} threatens to capture {stones} with {with}.")
        }
        Merit::LeavesNothingToCapture => format!("{subject} leaves nothing to be captured."),
        Merit::WinsAtOnce => format!("{subject} wins at once."),
        Merit::WinsByForce { moves: None } => format!("{subject} wins by force."),
        Merit::WinsByForce { moves: Some(moves) } => {
            format!("{subject} wins by force in {}.", counted(*moves, "move"))
        }
        Merit::HoldsOutLongest => {
            format!("{subject} holds out longest, though best play beats it.")
        }
    }
}

/// What is proved of a move: "wins", "loses in 3", or nothing.
pub fn proof(found: &MoveAnalysis) -> String {
    match (found.proved, found.moves_to_end()) {
        (None, _) => String::new(),
        (Some(Proved::Win), None) => "wins".into(),
        (Some(Proved::Loss), None) => "loses".into(),
        (Some(Proved::Win), Some(moves)) => format!("wins in {moves}"),
        (Some(Proved::Loss), Some(moves)) => format!("loses in {moves}"),
    }
}

pub fn chance(found: &MoveAnalysis) -> String {
    percent(found.chance)
}

/// The search's score, as "+0.4"; nothing if it saw the end.
pub fn score(found: &MoveAnalysis) -> String {
    // Adding zero turns a negative zero into a positive one.
    let rounded = |score: f64| (10.0 * score).round() / 10.0 + 0.0;
    found.log_odds().map(|score| format!("{:+.1}", rounded(score))).unwrap_or_default()
}

/// The chance, and beside it what best play gives: "64% +0.4" or "12% loses". Where the search saw
/// the end, just "wins in 3".
pub fn prospects(found: &MoveAnalysis) -> String {
    let chance = chance(found);
    match (found.proved, found.moves_to_end()) {
        (None, _) => format!("{chance:>3} {}", score(found)),
        (Some(_), None) => format!("{chance:>3} {}", proof(found)),
        (Some(_), Some(_)) => proof(found),
    }
}

/// What was wrong with trying `hole` in a lesson.
pub fn objection(hole: Hole, objection: &Objection) -> String {
    let reason = match objection {
        Objection::WrongHole => format!("That was {hole}."),
        Objection::EndsElsewhere { last, wanted } => {
            format!("{hole} ends in {last}, not {wanted}.")
        }
        Objection::TooFewLaps { laps, last } => {
            format!("{hole} ends after {}, because {last} was empty.", counted(*laps, "lap"))
        }
        Objection::CapturesTooFew { capture, wanted } => {
            let (stones, columns) = (capture.stones, columns(capture));
            format!("{hole} captures {stones} from {columns}, but you can take {wanted}.")
        }
        Objection::EndsInEmptyHole { last } => {
            format!("{hole} captures nothing: it ends in {last}, which was empty.")
        }
        Objection::NothingOpposite { landing, inner } => {
            format!(
                "{hole} captures nothing: it lands in {landing}, but {inner} opposite is empty."
            )
        }
        Objection::OuterHoleEmpty { landing, outer } => format!(
            "{hole} captures nothing: it lands in {landing}, but {outer} is empty, and Owela needs both holes."
        ),
        Objection::Allows(Threat { hole: reply, capture: Some(capture), .. }) => {
            let (stones, columns) = (capture.stones, columns(capture));
            format!("After {hole}, North plays {reply} and captures {stones} from {columns}.")
        }
        Objection::Allows(Threat { hole: reply, .. }) => {
            format!("After {hole}, North plays {reply} and wins.")
        }
        Objection::OpponentCanMove(reply) => format!("After {hole}, North can still play {reply}."),
    };
    format!("Not yet. {reason}")
}
