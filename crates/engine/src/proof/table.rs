//! The prover's table of results. Keys encode whole positions rather than hashes, so two positions
//! can never be confused.
//!
//! # Why following the stored wins cannot circle
//!
//! A win is stored after the wins that it relies on, so if nothing is evicted, every stored move
//! leads to older entries. But a full table evicts. Suppose that position P is evicted, and then
//! proved again using a stored win that itself relied on P. Both wins are still true, yet following
//! their stored moves goes round a cycle for ever.
//!
//! So each entry has a [`Generation`]: the number of evictions before it was first made. A proof
//! relies only on entries of its own generation or a later one, and a position that is proved
//! again gets a later generation than it had. Along stored moves the generation therefore never
//! falls, and where it stays the same the entries get older, as they do with no eviction.
//!
//! A position that some thread is working on is pinned, and is not evicted. Otherwise a second
//! thread could store a win there, which is relied on and then evicted, and the first thread could
//! then store a different win in the same generation.

use std::{
    collections::HashMap,
    hash::BuildHasher,
    sync::{
        Mutex,
        atomic::{AtomicU32, Ordering::SeqCst},
    },
};

use foldhash::fast::FixedState;
use hus_rules::{Position, Rules};
use itertools::Itertools;

use super::{bias::MoveBias, estimator::Cost};
use crate::lock::locked;

/// The capacity of a `HashMap` with 16,384 buckets.
const ENTRIES_PER_SHARD: usize = 14_336;
/// A shard's memory: its buckets, plus a seventh for the map's control bytes and for memory that
/// the allocator retains as the maps grow.
const BYTES_PER_SHARD: usize = 16_384 * size_of::<(Key, ProofEntry)>() * 8 / 7;
/// A result that took fewer nodes than this is quicker to find again than to read from a file.
const WORTH_SAVING: f32 = 100.0;

/// An exact encoding of a position. The first 12 words hold each hole's count in unary: a zero bit
/// for each stone, and then a one bit. The last word is the number of moves left in the truce.
pub type Key = [u32; 13];

/// The number of evictions that had happened when an entry was first made. See the module's
/// documentation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Generation(pub u32);

/// What is known about a position in which the attacker is to move.
#[derive(Clone, Copy, Debug)]
pub struct ProofEntry {
    pub state: State,
    /// The nodes spent on this position, which is the work that evicting the entry would waste.
    pub work: f32,
    pub generation: Generation,
}

#[derive(Clone, Copy, Debug)]
pub enum State {
    Won {
        pit: u8,
    },
    /// `nodes` is the estimate of what the proof still needs.
    Open {
        nodes: f32,
        bias: MoveBias,
    },
}

impl ProofEntry {
    pub fn cost(&self) -> Cost {
        match self.state {
            State::Won { .. } => Cost::Proved,
            State::Open { nodes, .. } => Cost::Open(nodes.into()),
        }
    }
}

pub struct ProofTable {
    rules: Rules,
    shards: Vec<Mutex<Shard>>,
    entries_per_shard: usize,
    evictions: AtomicU32,
}

#[derive(Default)]
struct Shard {
    entries: HashMap<Key, ProofEntry, FixedState>,
    /// The keys that must not be evicted. A key appears once for each thread that is working on its
    /// position.
    pinned: Vec<Key>,
}

impl Shard {
    fn get(&self, key: &Key, position: &Position, oldest: Generation) -> Option<ProofEntry> {
        // An entry may have come from a checkpoint file, so check that its move is legal.
        let is_legal = |entry: &ProofEntry| match entry.state {
            State::Won { pit } => position.pits().any(|legal| legal == usize::from(pit)),
            State::Open { .. } => true,
        };
        self.entries.get(key).copied().filter(|entry| entry.generation >= oldest && is_legal(entry))
    }
}

/// A guard held while a thread works on a position. The position's entry is not evicted until the
/// guard is dropped.
pub struct PinnedEntry<'a> {
    table: &'a ProofTable,
    shard: &'a Mutex<Shard>,
    key: Key,
    pub generation: Generation,
}

impl PinnedEntry<'_> {
    /// Stores the result, unless the table has an entry from a later generation. If it has one from
    /// the same generation, the work is added up and a stored win is kept.
    pub fn finish(self, state: State, work: f32) {
        let mut new = ProofEntry { state, work, generation: self.generation };
        let mut shard = locked(self.shard);
        match shard.entries.get(&self.key) {
            Some(old) if old.generation > new.generation => return,
            Some(old) if old.generation == new.generation => {
                new.work += old.work;
                if old.cost().is_proved() {
                    new.state = old.state;
                }
            }
            _ => {}
        }
        self.table.insert(&mut shard, self.key, new);
    }
}

