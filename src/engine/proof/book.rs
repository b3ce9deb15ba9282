//! Proved moves for the openings of solved boards, where a proof takes too long to redo in play.
//!
//! A book is a sorted list of little-endian `u64`: a position's fingerprint, with the pit to play
//! in place of its low byte.

use crate::rules::{Hole, Position, Rules, Variant};

/// The memory for proving, in play, what a book leaves out.
pub const PROOF_MB: usize = 8;

const BOOKS: [(Variant, usize, &[u8]); 7] = [
    (Variant::Hus, 4, &[]),
    (Variant::Hus, 6, &[]),
    (Variant::Hus, 8, include_bytes!("../../../assets/books/hus-8.bin")),
    (Variant::Hus, 10, include_bytes!("../../../assets/books/hus-10.bin")),
    (Variant::Owela, 4, &[]),
    (Variant::Owela, 6, &[]),
    (Variant::Owela, 8, include_bytes!("../../../assets/books/owela-8.bin")),
];

fn book(rules: &Rules) -> Option<&'static [[u8; 8]]> {
    let is_for =
        |variant, holes| Rules::with_holes(variant, holes).is_ok_and(|solved| solved == *rules);
    let &(_, _, bytes) = BOOKS.iter().find(|&&(variant, holes, _)| is_for(variant, holes))?;
    Some(bytes.as_chunks().0)
}

#[cfg(feature = "tools")]
pub fn entry(position: &Position, pit: usize) -> u64 {
    position.fingerprint() >> 8 << 8 | pit as u64
}

/// Whether this is the start of a board that North is proved to win. South has no move to store.
pub fn is_lost_start(rules: &Rules, position: &Position) -> bool {
    let north_wins = rules.variant() == Variant::Hus && matches!(rules.holes(), 4 | 8 | 10);
    north_wins && is_solved(rules) && *position == Position::start(rules)
}

pub fn is_solved(rules: &Rules) -> bool {
    book(rules).is_some()
}

pub fn winning_move(rules: &Rules, position: &Position) -> Option<Hole> {
    let entries = book(rules)?;
    let wanted = position.fingerprint() >> 8;
    let found =
        entries.binary_search_by_key(&wanted, |&entry| u64::from_le_bytes(entry) >> 8).ok()?;
    let pit = entries[found][0].into();
    position.pits().contains(pit).then(|| position.hole(pit))
}
