//! The lessons, which are data, and checking a try at one of their steps.

mod course;
mod step;
#[cfg(test)]
mod tests;
mod text;

pub use course::{Course, LESSONS, Lesson, StepId};
pub use step::{Step, WrongAnswer};
pub use text::FrontEnd;
