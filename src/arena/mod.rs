//! Matches between programs.

pub mod openings;
mod runner;
mod tally;

#[cfg(any(test, feature = "tools"))]
pub use runner::play_out;
pub use runner::{Match, Played};
pub use tally::Tally;
