//! Games with their side lines and notes, to and from text. It also reads rules files.
//!
//! The library `hus` re-exports [`Record`] and [`ReadError`]. A method of theirs that only the
//! program needs is marked `#[doc(hidden)]`, and may change in any release.

mod clock;
mod date;
mod details;
pub mod document;
mod draft;
mod error;
mod game_id;
mod game_record;
mod keys;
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
pub use details::{Details, EarlierPlayers, PlayerKind, THINKING_MS, Team, tidied};
pub use error::ReadError;
pub use game_id::GameId;
pub use game_record::Record;
pub use mark::Mark;
pub use message::ChatMessage;
pub use reading::{Notice, Reading};
pub use saved::last_played_in;
pub use series::{BEST_OF, Score, Series};
pub use tree::{Limit, ListedMove, MAX_MOVES, MAX_NESTING, MoveTree, NodeId};
