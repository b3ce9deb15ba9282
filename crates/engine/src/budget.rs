//! How much work an analysis may do. Hints, the analysis panel, reviews, `best` and UGI differ only
//! in their [`Budget`]. The share of the work that goes to proofs is decided only here.

use std::time::Duration;

use hus_rules::Rules;

use crate::{chances::CHANCE_NODES, proof::book, search::Scope};

/// The node limit of a hint's main search, which finds the expected lines and any win that is a few
/// moves away.
const HINT_NODES: u64 = 20_000;
/// The same for a review's first pass. The faults that it explains are searched again, as by a hint.
const REVIEW_NODES: u64 = 4000;
/// The node limit of the search for each move that is added to a short line.
pub const LINE_NODES: u64 = 20_000;
/// The longest game, in moves, that is reviewed at full effort. A longer game gets fewer nodes for
/// each position, so that its review still takes only seconds.
const LONGEST_FULL_REVIEW: u64 = 300;
/// The time for the analysis panel's first timed round. Each round takes twice as long as the last,
/// and they end after about 30 s in all, so that an unattended window stops using the CPU.
const FIRST_PANEL_ROUND: Duration = Duration::from_secs(1);
const PANEL_ROUNDS: u32 = 5;

/// Enough time to prove a position that a book leaves out, even on a slow machine.
pub const PROOF_TIME: Duration = Duration::from_millis(1800);
/// Converts a time allowance to nodes. It is below the prover's real speed on one core, so that a
/// proof that fits the node limit usually also finishes in time.
const PROOF_NODES_PER_SECOND: f64 = 2e6;
/// The fraction of the prover's allowance for proving the position itself. Proofs of its individual
/// moves share what is left.
pub const POSITION_SHARE: f64 = 0.8;
/// An allowance whose [`POSITION_SHARE`] is enough to prove a position that a book leaves out.
const QUICK_PROOF_NODES: u64 = (book::AFFORDABLE_NODES as f64 / POSITION_SHARE) as u64;
const REVIEW_PROOF_NODES_PER_GAME: u64 = 5_000_000;

/// The limits for one analysis. The search ends as soon as it reaches `depth`, `nodes` or `time`.
/// Without `time`, and on one thread, the analysis is the same on every run.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    pub scope: Scope,
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    pub time: Option<Duration>,
    /// The node limit for estimating the chance after each move. If `None`, chances are derived
    /// from the main search's scores.
    pub(crate) chance_nodes: Option<u64>,
    proofs: ProofPolicy,
}

/// When the book and the prover are used, and for how long.
#[derive(Clone, Copy, Debug, PartialEq)]
enum ProofPolicy {
    Never,
    /// On any board, for this many nodes.
    Nodes(u64),
    /// On any board, for a share of the time.
    Timed,
    TimedOnSolvedBoards,
    /// On solved boards. Where the book is whole, it is for at least [`PROOF_TIME`], even if that
    /// exceeds the budget's time.
    OnSolvedBoardsEvenIfLate,
}

/// What the prover may spend on one analysis.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ProofAllowance {
    pub nodes: u64,
    pub time: Option<Duration>,
}

impl Budget {
    /// The least that a review searches, however long the game is.
    pub const FEWEST_NODES: u64 = 10;

    /// Ranks every move as a hint does, and spends the rest of `time` on proofs and longer lines.
    pub fn timed(time: Duration) -> Budget {
        Budget { nodes: None, time: Some(time), proofs: ProofPolicy::Timed, ..Budget::hint() }
    }

    /// Ranks every move as a hint does, and gives `nodes` each to proofs and to the search.
    pub fn repeatable(nodes: u64) -> Budget {
        Budget { nodes: Some(nodes), proofs: ProofPolicy::Nodes(nodes), ..Budget::hint() }
    }

    /// The budgets for successive rounds of the live analysis panel: a quick one, and then ever
    /// longer ones.
    pub fn panel_rounds() -> impl Iterator<Item = Budget> {
        let timed = (0..PANEL_ROUNDS).map(|round| Budget::timed(FIRST_PANEL_ROUND * (1 << round)));
        std::iter::once(Budget::hint()).chain(timed)
    }

    /// On a board with a whole book, this is enough to follow the proof.
    pub fn hint() -> Budget {
        Budget { nodes: Some(HINT_NODES), ..Budget::review(1) }
    }

    /// The budget for a review's first pass over each position, in a game of `length` moves. It
    /// searches and proves less than a hint. Its chances are the same as a hint's, unless the game is
    /// longer than `LONGEST_FULL_REVIEW`.
    pub fn review(length: usize) -> Budget {
        let length = length.max(1) as u64;
        let share = |nodes: u64| {
            (nodes * LONGEST_FULL_REVIEW / length.max(LONGEST_FULL_REVIEW))
                .max(Budget::FEWEST_NODES)
        };
        Budget {
            scope: Scope::EveryMove,
            depth: None,
            nodes: Some(share(REVIEW_NODES)),
            time: None,
            chance_nodes: Some(share(CHANCE_NODES)),
            proofs: ProofPolicy::Nodes(QUICK_PROOF_NODES.min(REVIEW_PROOF_NODES_PER_GAME / length)),
        }
    }

