//! Runs a short alpha-beta search to bias the move order where a proof is expensive.
//!
//! Cost estimates are static, and can prefer a move that a search refutes. The more a position
//! has cost, the longer it is searched.

use crate::{
    engine::{limits::Limits, root::SearchRoot, search::Search},
    rules::{Position, Rules},
};

/// A position that has cost, or should cost, fewer nodes than this is not searched.
const LEAST_EFFORT: f64 = 10_000.0;
/// The part of that effort that a search may add.
const SHARE: f64 = 0.2;
/// The search's move is kept until it looks this many times as expensive as another.
const BIAS: f64 = 20.0;
const LONGEST_SEARCH: f64 = 2e7;

#[derive(Clone, Copy, Debug, Default)]
pub struct MoveBias {
    pit: u8,
    /// 0 for no bias. The search is repeated each time that the effort has grown fourfold.
    level: u8,
}

impl MoveBias {
    /// Searches again if `effort` has outgrown the last search. Returns the nodes spent.
    pub fn renew(
        &mut self,
        rules: &Rules,
        position: &Position,
        effort: f64,
        limits: &Limits,
    ) -> u64 {
        let effort = effort.min(LONGEST_SEARCH / SHARE);
        let level = ((effort / LEAST_EFFORT) as u64).checked_ilog(4).map_or(0, |log| log as u8 + 1);
        if level <= self.level {
            return 0;
        }
        let limits = Limits { nodes: Some((SHARE * effort) as u64), ..limits.clone() };
        let mut search = Search::default();
        search.set_hash(1);
        let Some(found) = search.best(&SearchRoot::new(*rules, *position), &limits) else {
            return 0;
        };
        *self = MoveBias { pit: position.pit(found.best()) as u8, level };
        found.nodes
    }

    /// What a move's cost is multiplied by when moves are compared.
    pub fn weight(self, pit: usize) -> f64 {
        if self.level > 0 && pit != usize::from(self.pit) { BIAS } else { 1.0 }
    }
}
