//! What a search remembers, and how the hash memory is shared out.

use super::{eval_cache::EvalCache, table::TranspositionTable};

/// The most nodes that a megabyte is sized for.
const NODES_PER_MEGABYTE: u64 = 1 << 16;
const FEWEST_NODES: u64 = 512;

#[derive(Default)]
pub struct Memory {
    pub table: TranspositionTable,
    pub evaluations: EvalCache,
    nodes: u64,
}

impl Memory {
    /// Grows, forgetting everything, if it is too small for a search of `nodes`.
    /// A short search is faster in small tables, which stay in the processor's cache.
    pub fn reserve(&mut self, nodes: u64, megabytes: usize) {
        let most = megabytes.max(1) as u64 * NODES_PER_MEGABYTE;
        let nodes = nodes.clamp(FEWEST_NODES, most).next_power_of_two().min(most);
        if nodes > self.nodes {
            // The old tables are freed first.
            *self = Memory::default();
            // That makes 16 bytes a node.
            let table = TranspositionTable::new(nodes as usize / 2);
            *self = Memory { table, evaluations: EvalCache::new(3 * nodes as usize), nodes };
        }
    }
}
