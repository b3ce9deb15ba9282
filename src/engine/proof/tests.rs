use std::collections::HashMap;

use super::{checker::Flaw, *};
use crate::{
    engine::{Limits, Question},
    rules::{Hole, Position, Rules, Side, Variant},
};

/// The winner by brute force over every reachable position; none if best play goes on for ever.
fn exhaustive_winner(rules: &Rules, start: &Position) -> Option<Side> {
    let key = |position: &Position| (position.turn(), position.rings().map(|ring| *ring));
    let mut positions = vec![*start];
    let mut numbers = HashMap::from([(key(start), 0)]);
    let mut successors: Vec<Vec<usize>> = Vec::new();
    while let Some(&position) = positions.get(successors.len()) {
        let number = |hole| {
            let after = position.play(rules, hole).unwrap().0;
            *numbers.entry(key(&after)).or_insert_with(|| {
                positions.push(after);
                positions.len() - 1
            })
        };
        successors.push(position.legal_moves().map(number).collect());
    }
    let mut mover_wins: Vec<Option<bool>> = vec![None; positions.len()];
    loop {
        let before = mover_wins.clone();
        for (position, next) in successors.iter().enumerate().rev() {
            if next.iter().any(|&after| mover_wins[after] == Some(false)) {
                mover_wins[position] = Some(true);
            } else if next.iter().all(|&after| mover_wins[after] == Some(true)) {
                mover_wins[position] = Some(false);
            }
        }
        if mover_wins == before {
            return mover_wins[0]
                .map(|wins| if wins { start.turn() } else { start.turn().opponent() });
        }
    }
}

fn solved(variant: Variant, holes: usize) -> (Prover, Position, Side) {
    let rules = Rules::with_holes(variant, holes).unwrap();
    let (prover, start) = (Prover::new(rules, 16), Position::start(&rules));
    let winner =
        prover.solve(&Question::new(rules, start), &Limits::default()).unwrap().winner(&start);
    (prover, start, winner)
}

#[test]
fn the_small_boards_are_solved_and_checked() {
    for (variant, holes, expected) in [
        (Variant::Hus, 4, Side::North),
        (Variant::Hus, 6, Side::South),
        (Variant::Hus, 8, Side::North),
        (Variant::Owela, 4, Side::South),
        (Variant::Owela, 6, Side::South),
    ] {
        let (prover, start, winner) = solved(variant, holes);
        assert_eq!(winner, expected, "{variant} {holes}");
        assert_eq!(book::is_lost_start(prover.rules(), &start), winner == Side::North);
        let strategy = |position: &Position| prover.winning_move(position, &Limits::default());
        assert!(check(prover.rules(), &start, winner, &strategy).unwrap() > 10);
    }
}

#[test]
fn the_prover_agrees_with_exhaustive_search() {
    let mut rng = fastrand::Rng::with_seed(6);
    let mut results = HashMap::<Option<Side>, u32>::new();
    for _ in 0..400 {
        let rules = Rules::with_holes(Variant::ALL[rng.usize(..2)], 4).unwrap();
        let mut position = Position::empty(4, Side::BOTH[rng.usize(..2)], 0);
        for _ in 0..rng.usize(3..=5) {
            let hole = Hole::at(rng.usize(..4), rng.usize(..4));
            position.set(hole, position.stones(hole) + rng.u32(1..=2));
        }
        let proof =
            Prover::new(rules, 1).solve(&Question::new(rules, position), &Limits::nodes(2_000_000));
        let winner = proof.map(|proof| proof.winner(&position));
        assert_eq!(winner, exhaustive_winner(&rules, &position), "{rules} {position}");
        *results.entry(winner).or_default() += 1;
    }
    assert!(Side::BOTH.iter().all(|&side| results[&Some(side)] > 100), "{results:?}");
}

#[test]
fn the_checker_rejects_a_corrupted_proof() {
    let (prover, start, winner) = solved(Variant::Hus, 6);
    let (rules, limits) = (prover.rules(), Limits::default());
    let honest =
        |position: &Position| prover.prove_win(&Question::new(*rules, *position), 1e5, &limits);
    let but_at = |flawed: Position, hole: Option<Hole>| {
        check(rules, &start, winner, &|position| {
            if *position == flawed { hole } else { honest(position) }
        })
    };
    let loses = |hole: &Hole| honest(&start.play(rules, *hole).unwrap().0).is_some();
    assert!(matches!(but_at(start, start.legal_moves().find(loses)), Err(Flaw::NoMove(_))));

    let line = prover.line(&start, winner, &limits);
    let deep =
        line[..4].iter().fold(start, |position, &hole| position.play(rules, hole).unwrap().0);
    assert_eq!(but_at(deep, None), Err(Flaw::NoMove(Box::new(deep))));
    assert!(matches!(but_at(deep, Some(Hole::at(3, 0))), Err(Flaw::Illegal(_))));
    assert!(check(rules, &start, winner.opponent(), &honest).is_err());
}

#[test]
fn a_game_that_can_only_repeat_is_neither_proved_nor_accepted() {
    // Each side's only move takes its stones one hole on, and neither may capture.
    let mut truce = crate::rules::Adjustments::of(Variant::Hus);
    (truce.holes, truce.truce) = (Some(4), Some(1_000_000));
    let rules = truce.rules().unwrap();
    let position: Position = "0,0,1,2/0,0,0,0/0,0,0,0/2,1,0,0 s".parse().unwrap();
    assert_eq!(
        Prover::new(rules, 1).solve(&Question::new(rules, position), &Limits::nodes(1_000_000)),
        None
    );
    let only_move = |position: &Position| position.legal_moves().next();
    assert!(matches!(check(&rules, &position, Side::South, &only_move), Err(Flaw::Cycle(_))));
}
