use std::collections::HashMap;

use hus_rules::{
    Adjustments, Direction, Game, Hole, Outcome, Position, Rules, Side, Variant, sample_positions,
};
use itertools::Itertools;

use super::{
    check::{check, literal_rules},
    estimator::Cost,
    table::ProofTable,
    *,
};
use crate::{Budget, Engine, Limits, Proved, SearchRoot, Stop};

/// Finds the winner by brute force over every reachable position. Returns `None` if best play goes
/// on for ever, or reaches one of the `drawn` positions.
fn exhaustive_winner(rules: &Rules, start: &Position, drawn: &[Position]) -> Option<Side> {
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
        let is_drawn = drawn.iter().any(|drawn| drawn.repeats(&position));
        // A position that leads only to itself is never won or lost.
        let next = match is_drawn {
            true => vec![successors.len()],
            false => position.legal_moves().map(number).collect(),
        };
        successors.push(next);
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
        prover.solve(&SearchRoot::new(rules, start), &Limits::default()).unwrap().winner(&start);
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
        assert_eq!(book::winner(prover.rules()), Some(winner));
        assert!(prover.check(&start, &[], winner, &Limits::default()).unwrap() > 10);
    }
}

#[test]
fn the_other_forms_of_the_default_board_have_the_winners_that_the_book_gives() {
    let clockwise = Rules::default().with_direction(Direction::Clockwise);
    let single_hole =
        Adjustments::of(Variant::Owela).with(|it| it.single_hole_capture = Some(true));
    for (rules, winner) in [
        (clockwise, Side::South),
        (clockwise.with_lift(true), Side::South),
        (Rules::default().with_lift(true), Side::North),
        (single_hole.rules().unwrap(), Side::South),
    ] {
        let (prover, start) = (Prover::new(rules, 64), Position::start(&rules));
        let proof = prover.solve(&SearchRoot::new(rules, start), &Limits::default());
        assert_eq!(proof.unwrap().winner(&start), winner, "{rules:?}");
        assert_eq!(book::winner(&rules), Some(winner));
        assert!(prover.check(&start, &[], winner, &Limits::default()).unwrap() > 1000);
    }
}

#[test]
fn the_checker_s_own_rules_make_the_same_moves() {
    let endless = "2,2,2,2,2,2,2,2/0,0,0,0,0,0,0,0/0,8,0,1,0,1,0,1/2,3,4,1,2,2,1,4 s";
    let endless = (Rules::default(), endless.parse().unwrap());
    for (rules, position) in sample_positions(1, 2000).into_iter().chain([endless]) {
        let literal: hus_checker::Position = position.without_count().parse().unwrap();
        for hole in position.legal_moves() {
            let after =
                literal.after(&literal_rules(&rules, &position), (hole.row(), hole.column()), 0);
            assert_eq!(after.to_string(), position.play(&rules, hole).unwrap().0.without_count());
        }
    }
}

#[test]
fn no_win_in_one_move_is_ruled_out() {
    let mut wins = 0;
    for (rules, position) in sample_positions(2, 5000) {
        if position.pits().any(|pit| position.after(&rules, pit).is_lost()) {
            assert!(search::may_win_at_once(&position), "{position}");
            wins += 1;
        }
    }
    assert!(wins > 20, "{wins}");
}

#[test]
fn the_prover_agrees_with_exhaustive_search() {
    let mut rng = fastrand::Rng::with_seed(6);
    let mut results = HashMap::<Option<Side>, u32>::new();
    for _ in 0..400 {
        let rules = Rules::with_holes(Variant::ALL[rng.usize(..2)], 4).unwrap();
        let rules = rules.with_direction(Direction::BOTH[rng.usize(..2)]).with_lift(rng.bool());
        let mut position =
            Position::empty(4, Side::BOTH[rng.usize(..2)], 0).ordered_for(rules.direction());
        for _ in 0..rng.usize(3..=5) {
            let hole = Hole::at(rng.usize(..4), rng.usize(..4));
            position.set(hole, position.stones(hole) + rng.u32(1..=2));
        }
        let proof = Prover::new(rules, 1)
            .solve(&SearchRoot::new(rules, position), &Limits::nodes(2_000_000));
        let winner = proof.map(|proof| proof.winner(&position));
        assert_eq!(winner, exhaustive_winner(&rules, &position, &[]), "{rules} {position}");
        *results.entry(winner).or_default() += 1;
    }
    assert!(Side::BOTH.iter().all(|&side| results[&Some(side)] > 100), "{results:?}");
}

