//! Every board that the page can show, worked out here so that its script needs no rules.
//!
//! The types are declared again at the top of `assets/page/page.js`.

use std::collections::BTreeMap;

use anyhow::ensure;
use hus_record::{ListedMove, NodeId, Record};
use hus_rules::{Game, Hole, LapEnd, MoveTrace, Position};
use serde::Serialize;

use super::board::{self, hole_number};
use crate::wording::{self, export as words};

/// Every move has one at least, so this limits the moves too.
const MOST_LAPS: usize = 50_000;

#[derive(Serialize)]
pub struct PageData {
    /// At the start. Each lap says what it changes.
    counts: Vec<u32>,
    /// The start, and then the moves as they are listed.
    nodes: Vec<PageNode>,
    /// The drawing of each number of stones. The last serves for any more.
    stones: Vec<String>,
}

/// The board after a move.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct PageNode {
    parent: usize,
    next: Option<usize>,
    /// The moves played.
    at: usize,
    is_side_line: bool,
    words: String,
    /// The holes where the move starts and ends, and then those that it captures.
    marks: Vec<usize>,
    laps: Vec<Lap>,
}

/// Its words; its marks, as for a move; and each hole that it changes, followed by its new count.
#[derive(Serialize)]
struct Lap(String, Vec<usize>, Vec<u32>);

impl PageData {
    pub fn of(record: &Record) -> anyhow::Result<PageData> {
        let (tree, details, mut line) =
            (record.tree(), &record.details, Game::from_position(*record.rules(), *record.start()));
        let mut nodes = vec![PageNode {
            parent: 0,
            next: None,
            at: 0,
            is_side_line: false,
            words: words::caption(&line, details, None),
            marks: Vec::new(),
            laps: Vec::new(),
        }];
        let (mut numbers, mut laps) = (BTreeMap::from([(NodeId::START, 0)]), 0);
        // The places of the moves in `line`, after the start.
        let mut played = vec![NodeId::START];
        for ListedMove { node, index, depth, .. } in tree.listed() {
            let before = tree.parent(node).expect("a move has a parent");
            // The move before is in the line still, or else it is the one that a side line replaced.
            while played.len() > index + 1 || played.len() == index + 1 && played[index] != before {
                played.pop();
                line.undo();
            }
            for next in [before, node].into_iter().skip(played.len() - index) {
                line.play(tree.hole(next)).expect("a tree holds only legal moves");
                played.push(next);
            }
            if depth == 0 && index < record.opening_length() {
                line.mark_opening(index + 1);
            }
            let trace = line.last_trace().expect("a move has been played");
            laps += trace.laps.len();
            ensure!(
                laps <= MOST_LAPS,
                "the game has more than the {MOST_LAPS} laps that a page can hold"
            );

            let (parent, is_side_line) = (numbers[&before], depth > 0);
            nodes[parent].next = nodes[parent].next.or(Some(nodes.len()));
            numbers.insert(node, nodes.len());
            let outcome = if node == tree.game_end() { record.outcome() } else { line.outcome() };
            nodes.push(PageNode {
                parent,
                next: None,
                at: index + 1,
                is_side_line,
                words: words::after_move(&line, details, is_side_line, outcome),
                marks: marks(&trace, [trace.hole, trace.summary.last], trace.captured_holes()),
                laps: laps_of(&trace),
            });
        }
        Ok(PageData {
            counts: counts(record.start()),
            nodes,
            stones: (0..=board::MOST_STONES_DRAWN).map(board::stones).collect(),
        })
    }
}

/// In the order of [`hole_number`].
fn counts(position: &Position) -> Vec<u32> {
    let holes =
        (0..4).flat_map(|row| (0..position.holes()).map(move |column| Hole::at(row, column)));
    holes.map(|hole| position.stones(hole)).collect()
}

fn marks(trace: &MoveTrace, ends: [Hole; 2], captured: impl Iterator<Item = Hole>) -> Vec<usize> {
    ends.into_iter().chain(captured).map(|hole| hole_number(hole, trace.before.holes())).collect()
}

/// Each shows the board as its last stone lands. What it captures is lifted by the next.
fn laps_of(trace: &MoveTrace) -> Vec<Lap> {
    let (holes, mut board, mut lifted) =
        (trace.before.holes(), counts(&trace.before), vec![trace.hole]);
    let mut laps = Vec::new();
    for (index, lap) in trace.laps.iter().enumerate() {
        let before = board.clone();
        for hole in lifted {
            board[hole_number(hole, holes)] = 0;
        }
        for hole in trace.before.onwards(lap.from).skip(1).take(lap.stones as usize) {
            board[hole_number(hole, holes)] += 1;
        }
        let captures = matches!(lap.end, LapEnd::Captures { .. });
        lifted = if captures { lap.landing.facing().into() } else { vec![lap.landing] };
        let captured =
            lifted.iter().copied().filter(|&hole| captures && board[hole_number(hole, holes)] > 0);
        let changed = (0..board.len()).filter(|&number| board[number] != before[number]);
        laps.push(Lap(
            wording::moves::lap(trace, index),
            marks(trace, [lap.from, lap.landing], captured),
            changed.flat_map(|number| [number as u32, board[number]]).collect(),
        ));
    }
    laps
}

#[cfg(test)]
mod tests {
    use hus_record::samples::any_record;
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(hus_record::samples::seeded(200))]

        #[test]
        fn the_laps_of_each_move_lead_to_the_board_that_the_rules_give(record in any_record()) {
            let data = PageData::of(&record).unwrap();
            let mut boards = vec![data.counts];
            for (page_node, listed) in data.nodes[1..].iter().zip(record.tree().listed()) {
                let mut board = boards[page_node.parent].clone();
                for change in page_node.laps.iter().flat_map(|Lap(_, _, changes)| changes.chunks(2)) {
                    board[change[0] as usize] = change[1];
                }
                prop_assert_eq!(&board, &counts(record.game_up_to(listed.node).position()));
                boards.push(board);
            }
            prop_assert_eq!(boards.len(), data.nodes.len());
        }
    }
}
