//! Chooses the messages of the terminal program: its screens, dialogs and reports.
//!
//! Those about the game itself are chosen in [`hus_table::wording`]. That is re-exported here, so
//! that the front ends have one `wording` to import.

pub mod confirm;

pub mod help;
pub mod invitation;
pub mod plain;
pub mod proof;
pub mod questions;
pub mod reports;
pub mod saving;
pub mod screens;
pub mod study;

pub use hus_table::wording::*;
