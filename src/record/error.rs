//! Why a text could not be read.

use std::fmt;

use itertools::Itertools;

use super::game_record::Record;
use crate::{
    rules::{Direction, Rules, Variant},
    text::{listed, printable},
};

pub(super) const TITLE_ADVICE: &str = " (if this line is a title, start it with #)";

/// Why a text could not be read. Its message gives the line, where there is one.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub struct ReadError {
    pub(super) line: Option<usize>,
    pub(super) message: String,
    pub(super) readable: Option<Box<Record>>,
    pub(super) fitting: Vec<Record>,
}

impl ReadError {
    pub(crate) fn new(message: impl ToString) -> ReadError {
        let message = printable(&message.to_string());
        ReadError { line: None, message, readable: None, fitting: Vec::new() }
    }

    pub(crate) fn at(line: usize, message: impl ToString) -> ReadError {
        ReadError { line: Some(line), ..ReadError::new(message) }
    }

    /// For a fault that comes after `record`.
    pub(super) fn after(self, record: Record) -> ReadError {
        ReadError { readable: Some(Box::new(record)), ..self }
    }

    pub(super) fn fitting(self, fitting: Vec<Record>) -> ReadError {
        ReadError { fitting, ..self }
    }

    /// For moves that were not read from a file.
    pub(crate) fn without_line(self) -> ReadError {
        ReadError { line: None, message: self.message.replace(TITLE_ADVICE, ""), ..self }
    }

    /// The game up to the fault, if the fault is in its moves or its result.
    pub fn readable_part(&self) -> Option<&Record> {
        self.readable.as_deref()
    }

    /// Whether any move comes before the fault.
    pub(crate) fn has_moves(&self) -> bool {
        self.readable_part().is_some_and(|part| part.length() > 0)
    }

    /// The whole game under each preset and row length that has no fault with it, if the text
    /// leaves those open. The shortest rows come first.
    pub(crate) fn fitting_games(&self) -> &[Record] {
        &self.fitting
    }

    /// Under the wrong rules a game fails early. A late fault is more likely a slip of the pen.
    pub(crate) fn is_likely_other_rules(&self) -> bool {
        let legal = self.readable_part().map_or(0, Record::length);
        self.fitting.first().is_some_and(|whole| 2 * legal <= whole.length())
    }

    /// The message, without the rules that would fit.
    pub(crate) fn fault(&self) -> String {
        match self.line {
            Some(line) => format!("line {line}: {}", self.message),
            None => self.message.clone(),
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.fault())?;
        let Some(first) = self.fitting.first() else { return Ok(()) };
        let boards = Variant::ALL.into_iter().filter_map(|variant| {
            let rules = self.fitting.iter().map(Record::rules);
            let lengths =
                rules.filter(|rules| rules.variant() == variant).map(Rules::holes).collect_vec();
            let runs = lengths.chunk_by(|a, b| a + 2 == *b).flat_map(|run| match run {
                [first, _, .., last] => vec![format!("4×{first} to 4×{last}")],
                few => few.iter().map(|holes| format!("4×{holes}")).collect(),
            });
            (!lengths.is_empty()).then(|| format!("{} {}", variant.title(), listed(runs, "or")))
        });
        let (variant, holes) = (first.rules().variant(), first.rules().holes());
        let (sown, flag) = match first.rules().direction() {
            Direction::Anticlockwise => ("", ""),
            Direction::Clockwise => (", sown clockwise", " --direction clockwise"),
        };
        write!(
            f,
            ". The moves would fit {}{sown}: try --variant {variant} --holes {holes}{flag}",
            boards.format("; ")
        )
    }
}
