//! The two sides, and the holes of the board.

use std::fmt;

use crate::{Direction, HOLES};

pub const ROW_NAMES: [char; 4] = ['A', 'B', 'C', 'D'];

/// One of the two players, or teams.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Owns rows A and B, and moves first.
    South,
    /// Owns rows C and D.
    North,
}

impl Side {
    #[doc(hidden)]
    pub const BOTH: [Side; 2] = [Side::South, Side::North];

    /// The other side.
    pub fn opponent(self) -> Side {
        match self {
            Side::South => Side::North,
            Side::North => Side::South,
        }
    }

    /// The name used in files and JSON.
    #[doc(hidden)]
    pub fn key(self) -> &'static str {
        match self {
            Side::South => "south",
            Side::North => "north",
        }
    }

    /// Returns the side whose [`Side::key`] is `key`, ignoring letter case.
    #[doc(hidden)]
    pub fn from_key(key: &str) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| side.key().eq_ignore_ascii_case(key))
    }

    #[doc(hidden)]
    pub fn index(self) -> usize {
        self as usize
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// A hole, and so a move. It is written `B5`: rows run A to D upwards and columns from 1 at the
/// left, with South at the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Hole {
    row: u8,
    column: u8,
}

impl Hole {
    /// Returns the hole in `row` (0 is A) and `column` (0 is the leftmost), or `None` if even the
    /// largest board has no such hole.
    pub fn new(row: usize, column: usize) -> Option<Hole> {
        (row < 4 && column < *HOLES.end()).then(|| Hole::at(row, column))
    }

    /// Like [`Hole::new`], but does not check the row and column.
    #[doc(hidden)]
    pub fn at(row: usize, column: usize) -> Hole {
        Hole { row: row as u8, column: column as u8 }
    }

    /// The row, from 0 for A.
    pub fn row(self) -> usize {
        self.row.into()
    }

    /// The column, from 0 at the left.
    pub fn column(self) -> usize {
        self.column.into()
    }

    /// The side that sows this hole.
    pub fn owner(self) -> Side {
        if self.row < 2 { Side::South } else { Side::North }
    }

    /// Whether the hole is in row B or C, next to the centre line.
    pub fn is_inner(self) -> bool {
        matches!(self.row, 1 | 2)
    }

    /// The opponent's inner and outer holes in this column.
    #[doc(hidden)]
    pub fn facing(self) -> [Hole; 2] {
        let rows = if self.owner() == Side::South { [2, 3] } else { [1, 0] };
        rows.map(|row| Hole::at(row, self.column()))
    }

    /// Returns this hole's *pit*: its index among its owner's holes in sowing order, counted from
    /// the start of the outer row. `holes` is the row length.
    #[doc(hidden)]
    pub fn pit(self, holes: usize, direction: Direction) -> usize {
        let along = along_outer_row(self.owner(), self.column(), holes, direction);
        if self.is_inner() { 2 * holes - 1 - along } else { along }
    }

    pub(crate) fn from_pit(side: Side, pit: usize, holes: usize, direction: Direction) -> Hole {
        let (row, along) = if pit < holes { (0, pit) } else { (1, 2 * holes - 1 - pit) };
        let row = if side == Side::South { row } else { 3 - row };
        Hole::at(row, along_outer_row(side, along, holes, direction))
    }
}

/// Converts a column to its distance from the hole where `side` starts sowing its outer row. The
/// function is its own inverse, so it also converts a distance back to a column.
fn along_outer_row(side: Side, column: usize, holes: usize, direction: Direction) -> usize {
    let goes_right = (side == Side::South) == (direction == Direction::Anticlockwise);
    if goes_right { column } else { holes - 1 - column }
}
