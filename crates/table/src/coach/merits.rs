//! What is good about a move.

use hus_engine::{Analysis, MoveAnalysis, Proved};
use hus_rules::{Hole, MoveTrace, Rules};

use super::{
    principles::{self, Preview, Principle},
    threats::{self, Capture, Threat},
};

/// A capture that the move allows is explained by [`Merit::TakesBack`] only if it is at least this
/// big. A player does not wonder why a smaller one is allowed.
const FEWEST_STONES_TO_EXPLAIN: u32 = 4;

/// One reason why a move is good.
#[derive(Clone, Debug, PartialEq)]
pub enum Merit {
    Captures(Capture),
    StopsWin {
        threat: Hole,
    },
    StopsCapture {
        threat: Hole,
        stones: u32,
    },
    /// The move reduces the opponent's biggest capture from `from` stones to `to`.
    ReducesThreat {
        from: u32,
        to: u32,
    },
    /// After the move, the opponent can capture at most this many stones.
    AllowsOnly {
        stones: u32,
    },
    /// The opponent's biggest capture takes `gives` stones, but the mover can then capture `takes`,
    /// which is at least as many.
    TakesBack {
        gives: u32,
        takes: u32,
    },
    Threatens {
        with: Hole,
        stones: u32,
    },
    /// The move threatens two captures that have no column in common.
    ThreatensTwice([Threat; 2]),
    /// The move avoids `bait`, which would capture `takes` stones but let the opponent capture
    /// `gives`.
    Declines {
        bait: Hole,
        takes: u32,
        gives: u32,
    },
    LeavesNothingToCapture,
    /// This principle is the main reason why the move is better than the alternatives.
    Follows(Principle),
    /// The move is better although the principles favour the worse move.
    Exception,
    WinsAtOnce,
    /// The move is proved to win. `moves` counts the mover's own moves until the win, if known.
    WinsByForce {
        moves: Option<u32>,
    },
    /// The game is lost, and no other move makes it last longer.
    HoldsOutLongest,
}

impl Merit {
    /// Drops the size of the threat that existed before the move. A review also says how much the
    /// played move let the opponent capture, and the two numbers would seem to contradict each
    /// other.
    fn without_the_old_threat(self) -> Merit {
        match self {
            Merit::StopsCapture { .. } => Merit::LeavesNothingToCapture,
            Merit::ReducesThreat { to, .. } => Merit::AllowsOnly { stones: to },
            other => other,
        }
    }
}

/// Returns the merits of a move that a player can verify on the board, without a search.
pub fn on_the_board(rules: &Rules, trace: &MoveTrace) -> Vec<Merit> {
    let outcome = if trace.after.is_lost() {
        Some(Merit::WinsAtOnce)
    } else {
        threat_met_or_made(rules, trace)
    };
    Capture::by(trace).map(Merit::Captures).into_iter().chain(outcome).collect()
}

/// Returns the merits of the move `better`, compared with the `worse` move that was played. A
/// player can verify all of them without a search.
pub fn over(rules: &Rules, better: &MoveTrace, worse: Hole) -> Vec<Merit> {
    let merits = on_the_board(rules, better).into_iter().map(Merit::without_the_old_threat);
    let [own, played] = [better.hole, worse]
        .map(|hole| Preview::of_hole(rules, &better.before, hole).expect("both moves are legal"));
    let reason = principles::reason_between(rules, &own, &played);
    let is_exception = !better.after.is_lost() && played.total() > own.total();
    merits
        .chain(reason.map(Merit::Follows))
        .chain(is_exception.then_some(Merit::Exception))
        .collect()
}

/// Returns the merit, if any, that follows from the engine's proof for `found`, which is one of the
/// moves of `analysis`.
pub fn proved(analysis: &Analysis, found: &MoveAnalysis) -> Option<Merit> {
    let lasts_longest = analysis.moves().iter().all(|other| other.score <= found.score);
    match (found.proved, found.moves_to_end()) {
        _ if found.wins_at_once() => None,
        (Some(Proved::Win), moves) => Some(Merit::WinsByForce { moves }),
        (Some(Proved::Loss), Some(_)) if lasts_longest => Some(Merit::HoldsOutLongest),
        _ => None,
    }
}

/// Returns the move's most important effect on threats: one that it stops or reduces, or one that
/// it creates.
fn threat_met_or_made(rules: &Rules, trace: &MoveTrace) -> Option<Merit> {
    let reply = threats::worst(rules, &trace.after);
    let taken_back = reply.as_ref().and_then(|reply| taking_back(rules, trace, reply));
    let (reply_wins, to) = reply.map_or((false, 0), |reply| (reply.wins, reply.stones()));
    let old = threats::worst(rules, &trace.before.passed());
    if let Some(old) = old.as_ref().filter(|old| old.wins && !reply_wins) {
        return Some(Merit::StopsWin { threat: old.hole });
    } else if taken_back.is_some() {
        return taken_back;
    } else if let Some(old) = old {
        let (threat, from) = (old.hole, old.stones());
        if to == 0 && from > 0 {
            return Some(Merit::StopsCapture { threat, stones: from });
        } else if to < from {
            return Some(Merit::ReducesThreat { from, to });
        }
    }
    let follow_up = threats::worst(rules, &trace.after.passed());
    match follow_up {
        Some(next @ Threat { capture: Some(_), .. }) if trace.summary.captured == 0 => {
            Some(Merit::Threatens { with: next.hole, stones: next.stones() })
        }
        _ => (to == 0).then_some(Merit::LeavesNothingToCapture),
    }
}

fn taking_back(rules: &Rules, trace: &MoveTrace, reply: &Threat) -> Option<Merit> {
    let (after_reply, _) = trace.after.play(rules, reply.hole).ok()?;
    let (gives, takes) = (reply.stones(), threats::worst(rules, &after_reply)?.stones());
    (gives >= FEWEST_STONES_TO_EXPLAIN && takes >= gives)
        .then_some(Merit::TakesBack { gives, takes })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_loss_that_is_taken_back_is_named() {
        let position =
            "3,0,2,2,2,0,2,2/3,0,1,1,2,0,1,0/1,3,1,4,2,0,1,4/1,1,3,0,3,3,0,0 n 7".parse().unwrap();
        let trace = MoveTrace::of(&Rules::default(), &position, "D7".parse().unwrap()).unwrap();
        let expected = Merit::TakesBack { gives: 4, takes: 11 };
        assert_eq!(threat_met_or_made(&Rules::default(), &trace), Some(expected));
    }

    #[test]
    fn a_threat_that_is_met_is_named() {
        let position = "0,2,0,0/1,0,0,0/2,0,0,0/3,0,0,0 s".parse().unwrap();
        let trace = MoveTrace::of(&Rules::default(), &position, "B1".parse().unwrap()).unwrap();
        let threat = "D2".parse().unwrap();
        assert_eq!(threat_met_or_made(&Rules::default(), &trace), Some(Merit::StopsWin { threat }));
    }
}
