//! The solved boards, with proved moves for the positions that take too long to prove in play.
//!
//! A book is a sorted list of little-endian `u64`: a position's fingerprint, with the pit to play
//! in place of its low byte.

use hus_rules::{
    Direction::{self, Anticlockwise, Clockwise},
    Hole, Position, Rules,
    Side::{self, North, South},
    Variant::{self, Hus, Owela},
};

use super::prover::Proof;
use crate::root::SearchRoot;

/// The prover's memory in megabytes, when it proves positions during play that a book leaves out.
pub const PROOF_MB: usize = 8;
/// A book leaves out the positions that a fresh prover wins within this many nodes.
pub const AFFORDABLE_NODES: u64 = 400_000;

macro_rules! book {
    ($name:literal) => {
        include_bytes!(concat!("../../assets/books/", $name, ".bin"))
    };
}

/// The preset, the row length, the direction, the winner from the usual start, and the book.
const SOLVED: [(Variant, usize, Direction, Side, &[u8]); 10] = [
    (Hus, 4, Anticlockwise, North, &[]),
    (Hus, 6, Anticlockwise, South, &[]),
    (Hus, 8, Anticlockwise, North, book!("hus-8")),
    (Hus, 8, Clockwise, South, book!("hus-8-clockwise")),
    (Hus, 10, Anticlockwise, North, book!("hus-10")),
    (Owela, 4, Anticlockwise, South, &[]),
    (Owela, 6, Anticlockwise, South, &[]),
    (Owela, 8, Anticlockwise, South, book!("owela-8")),
    (Owela, 8, Clockwise, South, book!("owela-8-clockwise")),
    (Owela, 10, Anticlockwise, South, book!("owela-10")),
];

fn solved(rules: &Rules) -> Option<(Side, &'static [u8])> {
    SOLVED.iter().find_map(|&(variant, holes, direction, winner, book)| {
        let board = Rules::with_holes(variant, holes).ok()?.with_direction(direction);
        (board == *rules).then_some((winner, book))
    })
}

/// Who wins from the usual start, if the board is solved.
pub fn winner(rules: &Rules) -> Option<Side> {
    solved(rules).map(|(winner, _)| winner)
}

/// Returns what the book proves about `root`. The mover wins if the book has a move for the
/// position. The mover loses if the last move was the book's, or if this is the start of a board
/// that North wins.
pub fn proof(root: &SearchRoot) -> Option<Proof> {
    let SearchRoot { rules, position, previous, seen_twice, .. } = root;
    // The book's proofs may pass through any position, including one that would now draw.
    if !seen_twice.is_empty() {
        return None;
    }
    if let Some(hole) = winning_move(rules, position) {
        return Some(Proof::Wins(hole));
    }
    let is_lost_start = winner(rules) == Some(North) && *position == Position::start(rules);
    let follows_the_book = previous.is_some_and(|previous| {
        winning_move(rules, &previous)
            .is_some_and(|hole| previous.after(rules, previous.pit(hole)) == *position)
    });
    (is_lost_start || follows_the_book).then_some(Proof::Loses)
}

/// Encodes a book entry, which says that `pit` wins in `position`.
pub fn entry(position: &Position, pit: usize) -> u64 {
    position.fingerprint() >> 8 << 8 | pit as u64
}

fn winning_move(rules: &Rules, position: &Position) -> Option<Hole> {
    let (entries, _) = solved(rules)?.1.as_chunks::<8>();
    let wanted = position.fingerprint() >> 8;
    let found =
        entries.binary_search_by_key(&wanted, |&entry| u64::from_le_bytes(entry) >> 8).ok()?;
    let pit = entries[found][0].into();
    position.pits().contains(pit).then(|| position.hole(pit))
}
