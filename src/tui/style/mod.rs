//! Colours and tones.

mod abilities;
mod palette;
mod tone;

pub use abilities::Abilities;
#[cfg(test)]
pub use abilities::ColourDepth;
pub use palette::Palette;
pub use tone::{Message, Tone};
