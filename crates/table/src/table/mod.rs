//! A game in progress: its seats, whose turn it is, offers, the clock, scoring, and the next game.
//!
//! Local and hosted games use the same table: a hosted one has a guest in one seat. Every command
//! from a player goes through [`Table::apply`]. A table reads no files and no system timer (the
//! caller passes in the elapsed time), and never blocks or searches, so either seat can send a
//! command at any time.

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
pub use practice::{PracticeGame, PracticePlan};
pub use state::Table;
