//! Runs a short alpha-beta search to bias the move order where a proof is expensive.
//!
//! Cost estimates do not look ahead, so the search minimises the estimate at its horizon. It is
//! longer for a position with more *effort*: the nodes already spent on its proof, plus the
//! estimate of those still needed.

use std::sync::Mutex;

use hus_rules::{Position, Rules};

use super::estimator::CostEstimator;
use crate::{
    eval::{Basis, Evaluation},
    limits::Limits,
    lock::locked,
    root::SearchRoot,
    search::Search,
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
const MOST_EFFORT: f64 = 2e9;
/// The prover stays with the search's best move until that looks this many times as expensive as
/// another move.
pub const BIAS: f64 = 20.0;

/// The move that an alpha-beta search preferred, which the prover then favours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MoveBias {
    pub pit: u8,
    /// 0 if there has been no search, and so no bias. The level rises by one, and the search is
    /// repeated, each time the effort has grown fourfold.
    pub level: u8,
}

impl MoveBias {
    /// Returns the factor by which the cost of `pit` is multiplied when moves are compared: 1 for
    /// the favoured move, and more for the others if there is a bias.
    pub fn weight(self, position: &Position, pit: usize) -> f64 {
        match self.level {
            _ if pit == usize::from(self.pit) => 1.0,
            0 => 1.0,
            // On short rows a long search sees most of the game, so the bias grows with the
            // search's length.
            4.. if position.holes() <= SHORT_ROW => BIAS.powi(i32::from(self.level) - 2),
            _ => BIAS,
        }
    }
}

/// A pool of alpha-beta searches, at most one for each thread and attacker. They are reused so that
/// their transposition tables help with positions further down a line.
pub struct SearchPool {
    idle: [Mutex<Vec<Search<'static>>>; 2],
    hash_mb: usize,
}

impl SearchPool {
    pub fn new(hash_mb: usize) -> SearchPool {
        SearchPool { idle: Default::default(), hash_mb }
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
        let idle = &self.idle[position.turn().index()];
        let reused = locked(idle).pop();
        let mut search = reused.unwrap_or_else(|| cost_search(rules, position, self.hash_mb));
        let found = search.best(&SearchRoot::new(*rules, *position), &for_effort(position, effort, limits));
        locked(idle).push(search);
        let Some(found) = found else { return 0 };
        // If the search was stopped or ran out of time, leave `bias` unchanged, so that the search
        // is repeated when the proof is resumed.
        if !limits.reached(0) {
            *bias = MoveBias { pit: position.pit(found.best()) as u8, level };
        }
        found.nodes
    }
}

/// Returns a search for the move by which the mover's win is cheapest to prove.
pub fn cost_search(rules: &Rules, position: &Position, hash_mb: usize) -> Search<'static> {
    let basis = Basis::ProofCost { estimator: CostEstimator::of(rules), attacker: position.turn() };
    Search::new(Evaluation::by(basis), hash_mb)
}

/// Returns `limits` with the node limit for a search of a position that has this much `effort`.
pub fn for_effort(position: &Position, effort: f64, limits: &Limits) -> Limits {
    let shortest =
        if position.holes() <= SHORT_ROW { SHORTEST_ON_SHORT_ROWS } else { SHORTEST_SEARCH };
    let nodes = shortest * (effort / LEAST_EFFORT).powf(GROWTH_POWER);
    Limits { nodes: Some(nodes as u64), ..limits.clone() }
}