#[test]
fn the_checker_rejects_a_corrupted_proof() {
    let (prover, start, winner) = solved(Variant::Hus, 6);
    let (rules, limits) = (prover.rules(), Limits::default());
    let honest =
        |position: &Position| prover.prove_win(&SearchRoot::new(*rules, *position), 1e5, &limits);
    let but_at = |flawed: Position, hole: Option<Hole>| {
        let strategy = |position: &Position, _: &[Position]| {
            if *position == flawed { hole } else { honest(position) }
        };
        check(rules, &start, &[], winner, strategy).unwrap_err()
    };
    let loses = |hole: &Hole| honest(&start.play(rules, *hole).unwrap().0).is_some();
    assert!(but_at(start, start.legal_moves().find(loses)).contains("no winning move"));

    let line = prover.line(&SearchRoot::new(*rules, start), winner, &limits);
    let deep =
        line[..4].iter().fold(start, |position, &hole| position.play(rules, hole).unwrap().0);
    let empty = deep.all_holes().find(|&hole| hole.owner() == winner && deep.stones(hole) < 2);
    for hole in [None, empty, Some(Hole::at(3, 0)), Some(Hole::at(0, 31))] {
        let flaw = format!("the proof gives no winning move in {}", deep.without_count());
        assert_eq!(but_at(deep, hole), flaw);
    }
    assert!(check(rules, &start, &[], winner.opponent(), |position, _| honest(position)).is_err());
}

#[test]
fn a_game_that_can_only_repeat_is_neither_proved_nor_accepted() {
    // Each side's only move takes its stones one hole on, and neither may capture.
    let mut truce = Adjustments::of(Variant::Hus);
    (truce.holes, truce.truce) = (Some(4), Some(1_000_000));
    let rules = truce.rules().unwrap();
    let position: Position = "0,0,1,2/0,0,0,0/0,0,0,0/2,1,0,0 s".parse().unwrap();
    assert_eq!(
        Prover::new(rules, 1).solve(&SearchRoot::new(rules, position), &Limits::nodes(1_000_000)),
        None
    );
    let only_move = |position: &Position, _: &[Position]| position.legal_moves().next();
    assert!(check(&rules, &position, &[], Side::South, only_move).unwrap_err().contains("repeats"));
}

/// Returns a game that repeats a cycle of 14 moves until it is drawn. Either side could have left
/// the cycle.
fn circling_game() -> Game {
    let rules = Rules::default().with_direction(Direction::Clockwise);
    let start = "0,1,1,0/1,2,0,0/0,0,0,2/0,0,2,1 n 6".parse().unwrap();
    let mut game = Game::from_position(rules, start);
    for hole in "C2 A3 C1 B4 D3 A4 D1 A1 D4 B1 C4 B2 C3 B3".split(' ').cycle().take(28) {
        game.play(hole.parse().unwrap()).unwrap();
    }
    assert_eq!(game.outcome(), Some(Outcome::Repetition));
    game
}

#[test]
fn a_strategy_that_goes_round_a_cycle_is_not_accepted() {
    let game = circling_game();
    let (rules, start) = (game.rules(), game.positions()[0]);
    let prover = Prover::new(*rules, 1);
    let rejected = Side::BOTH.map(|winner| {
        check(rules, &start, &[], winner, |position, _| {
            let on_the_cycle = game.positions().iter().position(|seen| seen.repeats(position));
            let proved = || prover.winning_move(position, [].into_iter(), &Limits::nodes(1 << 20));
            on_the_cycle.map(|index| game.moves()[index]).or_else(proved)
        })
        .unwrap_err()
    });
    assert!(rejected.iter().any(|flaw| flaw.contains("repeats")), "{rejected:?}");
}

/// The winner by brute force after `hole` is played in `game`.
fn winner_after(game: &Game, hole: Hole) -> Option<Side> {
    let pairs = game.positions().iter().tuple_combinations();
    let drawn = Vec::from_iter(pairs.filter(|(a, b)| a.repeats(b)).map(|(&a, _)| a));
    exhaustive_winner(game.rules(), &game.position().play(game.rules(), hole).unwrap().0, &drawn)
}

