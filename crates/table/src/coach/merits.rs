//! What is good about a move.

use hus_engine::{Analysis, MoveAnalysis, Proved};
use hus_rules::{Hole, MoveTrace, Rules};

use super::{
    principles::{self, Preview, Principle},
    threats::{self, Capture, Threat},
};

/// A player does not wonder why a smaller capture is allowed.
const FEWEST_STONES_TO_EXPLAIN: u32 = 4;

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
    /// The biggest capture in reply gets smaller.
    ReducesThreat {
        from: u32,
        to: u32,
    },
    /// The biggest capture in reply.
    AllowsOnly {
        stones: u32,
    },
    /// After the biggest capture in reply, the mover can capture at least as much.
    TakesBack {
        gives: u32,
        takes: u32,
    },
    Threatens {
        with: Hole,
        stones: u32,
    },
    /// In columns of their own.
    ThreatensTwice([Threat; 2]),
    /// The move `bait` would take some stones, and give more.
    Declines {
        bait: Hole,
        takes: u32,
        gives: u32,
    },
    LeavesNothingToCapture,
    /// The principle is what sets it apart.
    Follows(Principle),
    /// The principles would have chosen the worse move.
    Exception,
    WinsAtOnce,
    /// In the mover's own moves, where that is known.
    WinsByForce {
        moves: Option<u32>,
    },
    /// The game is lost, and no other move makes it last longer.
    HoldsOutLongest,
}

impl Merit {
    /// Without the size of the threat that stood before the move. Beside what another move let the
    /// opponent capture, that number would read as a contradiction.
    fn without_the_old_threat(self) -> Merit {
        match self {
            Merit::StopsCapture { .. } => Merit::LeavesNothingToCapture,
            Merit::ReducesThreat { to, .. } => Merit::AllowsOnly { stones: to },
            other => other,
        }
    }
}

/// What a player can check on the board.
pub fn on_the_board(rules: &Rules, trace: &MoveTrace) -> Vec<Merit> {
    let outcome = if trace.after.is_lost() {
        Some(Merit::WinsAtOnce)
    } else {
        threat_met_or_made(rules, trace)
    };
    Capture::by(trace).map(Merit::Captures).into_iter().chain(outcome).collect()
}

/// What a player can check of the move `better`, beside the `worse` one that was played.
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

/// What the engine has proved of `found`, one of the moves of `analysis`.
pub fn proved(analysis: &Analysis, found: &MoveAnalysis) -> Option<Merit> {
    let lasts_longest = analysis.moves().iter().all(|other| other.score <= found.score);
    match (found.proved, found.moves_to_end()) {
        _ if found.wins_at_once() => None,
        (Some(Proved::Win), moves) => Some(Merit::WinsByForce { moves }),
        (Some(Proved::Loss), Some(_)) if lasts_longest => Some(Merit::HoldsOutLongest),
        _ => None,
    }
}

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
