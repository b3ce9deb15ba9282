//! The two sides, and the holes of the board.

use std::fmt;

use super::HOLES;

pub(crate) const ROW_NAMES: [char; 4] = ['A', 'B', 'C', 'D'];

/// One of the two players, or teams.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Owns rows A and B, and moves first.
    South,
    /// Owns rows C and D.
    North,
}

impl Side {
    pub(crate) const BOTH: [Side; 2] = [Side::South, Side::North];

    /// The other side.
    pub fn opponent(self) -> Side {
        match self {
            Side::South => Side::North,
            Side::North => Side::South,
        }
    }

    /// The name used in files and JSON.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Side::South => "south",
            Side::North => "north",
        }
    }

    /// The side that has this key, in either letter case.
    pub(crate) fn from_key(key: &str) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| side.key().eq_ignore_ascii_case(key))
    }

    pub(crate) fn index(self) -> usize {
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
    /// The hole in `row` (0 is A) and `column` (0 is the leftmost), if any board has it.
    pub fn new(row: usize, column: usize) -> Option<Hole> {
        (row < 4 && column < *HOLES.end()).then(|| Hole::at(row, column))
    }

    pub(crate) fn at(row: usize, column: usize) -> Hole {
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

    /// Whether the hole lies on the centre line.
    pub fn is_inner(self) -> bool {
        matches!(self.row, 1 | 2)
    }

    /// The opponent's inner and outer holes in this column.
    pub(crate) fn facing(self) -> [Hole; 2] {
        let rows = if self.owner() == Side::South { [2, 3] } else { [1, 0] };
        rows.map(|row| Hole::at(row, self.column()))
    }

    /// The hole that is sown after this one.
    pub(crate) fn next(self, holes: usize) -> Hole {
        Hole::from_pit(self.owner(), (self.pit(holes) + 1) % (2 * holes), holes)
    }

    /// This hole and those after it, round and round its owner's ring.
    pub(crate) fn onwards(self, holes: usize) -> impl Iterator<Item = Hole> {
        std::iter::successors(Some(self), move |hole| Some(hole.next(holes)))
    }

    /// A *pit* numbers a side's holes in sowing order, from the left of its outer row.
    pub(crate) fn pit(self, holes: usize) -> usize {
        let from_left = match self.owner() {
            Side::South => self.column(),
            Side::North => holes - 1 - self.column(),
        };
        if self.is_inner() { 2 * holes - 1 - from_left } else { from_left }
    }

    pub(crate) fn from_pit(side: Side, pit: usize, holes: usize) -> Hole {
        let (row, from_left) = if pit < holes { (0, pit) } else { (1, 2 * holes - 1 - pit) };
        match side {
            Side::South => Hole::at(row, from_left),
            Side::North => Hole::at(3 - row, holes - 1 - from_left),
        }
    }
}