impl Drop for PinnedEntry<'_> {
    fn drop(&mut self) {
        let pinned = &mut locked(self.shard).pinned;
        if let Some(index) = pinned.iter().rposition(|key| *key == self.key) {
            pinned.swap_remove(index);
        }
    }
}

impl ProofTable {
    /// A table that grows as it is filled, up to `megabytes`.
    pub fn new(rules: Rules, megabytes: usize) -> ProofTable {
        let shards = (megabytes as u64 * (1 << 20) / BYTES_PER_SHARD as u64).max(1);
        ProofTable::with_shards(rules, shards as usize, ENTRIES_PER_SHARD)
    }

    pub fn with_shards(rules: Rules, shards: usize, entries_per_shard: usize) -> ProofTable {
        let shards = (0..shards).map(|_| Mutex::default()).collect();
        ProofTable { rules, shards, entries_per_shard, evictions: AtomicU32::new(0) }
    }

    /// Returns the generation that a new entry would get.
    pub fn generation(&self) -> Generation {
        Generation(self.evictions.load(SeqCst))
    }

    /// Returns the entry for `position`, unless its generation is earlier than `oldest`.
    pub fn get(&self, position: &Position, oldest: Generation) -> Option<ProofEntry> {
        let key = self.key(position);
        locked(self.shard(&key)).get(&key, position, oldest)
    }

    /// Returns the same as [`ProofTable::get`], and protects the entry from eviction. The guard
    /// takes the entry's generation, or the current generation if no entry is returned.
    pub fn pin(
        &self,
        position: &Position,
        oldest: Generation,
    ) -> (PinnedEntry<'_>, Option<ProofEntry>) {
        let key = self.key(position);
        let shard = self.shard(&key);
        let mut contents = locked(shard);
        contents.pinned.push(key);
        let entry = contents.get(&key, position, oldest);
        let generation = entry.map_or_else(|| self.generation(), |entry| entry.generation);
        (PinnedEntry { table: self, shard, key, generation }, entry)
    }

    /// Removes the half of the shard's entries that took the least work, except those that are
    /// pinned.
    fn evict(&self, shard: &mut Shard) {
        let half = self.entries_per_shard / 2;
        let mut entries: Vec<_> = shard.entries.drain().collect();
        entries.select_nth_unstable_by(half, |a, b| b.1.work.total_cmp(&a.1.work));
        for (rank, (key, entry)) in entries.into_iter().enumerate() {
            if rank < half || shard.pinned.contains(&key) {
                shard.entries.insert(key, entry);
            }
        }
        self.evictions.fetch_add(1, SeqCst);
    }

    /// Returns up to `count` of the entries that took the most work. No thread may be working on
    /// the proof meanwhile.
    pub fn costliest_entries(&self, count: usize) -> Vec<(Key, ProofEntry)> {
        let worth_saving = |shard| {
            let entries = &locked::<Shard>(shard).entries;
            let costly = entries.iter().filter(|(_, entry)| entry.work >= WORTH_SAVING);
            Vec::from_iter(costly.map(|(&key, &entry)| (key, entry)))
        };
        let entries = self.shards.iter().flat_map(worth_saving);
        entries.k_largest_by(count, |a, b| a.1.work.total_cmp(&b.1.work)).collect()
    }

    /// Fills an empty table with the result of [`ProofTable::costliest_entries`]. The entries that
    /// were left out count as evicted, so new entries get a later generation than any restored one.
    pub fn restore(&self, entries: impl Iterator<Item = (Key, ProofEntry)>) {
        for (key, entry) in entries {
            self.evictions.fetch_max(entry.generation.0.saturating_add(1), SeqCst);
            self.insert(&mut locked(self.shard(&key)), key, entry);
        }
    }

    fn insert(&self, shard: &mut Shard, key: Key, entry: ProofEntry) {
        shard.entries.insert(key, entry);
        if shard.entries.len() >= self.entries_per_shard {
            self.evict(shard);
        }
    }

    fn shard(&self, key: &Key) -> &Mutex<Shard> {
        // The seed differs from the maps' own. Otherwise all the keys in a shard would have related
        // hashes, and would spread unevenly over its buckets.
        let hash = FixedState::with_seed(1).hash_one(key);
        &self.shards[(hash % self.shards.len() as u64) as usize]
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
