//! The front end that writes lines and never moves the cursor: for screen readers and pipes.

mod console;
pub mod diagram;
mod game;

pub use console::{Console, interruption};
pub use game::play;
