//! Events, and the table of keys.

mod events;
mod hints;
mod keys;

pub use events::{Event, Input, Target};
pub use hints::{ARROWS, BACK, COPY, KeyHint, LEFT_RIGHT, PICK, QUIT, RULES, SETTINGS, UP_DOWN};
pub use keys::{Action, Letters};
