//! The alpha-beta search: iterative-deepening principal variation search, with a transposition
//! table and aspiration windows.
//!
//! Each move is scored by evaluating the position after it, and those scores are cached for the next
//! iteration. A move whose score would cause a cutoff is searched before the rest are scored. Late
//! moves, and moves whose score is far outside the window, are searched less deeply, so a reported
//! depth is that of the main line.
//!
//! Extra threads search the same position one depth ahead and share the tables (Lazy SMP). The
//! deepest result is played, unless another thread has seen a forced one.
//!
//! A position that has arisen twice in the game is scored as a draw at any depth. Within four plies
//! of the root, so is any of the game's last 64 positions.

mod deepening;
mod in_progress;
mod memory;
mod moves;
mod pruning;
mod table;
mod thread;

pub use deepening::{DEFAULT_HASH_MB, Scope, ScoredMove, Search, SearchResult};
pub use moves::{History, Ranking};
