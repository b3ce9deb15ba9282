//! Every sentence that a player reads, made from facts.
//!
//! Each function returns whole sentences or a whole label. Callers choose among them and lay them
//! out, but never join parts of a sentence, so that all the grammar is here.
//!
//! Three kinds of text are kept elsewhere: the lessons, the rules and the story, in `assets/`;
//! `--help`, with the arguments in `cli`; and the message of an error, with its type.

pub mod confirm;
pub mod invitation;
pub mod keys;
pub mod plain;
pub mod questions;
pub mod reports;
pub mod saving;
pub mod screens;
pub mod study;

pub use hus_table::wording::*;
