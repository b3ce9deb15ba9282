//! Matches between programs.

mod interval;
mod matches;
pub mod openings;
mod sprt;
mod tally;

#[cfg(any(test, feature = "tools"))]
pub use matches::play_out;
pub use matches::{Match, Played};
pub use sprt::{Sprt, Verdict};
pub use tally::Tally;
