//! Driving a table: its clock, its programs and its saving. It knows nothing of screens or SSH.
//!
//! Whoever is at this machine holds the [`Runner`]. Everyone else holds only a [`Participant`], which
//! can look at the table and, if it has a seat, send commands for that seat.

mod hosting;
mod participant;
mod programs;
mod running;
mod shared;
#[cfg(test)]
mod tests;
mod workers;

pub use hosting::{
    Admissions, Invitation, MOST_INPUTS_A_SECOND, MOST_WATCHERS_LINES_A_SECOND, RemoteInput, Serve,
    WindowSize, is_network_thread, listen_address, on_one_core, spawn_network_thread,
};
pub use participant::{Dismissal, Participant};
pub use running::Runner;
pub use shared::{MOST_WATCHERS, Services};
