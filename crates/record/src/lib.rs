//! Reading and writing game records, with their side lines and notes. This crate also reads rules
//! files.
//!
//! A record has two text forms: a saved game, which is TOML, and move text, which is modelled on
//! chess's PGN. Either is first parsed into a `Draft`, which is then played under the rules to make
//! a [`Record`].
//!
//! | Step of reading | Files |
//! |---|---|
//! | Bytes to text | `source` |
//! | TOML to fields, however it was typed | `statements`, `document` |
//! | Fields to a saved game's keys | `loose`, `saved`, `keys`, `older` |
//! | Move text to a draft | `move_text`, `draft` |
//! | Choosing the rules, and playing the draft | `read`, which returns a `Reading` |
//!
//! The `hus` library crate re-exports [`Record`] and [`ReadError`]. Their methods that only the
//! program needs are marked `#[doc(hidden)]`, and may change in any release.

mod clock;
mod date;
mod details;
pub mod document;
mod draft;
mod error;
mod game_id;
mod game_record;
mod keys;
pub mod link;
mod loose;
mod mark;
mod merge;
mod message;
pub mod move_text;
mod older;
mod read;
mod reading;
mod result;
pub mod rules_file;
#[cfg(any(test, feature = "samples"))]
pub mod samples;
mod saved;
mod series;
pub mod source;
pub mod statements;
#[cfg(test)]
mod tests;
mod tree;
mod write;

pub use clock::{Clock, TimeControl, seconds};
pub use details::{Aid, Details, EarlierPlayers, PlayerKind, THINKING_MS, Team, tidied};
pub use error::ReadError;
pub use game_id::GameId;
pub use game_record::Record;
pub use mark::Mark;
pub use message::ChatMessage;
pub use reading::{Notice, Reading};
pub use saved::last_played_in;
pub use series::{BEST_OF, Score, Series};
pub use tree::{Limit, ListedMove, MAX_MOVES, MAX_NESTING, MoveTree, NodeId};
