//! The four traditional openings of the Nama game, after Schultze (1907).

use crate::{Hole, Position, Rules, Side, Variant};

/// An opening in which South makes a [`Transfer`] and North makes the same one on its own side.
/// South then plays the first move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NamaOpening {
    First,
    Second,
    Third,
    Fourth,
}

/// A step of an opening: the two stones in `from` are moved, one to each hole of `to`. Nothing is
/// sown afterwards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transfer {
    pub from: Hole,
    pub to: [Hole; 2],
}

impl NamaOpening {
    pub const ALL: [NamaOpening; 4] =
        [NamaOpening::First, NamaOpening::Second, NamaOpening::Third, NamaOpening::Fourth];

    /// The opening's number, from 1 to 4.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    /// Whether the starting position under `rules` is the one that the Nama openings begin from.
    pub fn suit(rules: &Rules) -> bool {
        Position::start(rules) == before_transfers()
    }

    /// The opening that leads to `start`, if one does.
    pub fn leading_to(start: &Position) -> Option<NamaOpening> {
        NamaOpening::ALL.into_iter().find(|opening| opening.position() == *start)
    }

    /// Returns South's transfer and then North's.
    pub fn transfers(self) -> [Transfer; 2] {
        let holes = match self {
            NamaOpening::First => ["A10", "B11", "B12"],
            NamaOpening::Second => ["A9", "B10", "B11"],
            NamaOpening::Third => ["B9", "B10", "B11"],
            NamaOpening::Fourth => ["A8", "B9", "B10"],
        };
        let south = holes.map(|name| name.parse::<Hole>().expect("these are holes"));
        let last_column = before_transfers().holes() - 1;
        let north = south.map(|hole| Hole::at(3 - hole.row(), last_column - hole.column()));
        [south, north].map(|[from, to @ ..]| Transfer { from, to })
    }

    /// Returns the position after both transfers.
    pub fn position(self) -> Position {
        let mut position = before_transfers();
        for transfer in self.transfers() {
            transfer.make(&mut position, transfer.to.len());
        }
        position
    }
}

impl Transfer {
    pub fn side(&self) -> Side {
        self.from.owner()
    }

    /// Empties `from`, and adds a stone to each of the first `dropped` holes of `to`. A `dropped`
    /// below 2 shows the transfer part of the way through.
    pub fn make(&self, position: &mut Position, dropped: usize) {
        position.set(self.from, 0);
        for &hole in &self.to[..dropped] {
            position.set(hole, position.stones(hole) + 1);
        }
    }
}

pub fn before_transfers() -> Position {
    Position::start(&Rules::new(Variant::Nama))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_opening_changes_three_holes_a_side() {
        let rows = NamaOpening::ALL.map(|opening| {
            let text = opening.position().to_string().replace(',', "");
            assert_eq!(NamaOpening::leading_to(&opening.position()), Some(opening));
            text
        });
        let expected = [
            "2222220222222222/2222332200000000/0000000022332222/2222222220222222 s 0",
            "2222222022222222/2222233200000000/0000000023322222/2222222202222222 s 0",
            "2222222222222222/2222233000000000/0000000003322222/2222222222222222 s 0",
            "2222222202222222/2222223300000000/0000000033222222/2222222022222222 s 0",
        ];
        assert_eq!(rows, expected);
        assert_eq!(NamaOpening::leading_to(&before_transfers()), None);
    }

    #[test]
    fn they_need_sixteen_holes_with_eight_filled() {
        let suits = |variant, holes| NamaOpening::suit(&Rules::with_holes(variant, holes).unwrap());
        assert!(suits(Variant::Nama, 16) && suits(Variant::Hus, 16));
        assert!(!suits(Variant::Nama, 12) && !suits(Variant::Owela, 16));
    }
}
