//! The tables that a search keeps between iterations, and how the hash memory is divided between
//! them.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use hus_rules::RING;

use super::table::TranspositionTable;

/// The number of search nodes that one megabyte of tables is sized for.
const NODES_PER_MEGABYTE: u64 = 1 << 16;
const FEWEST_NODES: u64 = 512;

#[derive(Default)]
pub struct Memory {
    pub table: TranspositionTable,
    pub evaluations: EvalCache,
    nodes: u64,
}

impl Memory {
    /// Replaces the tables with larger, empty ones if they are too small for a search of `nodes`,
    /// up to a size of `megabytes`. They are no larger than needed, because a short search is
    /// faster with tables that fit in the processor's cache.
    pub fn reserve(&mut self, nodes: u64, megabytes: usize) {
        let most = megabytes.max(1) as u64 * NODES_PER_MEGABYTE;
        let nodes = nodes.clamp(FEWEST_NODES, most).next_power_of_two().min(most);
        if nodes > self.nodes {
            // Free the old tables before allocating the new ones, so that both are never held at
            // once.
            *self = Memory::default();
            // For each node, half an 8-byte table slot and three 4-byte cache slots: 16 bytes in
            // all.
            let table = TranspositionTable::new(nodes as usize / 2);
            *self = Memory { table, evaluations: EvalCache::new(3 * nodes as usize), nodes };
        }
    }
}

/// Caches the static scores of moves, because each iteration of the search asks for them again.
/// Threads share it without locks.
///
/// The moves of a position use consecutive slots, indexed by pit. Each slot holds a score and 16
/// bits of the position's key. A collision occasionally returns another move's score, so forced
/// results are never cached.
#[derive(Default)]
pub struct EvalCache(Vec<AtomicU32>);

/// The slots for the moves of one position.
#[derive(Clone, Copy)]
pub struct CachedScores<'a> {
    slots: &'a [AtomicU32; RING],
    check: u16,
}

impl EvalCache {
    pub fn new(slots: usize) -> EvalCache {
        EvalCache((0..slots.max(RING)).map(|_| AtomicU32::new(0)).collect())
    }

    pub fn of(&self, key: u64) -> CachedScores<'_> {
        let start = ((key & 0xffff_ffff) * (self.0.len() - RING) as u64) >> 32;
        let slots = self.0[start as usize..].first_chunk().expect("it starts before the last ring");
        // Zero marks an empty slot.
        CachedScores { slots, check: ((key >> 32) as u16).max(1) }
    }
}

impl CachedScores<'_> {
    pub fn get(self, pit: usize) -> Option<i16> {
        let packed = self.slots[pit % RING].load(Relaxed);
        ((packed >> 16) as u16 == self.check).then_some(packed as i16)
    }

    pub fn put(self, pit: usize, score: i16) {
        let packed = u32::from(self.check) << 16 | u32::from(score as u16);
        self.slots[pit % RING].store(packed, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_score_is_found_only_under_its_own_position_and_pit() {
        let cache = EvalCache::new(0);
        for key in [0, u64::MAX] {
            assert_eq!(cache.of(key).get(63), None);
            cache.of(key).put(63, -8000);
            assert_eq!([62, 63].map(|pit| cache.of(key).get(pit)), [None, Some(-8000)]);
        }
        assert_eq!(cache.of(0).get(63), None);
    }
}