#[test]
fn nothing_is_called_proved_that_the_history_of_the_game_refutes() {
    let (whole, stop, mut proved) = (circling_game(), Stop::default(), 0);
    for game in (0..whole.moves().len()).map(|moves| whole.truncated(moves)) {
        for budget in [Budget::review(1), Budget::resignation()] {
            let analysis =
                Engine::default().analyse(&SearchRoot::now(&game), &budget, &stop, |_| {}).unwrap();
            for found in analysis.moves() {
                let winner = match found.proved {
                    Some(Proved::Win) => found.hole.owner(),
                    Some(Proved::Loss) => found.hole.owner().opponent(),
                    None => continue,
                };
                let moves = game.moves().len();
                assert_eq!(winner_after(&game, found.hole), Some(winner), "{moves}: {found:?}");
                proved += 1;
            }
        }
    }
    assert!(proved > 5, "{proved}");
    assert_eq!(
        Engine::default().analyse(&SearchRoot::now(&whole), &Budget::hint(), &stop, |_| {}),
        None
    );
}

#[test]
fn a_win_that_passes_a_third_repetition_is_neither_proved_nor_accepted() {
    let (mut game, hole) = (circling_game().truncated(25), "A3".parse().unwrap());
    assert_eq!(winner_after(&game, hole), None);
    game.play(hole).unwrap();
    let (rules, position, limits) = (*game.rules(), game.position(), Limits::nodes(1_000_000));
    assert_eq!(Prover::new(rules, 1).solve(&SearchRoot::exactly(&game), &limits), None);

    let without_history = Prover::new(rules, 1);
    without_history.solve(&SearchRoot::new(rules, *position), &limits).unwrap();
    let strategy = |position: &Position, _: &[Position]| {
        without_history.winning_move(position, [].into_iter(), &limits)
    };
    assert!(check(&rules, position, &[], Side::North, strategy).is_ok());
    let seen_twice = Vec::from_iter(game.seen_twice_before(game.moves().len()).copied());
    assert!(check(&rules, position, &seen_twice, Side::North, strategy).is_err());
}

#[test]
fn a_win_that_the_search_remembers_is_forgotten_once_the_history_refutes_it() {
    let mut game = circling_game().truncated(25);
    game.play("A3".parse().unwrap()).unwrap();
    let alone = SearchRoot::new(*game.rules(), *game.position());
    let mut engine = Engine::default();
    let mut proved = |root: &SearchRoot, depth| {
        let budget = Budget::ugi(Some(depth), None, None);
        engine.analyse(root, &budget, &Stop::default(), |_| {}).unwrap().best().proved
    };
    assert_eq!(proved(&alone, 40), Some(Proved::Win));
    // A search this shallow would return the win from the table, if the table had not been cleared.
    assert_eq!(proved(&SearchRoot::now(&game), 4), None);
}

#[test]
fn a_win_that_the_prover_remembers_is_forgotten_once_its_move_would_draw() {
    let game = Game::new(Rules::with_holes(Variant::Hus, 6).unwrap());
    let (mut root, mut engine) = (SearchRoot::now(&game), Engine::default());
    let mut best = |root: &SearchRoot| {
        engine
            .analyse(root, &Budget::resignation(), &Stop::default(), |_| {})
            .unwrap()
            .best()
            .clone()
    };
    let only_win = best(&root);
    assert_eq!(only_win.proved, Some(Proved::Win));
    let drawing = root.after_move(only_win.hole).position.fingerprint();
    root.past.insert(drawing);
    root.seen_twice.insert(drawing);
    assert_ne!(best(&root).proved, Some(Proved::Win));
}

#[test]
fn the_book_is_not_used_once_a_position_would_draw() {
    let mut root = SearchRoot::now(&Game::new(Rules::default()));
    assert_eq!(book::proof(&root), Some(Proof::Loses));
    root.seen_twice.insert(1);
    assert_eq!(book::proof(&root), None);
}

#[test]
fn no_estimate_counts_as_a_proof() {
    assert!(
        !Cost::Open(f64::NAN).is_open_within(1e30) && !Cost::Open(1.0).is_open_within(f64::NAN)
    );
    // South has lost this board, so a limit that is not a number must not make it a win.
    let rules = Rules::with_holes(Variant::Hus, 4).unwrap();
    let root = SearchRoot::new(rules, Position::start(&rules));
    assert_eq!(Prover::new(rules, 1).prove_win(&root, f64::NAN, &Limits::nodes(100_000)), None);
}

