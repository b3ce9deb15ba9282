//! The sentences and labels of the terminal program: its screens, keys, dialogs and reports.
//!
//! Sentences about the game itself are in [`hus_table::wording`], whose documentation gives the
//! conventions for both modules. They are re-exported here, so that the front ends have one
//! `wording` to import.

pub mod confirm;
pub mod invitation;
pub mod keys;
pub mod plain;
pub mod proof;
pub mod questions;
pub mod reports;
pub mod saving;
pub mod screens;
pub mod study;

pub use hus_table::wording::*;
