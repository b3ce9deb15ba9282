//! A hosted game that several threads share, with its clock and its saving. It knows nothing of
//! networks or screens.
//!
//! The host holds the [`Hosting`]. Everyone else holds only a [`Participant`], which can look at the
//! game and, if it has a seat, send requests for that seat.

mod hosting;
mod network;
mod participant;
mod shared;

pub use hosting::{Door, Hosting, Invitation, Serve, listen_address};
pub use network::{
    MOST_INPUTS_A_SECOND, MOST_WATCHERS_LINES_A_SECOND, Sent, WindowSize, is_network_thread,
    spawn_network_thread,
};
pub use participant::{Dismissal, Participant};
pub use shared::MOST_WATCHERS;