    /// The budget for checking whether a bot has lost and should offer to resign. It is small,
    /// because a player is waiting for the bot's move.
    pub fn resignation() -> Budget {
        let proofs = ProofPolicy::Nodes(QUICK_PROOF_NODES);
        Budget { proofs, ..Budget::ugi(None, Some(CHANCE_NODES), None) }
    }

    /// The budget for the bot `best`. With `may_overrun`, the prover may exceed `time` on a board
    /// with a whole book, so that the bot does not let a proved win slip for lack of time.
    pub fn best(time: Duration, may_overrun: bool) -> Budget {
        let proofs = if may_overrun {
            ProofPolicy::OnSolvedBoardsEvenIfLate
        } else {
            ProofPolicy::TimedOnSolvedBoards
        };
        Budget { proofs, ..Budget::ugi(None, None, Some(time)) }
    }

    /// The budget for UGI's `go`. Without a time limit the prover is not used, so that node counts
    /// can be compared between runs.
    pub fn ugi(depth: Option<u32>, nodes: Option<u64>, time: Option<Duration>) -> Budget {
        let proofs =
            if time.is_some() { ProofPolicy::TimedOnSolvedBoards } else { ProofPolicy::Never };
        Budget { scope: Scope::BestMove, depth, nodes, time, chance_nodes: None, proofs }
    }

    /// Whether only a stop flag ends the search.
    pub fn is_endless(&self) -> bool {
        self.depth.is_none() && self.nodes.is_none() && self.time.is_none()
    }

    /// The longest that an analysis may take, including proofs. Panics if the budget has no time.
    #[cfg(test)]
    pub fn longest_time(&self, rules: &Rules) -> Duration {
        let proofs = self.for_proofs(rules).and_then(|allowance| allowance.time);
        self.time.unwrap().max(proofs.unwrap_or_default() + self.least_search_time().unwrap())
    }

    /// The time that the search gets however long the proofs took: a quarter of the budget's time.
    pub(crate) fn least_search_time(&self) -> Option<Duration> {
        self.time.map(|time| time / 4)
    }

    pub(crate) fn for_proofs(&self, rules: &Rules) -> Option<ProofAllowance> {
        let time = match self.proofs {
            ProofPolicy::Never => return None,
            ProofPolicy::Nodes(nodes) => return Some(ProofAllowance { nodes, time: None }),
            ProofPolicy::TimedOnSolvedBoards | ProofPolicy::OnSolvedBoardsEvenIfLate
                if book::winner(rules).is_none() =>
            {
                return None;
            }
            ProofPolicy::OnSolvedBoardsEvenIfLate if book::is_whole(rules) => {
                PROOF_TIME.max(self.time? / 4)
            }
            // `PROOF_TIME`, but at least a quarter and at most three quarters of the budget's time.
            ProofPolicy::Timed
            | ProofPolicy::TimedOnSolvedBoards
            | ProofPolicy::OnSolvedBoardsEvenIfLate => {
                PROOF_TIME.clamp(self.time? / 4, self.time? / 4 * 3)
            }
        };
        let nodes = (PROOF_NODES_PER_SECOND * time.as_secs_f64()) as u64;
        Some(ProofAllowance { nodes, time: Some(time) })
    }
}

#[cfg(test)]
mod tests {
    use hus_rules::Variant;

    use super::*;

    #[test]
    fn proofs_get_their_share_of_the_time_and_play_proves_only_solved_boards() {
        let (solved, open) = (Rules::default(), Rules::new(Variant::Tournament));
        let ms = Duration::from_millis;
        let time = |budget: Budget, rules| budget.for_proofs(rules).and_then(|share| share.time);
        assert_eq!(time(Budget::best(ms(1000), false), &solved), Some(ms(750)));
        assert_eq!(time(Budget::best(ms(1), true), &solved), Some(ms(1800)));
        let twelve = Rules::with_holes(Variant::Hus, 12).unwrap();
        assert_eq!(time(Budget::best(ms(100), true), &twelve), Some(ms(75)));
        assert_eq!(time(Budget::ugi(None, None, Some(ms(4000))), &solved), Some(ms(1800)));
        assert_eq!(time(Budget::timed(ms(40_000)), &open), Some(ms(10_000)));
        assert_eq!(Budget::best(ms(1000), true).for_proofs(&open), None);
        assert_eq!(Budget::ugi(Some(9), None, None).for_proofs(&solved), None);
    }
}
