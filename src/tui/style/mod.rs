//! Colours and tones.

mod palette;
mod tone;

pub use palette::{ColourDepth, Palette};
pub use tone::{Message, Tone};
