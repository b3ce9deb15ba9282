//! Why a move got its verdict.

use hus_engine::{Analysis, Proved};
use hus_rules::{Hole, MoveTrace, Position, Rules};

use super::verdict::{ReviewedMove, Verdict};
use crate::coach::{merits::Merit, threats};

/// Below this chance, a position counts as bad whatever is played.
const BAD_POSITION: f64 = 0.2;
/// A smaller difference in stones is not what decided between two moves.
const FEWEST_STONES_THAT_MATTER: u32 = 3;

#[derive(Clone, Debug, PartialEq)]
pub enum Explanation {
    Dealt,
    WinsTheGame,
    /// `at_once` is a move that would have ended the game.
    WinsByForce {
        at_once: Option<Hole>,
    },
    /// It is proved to lose and `winning` to win, but for ordinary players they are much alike.
    GivesUpAProof {
        winning: Hole,
    },
    /// It is proved to lose, which not every move is, but it gives little away.
    LosesByForce,
    BestMove,
    AsGoodAsBest,
    GoodMove,
    /// Little worse than the best move, where that is not good either.
    BadPosition,
    Fault(Fault),
}

/// A move that gave away real chances.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub hole: Hole,
    pub verdict: Verdict,
    /// The mover's chance with the better move, and with this one.
    pub from: f64,
    pub to: f64,
    pub missed: Missed,
    /// The best answer to it.
    pub reply: Option<Hole>,
    pub proof: Option<ProofChange>,
    pub better: Hole,
    pub merits: Vec<Merit>,
}

/// What the player overlooked. None of these gives away the better move.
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
    /// The reply takes little, but then threatens more.
    ThreateningReply {
        reply: Hole,
        stones: u32,
    },
    /// Nothing shows on the board until later.
    StrongReply {
        reply: Hole,
    },
    /// It ends the game in a draw.
    Repetition,
}

/// What is proved of the position before a move, and after it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ProofChange {
    StillWins,
    WinToLoss,
    AlreadyLost,
}

/// `answers` is the analysis of the position after the move, unless the game ended there.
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
        Explanation::Fault(Fault {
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

/// The plainest thing that sets the move played apart from the better one.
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
