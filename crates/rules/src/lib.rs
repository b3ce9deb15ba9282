//! The rules of the game: holes, rule sets, positions, sowing and games.
//!
//! The library `hus` re-exports some of this crate's types. On those types, a method that only the
//! program needs is marked `#[doc(hidden)]`, and may change in any release.

mod direction;
mod game;
mod hole;
mod key;
pub mod nama;
mod notation;
mod position;
mod rule_set;
mod samples;
mod sowing;
mod strength;
pub mod text;
mod trace;
mod variant;

pub use direction::Direction;
pub use game::{Game, Outcome};
pub use hole::{Hole, ROW_NAMES, Side};
pub use key::{HOLES, RuleKey, RuleKind, RulesError};
pub use nama::NamaOpening;
pub use notation::{NotationError, NotationFault};
pub use position::{IllegalMove, MAX_STONES, MoveSummary, Pits, Position};
pub use rule_set::{Adjustments, Rules};
pub use samples::sample_positions;
pub use sowing::{RING, Ring, lanes};
pub use strength::{Strength, UnknownStrength};
pub use trace::{Lap, LapEnd, MoveTrace};
pub use variant::Variant;
