//! The moves that threads are currently searching. A thread that reaches such a move defers it
//! until last, by when its result is probably in the transposition table (the ABDADA algorithm).

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Collisions are harmless: a move whose slot is overwritten is at worst searched twice.
const SLOTS: usize = 4096;

pub struct MovesInProgress(Vec<AtomicU64>);

/// Marks a move as in progress until the guard is dropped.
pub struct InProgressGuard<'a>(&'a AtomicU64);

impl MovesInProgress {
    pub fn new() -> MovesInProgress {
        MovesInProgress((0..SLOTS).map(|_| AtomicU64::new(0)).collect())
    }

    pub fn contains(&self, position_key: u64, pit: usize) -> bool {
        let (slot, key) = self.slot_and_key(position_key, pit);
        slot.load(Relaxed) == key
    }

    pub fn claim(&self, position_key: u64, pit: usize) -> InProgressGuard<'_> {
        let (slot, key) = self.slot_and_key(position_key, pit);
        slot.store(key, Relaxed);
        InProgressGuard(slot)
    }

    fn slot_and_key(&self, position_key: u64, pit: usize) -> (&AtomicU64, u64) {
        // Zero marks an empty slot.
        let key = (position_key ^ pit as u64) | 1 << 63;
        (&self.0[key as usize % SLOTS], key)
    }
}

impl Drop for InProgressGuard<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_is_in_progress_only_while_it_is_claimed() {
        let moves = MovesInProgress::new();
        let found = || [(0, 0), (0, 1), (1 << 40, 0)].map(|(key, pit)| moves.contains(key, pit));
        assert_eq!(found(), [false; 3]);
        let claim = moves.claim(0, 0);
        assert_eq!(found(), [true, false, false]);
        drop(claim);
        assert_eq!(found(), [false; 3]);
    }
}
