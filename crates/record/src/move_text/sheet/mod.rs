//! Reading a score sheet: a table of moves, such as a CSV file, whose headings say what each column
//! holds.

mod form;
mod headings;
mod rows;

pub use form::Form;
pub use headings::{Sheet, is_headings};
