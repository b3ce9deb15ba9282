//! The solved boards, with proved moves for the positions that take too long to prove in play.
//!
//! A book is a sorted list of little-endian `u64`: a position's fingerprint, with the pit to play
//! in place of its low byte.

use std::collections::BTreeSet;

use Change::{Clockwise, Lift, SingleHoleCapture};
use hus_rules::{
    Adjustments, Direction, Hole, Position, Rules,
    Side::{self, North, South},
    Variant::{self, Hus, Owela},
};

use super::{
    prover::Proof,
    top_tree::{Status, TopTree},
};
use crate::root::SearchRoot;

/// The prover's memory in megabytes, when it proves positions during play that a book leaves out.
pub const PROOF_MB: usize = 8;
/// A whole book leaves out the positions that a fresh prover wins within this many nodes.
pub const AFFORDABLE_NODES: u64 = 400_000;
/// On longer rows a proof is too large for a book, which then holds only its top tree.
const LONGEST_WHOLE_BOOK: usize = 10;

macro_rules! book {
    ($name:literal) => {
        include_bytes!(concat!("../../assets/books/", $name, ".bin"))
    };
}

/// How a solved board differs from its preset.
#[derive(Clone, Copy)]
enum Change {
    Clockwise,
    Lift,
    SingleHoleCapture,
}

/// The preset, the row length, the changes, the winner from the usual start, and the book.
type Solved = (Variant, usize, &'static [Change], Side, &'static [u8]);

const SOLVED: [Solved; 14] = [
    (Hus, 4, &[], North, &[]),
    (Hus, 6, &[], South, &[]),
    (Hus, 8, &[], North, book!("hus-8")),
    (Hus, 8, &[Clockwise], South, book!("hus-8-clockwise")),
    (Hus, 8, &[Lift], North, book!("hus-8-lift")),
    (Hus, 8, &[Clockwise, Lift], South, book!("hus-8-clockwise-lift")),
    (Hus, 10, &[], North, book!("hus-10")),
    // The page has no room for this book.
    (Hus, 12, &[], South, if cfg!(target_family = "wasm") { &[] } else { book!("hus-12") }),
    (Owela, 4, &[], South, &[]),
    (Owela, 6, &[], South, &[]),
    (Owela, 8, &[], South, book!("owela-8")),
    (Owela, 8, &[Clockwise], South, book!("owela-8-clockwise")),
    (Owela, 8, &[SingleHoleCapture], South, book!("owela-8-single-hole")),
    (Owela, 10, &[], South, book!("owela-10")),
];

fn rules_of(&(variant, holes, changes, ..): &Solved) -> Rules {
    let mut board = Adjustments::of(variant).with(|it| it.holes = Some(holes));
    for change in changes {
        match change {
            Clockwise => board.direction = Some(Direction::Clockwise),
            Lift => board.lift_with_capture = Some(true),
            SingleHoleCapture => board.single_hole_capture = Some(true),
        }
    }
    board.rules().expect("the solved boards are valid")
}

fn solved(rules: &Rules) -> Option<(Side, &'static [u8])> {
    let &(.., winner, book) = SOLVED.iter().find(|solved| rules_of(solved) == *rules)?;
    Some((winner, book))
}

/// Who wins from the usual start, if the board is solved.
pub fn winner(rules: &Rules) -> Option<Side> {
    solved(rules).map(|(winner, _)| winner)
}

/// Whether the board is solved, and its book leaves out only positions that are quick to prove.
pub fn is_whole(rules: &Rules) -> bool {
    rules.holes() <= LONGEST_WHOLE_BOOK && winner(rules).is_some()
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

/// Returns the move with which the book proves that the mover wins.
pub fn best_move(root: &SearchRoot) -> Option<Hole> {
    match proof(root)? {
        Proof::Wins(hole) => Some(hole),
        Proof::Loses => None,
    }
}

/// Returns the book of these positions, each with its winning move.
pub fn encode(wins: impl IntoIterator<Item = (Position, Hole)>) -> Vec<u8> {
    let entry = |(position, hole): (Position, Hole)| {
        position.fingerprint() >> 8 << 8 | position.pit(hole) as u64
    };
    BTreeSet::from_iter(wins.into_iter().map(entry))
        .into_iter()
        .flat_map(u64::to_le_bytes)
        .collect()
}

/// Returns the book of a proof in jobs, or `None` if the proof is not finished.
pub fn of_top_tree(tree: &TopTree) -> Option<Vec<u8>> {
    let lines = tree.lines();
    let is_finished = lines.iter().all(|line| line.status != Status::Open);
    is_finished.then(|| encode(lines.iter().map(|line| (line.position, line.hole))))
}

fn winning_move(rules: &Rules, position: &Position) -> Option<Hole> {
    let (entries, _) = solved(rules)?.1.as_chunks::<8>();
    let wanted = position.fingerprint() >> 8;
    let found =
        entries.binary_search_by_key(&wanted, |&entry| u64::from_le_bytes(entry) >> 8).ok()?;
    let pit = entries[found][0].into();
    position.pits().contains(pit).then(|| position.hole(pit))
}
