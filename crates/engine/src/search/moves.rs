//! Move ordering: the moves of a node that have yet to be searched, and the history heuristic. A
//! move is evaluated only when its score is needed, because evaluation takes most of the search's
//! time.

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

/// A set of pits with a score for each, from which the highest is taken first. Finding the maximum
/// each time is faster than sorting, because most nodes take only one or two moves.
#[derive(Clone)]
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

impl Iterator for Ranking {
    type Item = usize;

    /// Removes and returns the pit with the highest score.
    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let pit = self.best()?.pit;
        self.remove(pit);
        Some(pit)
    }
}

pub struct Moves {
    /// The moves that have been evaluated, ranked by static score.
    pub scored: Ranking,
    pub unscored: Pits,
    /// The order in which to evaluate the unscored moves. It is computed when first needed.
    order: Option<Ranking>,
}

impl Moves {
    /// Returns every legal move but `except`. Those with a score in `cached` start as scored.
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

    /// Removes and returns the most promising unscored move. `order` is called at most once for
    /// each node.
    pub fn take_unscored(&mut self, order: impl FnOnce(Pits) -> Ranking) -> Option<usize> {
        if self.unscored.len() == 0 {
            return None;
        }
        let pit = self.order.get_or_insert_with(|| order(self.unscored)).next()?;
        self.unscored.remove_if(pit, true);
        Some(pit)
    }
}

/// The bonus in move ordering, in history points, for each stone that a move would capture.
const CAPTURE: i16 = 72;
/// At each cutoff, the history of all the mover's pits decays by 1/`HISTORY_DECAY`, and the pit
/// that caused the cutoff gains `HISTORY_BONUS`.
const HISTORY_DECAY: i16 = 8;
const HISTORY_BONUS: i16 = 56;

/// The history heuristic: for each side and pit, a score for how often that move has recently
/// caused a cutoff.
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

    /// Ranks `pits` by estimated captures and history, so that a good move is likely to come early.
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
