//! The alpha-beta search.

mod deepening;
mod depth;
mod eval_cache;
mod in_progress;
mod memory;
mod move_order;
mod moves;
mod table;
mod thread;
mod window;

pub use deepening::{DEFAULT_HASH_MB, Scope, ScoredMove, Search, SearchResult};
