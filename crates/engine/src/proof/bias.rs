//! Runs a short alpha-beta search to bias the move order where a proof is expensive.
//!
//! Cost estimates are static, and can prefer a move that a search refutes. The more a position
//! has cost, the longer it is searched.

use std::sync::Mutex;

use hus_rules::{Position, Rules};

use crate::{
    limits::Limits,
    lock::locked,
    root::SearchRoot,
    search::{Search, SearchResult},
};

/// A position that has cost, or should cost, fewer nodes than this is not searched.
const LEAST_EFFORT: f64 = 10_000.0;
const SHORTEST_SEARCH: f64 = 2000.0;
const SHORT_ROW: usize = 8;
/// Most estimates are good there, and need less help.
const SHORTEST_ON_SHORT_ROWS: f64 = 400.0;
/// Searches grow more slowly than the effort, because every position on a line pays for its own.
const GROWTH_POWER: f64 = 0.75;
const MOST_EFFORT: f64 = 2e9;
/// The search's move is kept until it looks this many times as expensive as another.
pub const BIAS: f64 = 20.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MoveBias {
    pub pit: u8,
    /// 0 for no bias. The search is repeated each time that the effort has grown fourfold.
    pub level: u8,
}

impl MoveBias {
    /// What a move's cost is multiplied by when moves are compared.
    pub fn weight(self, position: &Position, pit: usize) -> f64 {
        match self.level {
            _ if pit == usize::from(self.pit) => 1.0,
            0 => 1.0,
            // A long search sees most of a game on short rows, so the longer it is the more it counts.
            4.. if position.holes() <= SHORT_ROW => BIAS.powi(i32::from(self.level) - 2),
            _ => BIAS,
        }
    }
}

/// Keeps a search for each thread, whose table then serves the positions further down a line.
pub struct SearchPool {
    idle: Mutex<Vec<Search<'static>>>,
    hash_mb: usize,
}

impl SearchPool {
    pub fn new(hash_mb: usize) -> SearchPool {
        SearchPool { idle: Mutex::default(), hash_mb }
    }

    /// Searches again if `effort` has outgrown the search that gave `bias`. Returns the nodes spent.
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
        let Some(found) = self.search(rules, position, effort, limits) else { return 0 };
        // A search that ran out of time is made again when the proof goes on.
        if !limits.reached(0) {
            *bias = MoveBias { pit: position.pit(found.best()) as u8, level };
        }
        found.nodes
    }

    /// A search as long as a proof of `effort` nodes deserves.
    pub fn search(
        &self,
        rules: &Rules,
        position: &Position,
        effort: f64,
        limits: &Limits,
    ) -> Option<SearchResult> {
        let shortest =
            if position.holes() <= SHORT_ROW { SHORTEST_ON_SHORT_ROWS } else { SHORTEST_SEARCH };
        let nodes = shortest * (effort / LEAST_EFFORT).powf(GROWTH_POWER);
        let limits = Limits { nodes: Some(nodes as u64), ..limits.clone() };
        let mut search = locked(&self.idle).pop().unwrap_or_default();
        search.set_hash(self.hash_mb);
        let found = search.best(&SearchRoot::new(*rules, *position), &limits);
        locked(&self.idle).push(search);
        found
    }
}
