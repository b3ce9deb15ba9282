//! How far a prover has got, for another thread to watch.

use std::sync::{
    Mutex,
    atomic::{AtomicU64, Ordering::Relaxed},
};

use hus_rules::Side;

use crate::lock::locked;

#[derive(Default)]
pub struct Progress {
    nodes: AtomicU64,
    favourite: Mutex<Option<Side>>,
}

impl Progress {
    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    /// Returns the new total.
    pub(super) fn add_nodes(&self, nodes: u64) -> u64 {
        self.nodes.fetch_add(nodes, Relaxed) + nodes
    }

    /// The side whose win looks the cheaper to prove.
    pub fn favourite(&self) -> Option<Side> {
        *locked(&self.favourite)
    }

    pub(super) fn set_favourite(&self, side: Side) {
        *locked(&self.favourite) = Some(side);
    }
}
