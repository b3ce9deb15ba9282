//! Sentences for the coach's findings: threats and analysis.

use hus_engine::{MoveAnalysis, Proved};
use hus_rules::{Hole, MoveTrace, Side};

use super::{moves::columns, numbers::counted};
use crate::coach::{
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

/// Describes the threat after the previewed move.
pub fn threat_after(preview: &Preview) -> String {
    let MoveTrace { hole, after, .. } = preview.trace;
    format!("After {hole}, {}", threat(after.turn(), preview.reply.as_ref()))
}

/// Gives the counts for three of the positional principles, after the previewed move.
pub fn counts_after(preview: &Preview) -> String {
    let [safe, playable, aimed] =
        [Principle::FillTheFront, Principle::MovesInHand, Principle::TakeAim]
            .map(|one| preview.count(one));
    let filled =
        preview.own_holes().filter(|&(hole, stones)| hole.is_inner() && stones > 0).count();
    format!(
        "{} leaves {} filled ({safe} safe), {} playable, and {aimed} aimed.",
        preview.trace.hole,
        counted(filled, "inner hole"),
        counted(playable, "outer hole")
    )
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

/// Formats the search's score, as in "+0.4". The string is empty if the search found a forced
/// result.
pub fn score(found: &MoveAnalysis) -> String {
    // Adding zero turns a negative zero into a positive one.
    let rounded = |score: f64| (10.0 * score).round() / 10.0 + 0.0;
    found.log_odds().map(|score| format!("{:+.1}", rounded(score))).unwrap_or_default()
}

/// What best play makes of a move: its proved result if there is one, and otherwise its score.
pub fn with_best_play(found: &MoveAnalysis) -> String {
    if found.proved.is_some() { proof(found) } else { score(found) }
}
