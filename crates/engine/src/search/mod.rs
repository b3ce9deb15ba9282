//! The alpha-beta search.

mod deepening;
mod in_progress;
mod memory;
mod moves;
mod pruning;
mod table;
mod thread;

pub use deepening::{DEFAULT_HASH_MB, Scope, ScoredMove, Search, SearchResult};
