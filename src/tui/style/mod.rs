//! Terminal capabilities, colour themes, and the tones in which text is shown.

mod capabilities;
mod palette;
mod tone;

pub use capabilities::Capabilities;
#[cfg(test)]
pub use capabilities::ColourDepth;
pub use palette::Palette;
pub use tone::{Message, Tone};
