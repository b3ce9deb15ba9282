//! A session between a host and a guest at another machine, in which each speaks only for their
//! own seat, and whatever touches the other's is an offer.

mod game;
mod messages;
mod news;
#[cfg(test)]
mod tests;

pub use game::{HostedGame, LONGEST_NAME};
pub use messages::{Denial, Offer, Person, Presence, Request};
pub use news::News;
