//! The JSON data in an exported page. Every board that the page can show is computed here, so that
//! the page's script does not need to know the rules.
//!
//! The types are declared again at the top of `assets/page/page.js`.

use std::collections::BTreeMap;

use anyhow::ensure;
use hus_language::t;
use hus_record::{ListedMove, NodeId, Record};
use hus_rules::{Game, Hole, MoveTrace, Position};
use serde::Serialize;

use super::board::{self, hole_number};
use crate::wording::{self, export as words};

/// The most laps that a page can hold. Every move has at least one lap, so this limits the moves
/// too.
const MOST_LAPS: usize = 50_000;

#[derive(Serialize)]
pub struct PageData {
    /// The number of stones in each hole at the start. Later boards are built by applying each
    /// lap's changes.
    counts: Vec<u32>,
    /// The start position, followed by a node for each move in the order of the move list.
    nodes: Vec<PageNode>,
    /// The SVG path for each number of stones, from 0. The last is also used for larger numbers.
    stones: Vec<String>,
}

/// The start position, or the position after a move. `parent` and `next` are indices into
/// `PageData::nodes`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct PageNode {
    parent: usize,
    next: Option<usize>,
    /// The number of moves played to reach this position.
    at: usize,
    is_side_line: bool,
    words: String,
    /// The holes to highlight: where the move starts, where it ends, and then those that it
    /// captures.
    marks: Vec<usize>,
    laps: Vec<Lap>,
}

/// One lap of a move: its description, its holes to highlight (as in `PageNode::marks`), and its
/// changes as a flat list of pairs, each a hole's number and its new stone count.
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
        // The start node, followed by the tree node of each move in `line`.
        let mut played = vec![NodeId::START];
        for ListedMove { node, index, depth, .. } in tree.listed() {
            let before = tree.parent(node).expect("a move has a parent");
            // Rewind `line` until this move can follow. If the parent move was undone to make way
            // for a side line, the second loop plays it again first.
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
            ensure!(laps <= MOST_LAPS, t!(file_page_too_long, limit = MOST_LAPS));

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

/// Returns the number of stones in each hole, indexed by [`hole_number`].
fn counts(position: &Position) -> Vec<u32> {
    let holes =
        (0..4).flat_map(|row| (0..position.holes()).map(move |column| Hole::at(row, column)));
    holes.map(|hole| position.stones(hole)).collect()
}

fn marks(trace: &MoveTrace, ends: [Hole; 2], captured: impl Iterator<Item = Hole>) -> Vec<usize> {
    ends.into_iter().chain(captured).map(|hole| hole_number(hole, trace.before.holes())).collect()
}

/// Returns the laps of a move. Each lap's changes give the board just after its last stone lands,
/// so stones that it captures are removed in the next lap's changes.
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
        lifted = lap.emptied_next();
        let is_captured = |&hole: &Hole| hole != lap.landing && board[hole_number(hole, holes)] > 0;
        let captured = lifted.iter().copied().filter(is_captured);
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
