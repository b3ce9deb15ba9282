//! The data from which `assets/replay.js` steps through a game without knowing the rules.

use std::collections::BTreeMap;

use hus_language::{InWords, t};
use hus_record::{ListedMove, NodeId, Record};
use hus_rules::Game;
use hus_table::{coach::review::Review, wording::export as words};
use itertools::Itertools;
use serde::Serialize;

use crate::laps::Lap;

/// The most laps that a replay can hold. Every move has at least one lap, so this limits the moves
/// too.
pub const MOST_LAPS: usize = 50_000;

#[derive(Debug)]
pub struct TooManyLaps;

impl InWords for TooManyLaps {
    fn in_words(&self) -> String {
        t!(file_page_too_long, limit = MOST_LAPS)
    }
}

/// The start position, or the position after a move. Nodes refer to each other by their indices.
/// The type is declared again in `assets/replay.js`.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Node {
    parent: usize,
    /// The next move of the same line. The game's last move has none, even if a side line follows.
    next: Option<usize>,
    /// The number of moves played to reach this position.
    at: usize,
    is_side_line: bool,
    pub words: String,
    /// Says that the game or the side line is over here.
    #[serde(skip_serializing_if = "Option::is_none")]
    ending: Option<String>,
    /// At a key moment, the move that would have been better.
    #[serde(skip_serializing_if = "Option::is_none")]
    better: Option<usize>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    is_key_moment: bool,
    laps: Vec<Lap>,
    /// Names the move while one of its laps is shown.
    heading: String,
}

/// Returns the start, followed by a node for each move in the order of the move list.
pub fn nodes(record: &Record, review: Option<&Review>) -> Result<Vec<Node>, TooManyLaps> {
    let moments = review.map_or(&[][..], Review::key_moments);
    let (tree, details) = (record.tree(), &record.details);
    let mut line = Game::from_position(*record.rules(), *record.start());
    let mut start = Vec::from_iter(words::unusual_start(&line));
    start.push(words::caption(&record.game_up_to(NodeId::START), details, None));
    start
        .extend((review.is_some() && moments.is_empty()).then(|| t!(viewer_no_key_moments).into()));
    let mut nodes = vec![Node { words: start.join(" "), ..Node::default() }];
    let numbers: BTreeMap<NodeId, usize> =
        [NodeId::START].into_iter().chain(tree.listed().map(|it| it.node)).zip(0..).collect();
    // The start node, followed by the tree node of each move in `line`.
    let (mut played, mut laps) = (vec![NodeId::START], 0);
    for ListedMove { node, index, depth, starts_line } in tree.listed() {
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
        if laps > MOST_LAPS {
            return Err(TooManyLaps);
        }

        let (parent, is_side_line) = (numbers[&before], depth > 0);
        if !starts_line {
            nodes[parent].next = Some(nodes.len());
        }
        let reviewed = review.filter(|_| !is_side_line).map(|review| &review.moves[index]);
        let better = reviewed.filter(|it| it.is_fault()).and_then(|it| it.better());
        nodes.push(Node {
            parent,
            next: None,
            at: index + 1,
            is_side_line,
            words: words::last_move(&line, details, is_side_line),
            ending: match node == tree.game_end() {
                true => Some(words::end_of_game(record)),
                false => line.outcome().map(words::end_of_side_line),
            },
            better: better.and_then(|it| tree.child(before, it.hole)).map(|it| numbers[&it]),
            is_key_moment: !is_side_line && moments.contains(&index),
            laps: Lap::all_of(&trace),
            heading: words::move_heading(&line, details, is_side_line),
        });
    }
    Ok(nodes)
}

/// Returns "lap 1 of 2" and "lap 2 of 2" under the key 2, and likewise for each number of laps that a
/// move has.
pub fn lap_labels(nodes: &[Node]) -> BTreeMap<usize, Vec<String>> {
    let labels = |steps| (1..=steps).map(|step| t!(page_lap_of, step, steps)).collect();
    nodes.iter().map(|node| node.laps.len()).unique().map(|steps| (steps, labels(steps))).collect()
}

#[cfg(test)]
mod tests {
    use hus_record::samples::{any_record, seeded};
    use hus_rules::Rules;
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn the_game_stops_at_its_result_and_a_side_line_says_that_it_is_one() {
        let text = "[South \"Ana\"] [Ending \"resignation\"] A5 C2 (2. C2 3. B8) 0-1";
        let record = Record::parse(text.as_bytes(), &Rules::default()).unwrap();
        let [_, first, last, beyond] = &nodes(&record, None).unwrap()[..] else { panic!() };
        assert_eq!(first.heading, "1. Ana, A5");
        assert_eq!((last.next, last.ending.as_deref()), (None, Some("North won: Ana resigned.")));
        assert!(beyond.words.starts_with("Side line: 3. South plays B8"), "{}", beyond.words);
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn each_node_has_the_laps_of_its_move_in_its_own_line(record in any_record()) {
            let nodes = nodes(&record, None).unwrap();
            prop_assert_eq!(nodes.len(), 1 + record.tree().listed().count());
            for (node, listed) in nodes[1..].iter().zip(record.tree().listed()) {
                let expected = Lap::all_of(&record.game_up_to(listed.node).last_trace().unwrap());
                prop_assert_eq!(format!("{:?}", node.laps), format!("{expected:?}"));
                prop_assert_eq!(nodes[node.parent].at + 1, node.at);
                prop_assert!(node.next.is_none_or(|it| nodes[it].is_side_line == node.is_side_line));
            }
        }
    }
}
