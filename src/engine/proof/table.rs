//! What the prover knows, keyed by whole positions so that no two can be mistaken for each other.

use std::{
    collections::HashMap,
    sync::{Mutex, MutexGuard, PoisonError},
};

use super::advice::Advice;
use crate::rules::{Position, Rules};

/// As many 64-byte entries as a hash map holds in just over a megabyte.
const ENTRIES_PER_SHARD: usize = 14_336;

/// Each hole as a run of zeros closed by a one, then the moves left in the truce.
type Key = [u32; 13];

/// About a position in which the attacker is to move.
#[derive(Clone, Copy, Debug)]
pub struct Knowledge {
    /// The nodes that a proof is thought to need still; zero once `pit` is proved to win.
    pub cost: f32,
    pub pit: u8,
    pub advice: Advice,
    /// The nodes spent here, which is what forgetting it would waste.
    pub work: f32,
}

impl Knowledge {
    pub fn is_won(&self) -> bool {
        self.cost == 0.0
    }
}

pub struct ProofTable {
    rules: Rules,
    shards: Vec<Mutex<HashMap<Key, Knowledge>>>,
}

impl ProofTable {
    /// A table that grows as it is filled, up to `megabytes`.
    pub fn new(rules: Rules, megabytes: usize) -> ProofTable {
        // The rest is for the maps' own bytes, and what the allocator holds back as they grow.
        let shards = (megabytes * 7 / 8).max(1);
        ProofTable { rules, shards: (0..shards).map(|_| Mutex::default()).collect() }
    }

    pub fn get(&self, position: &Position) -> Option<Knowledge> {
        let key = self.key(position);
        self.shard(position).get(&key).copied()
    }

    /// A win is never replaced, so that following winning moves cannot lead in a circle.
    pub fn put(&self, position: &Position, new: Knowledge) {
        let key = self.key(position);
        let mut shard = self.shard(position);
        if shard.len() >= ENTRIES_PER_SHARD {
            let mut kept: Vec<_> = shard.drain().collect();
            kept.select_nth_unstable_by(ENTRIES_PER_SHARD / 2, |a, b| {
                b.1.work.total_cmp(&a.1.work)
            });
            shard.extend(kept.into_iter().take(ENTRIES_PER_SHARD / 2));
        }
        let update = |old: &mut Knowledge| {
            *old = Knowledge { work: old.work + new.work, ..if old.is_won() { *old } else { new } };
        };
        shard.entry(key).and_modify(update).or_insert(new);
    }

    fn shard(&self, position: &Position) -> MutexGuard<'_, HashMap<Key, Knowledge>> {
        let shard = &self.shards[(position.fingerprint() % self.shards.len() as u64) as usize];
        shard.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn key(&self, position: &Position) -> Key {
        let mut key = [0; 13];
        let mut bit = 0;
        for ring in position.rings() {
            for &stones in &ring[..2 * position.holes()] {
                bit += usize::from(stones);
                key[bit / 32] |= 1 << (bit % 32);
                bit += 1;
            }
        }
        key[12] = self.rules.truce().saturating_sub(position.moves_played());
        key
    }
}
