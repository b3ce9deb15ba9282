//! The alpha-beta search.

mod deepening;
mod table;
mod thread;

pub use deepening::{DEFAULT_HASH_MB, Scope, ScoredMove, Search, SearchResult};
