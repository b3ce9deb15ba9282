//! The rules of the game: holes, rule sets, positions and sowing. Nothing here reads a file, a
//! clock or a random number.
//!
//! ```
//! use hus::rules::{Position, Rules, Variant};
//!
//! let rules = Rules::new(Variant::Hus);
//! let (after, summary) = Position::start(&rules).play(&rules, "A1".parse()?)?;
//! assert_eq!(summary.laps, 5);
//! assert_eq!(summary.last.to_string(), "B2");
//! assert_eq!(after.legal_moves().count(), 12);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod direction;
mod hole;
mod key;
pub(crate) mod nama;
mod notation;
mod perft;
mod position;
mod rule_set;
#[cfg(test)]
mod samples;
mod sowing;
mod trace;
mod variant;

pub use direction::Direction;
pub use hole::{Hole, Side};
pub use key::RulesError;
pub use notation::NotationError;
pub use position::{IllegalMove, MoveSummary, Position};
pub use rule_set::{Adjustments, Rules};
pub use variant::Variant;

pub(crate) use hole::ROW_NAMES;
pub(crate) use key::{HOLES, RuleKey, RuleKind};
pub(crate) use nama::NamaOpening;
pub(crate) use perft::perft;
pub(crate) use position::{MAX_STONES, Pits};
#[cfg(test)]
pub(crate) use samples::sample_positions;
pub(crate) use sowing::{RING, Ring};
pub(crate) use trace::{Lap, LapEnd, MoveTrace};
