//! Tests of move trees and move text. Tests of hand-written lists are in `tests/it/lists.rs`.

mod promises;

use hus_rules::{Adjustments, Game, Rules, Variant};
use itertools::Itertools;
use proptest::prelude::*;

use crate::{samples::any_record, *};

fn parse(text: &str) -> Result<Record, ReadError> {
    Record::parse(text.as_bytes(), &Rules::default())
}

fn rewritten(text: &str) -> String {
    move_text::moves(parse(text).unwrap().tree(), None)
}

#[test]
fn a_side_line_replaces_the_move_before_it_and_may_nest() {
    let record = parse("A1 {quiet} C1?! (D3 A2 (B6) D4) (D2) A2").unwrap();
    let tree = record.tree();
    let listed =
        tree.listed().map(|listed| format!("{}:{}", listed.depth, tree.marked_hole(listed.node)));
    assert_eq!(
        listed.collect_vec(),
        ["0:A1", "0:C1?!", "1:D3", "1:A2", "2:B6", "1:D4", "1:D2", "0:A2"]
    );
    assert_eq!(record.moves().iter().join(" "), "A1 C1 A2");
    assert_eq!(tree.note(tree.next(NodeId::START).unwrap()), Some("quiet"));
}

#[test]
fn move_text_is_written_in_one_way() {
    for (text, written) in [
        ("1. A1 C1 (1... D3 2. A2) 2. A2", "1. A1 2. C1 (2. D3 3. A2) 3. A2"),
        (
            "{first} A1 # one\n# nothing\nC1 {two}{ and\n three }",
            "{first} 1. A1 {one} 2. C1 {two and three}",
        ),
        ("A1 ({Better is} A2!!! 1-0)", "1. A1 ({Better is} 1. A2!! {1-0})"),
        ("A1 += C1 $15 A2 $22", "1. A1 {+=} 2. C1 {=+} 3. A2 {$22}"),
        ("A1 {a [%eval 1] \\[%b]}", "1. A1 {a \\[%b]}"),
        ("moves = 'A1 {[%eval 1]}'", "1. A1 {\\[%eval 1]}"),
        ("A1 {a {b} \\} c:\\d}", "1. A1 {a \\{b\\} \\} c:\\\\d}"),
        ("A1 (A2 C1) (A2 C2)", "1. A1 (1. A2 2. C1 (2. C2))"),
        ("A1 (A1 C2) C1", "1. A1 2. C1 (2. C2)"),
        ("A1 (A1 C1 A2)", "1. A1 (1. A1 2. C1 3. A2)"),
        ("(A1 C1) (A2)", "(1. A1 (1. A2) 2. C1)"),
    ] {
        assert_eq!(rewritten(text), written, "{text}");
    }
}

/// Returns move text whose side lines nest `depth` deep, each branching one move later than the one
/// around it, and its rules. A long truce prevents captures.
fn nested(depth: usize) -> (Rules, String) {
    let rules = Adjustments::of(Variant::Hus).with(|it| {
        it.holes = Some(32);
        it.truce = Some(1_000_000);
    });
    let (mut game, mut text) = (Game::new(rules.rules().unwrap()), String::new());
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..depth {
        let mut legal = game.legal_moves();
        rng.shuffle(&mut legal);
        text += &format!("{} ({} ", legal[0], legal[1]);
        game.play(legal[1]).unwrap();
    }
    (*game.rules(), text + &")".repeat(depth))
}

#[test]
fn side_lines_nest_as_deep_as_the_limit_and_no_deeper() {
    let read = |(rules, text): (Rules, String)| Record::parse(text.as_bytes(), &rules);
    let deepest = read(nested(MAX_NESTING)).unwrap();
    for too_deep in [read(nested(MAX_NESTING + 1)), parse(&"A1 (".repeat(100_000))] {
        assert!(too_deep.unwrap_err().to_string().contains("deeper than the limit of 1000"));
    }

    // Taking back the game's only move adds a bracket, but the text must still read back. Adding a
    // deeper side line is refused.
    let (mut tree, mut game) = (MoveTree::clone(deepest.tree()), deepest.game());
    tree.take_back();
    game.undo();
    let undone = Record::of_parts(&game, Details::default(), tree.clone().into());
    assert_eq!(parse(&undone.to_string()), Ok(undone));
    let last = tree.listed().last().unwrap().node;
    let sibling = deepest.game_up_to(last).legal_moves();
    let deeper = |tree: &mut MoveTree| [0, 1].map(|choice| tree.add(last, sibling[choice]));
    assert_eq!(tree.clone().within_limits(deeper), Err(Limit::Nesting));
}

proptest! {
    #![proptest_config(crate::samples::seeded(256))]

    #[test]
    fn any_tree_survives_writing_and_reading(record in any_record()) {
        // The fallback rules are different, which must not affect what is read.
        let other = Adjustments::of(Variant::Damara).with(|it| it.truce = Some(9)).rules().unwrap();
        for text in [record.to_string(), record.to_move_text()] {
            prop_assert_eq!(Record::parse(text.as_bytes(), &other), Ok(record.clone()), "{}", text);
        }
    }

    #[test]
    fn any_run_of_tokens_is_refused_in_printable_words_or_reads_back(
        text in "((A[1-3]|C[1-3]|[1-3][.)]?|[(){}#!?:;\\[\\]\"\\\\]|[*,%|]|Move|Ana|1-0|South|resigns|Owela|4x8|Holes|\x1b)[ \n]?){0,16}",
    ) {
        let read = parse(&text);
        prop_assert!(!read.as_ref().err().iter().join("").contains(char::is_control));
        if let Some(record) = read.as_ref().map_or_else(ReadError::readable_part, Some) {
            prop_assert_eq!(&parse(&record.to_string()).unwrap(), record);
            prop_assert_eq!(&parse(&record.to_move_text()).unwrap(), record);
        }
    }
}
