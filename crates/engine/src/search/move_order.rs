//! Guessing which moves are good, without playing them.

use hus_rules::{Pits, Position, RING, Rules};

use super::moves::Ranking;
use crate::eval::gains_by_pit;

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
