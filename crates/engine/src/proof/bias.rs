//! Runs a short alpha-beta search to bias the move order where a proof is expensive.
//!
//! Cost estimates do not look ahead, so they can prefer a move that a search refutes. Where the
//! attacker is clearly ahead, the search minimises the estimated cost at its horizon. Elsewhere the
//! estimates are poor, and it looks for the best move as in play. The search is longer for a position
//! with more *effort*: the nodes already spent on its proof, plus the estimate of those still needed.

use std::sync::Mutex;

use hus_rules::{Position, Rules, Side};

use super::estimator::CostEstimator;
use crate::{
    eval::{Basis, Evaluation},
    limits::Limits,
    lock::locked,
    root::SearchRoot,
    search::{Search, SearchResult},
};

/// A position whose effort is below this many nodes gets no alpha-beta search.
const LEAST_EFFORT: f64 = 2000.0;
/// The nodes of the search at [`LEAST_EFFORT`].
const SHORTEST_SEARCH: f64 = 300.0;
const SHORT_ROW: usize = 8;
/// Replaces [`SHORTEST_SEARCH`] on rows of up to [`SHORT_ROW`] holes, where most cost estimates are
/// good and need less correction.
const SHORTEST_ON_SHORT_ROWS: f64 = 60.0;
/// A search's length grows as the effort to this power. It is below 1 because every position on a
/// line runs a search of its own.
const GROWTH_POWER: f64 = 0.75;
/// The attacker is clearly ahead if the value network gives it at least this score.
const CLEARLY_AHEAD: i32 = 300;
const MOST_EFFORT: f64 = 2e9;
/// The prover stays with the search's best move until that looks this many times as expensive as
/// another move.
pub const BIAS: f64 = 20.0;
/// Replaces [`BIAS`] where the attacker is not clearly ahead. There a move that only looks cheap can
/// lead into a level game, whose proof has no end.
const FIRM_BIAS: f64 = 10_000.0;

/// The move that an alpha-beta search preferred, which the prover then favours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MoveBias {
    pub pit: u8,
    /// 0 if there has been no search, and so no bias. The level rises by one, and the search is
    /// repeated, each time the effort has grown fourfold.
    pub level: u8,
    /// Whether [`FIRM_BIAS`] applies.
    pub is_firm: bool,
}

impl MoveBias {
    /// Returns the factor by which the cost of `pit` is multiplied when moves are compared: 1 for
    /// the favoured move, and more for the others if there is a bias.
    pub fn weight(self, position: &Position, pit: usize) -> f64 {
        let least = if self.is_firm { FIRM_BIAS } else { BIAS };
        match self.level {
            _ if pit == usize::from(self.pit) => 1.0,
            0 => 1.0,
            // On short rows a long search sees most of the game, so from level 4 on each
            // level multiplies the bias by `BIAS` again.
            4.. if position.holes() <= SHORT_ROW => BIAS.powi(i32::from(self.level) - 2).max(least),
            _ => least,
        }
    }
}

/// Whether the mover is so far ahead, without looking at any move, that cost estimates are of use.
pub fn is_clearly_ahead(rules: &Rules, position: &Position) -> bool {
    Evaluation::by(Basis::Network).evaluate(rules, position) >= CLEARLY_AHEAD
}

/// What an alpha-beta search looks for.
#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    BestMove,
    /// The move by which this side's win is cheapest to prove.
    CheapestWin(Side),
}

impl Goal {
    pub const COUNT: usize = 3;

    pub fn new_search(self, rules: &Rules, hash_mb: usize) -> Search<'static> {
        let basis = match self {
            Goal::BestMove => Basis::Network,
            Goal::CheapestWin(attacker) => {
                Basis::ProofCost { estimator: CostEstimator::of(rules), attacker }
            }
        };
        Search::new(Evaluation::by(basis), hash_mb)
    }
}

/// A pool of alpha-beta searches, at most one for each thread and goal. They are reused so that
/// their transposition tables help with positions further down a line.
pub struct SearchPool {
    idle: Mutex<Vec<(Goal, Search<'static>)>>,
    hash_mb: usize,
}

impl SearchPool {
    pub fn new(hash_mb: usize) -> SearchPool {
        SearchPool { idle: Mutex::default(), hash_mb }
    }

    /// Runs a new search and updates `bias`, if `effort` has reached a higher level than that of
    /// `bias`. Returns the nodes spent.
    pub fn renew(
        &self,
        bias: &mut MoveBias,
        rules: &Rules,
        position: &Position,
        effort: f64,
        limits: &Limits,
    ) -> u64 {
        let effort = effort.min(MOST_EFFORT);
        let steps = ((effort / LEAST_EFFORT) as u64).checked_ilog(4);
        let level = steps.map_or(0, |steps| steps as u8 + 1);
        if level <= bias.level || position.pits().len() < 2 {
            return 0;
        }
        let is_ahead = is_clearly_ahead(rules, position);
        let goal = if is_ahead { Goal::CheapestWin(position.turn()) } else { Goal::BestMove };
        let Some(found) = self.search(goal, rules, position, effort, limits) else { return 0 };
        // If the search was stopped or ran out of time, leave `bias` unchanged, so that the search
        // is repeated when the proof is resumed.
        if !limits.reached(0) {
            *bias = MoveBias { pit: position.pit(found.best()) as u8, level, is_firm: !is_ahead };
        }
        found.nodes
    }

    /// Runs an alpha-beta search whose node limit grows with `effort`. Returns `None` if the mover
    /// has lost.
    pub fn search(
        &self,
        goal: Goal,
        rules: &Rules,
        position: &Position,
        effort: f64,
        limits: &Limits,
    ) -> Option<SearchResult> {
        let shortest =
            if position.holes() <= SHORT_ROW { SHORTEST_ON_SHORT_ROWS } else { SHORTEST_SEARCH };
        let nodes = shortest * (effort / LEAST_EFFORT).powf(GROWTH_POWER);
        let limits = Limits { nodes: Some(nodes as u64), ..limits.clone() };
        let idle = locked(&self.idle).extract_if(.., |(its_goal, _)| *its_goal == goal).next();
        let mut search = idle.map_or_else(|| goal.new_search(rules, self.hash_mb), |idle| idle.1);
        let found = search.best(&SearchRoot::new(*rules, *position), &limits);
        locked(&self.idle).push((goal, search));
        found
    }
}
