//! Driving a table: running its clock, asking its programs for moves, and saving it. This module
//! knows nothing of screens or SSH.
//!
//! The local front end holds the [`Runner`]. A guest or a watcher holds only a [`Participant`],
//! which can take snapshots of the table and, if it has a seat, send commands for that seat.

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
