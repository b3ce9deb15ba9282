//! Everything about playing and learning that needs no terminal: a game in progress, the coach,
//! a study board, and the sentences that describe them.

pub mod coach;
pub mod opening;
pub mod player;
pub mod study;
mod table;
pub mod wording;

pub use table::*;
