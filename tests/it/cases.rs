//! The rules, checked against moves and perft counts from other implementations, with tests of
//! illegal moves and of the draw by repetition.

use hus::{
    game::{Game, Outcome},
    rules::{IllegalMove, Position, Rules, Variant},
};

use crate::support::Home;

const QUICK: u64 = 3_000_000;

fn rows<const N: usize>(table: &str) -> Vec<[&str; N]> {
    let lines = table.lines().filter(|line| !line.starts_with('#')).skip(1);
    lines.map(|line| line.split('\t').collect::<Vec<_>>().try_into().unwrap()).collect()
}

#[test]
fn single_moves_agree() {
    let cases = rows(include_str!("../cases/moves.tsv"));
    assert_eq!(cases.len(), 157);
    for [kind, variant, holes, before, hole, laps, captured, last, after] in cases {
        let rules = Rules::with_holes(variant.parse().unwrap(), holes.parse().unwrap()).unwrap();
        let (position, summary) =
            before.parse::<Position>().unwrap().play(&rules, hole.parse().unwrap()).unwrap();
        let found = [
            summary.laps.to_string(),
            summary.captured.to_string(),
            summary.last.to_string(),
            position.to_string(),
        ];
        assert_eq!(found, [laps, captured, last, after], "{kind}: {hole} in {before}");
    }
}

fn check_perft(wanted: impl Fn(u64) -> bool) {
    let cases = rows(include_str!("../cases/perft.tsv"));
    let cases: Vec<_> = cases
        .iter()
        .filter(|[.., sequences]: &&[&str; 4]| wanted(sequences.parse().unwrap()))
        .collect();
    assert!(!cases.is_empty());
    for [variant, holes, depth, sequences] in cases {
        let out =
            Home::new().run(&format!("perft {depth} --variant {variant} --holes {holes}")).ok();
        assert_eq!(out.lines().last(), Some(*sequences), "{variant} {holes} at depth {depth}");
    }
}

#[test]
fn perft_agrees() {
    check_perft(|sequences| sequences <= QUICK);
}

#[test]
#[ignore = "slow: run with cargo test --release -- --ignored deep"]
fn deep_perft_agrees() {
    check_perft(|sequences| sequences > QUICK);
}

#[test]
fn an_illegal_move_says_why_and_changes_nothing() {
    let mut game =
        Game::from_position(Rules::default(), "2,2,2,2/2,2,0,0/0,1,2,2/2,2,2,2 s".parse().unwrap());
    let mut refusal = |hole: &str| game.play(hole.parse().unwrap()).unwrap_err().to_string();
    assert_eq!(refusal("A5"), "A5 is not on this board");
    assert_eq!(refusal("C1"), "C1 is North's, and it is South's turn");
    assert_eq!(refusal("B1"), "B1 is empty: a move needs at least two stones");
    assert_eq!(refusal("B2"), "B2 holds a single stone: a move needs at least two");
    assert!(game.moves().is_empty());
}

#[test]
fn the_third_occurrence_of_a_position_is_a_draw_until_it_is_undone() {
    // Each side's only move carries its three stones one hole on, and they never meet.
    let start = "0,0,1,2/0,0,0,0/0,0,0,0/2,1,0,0 s".parse().unwrap();
    let mut truce = hus::rules::Adjustments::of(Variant::Hus);
    truce.truce = Some(1000);
    let mut game = Game::from_position(truce.rules().unwrap(), start);
    while let Some(&hole) = game.legal_moves().first() {
        game.play(hole).unwrap();
    }
    let board = |moves| {
        game.position_after(moves).unwrap().to_string().rsplit_once(' ').unwrap().0.to_owned()
    };
    let length = game.moves().len();
    assert_eq!((0..=length).filter(|&moves| board(moves) == board(length)).count(), 3);
    assert_eq!(game.outcome(), Some(Outcome::Repetition));
    assert_eq!(game.play("A1".parse().unwrap()), Err(IllegalMove::GameOver));
    game.undo();
    assert_eq!(game.outcome(), None);
}
