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

mod date;
mod details;
pub(crate) mod document;
mod error;
mod game_id;
mod game_record;
mod later_keys;
pub(crate) mod move_list;
mod read;
pub(crate) mod rules_file;
pub(crate) mod source;
pub(crate) mod statements;
mod write;

pub(crate) use details::{Details, EarlierPlayers, PlayerKind, THINKING_MS, Team};
pub use error::ReadError;
pub(crate) use game_id::GameId;
pub use game_record::Record;
