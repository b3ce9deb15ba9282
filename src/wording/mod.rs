//! Chooses the messages of the terminal program: its dialogs, line-by-line front end and reports.
//!
//! Those about the game itself are chosen in [`hus_table::wording`]. That is re-exported here, so
//! that the front ends have one `wording` to import.

pub mod confirm;

pub mod help;
pub mod invitation;
pub mod library;
pub mod plain;
pub mod proof;
pub mod questions;
pub mod reports;
pub mod saving;
pub mod study;

pub use hus_table::wording::*;
