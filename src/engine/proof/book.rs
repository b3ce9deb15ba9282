//! The solved boards, with proved moves for the positions that take too long to prove in play.
//!
//! A book is a sorted list of little-endian `u64`: a position's fingerprint, with the pit to play
//! in place of its low byte.

use super::prover::Proof;
use crate::{
    engine::root::SearchRoot,
    rules::{
        Hole, Position, Rules,
        Side::{self, North, South},
        Variant::{self, Hus, Owela},
    },
};

/// The memory for proving, in play, what a book leaves out.
pub const PROOF_MB: usize = 8;
/// A book leaves out the positions that a fresh prover wins within this many nodes.
pub const AFFORDABLE_NODES: u64 = 400_000;

/// The preset, the row length, the winner from the usual start, and the book.
const SOLVED: [(Variant, usize, Side, &[u8]); 7] = [
    (Hus, 4, North, &[]),
    (Hus, 6, South, &[]),
    (Hus, 8, North, include_bytes!("../../../assets/books/hus-8.bin")),
    (Hus, 10, North, include_bytes!("../../../assets/books/hus-10.bin")),
    (Owela, 4, South, &[]),
    (Owela, 6, South, &[]),
    (Owela, 8, South, include_bytes!("../../../assets/books/owela-8.bin")),
];

fn solved(rules: &Rules) -> Option<(Side, &'static [u8])> {
    SOLVED.iter().find_map(|&(variant, holes, winner, book)| {
        (Rules::with_holes(variant, holes) == Ok(*rules)).then_some((winner, book))
    })
}

/// Who wins from the usual start, if the board is solved.
pub fn winner(rules: &Rules) -> Option<Side> {
    solved(rules).map(|(winner, _)| winner)
}

/// What the book proves of a position: it has a move there, or the game has just followed it.
pub fn proof(root: &SearchRoot) -> Option<Proof> {
    let SearchRoot { rules, position, previous, .. } = root;
    if let Some(hole) = winning_move(rules, position) {
        return Some(Proof::Wins(hole));
    }
    let is_lost_start = winner(rules) == Some(North) && *position == Position::start(rules);
    let follows_the_book = previous.is_some_and(|previous| {
        winning_move(rules, &previous)
            .is_some_and(|hole| previous.after(rules, hole.pit(rules.holes())) == *position)
    });
    (is_lost_start || follows_the_book).then_some(Proof::Loses)
}

#[cfg(any(test, feature = "tools"))]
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
