//! Saved games, to and from text.
//!
//! ```
//! use hus::record::Record;
//! use hus::rules::{Rules, Side};
//!
//! let mut record = Record::parse(b"Friday's game\n1. a1 c1", &Rules::default())?;
//! assert_eq!(record.game().moves().len(), 2);
//!
//! record.set_name(Side::South, "Ana");
//! assert!(record.to_string().contains(r#"moves = "A1 C1""#));
//! # Ok::<(), hus::record::ReadError>(())
//! ```

mod clock;
mod date;
mod details;
pub(crate) mod document;
mod draft;
mod error;
mod game_id;
mod game_record;
mod keys;
mod loose;
mod mark;
mod merge;
mod message;
pub(crate) mod move_text;
mod older;
mod read;
mod reading;
mod result;
pub(crate) mod rules_file;
#[cfg(test)]
pub(crate) mod samples;
mod saved;
mod series;
pub(crate) mod source;
pub(crate) mod statements;
#[cfg(test)]
mod tests;
mod tree;
mod write;

pub(crate) use clock::{Clock, TimeControl, seconds};
pub(crate) use details::{Details, EarlierPlayers, PlayerKind, THINKING_MS, Team, tidied};
pub use error::ReadError;
pub(crate) use game_id::GameId;
pub use game_record::Record;
pub(crate) use mark::Mark;
pub(crate) use message::ChatMessage;
pub(crate) use reading::{Notice, Reading};
pub(crate) use result::ending;
pub(crate) use saved::last_played_in;
pub(crate) use series::{BEST_OF, Score, Series};
pub(crate) use tree::{Limit, ListedMove, MAX_MOVES, MAX_NESTING, MoveTree, NodeId};
