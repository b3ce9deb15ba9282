//! The engine: evaluation, search, the prover and the bots. [`Engine::analyse`] combines search and
//! proof into one analysis of a position.

mod analyse;
mod analysis;
pub mod bot;
mod budget;
pub mod chances;
pub mod eval;
mod fair_opening;
mod forced_wins;
mod limits;
pub mod lock;
mod perft;
pub mod proof;
mod root;
pub mod score;
mod search;
pub mod simd;
pub mod time_share;
#[cfg(any(test, feature = "training"))]
pub mod training;

pub use analyse::Engine;
pub use analysis::{Analysis, MoveAnalysis, Proved};
pub use budget::{Budget, PROOF_TIME};
pub use fair_opening::{fair_opening, random_opening};
pub use forced_wins::ForcedWins;
pub use limits::{Interrupted, Limits, MAX_THREADS, Stop, affordable_megabytes, cores};
pub use perft::{literal_moves, perft};
pub use root::SearchRoot;
pub use search::{DEFAULT_HASH_MB, Scope, Search};
