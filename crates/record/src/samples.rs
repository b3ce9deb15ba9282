//! Property-test generators for records with side lines, marks and notes.

use std::sync::Arc;

use hus_rules::{Direction, Game, Rules, Side, Variant};
use proptest::{collection::vec, prelude::*, sample::select};
use strum::VariantArray;

use crate::{
    details::{Details, Team, tidied},
    game_record::Record,
    mark::Mark,
    tree::{MoveTree, NodeId},
};

/// Generates short text with many of the characters and words that are special in TOML, move text,
/// Markdown or HTML.
pub fn any_text() -> impl Strategy<Value = String> {
    r#"([{}()\[\]<>&\\"'#=:;,!? \n]|A1|1-0|moves = |```|</script>|\PC|\x1b){0,12}"#
}

/// Generates a record by applying random edits to an empty tree. Each edit picks an existing node
/// and changes the tree there.
pub fn any_record() -> impl Strategy<Value = Record> {
    let edits = vec((0..10, any::<usize>(), any::<usize>(), any_text()), 0..40);
    let rules =
        (select(&Variant::ALL[..]), 2..=6usize, select(&Direction::BOTH[..]), any::<bool>());
    (rules, edits, [any_text(), any_text()], any::<bool>()).prop_map(
        |((variant, half, direction, lifts), edits, [title, name], resigns)| {
            let rules = Rules::with_holes(variant, 2 * half)
                .unwrap()
                .with_direction(direction)
                .with_lift(lifts);
            let mut tree = MoveTree::of_game(&[]);
            for (kind, place, choice, text) in edits {
                let nodes = Vec::from_iter(
                    [NodeId::START].into_iter().chain(tree.listed().map(|listed| listed.node)),
                );
                let node = if kind < 3 { tree.game_end() } else { nodes[place % nodes.len()] };
                let line = played(rules, &tree, node);
                let legal = line.legal_moves();
                let hole = legal.get(choice % legal.len().max(1)).copied();
                let is_in_game = tree.path_to(tree.game_end()).contains(&node);
                match (kind, hole) {
                    (0..=1, Some(hole)) => tree.play(hole),
                    (2, _) if choice % 2 == 0 => tree.take_back(),
                    (3..=6, Some(hole)) => _ = tree.add(node, hole),
                    (7, _) => tree.set_note(node, &text),
                    (8, _) if node != NodeId::START => {
                        tree.set_mark(node, Mark::VARIANTS.get(choice % 7).copied())
                    }
                    (9, _) if choice % 2 == 0 => tree.set_game(line.moves()),
                    (9, _) if !is_in_game => tree.remove(node),
                    _ => {}
                }
            }
            let mut game = played(rules, &tree, tree.game_end());
            if resigns {
                game.resign(Side::South);
            }
            let details = Details {
                title: tidied(&title),
                names: [Team::named(&name), None],
                ..Details::default()
            };
            Record::of_parts(&game, details, Arc::new(tree))
        },
    )
}

fn played(rules: Rules, tree: &MoveTree, node: NodeId) -> Game {
    let mut game = Game::new(rules);
    for &node in &tree.path_to(node)[1..] {
        game.play(tree.hole(node)).unwrap();
    }
    game
}

/// Returns a proptest configuration with a fixed seed, so that every run tests the same cases.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}
