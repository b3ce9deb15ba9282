//! The transposition table, shared between threads without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::pruning::Window;
use crate::score::FORCED;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Exact,
    /// The true score is at least this.
    Lower,
    /// The true score is at most this.
    Upper,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub score: i32,
    pub bound: Bound,
    pub depth: i32,
    pub pit: usize,
}

impl Bound {
    /// Returns the kind of bound that `score` is, when a search within `window` returned it.
    pub fn of(score: i32, window: Window) -> Bound {
        match score {
            _ if score >= window.beta => Bound::Lower,
            _ if score <= window.alpha => Bound::Upper,
            _ => Bound::Exact,
        }
    }
}

impl Entry {
    /// Whether the stored score makes a search within `window` unnecessary: the score is exact, or
    /// is a bound that lies outside the window on the matching side.
    pub fn settles(&self, window: Window) -> bool {
        self.bound == Bound::Exact || self.bound == Bound::of(self.score, window)
    }
}

/// Each slot packs, from the top: 32 bits of key, 16 of score, 8 of depth, 6 of pit, 2 of bound.
#[derive(Default)]
pub struct TranspositionTable(Vec<AtomicU64>);

impl TranspositionTable {
    pub fn new(slots: usize) -> TranspositionTable {
        TranspositionTable((0..slots).map(|_| AtomicU64::new(0)).collect())
    }

    fn slot(&self, key: u64) -> &AtomicU64 {
        &self.0[(((key & 0xffff_ffff) * self.0.len() as u64) >> 32) as usize]
    }

    /// Returns the entry for a position that is `ply` moves from the root. A forced score is stored
    /// as a distance from its own position, and is converted here to a distance from the root.
    pub fn get(&self, key: u64, ply: i32) -> Option<Entry> {
        let packed = self.slot(key).load(Relaxed);
        let bound = match packed & 3 {
            _ if packed >> 32 != key >> 32 => return None,
            0 => return None,
            1 => Bound::Exact,
            2 => Bound::Lower,
            _ => Bound::Upper,
        };
        let score = shifted(((packed >> 16) as i16).into(), -ply);
        Some(Entry {
            score,
            bound,
            depth: ((packed >> 8) as u8).into(),
            pit: (packed >> 2 & 63) as usize,
        })
    }

    pub fn put(&self, key: u64, ply: i32, entry: Entry) {
        let packed = key >> 32 << 32
            | u64::from(shifted(entry.score, ply) as u16) << 16
            | (entry.depth.min(255) as u64) << 8
            | (entry.pit as u64) << 2
            | (entry.bound as u64 + 1);
        self.slot(key).store(packed, Relaxed);
    }
}

fn shifted(score: i32, plies: i32) -> i32 {
    if score.abs() > FORCED { score + plies * score.signum() } else { score }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::score::WIN;

    #[test]
    fn a_forced_loss_keeps_its_distance_when_met_at_another_ply() {
        let table = TranspositionTable::new(8);
        let entry = Entry { score: 9 - WIN, bound: Bound::Upper, depth: 100, pit: 63 };
        table.put(u64::MAX, 4, entry);
        assert_eq!(table.get(u64::MAX, 2), Some(Entry { score: 7 - WIN, ..entry }));
        assert_eq!(table.get(u64::MAX >> 1, 2), None);
    }
}
