//! Saved games, to and from text.
//!
//! ```
//! use hus::record::Record;
//! use hus::rules::{Rules, Side};
//!
//! let mut record = Record::parse(b"Friday's game\n1. a1 c1", &Rules::default())?;
//! assert_eq!(record.game().moves().len(), 2);
//!
//! record.set_name(Side::South, "Ana");
//! assert!(record.to_string().contains(r#"moves = "A1 C1""#));
//! # Ok::<(), hus::record::ReadError>(())
//! ```

mod date;
pub(crate) mod document;
pub(crate) mod move_list;
mod read;
pub(crate) mod rules_file;
pub(crate) mod source;
mod write;

use crate::{
    game::{Game, Outcome},
    rules::{Hole, Position, Rules, Side},
    text::{clipped, printable},
};

const FORMAT: u32 = 1;

/// A legal game and what is known about it. Its `Display` form is the saved-game format.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub(crate) details: Details,
    rules: Rules,
    start: Position,
    moves: Vec<Hole>,
    end: Position,
    outcome: Option<Outcome>,
}

/// Everything in a record but the game. Its text is safe to print.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Details {
    pub title: Option<String>,
    pub date: Option<jiff::civil::Date>,
    pub names: [Option<String>; 2],
    /// Who chose each side's moves: `human`, a bot's name, or `ugi` for an outside engine.
    pub players: [Option<String>; 2],
}

impl Record {
    /// A record of `game` as it stands, with no names or date.
    pub fn new(game: &Game) -> Record {
        Record::with_details(game, Details::default())
    }

    pub(crate) fn with_details(game: &Game, details: Details) -> Record {
        Record {
            details,
            rules: *game.rules(),
            start: *game.start(),
            moves: game.moves().to_vec(),
            end: *game.position(),
            outcome: game.outcome(),
        }
    }

    /// Reads a saved game or a plain list of moves, in UTF-8 or UTF-16. `fallback` is used if the
    /// text gives no rules.
    pub fn parse(bytes: &[u8], fallback: &Rules) -> Result<Record, ReadError> {
        Record::parse_with(bytes, || Ok(*fallback))
    }

    /// As [`Record::parse`], but looks for other rules only if it needs them.
    pub(crate) fn parse_with(
        bytes: &[u8],
        fallback: impl FnOnce() -> Result<Rules, ReadError>,
    ) -> Result<Record, ReadError> {
        read::record(&source::decode(bytes)?, fallback)
    }

    /// The game, played out.
    pub fn game(&self) -> Game {
        let mut game = Game::from_position(self.rules, self.start);
        for &hole in &self.moves {
            game.play(hole).expect("a record holds only legal moves");
        }
        if let Some(outcome) = self.outcome {
            game.declare(outcome);
        }
        game
    }

    /// Who played `side`. The members of a team are separated by commas.
    pub fn name(&self, side: Side) -> Option<&str> {
        self.details.names[side.index()].as_deref()
    }

    /// Names the player of `side`. Control characters are replaced.
    pub fn set_name(&mut self, side: Side, name: &str) {
        self.details.names[side.index()] = tidied(name);
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(crate) fn length(&self) -> usize {
        self.moves.len()
    }

    pub(crate) fn end(&self) -> &Position {
        &self.end
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }
}

impl Details {
    /// The name of `side`'s player, or else of the side.
    pub fn name(&self, side: Side) -> String {
        self.names[side.index()].clone().unwrap_or_else(|| side.to_string())
    }

    /// Who makes `side`'s move at `index`: the members of a team take turns.
    pub fn mover(&self, side: Side, index: usize) -> String {
        let name = self.name(side);
        let team: Vec<&str> =
            name.split(',').map(str::trim).filter(|member| !member.is_empty()).collect();
        team.get(index / 2 % team.len().max(1)).map_or(side.to_string(), |&member| member.into())
    }

    /// "Ana v greedy".
    pub fn pairing(&self) -> String {
        Side::BOTH.map(|side| clipped(&self.name(side), 40)).join(" v ")
    }
}

/// A name or title as it is kept; none if it is blank.
pub(crate) fn tidied(text: &str) -> Option<String> {
    let text = printable(&source::plain_spaces(text));
    Some(text.trim().to_owned()).filter(|text| !text.is_empty())
}

/// Why a text could not be read. Its message gives the line, where there is one.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}{message}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct ReadError {
    line: Option<usize>,
    message: String,
    readable: Option<Box<Record>>,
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
        ReadError { line: None, message: self.message.replace(move_list::TITLE_ADVICE, ""), ..self }
    }

    /// The game up to the fault, if the fault is in its moves or its result.
    pub fn readable_part(&self) -> Option<&Record> {
        self.readable.as_deref()
    }
}
