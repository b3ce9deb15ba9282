//! Keeping a review in the game, as marks, notes and side lines.

use hus_record::{Details, MoveTree};
use hus_rules::Game;
use hus_table::coach::review::Review;

use crate::wording::review::{Players, explanation};

/// Of a better move and what follows it. The search is least sure of the far end of its line, and
/// longer ones would take an exported page of 100 moves past 300 KB.
const MOST_MOVES_IN_A_LINE: usize = 4;

/// Each fault gets its mark and explanation, and the better move as a side line. The marks and
/// notes that are there stay, and doing it twice adds nothing.
pub fn add_review(tree: &mut MoveTree, game: &Game, details: &Details, review: &Review) {
    let (nodes, mut line) = (tree.path_to(tree.game_end()), game.clone());
    for (index, reviewed) in review.moves.iter().enumerate().rev() {
        line.undo();
        let (Some(mark), Some(better)) = (reviewed.verdict().mark(), reviewed.better()) else {
            continue;
        };
        let (before, node) = (nodes[index], nodes[index + 1]);
        let players = Players::at(details, reviewed.hole.owner(), index);
        let note = explanation(&players, reviewed.hole, &review.explain(game, index));
        match tree.note(node) {
            Some(own) if own.contains(&note) => {}
            Some(_) => tree.add_to_note(node, &format!("– {note}")),
            None => tree.set_note(node, &note),
        }
        tree.set_mark(node, tree.mark(node).or(Some(mark)));

        // The search's line may run past a draw by repetition.
        let moves = better.line().take(MOST_MOVES_IN_A_LINE);
        let legal = Vec::from_iter(moves.take_while(|&hole| line.play(hole).is_ok()));
        tree.add_line(before, &legal);
        for _ in legal {
            line.undo();
        }
    }
}
