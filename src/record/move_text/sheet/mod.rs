//! A score sheet, whose headings say what each column holds.

mod headings;
mod rows;

pub use headings::{Sheet, is_headings};
