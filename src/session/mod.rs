//! One game in progress: its seats, whose turn it is, undo, offers, the clock and scoring.
//!
//! [`Session::apply`] is the only turn loop. The screen, `--plain` and matches send it commands,
//! and save, score and ask programs for moves as its events tell them. It reads no file, is
//! told how much time has passed, and never waits, so either seat can send a command at any time.

mod clock;
pub mod hosted;
mod messages;
mod offers;
mod opening;
mod practice;
mod queries;
mod rematch;
mod state;
#[cfg(test)]
mod tests;

pub use messages::{Command, Event, Refusal};
pub use opening::Opening;
pub use practice::PracticePlan;
pub use state::Session;
