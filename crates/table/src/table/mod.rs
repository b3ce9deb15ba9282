//! A game in progress: its seats, whose turn it is, offers, the clock, scoring, and the next game.
//!
//! A local game is a table whose seats are both here, and a hosted game is one that has a guest.
//! [`Table::apply`] is the only turn loop. A table reads no file, is told how much time has passed,
//! and never waits or searches, so either seat can send a command at any time.

mod clock;
mod events;
mod guest;
mod messages;
mod moves;
mod offers;
mod paste;
mod practice;
mod queries;
mod rematch;
mod state;
#[cfg(test)]
mod tests;

pub use events::Event;
pub use guest::{LONGEST_NAME, WAIT_BEFORE_A_CLAIM};
pub use messages::{Command, Continuation, Offer, OfferKind, Presence, Refusal, Role};
pub use paste::Mismatch;
pub use practice::PracticePlan;
pub use state::Table;
