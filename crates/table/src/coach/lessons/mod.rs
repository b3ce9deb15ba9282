//! The lessons, which are data, and checking a try at one of their steps.

mod course;
mod step;
#[cfg(test)]
mod tests;
mod text;

pub use course::{Course, LESSONS, Lesson, Place};
pub use step::{Objection, Step};
pub use text::Medium;
