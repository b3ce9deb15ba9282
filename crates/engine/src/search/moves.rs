//! The moves of one node that have yet to be searched. Each is scored only when it is needed,
//! because evaluating takes most of the search's time.

use hus_rules::{Pits, Position, RING, Rules};

use super::memory::CachedScores;
use crate::{eval::gains_by_pit, simd::largest};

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

/// What each stone that a move would capture is worth in history.
const CAPTURE: i16 = 72;
/// At each cutoff every move's history loses one part in this many, and that move's gains the bonus.
const HISTORY_DECAY: i16 = 8;
const HISTORY_BONUS: i16 = 56;

/// By side and pit, how often the move has lately caused a cutoff.
pub struct History([[i16; RING]; 2]);

impl History {
    pub const NONE: History = History([[0; RING]; 2]);

    pub fn add_cutoff(&mut self, position: &Position, pit: usize) {
        let history = &mut self.0[position.turn().index()];
        for count in history.iter_mut() {
            *count -= (*count + HISTORY_DECAY - 1) / HISTORY_DECAY;
        }
        history[pit] += HISTORY_BONUS;
    }

    /// `pits`, in the order most likely to find a good move early.
    pub fn order(&self, rules: &Rules, position: &Position, pits: Pits) -> Ranking {
        let gains = gains_by_pit(rules, position);
        let history = &self.0[position.turn().index()];
        let mut order = Ranking::EMPTY;
        for pit in pits {
            order.insert(pit, CAPTURE * i16::from(gains[pit]) + history[pit]);
        }
        order
    }
}
