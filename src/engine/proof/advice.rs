//! A second opinion for dear positions. Costs are guessed at a glance, and the guess can prefer a
//! move that a search sees through; the dearer the position, the deeper it is searched.

use crate::{
    engine::{Limits, Question, Searcher},
    rules::{Position, Rules},
};

/// No advice is taken about a position that has cost, or should cost, fewer nodes than this.
const WORTH_ADVICE: f64 = 10_000.0;
/// The part of that effort that a search may add.
const SHARE: f64 = 0.2;
/// The advised move is kept until it looks this many times dearer than another.
const TRUST: f64 = 20.0;
const LONGEST_SEARCH: f64 = 2e7;

#[derive(Clone, Copy, Debug, Default)]
pub struct Advice {
    pit: u8,
    /// 0 for none. It is renewed each time that the effort has grown fourfold.
    level: u8,
}

impl Advice {
    /// Searches again if `effort` has outgrown the last search. Returns the nodes spent.
    pub fn renew(
        &mut self,
        rules: &Rules,
        position: &Position,
        effort: f64,
        limits: &Limits,
    ) -> u64 {
        let effort = effort.min(LONGEST_SEARCH / SHARE);
        let Some(level) = ((effort / WORTH_ADVICE) as u64)
            .checked_ilog(4)
            .map(|level| level as u8 + 1)
            .filter(|&level| level > self.level)
        else {
            return 0;
        };
        let limits = Limits { nodes: Some((SHARE * effort) as u64), ..limits.clone() };
        let mut searcher = Searcher::default();
        searcher.set_hash(1);
        let Some(found) = searcher.best(&Question::new(*rules, *position), &limits) else {
            return 0;
        };
        *self = Advice { pit: found.best().pit(position.holes()) as u8, level };
        found.nodes
    }

    /// What a move's cost is multiplied by when moves are compared.
    pub fn weight(self, pit: usize) -> f64 {
        if self.level > 0 && pit != usize::from(self.pit) { TRUST } else { 1.0 }
    }
}