/// Returns a position with a few stones on the smallest board, where positions often repeat.
fn sparse_position(stones: usize, rng: &mut fastrand::Rng) -> Position {
    let mut position = Position::empty(4, Side::South, 0);
    for _ in 0..stones {
        let hole = Hole::at(rng.usize(..4), rng.usize(..4));
        position.set(hole, position.stones(hole) + 1);
    }
    position
}

/// Proves `start` with a table of only `entries` entries, and checks the proof to the end of every
/// line. Returns whether the table evicted anything, or `None` if no proof was found.
fn follow_with_a_tiny_table(rules: Rules, start: Position, entries: usize) -> Option<bool> {
    let (mut prover, limits) = (Prover::new(rules, 1), Limits::default());
    prover.table = ProofTable::with_shards(rules, 1, entries);
    let proof = prover.solve(&SearchRoot::new(rules, start), &Limits::nodes(100_000))?;
    // Here the prover is not given the earlier positions, so only the table's generations prevent a
    // cycle.
    let from_table = |position: &Position, _: &[Position]| {
        prover.winning_move(position, [].into_iter(), &limits)
    };
    let winner = proof.winner(&start);
    for checked in
        [check(&rules, &start, &[], winner, from_table), prover.check(&start, &[], winner, &limits)]
    {
        assert!(checked.is_ok(), "{rules} {start}, {entries} entries: {checked:?}");
    }
    Some(prover.table.generation() > Default::default())
}

/// In each of these positions, the stored moves would form a cycle if an evicted position could be
/// proved again from entries of an earlier generation.
#[test]
fn a_forgotten_win_is_not_proved_again_by_way_of_itself() {
    let rules = Rules::with_holes(Variant::Owela, 4).unwrap();
    for (start, entries) in [
        ("0,1,2,0/0,1,1,1/0,2,0,0/1,1,0,2 s", 7),
        ("0,1,1,0/2,0,0,2/2,0,0,1/0,1,1,1 s", 8),
        ("2,1,0,0/1,0,1,1/1,0,0,0/1,2,1,1 s", 9),
        ("1,1,2,0/0,2,0,0/1,0,1,1/0,2,1,0 s", 4),
        ("0,1,2,2/1,0,0,0/2,1,0,1/0,0,0,2 s", 5),
    ] {
        assert_eq!(follow_with_a_tiny_table(rules, start.parse().unwrap(), entries), Some(true));
    }
}

#[test]
fn following_a_proof_never_circles_however_much_the_table_evicts() {
    let (mut rng, mut results) = (fastrand::Rng::with_seed(3), Vec::new());
    for variant in [Variant::Hus, Variant::Owela].repeat(1500) {
        let (rules, start) =
            (Rules::with_holes(variant, 4).unwrap(), sparse_position(12, &mut rng));
        results.push(follow_with_a_tiny_table(rules, start, rng.usize(4..10)));
    }
    let count = |result| results.iter().filter(|&&found| found == result).count();
    // About one in a hundred of these positions stays unproved even with a large table.
    let (evicting, unproved) = (count(Some(true)), count(None));
    assert!(evicting > 200 && unproved < 45, "{evicting} evicted, and {unproved} were not proved");
}

#[test]
fn threads_that_share_a_small_table_make_a_proof_that_passes_the_check() {
    let rules = Rules::with_holes(Variant::Owela, 6).unwrap();
    let (start, limits) = (Position::start(&rules), Limits::default());
    let threads =
        rayon::ThreadPoolBuilder::new().num_threads(4).stack_size(STACK_BYTES).build().unwrap();
    for entries in [32, 64, 128] {
        let mut prover = Prover::new(rules, 1);
        (prover.table, prover.parallel) = (ProofTable::with_shards(rules, 2, entries), true);
        let proof = threads.install(|| prover.solve(&SearchRoot::new(rules, start), &limits));
        assert_eq!(proof.map(|proof| proof.winner(&start)), Some(Side::South));
        assert!(prover.table.generation() > Default::default());
        prover.parallel = false;
        assert!(prover.check(&start, &[], Side::South, &limits).unwrap() > 100);
    }
}
