//! Draws the board.
//!
//! A pit is the drawing of one hole, and contains its stones, their count and any threat to them.
//! The wood is the board around the pits, and the lanes are the lines of wood between a side's two
//! rows. Paths and move markers are drawn in the lanes, so they never cover a count or look like one.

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
