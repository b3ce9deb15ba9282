//! Sentences for the coach's findings: threats and analysis.

use hus_engine::{MoveAnalysis, Proved};
use hus_language::t;
use hus_rules::{Hole, Side};

use super::moves::columns;
use crate::coach::{
    principles::{Preview, Principle},
    threats::Threat,
};

/// Describes `threat`, the most dangerous move that `side` would have on its turn.
pub fn threat(side: Side, threat: Option<&Threat>) -> String {
    match threat {
        None => t!(threat_none, side),
        Some(Threat { hole, wins: true, .. }) => t!(threat_win, side, hole),
        Some(threat) => t!(threat_capture, side, stones = threat.stones(), reply = threat.hole),
    }
}

/// Describes the threat in the current position, for when no move is being previewed.
pub fn threat_now(side: Side, worst: Option<&Threat>) -> String {
    match worst {
        None => t!(threat_now_none, side),
        Some(Threat { hole, wins: true, .. }) => t!(threat_now_win, side, reply = hole),
        Some(it) => t!(threat_now_capture, side, stones = it.stones(), reply = it.hole),
    }
}

/// Describes the threat after the previewed move.
pub fn threat_after(preview: &Preview) -> String {
    let (hole, side) = (preview.trace.hole, preview.trace.after.turn());
    match &preview.reply {
        None => t!(threat_after_none, hole, side),
        Some(it) if it.wins => t!(threat_after_win, hole, side, reply = it.hole),
        Some(it) => t!(threat_after_capture, hole, side, stones = it.stones(), reply = it.hole),
    }
}

/// Gives the counts for three of the positional principles, after the previewed move.
pub fn counts_after(preview: &Preview) -> String {
    let [safe, playable, aimed] =
        [Principle::FillTheFront, Principle::MovesInHand, Principle::TakeAim]
            .map(|one| preview.count(one));
    let filled =
        preview.own_holes().filter(|&(hole, stones)| hole.is_inner() && stones > 0).count();
    t!(threat_counts, hole = preview.trace.hole, filled, safe, playable, aimed)
}

/// Describes the capture or win that the opponent gets with `reply` after `hole`.
pub fn allows(hole: Hole, reply: &Threat) -> String {
    let (side, answer) = (reply.hole.owner(), reply.hole);
    match &reply.capture {
        Some(capture) if !reply.wins => {
            let (stones, columns) = (capture.stones, columns(capture));
            t!(wrong_allows_capture, hole, side, reply = answer, stones, columns)
        }
        _ => t!(wrong_allows_win, hole, side, reply = answer),
    }
}

/// What is proved of a move: "wins", "loses in 3", or nothing.
pub fn proof(found: &MoveAnalysis) -> String {
    match (found.proved, found.moves_to_end()) {
        (None, _) => String::new(),
        (Some(Proved::Win), None) => t!(proof_wins).into(),
        (Some(Proved::Loss), None) => t!(proof_loses).into(),
        (Some(Proved::Win), Some(moves)) => t!(proof_wins_in, moves),
        (Some(Proved::Loss), Some(moves)) => t!(proof_loses_in, moves),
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
