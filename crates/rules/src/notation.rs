//! Holes and positions as text.

use std::{fmt, str::FromStr};

use crate::{HOLES, Hole, MAX_STONES, Position, ROW_NAMES, Side, text::quoted};

/// The error for text that cannot be parsed as a hole or a position. Its message says what was
/// expected.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct NotationError(String);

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
        read().ok_or_else(|| {
            let text = quoted(text);
            NotationError(format!("{text} is not a hole: write a row A to D and a column, like B5"))
        })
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
        read_position(text).map_err(|why| {
            NotationError(format!(
                "{why}; a position looks like \"2,2,2,2/2,2,0,0/0,0,2,2/2,2,2,2 s\""
            ))
        })
    }
}

fn read_position(text: &str) -> Result<Position, String> {
    let side_starts = text.rfind([',', '/']).unwrap_or(0);
    let side_starts = text[side_starts..].find(char::is_alphabetic).map(|at| at + side_starts);
    let (board, tail) = text.split_at(side_starts.ok_or("the side to move, s or n, is missing")?);
    let (side, played) = tail.split_once(char::is_whitespace).unwrap_or((tail, ""));
    let turn = match side.to_lowercase().as_str() {
        "s" | "south" => Side::South,
        "n" | "north" => Side::North,
        _ => return Err(format!("the side to move is s or n, not {}", quoted(side))),
    };
    let played = match played.trim() {
        "" => 0,
        played => {
            whole_number(played).ok_or(format!("{} is not a number of moves", quoted(played)))?
        }
    };

    let rows: Vec<Vec<&str>> = board.rsplit('/').map(|row| row.split(',').collect()).collect();
    if rows.len() != 4 {
        return Err(format!("there must be 4 rows joined by /, not {}", rows.len()));
    }
    let holes = rows[0].len();
    if rows.iter().any(|row| row.len() != holes) {
        return Err("the rows differ in length".into());
    }
    if !HOLES.contains(&holes) || !holes.is_multiple_of(2) {
        return Err(format!("a row has an even number of holes from 4 to 32, not {holes}"));
    }
    let mut position = Position::empty(holes, turn, played);
    for hole in position.all_holes() {
        let count = rows[hole.row()][hole.column()].trim();
        let stones = whole_number(count)
            .ok_or_else(|| format!("{} in {hole} is not a number of stones", quoted(count)))?;
        if !position.set(hole, stones) {
            return Err(format!("there can be at most {MAX_STONES} stones in all"));
        }
    }
    Ok(position)
}

/// Parses a number made of digits only. `parse` alone would also accept a leading `+`.
fn whole_number(text: &str) -> Option<u32> {
    text.bytes().all(|byte| byte.is_ascii_digit()).then(|| text.parse().ok())?
}
