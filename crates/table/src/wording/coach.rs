//! Sentences for the coach's findings: threats, hints and analysis.

use hus_engine::{MoveAnalysis, Proved};
use hus_rules::{Hole, MoveTrace, Side};
use itertools::Itertools;

use super::{
    moves::columns,
    numbers::{counted, percent},
};
use crate::coach::{
    hint::Hint,
    merits::Merit,
    principles::{Preview, Principle},
    threats::Threat,
};

/// Describes `threat`, the most dangerous move that `side` would have on its turn.
pub fn threat(side: Side, threat: Option<&Threat>) -> String {
    match threat {
        None => format!("{side} could capture nothing."),
        Some(Threat { hole, wins: true, .. }) => format!("{side} could win with {hole}."),
        Some(threat) => format!("{side} could capture {} with {}.", threat.stones(), threat.hole),
    }
}

/// Describes the threat in the current position, for when no move is being previewed.
pub fn threat_now(side: Side, worst: Option<&Threat>) -> String {
    format!("As things stand, {}", threat(side, worst))
}

/// Describes the threat after the previewed move. `with_counts` adds the counts for the three
/// positional principles.
pub fn threat_after(preview: &Preview, with_counts: bool) -> String {
    let MoveTrace { hole, after, .. } = preview.trace;
    let threat = format!("After {hole}, {}", threat(after.turn(), preview.reply.as_ref()));
    if !with_counts {
        return threat;
    }
    let [front, in_hand, aimed] =
        [Principle::FillTheFront, Principle::MovesInHand, Principle::TakeAim]
            .map(|one| preview.count(one));
    format!("{threat} Front {front}, in hand {in_hand}, aimed {aimed}.")
}

/// Describes the capture or win that the opponent gets with `reply` after `hole`.
pub fn allows(hole: Hole, reply: &Threat) -> String {
    let (side, answer) = (reply.hole.owner(), reply.hole);
    match &reply.capture {
        Some(capture) if !reply.wins => {
            let (stones, columns) = (capture.stones, columns(capture));
            format!("After {hole}, {side} plays {answer} and captures {stones} from {columns}.")
        }
        _ => format!("After {hole}, {side} plays {answer} and wins."),
    }
}

/// Explains a hint. The text begins with the name of the hole to play.
pub fn hint(Hint { hole, merits }: &Hint) -> String {
    match merits.split_first() {
        None => format!("{hole} captures nothing now, but leaves the best chances further on."),
        Some((first, others)) => with_merits(merit(&hole.to_string(), first), others),
    }
}

/// Appends a sentence for each merit. These start with "It", so `sentence` must name the move.
pub(super) fn with_merits(sentence: String, merits: &[Merit]) -> String {
    std::iter::once(sentence).chain(merits.iter().map(|one| merit("It", one))).join(" ")
}

/// Returns the principle's name: the title of the lesson that teaches it, in lower case.
pub fn principle(principle: Principle) -> &'static str {
    match principle {
        Principle::Capture => "take what is safe",
        Principle::Guard => "guard a loaded column",
        Principle::Shield => "empty the attacked hole",
        Principle::Decline => "decline the bait",
        Principle::FillTheFront => "keep the front filled",
        Principle::BigHolesBehind => "keep big holes behind",
        Principle::MovesInHand => "keep moves in hand",
        Principle::TakeAim => "take aim",
    }
}

/// `subject` is the move's name, or a pronoun for it.
fn merit(subject: &str, merit: &Merit) -> String {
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
        Merit::TakesBack { gives, takes } => {
            format!("{subject} can lose {gives}, but then take {takes} back.")
        }
        Merit::Exception => format!("{subject} is an exception to the principles."),
        Merit::Threatens { with, stones } => {
            format!("{subject} threatens to capture {stones} with {with}.")
        }
        Merit::LeavesNothingToCapture => format!("{subject} leaves nothing to be captured."),
        Merit::ThreatensTwice([one, other]) => format!(
            "{subject} threatens both {} with {} and {} with {}, in different columns.",
            one.stones(),
            one.hole,
            other.stones(),
            other.hole
        ),
        Merit::Declines { bait, takes, gives } => {
            format!("{subject} declines {bait}, which would capture {takes} but give up {gives}.")
        }
        Merit::Follows(followed) => {
            format!("{subject} follows a principle: {}.", principle(*followed))
        }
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

/// Formats the search's score, as in "+0.4". The string is empty if the search found a forced
/// result.
pub fn score(found: &MoveAnalysis) -> String {
    // Adding zero turns a negative zero into a positive one.
    let rounded = |score: f64| (10.0 * score).round() / 10.0 + 0.0;
    found.log_odds().map(|score| format!("{:+.1}", rounded(score))).unwrap_or_default()
}

/// Formats the winning chance followed by the score or the proved result: "64% +0.4" or "12%
/// loses". If the number of moves to the end is known, it gives only that: "wins in 3".
pub fn prospects(found: &MoveAnalysis) -> String {
    let chance = chance(found);
    match (found.proved, found.moves_to_end()) {
        (None, _) => format!("{chance:>3} {}", score(found)),
        (Some(_), None) => format!("{chance:>3} {}", proof(found)),
        (Some(_), Some(_)) => proof(found),
    }
}
