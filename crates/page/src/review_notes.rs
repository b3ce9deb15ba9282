//! Adds a review to a game's move tree, as marks, notes and side lines.

use hus_record::{Details, Limit, MoveTree, Record};
use hus_rules::Game;
use hus_table::{coach::review::Review, wording::review::explanation};

/// The longest side line that is added for a fault that is not a key moment, counting the better move
/// itself. Longer lines would take an exported page of 100 moves past 300 KB.
const MOST_MOVES_IN_A_LINE: usize = 4;

/// Gives each faulty move a mark, an explanatory note, and the better move as a side line. A key
/// moment with a reason gets both lines of its comparison. Existing marks and notes are kept, and
/// adding the same review twice changes nothing.
pub fn with_review_notes(record: &Record, review: &Review) -> Result<Record, Limit> {
    let (game, mut tree) = (record.game(), MoveTree::clone(record.tree()));
    tree.within_limits(|tree| add_review(tree, &game, &record.details, review))?;
    Ok(Record::of_parts(&game, record.details.clone(), tree.into()))
}

fn add_review(tree: &mut MoveTree, game: &Game, details: &Details, review: &Review) {
    let (nodes, mut line) = (tree.path_to(tree.game_end()), game.clone());
    for (index, reviewed) in review.moves.iter().enumerate().rev() {
        line.undo();
        let (Some(mark), Some(better)) = (reviewed.verdict().mark(), reviewed.better()) else {
            continue;
        };
        let (before, node) = (nodes[index], nodes[index + 1]);
        let note = explanation(details, index, reviewed);
        match tree.note(node) {
            Some(own) if own.contains(&note) => {}
            Some(_) => tree.add_to_note(node, &format!("– {note}")),
            None => tree.set_note(node, &note),
        }
        tree.set_mark(node, tree.mark(node).or(Some(mark)));

        if let Some(it) = reviewed
            .comparison
            .as_ref()
            .filter(|it| it.reason.is_some() && review.key_moments().contains(&index))
        {
            for compared in [&it.better, &it.worse] {
                tree.add_line(before, &Vec::from_iter(compared.holes()));
            }
            continue;
        }
        // Keep only the moves that can be played: the search's line may continue after the game
        // would have been drawn by repetition.
        let moves = better.line().take(MOST_MOVES_IN_A_LINE);
        let legal = Vec::from_iter(moves.take_while(|&hole| line.play(hole).is_ok()));
        tree.add_line(before, &legal);
        for _ in legal {
            line.undo();
        }
    }
}
