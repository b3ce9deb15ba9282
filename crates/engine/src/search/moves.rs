//! The moves of one node that have yet to be searched. Each is scored only when it is needed,
//! because evaluating takes most of the search's time.

use hus_rules::{Pits, Position, RING};

use super::eval_cache::CachedScores;
use crate::simd::largest;

#[derive(Clone, Copy)]
pub struct Candidate {
    pub pit: usize,
    pub score: i32,
}

impl Candidate {
    pub fn or_better(self, other: Candidate) -> Candidate {
        if other.score > self.score { other } else { self }
    }
}

/// A set of pits, each with a number, from which the highest is taken first.
/// Picking the best each time beats sorting, because most nodes take only one or two.
pub struct Ranking([i16; RING]);

impl Ranking {
    const ABSENT: i16 = i16::MIN;
    pub const EMPTY: Ranking = Ranking([Ranking::ABSENT; RING]);

    pub fn insert(&mut self, pit: usize, score: i16) {
        self.0[pit % RING] = score;
    }

    pub fn remove(&mut self, pit: usize) {
        self.insert(pit, Ranking::ABSENT);
    }

    pub fn best(&self) -> Option<Candidate> {
        let (pit, score) = largest(&self.0);
        (score != Ranking::ABSENT).then_some(Candidate { pit, score: score.into() })
    }
}

pub struct Moves {
    /// By static score.
    pub scored: Ranking,
    pub unscored: Pits,
    /// The unscored moves by promise, once one of them has been wanted.
    order: Option<Ranking>,
}

impl Moves {
    /// Every move but `except`.
    pub fn of(position: &Position, cached: CachedScores, except: Option<usize>) -> Moves {
        let mut pits = position.pits();
        pits.remove_if(except.unwrap_or(0), except.is_some());
        let mut moves = Moves { scored: Ranking::EMPTY, unscored: pits, order: None };
        for pit in pits {
            let score = cached.get(pit);
            moves.scored.insert(pit, score.unwrap_or(Ranking::ABSENT));
            moves.unscored.remove_if(pit, score.is_some());
        }
        moves
    }

    /// The most promising of the moves that have no score. `order` is called at most once a node.
    pub fn take_unscored(&mut self, order: impl FnOnce(Pits) -> Ranking) -> Option<usize> {
        if self.unscored.len() == 0 {
            return None;
        }
        let order = self.order.get_or_insert_with(|| order(self.unscored));
        let pit = order.best()?.pit;
        order.remove(pit);
        self.unscored.remove_if(pit, true);
        Some(pit)
    }
}
