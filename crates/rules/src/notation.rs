//! Holes and positions as text.

use std::{fmt, str::FromStr};

use crate::{HOLES, Hole, MAX_STONES, Position, ROW_NAMES, Side, text::quoted};

/// The error for text that cannot be parsed as a hole or a position. Its message says what was
/// expected.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct NotationError(#[doc(hidden)] pub NotationFault);

/// What a [`NotationError`] found. Text from the input is already quoted, and safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotationFault {
    #[error("{0} is not a hole: write a row A to D and a column, like B5")]
    NotAHole(String),
    #[error("the side to move, s or n, is missing")]
    NoSide,
    #[error("the side to move is s or n, not {0}")]
    Side(String),
    #[error("{0} is not a number of moves")]
    MovesPlayed(String),
    #[error("there must be 4 rows joined by /, not {0}")]
    Rows(usize),
    #[error("the rows differ in length")]
    UnevenRows,
    #[error("a row has an even number of holes from 4 to 32, not {0}")]
    Holes(usize),
    #[error("{0} in {1} is not a number of stones")]
    Stones(String, Hole),
    #[error("there can be at most {MAX_STONES} stones in all")]
    TooManyStones,
}

impl fmt::Display for NotationError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.0 {
            fault @ NotationFault::NotAHole(_) => fault.fmt(f),
            fault => {
                write!(f, "{fault}; a position looks like \"2,2,2,2/2,2,0,0/0,0,2,2/2,2,2,2 s\"")
            }
        }
    }
}

impl fmt::Display for Hole {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{}{}", ROW_NAMES[self.row()], self.column() + 1))
    }
}

impl FromStr for Hole {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Hole, NotationError> {
        let read = || {
            let (letter, digits) = text.trim().split_at_checked(1)?;
            let row = ROW_NAMES.iter().position(|&name| letter.to_uppercase().starts_with(name))?;
            Hole::new(row, (whole_number(digits)? as usize).checked_sub(1)?)
        };
        read().ok_or_else(|| NotationError(NotationFault::NotAHole(quoted(text))))
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.without_count(), self.moves_played())
    }
}

impl Position {
    /// The text form without the number of moves played.
    #[doc(hidden)]
    pub fn without_count(&self) -> String {
        let rows = [3, 2, 1, 0].map(|row| {
            let counts = (0..self.holes()).map(|column| self.stones(Hole::at(row, column)));
            counts.map(|stones| stones.to_string()).collect::<Vec<_>>().join(",")
        });
        format!("{} {}", rows.join("/"), &self.turn().key()[..1])
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Position {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Position, NotationError> {
        read_position(text).map_err(NotationError)
    }
}

fn read_position(text: &str) -> Result<Position, NotationFault> {
    let side_starts = text.rfind([',', '/']).unwrap_or(0);
    let side_starts = text[side_starts..].find(char::is_alphabetic).map(|at| at + side_starts);
    let (board, tail) = text.split_at(side_starts.ok_or(NotationFault::NoSide)?);
    let (side, played) = tail.split_once(char::is_whitespace).unwrap_or((tail, ""));
    let turn = match side.to_lowercase().as_str() {
        "s" | "south" => Side::South,
        "n" | "north" => Side::North,
        _ => return Err(NotationFault::Side(quoted(side))),
    };
    let played = match played.trim() {
        "" => 0,
        played => whole_number(played).ok_or(NotationFault::MovesPlayed(quoted(played)))?,
    };

    let rows: Vec<Vec<&str>> = board.rsplit('/').map(|row| row.split(',').collect()).collect();
    if rows.len() != 4 {
        return Err(NotationFault::Rows(rows.len()));
    }
    let holes = rows[0].len();
    if rows.iter().any(|row| row.len() != holes) {
        return Err(NotationFault::UnevenRows);
    }
    if !HOLES.contains(&holes) || !holes.is_multiple_of(2) {
        return Err(NotationFault::Holes(holes));
    }
    let mut position = Position::empty(holes, turn, played);
    for hole in position.all_holes() {
        let count = rows[hole.row()][hole.column()].trim();
        let stones =
            whole_number(count).ok_or_else(|| NotationFault::Stones(quoted(count), hole))?;
        if !position.set(hole, stones) {
            return Err(NotationFault::TooManyStones);
        }
    }
    Ok(position)
}

/// Parses a number made of digits only. `parse` alone would also accept a leading `+`.
fn whole_number(text: &str) -> Option<u32> {
    text.bytes().all(|byte| byte.is_ascii_digit()).then(|| text.parse().ok())?
}
