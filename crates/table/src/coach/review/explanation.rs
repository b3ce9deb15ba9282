//! Why a move got its verdict.

use hus_engine::{Analysis, Proved};
use hus_rules::{Hole, MoveTrace, Position, Rules};

use super::verdict::{ReviewedMove, Verdict};
use crate::coach::{merits::Merit, threats};

/// A move that is not a fault but leaves a winning chance below this is explained as played in a
/// bad position, and is not called good.
const BAD_POSITION: f64 = 0.2;
/// The smallest difference in captured or threatened stones that is given as the reason why one
/// move is worse than another.
const FEWEST_STONES_THAT_MATTER: u32 = 3;

#[derive(Clone, Debug, PartialEq)]
pub enum Explanation {
    Dealt,
    WinsTheGame,
    /// The move is proved to win. `at_once` is another move that would have won immediately.
    WinsByForce {
        at_once: Option<Hole>,
    },
    /// The move is proved to lose and `winning` is proved to win, but between ordinary players
    /// their winning chances are similar.
    GivesUpAProof {
        winning: Hole,
    },
    /// The move is proved to lose, and some other move is not, but it gives away little winning
    /// chance.
    LosesByForce,
    BestMove,
    AsGoodAsBest,
    GoodMove,
    /// The move is only slightly worse than the best, and the position is bad either way.
    BadPosition,
    BadMove(BadMove),
}

/// An inaccuracy, mistake or blunder, with the facts that explain it.
#[derive(Clone, Debug, PartialEq)]
pub struct BadMove {
    pub hole: Hole,
    pub verdict: Verdict,
    /// The mover's winning chance with the `better` move (`from`), and with the move played (`to`).
    pub from: f64,
    pub to: f64,
    pub missed: Missed,
    /// The opponent's best reply, or `None` if the move ended the game.
    pub reply: Option<Hole>,
    pub proof: Option<ProofChange>,
    pub better: Hole,
    pub merits: Vec<Merit>,
}

/// What the player overlooked. No variant names the better move, so it can be shown before the
/// player is asked to find that move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Missed {
    OwnWin,
    OwnCapture {
        stones: u32,
    },
    WinningReply {
        reply: Hole,
    },
    CapturingReply {
        reply: Hole,
        stones: u32,
    },
    /// The reply captures little or nothing, but threatens to capture this many stones next.
    ThreateningReply {
        reply: Hole,
        stones: u32,
    },
    /// The reply is strong for reasons that appear only later in the game.
    StrongReply {
        reply: Hole,
    },
    /// The move played draws the game by repetition.
    Repetition,
}

/// How a move affected the proved result of the position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ProofChange {
    StillWins,
    WinToLoss,
    AlreadyLost,
}

/// Explains the verdict on a move that was played in the position `before`. `answers` is the
/// analysis of the position after the move, or `None` if the game ended there.
pub fn explain(
    rules: &Rules,
    before: &Position,
    reviewed: &ReviewedMove,
    answers: Option<&Analysis>,
) -> Explanation {
    let (played, best, verdict) = (reviewed.played(), reviewed.analysis.best(), reviewed.verdict());
    let proof = match (reviewed.analysis.proved(), played.proved) {
        (_, Some(Proved::Win)) => Some(ProofChange::StillWins),
        (Some(Proved::Win), Some(Proved::Loss)) => Some(ProofChange::WinToLoss),
        (Some(Proved::Loss), _) => Some(ProofChange::AlreadyLost),
        _ => None,
    };
    if reviewed.is_dealt {
        Explanation::Dealt
    } else if verdict > Verdict::Good {
        let reply = answers.map(|answers| answers.best().hole);
        let [played_trace, better_trace] =
            [played.hole, best.hole].map(|hole| trace(rules, before, hole));
        Explanation::BadMove(BadMove {
            hole: played.hole,
            verdict,
            from: best.chance,
            to: played.chance,
            missed: missed(rules, &played_trace, &better_trace, reply),
            reply,
            proof,
            better: best.hole,
            merits: reviewed.merits_of(rules, before, best),
        })
    } else if played.wins_at_once() {
        Explanation::WinsTheGame
    } else if proof == Some(ProofChange::StillWins) {
        Explanation::WinsByForce { at_once: best.wins_at_once().then_some(best.hole) }
    } else if proof == Some(ProofChange::WinToLoss) {
        Explanation::GivesUpAProof { winning: best.hole }
    } else if played.proved == Some(Proved::Loss) && proof.is_none() {
        Explanation::LosesByForce
    } else if played.hole == best.hole {
        Explanation::BestMove
    } else if played.chance < BAD_POSITION {
        Explanation::BadPosition
    } else if verdict == Verdict::Best {
        Explanation::AsGoodAsBest
    } else {
        Explanation::GoodMove
    }
}

fn trace(rules: &Rules, position: &Position, hole: Hole) -> MoveTrace {
    MoveTrace::of(rules, position, hole).expect("the engine's moves are legal")
}

/// Returns the most obvious way in which the move played is worse than the `better` one.
fn missed(rules: &Rules, played: &MoveTrace, better: &MoveTrace, reply: Option<Hole>) -> Missed {
    if better.after.is_lost() {
        return Missed::OwnWin;
    }
    let Some(reply) = reply else { return Missed::Repetition };
    let answer = trace(rules, &played.after, reply);
    if answer.after.is_lost() {
        return Missed::WinningReply { reply };
    }
    let most_taken =
        |position: &Position| threats::worst(rules, position).map_or(0, |threat| threat.stones());
    let given = answer.summary.captured.saturating_sub(most_taken(&better.after));
    let not_taken = better.summary.captured.saturating_sub(played.summary.captured);
    let threatened = most_taken(&answer.after.passed());
    if given.max(not_taken) >= FEWEST_STONES_THAT_MATTER {
        if given >= not_taken {
            Missed::CapturingReply { reply, stones: answer.summary.captured }
        } else {
            Missed::OwnCapture { stones: better.summary.captured }
        }
    } else if given > 0 && answer.summary.captured >= threatened.max(FEWEST_STONES_THAT_MATTER) {
        Missed::CapturingReply { reply, stones: answer.summary.captured }
    } else if threatened >= FEWEST_STONES_THAT_MATTER {
        Missed::ThreateningReply { reply, stones: threatened }
    } else {
        Missed::StrongReply { reply }
    }
}
