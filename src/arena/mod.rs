//! Matches between programs.

mod interval;
pub mod openings;
mod runner;
mod sprt;
mod tally;

#[cfg(any(test, feature = "tools"))]
pub use runner::play_out;
pub use runner::{Match, Played};
pub use sprt::{Sprt, Verdict};
pub use tally::Tally;
