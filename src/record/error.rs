//! Why a text could not be read.

use super::game_record::Record;
use crate::text::printable;

pub(super) const TITLE_ADVICE: &str = " (if this line is a title, start it with #)";

/// Why a text could not be read. Its message gives the line, where there is one.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}{message}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct ReadError {
    pub(super) line: Option<usize>,
    pub(super) message: String,
    pub(super) readable: Option<Box<Record>>,
}

impl ReadError {
    pub(crate) fn new(message: impl ToString) -> ReadError {
        ReadError { line: None, message: printable(&message.to_string()), readable: None }
    }

    pub(crate) fn at(line: usize, message: impl ToString) -> ReadError {
        ReadError { line: Some(line), ..ReadError::new(message) }
    }

    /// For moves that were not read from a file.
    pub(crate) fn without_line(self) -> ReadError {
        ReadError { line: None, message: self.message.replace(TITLE_ADVICE, ""), ..self }
    }

    /// The game up to the fault, if the fault is in its moves or its result.
    pub fn readable_part(&self) -> Option<&Record> {
        self.readable.as_deref()
    }
}
