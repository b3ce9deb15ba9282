//! Drawing the board.
//!
//! A pit holds only its stones and their count. What a move does is drawn on the wood, in the lanes
//! between a side's two rows, so no mark can hide a count or be taken for one.

mod count;
mod draw;
mod glyph_stones;
mod hollow;
mod lanes;
mod layout;
pub mod legend;
mod marks;
mod path;
mod pebbles;
mod pit;
mod scene;
mod stones;
#[cfg(test)]
mod tests;
mod wood;

pub use layout::{BoardLayout, Lanes, ROUND, WIDE};
pub use scene::Scene;
pub use wood::paint_line;
