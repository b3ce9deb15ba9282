//! The lessons, which are loaded from TOML assets, and the checking of a learner's moves in them.

mod course;
mod step;
#[cfg(test)]
mod tests;
mod text;

pub use course::{Course, LESSONS, Lesson, StepId, lesson_count};
pub use step::{Step, WrongAnswer};
pub use text::{FrontEnd, Text};
