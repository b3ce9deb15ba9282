//! The front end that writes lines and never moves the cursor: for screen readers and pipes.

mod console;
pub mod diagram;
mod dialogue;
mod game;
mod hints;
mod lessons;
mod puzzles;
mod questions;
mod viewer;

pub use console::{Console, stop_on_signal};
pub use dialogue::{Dialogue, Output};
pub use game::{join, play};
pub use lessons::{AfterLessons, learn};
pub use puzzles::solve_puzzles;
pub use viewer::view;
