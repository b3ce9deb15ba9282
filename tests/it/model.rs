//! The rules against a literal model, which moves one stone at a time on a grid.

use hus::rules::{Adjustments, Direction, Hole, Position, Rules, Side, Variant};
use itertools::Itertools;
use proptest::prelude::*;

use crate::support::{any_game, any_rules, seeded};

/// Stone counts, indexed by row (A is 0) and then by column.
type Grid = Vec<Vec<u32>>;

fn grid(position: &Position) -> Grid {
    let stones = |row, column| position.stones(Hole::new(row, column).unwrap());
    (0..4).map(|row| (0..position.holes()).map(|column| stones(row, column)).collect()).collect()
}

/// Returns the row and column of the next hole to sow. Anticlockwise, a side's lower row runs right
/// and its upper row left. Clockwise is the reverse.
fn next((row, column): (usize, usize), holes: usize, direction: Direction) -> (usize, usize) {
    let (is_lower, other_row) = if row % 2 == 0 { (true, row + 1) } else { (false, row - 1) };
    match (is_lower, direction) {
        (true, Direction::Anticlockwise) | (false, Direction::Clockwise) if column + 1 < holes => {
            (row, column + 1)
        }
        (false, Direction::Anticlockwise) | (true, Direction::Clockwise) if column > 0 => {
            (row, column - 1)
        }
        _ => (other_row, column),
    }
}

/// Plays `hole` one stone at a time. Returns the board after the move, the number of laps, the
/// number of stones captured, and the last hole sown.
fn literal_move(rules: &Rules, position: &Position, hole: Hole) -> (Grid, u32, u32, Hole) {
    let mut board = grid(position);
    let (mut row, mut column) = (hole.row(), hole.column());
    let mut hand = std::mem::take(&mut board[row][column]);
    let (mut laps, mut captured) = (0, 0);
    loop {
        laps += 1;
        for _ in 0..hand {
            (row, column) = next((row, column), position.holes(), rules.direction());
            board[row][column] += 1;
        }
        if board[row][column] == 1 || laps == rules.lap_limit() {
            return (board, laps, captured, Hole::new(row, column).unwrap());
        }
        let (inner, outer) = if row < 2 { (2, 3) } else { (1, 0) };
        let captures = (row == 1 || row == 2)
            && position.moves_played() >= rules.truce()
            && board[inner][column] > 0
            && (board[outer][column] > 0 || rules.single_hole_capture());
        if captures {
            hand = std::mem::take(&mut board[inner][column])
                + std::mem::take(&mut board[outer][column]);
            captured += hand;
            if rules.lift_with_capture() {
                hand += std::mem::take(&mut board[row][column]);
            }
        } else {
            hand = std::mem::take(&mut board[row][column]);
        }
    }
}

fn check_every_move(rules: &Rules, position: &Position) -> Result<(), TestCaseError> {
    let stones = |position: &Position| position.total(Side::South) + position.total(Side::North);
    let own_rows = if position.turn() == Side::South { 0..2 } else { 2..4 };
    let playable = grid(position)[own_rows].concat().iter().filter(|&&stones| stones >= 2).count();
    prop_assert_eq!(position.legal_moves().count(), playable);
    for hole in position.legal_moves() {
        let (after, summary) = position.play(rules, hole).unwrap();
        prop_assert_eq!(
            (grid(&after), summary.laps, summary.captured, summary.last),
            literal_move(rules, position, hole)
        );
        prop_assert_eq!(stones(&after), stones(position));
        prop_assert_eq!(hole.to_string().to_lowercase().parse(), Ok(hole));
        prop_assert_eq!(after.to_string().parse(), Ok(after));
    }
    Ok(())
}

#[test]
fn games_in_each_direction_and_with_the_lift_match_the_model_on_every_row_length() {
    let mut rng = fastrand::Rng::with_seed(1);
    let ways = [
        (Direction::Clockwise, false),
        (Direction::Clockwise, true),
        (Direction::Anticlockwise, true),
    ];
    for (holes, (direction, lifts)) in (4..=32).step_by(2).cartesian_product(ways) {
        for variant in [Variant::Hus, Variant::Owela] {
            let mut changes = Adjustments::of(variant);
            (changes.holes, changes.direction) = (Some(holes), Some(direction));
            changes.lift_with_capture = Some(lifts);
            let rules = changes.rules().unwrap();
            let mut position = Position::start(&rules);
            assert_eq!(position, Position::start(&Rules::with_holes(variant, holes).unwrap()));
            for _ in 0..150 {
                check_every_move(&rules, &position).unwrap();
                position = match rng.choice(Vec::from_iter(position.legal_moves())) {
                    Some(hole) => position.play(&rules, hole).unwrap().0,
                    None => Position::start(&rules),
                };
            }
        }
    }
}

#[test]
fn the_examples_of_the_lift_are_played_as_listed() {
    let examples = Vec::from_iter(include_str!("../cases/lift.tsv").lines().skip(1));
    assert_eq!(examples.len(), 21);
    for example in examples {
        let (variant, before, hole, laps, captured, after) =
            example.split('\t').collect_tuple().unwrap();
        let mut changes = Adjustments::of(variant.parse().unwrap());
        changes.lift_with_capture = Some(true);
        let before: Position = before.parse().unwrap();
        let (found, summary) =
            before.play(&changes.rules().unwrap(), hole.parse().unwrap()).unwrap();
        let found = [summary.laps.to_string(), summary.captured.to_string(), found.to_string()];
        assert_eq!(found, [laps, captured, after], "{example}");
    }
}

/// Up to 255 stones in a few large heaps or many small ones.
fn any_position() -> impl Strategy<Value = Position> {
    let heap = (0..128usize, prop_oneof![8 => 1..4u32, 1 => 4..200u32]);
    (2..=16usize, prop::collection::vec(heap, 0..90), "[sn]", 0..4u32).prop_map(
        |(half, heaps, turn, played)| {
            let mut counts = vec![0; 8 * half];
            for (place, stones) in heaps {
                counts[place % (8 * half)] += stones.min(255 - counts.iter().sum::<u32>());
            }
            let row = |row: &[u32]| Vec::from_iter(row.iter().map(u32::to_string)).join(",");
            format!(
                "{} {turn} {played}",
                Vec::from_iter(counts.chunks(2 * half).map(row)).join("/")
            )
            .parse()
            .unwrap()
        },
    )
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn moves_in_games_match_the_model(game in any_game(120)) {
        check_every_move(game.rules(), game.position())?;
    }

    #[test]
    fn moves_in_any_position_match_the_model(rules in any_rules(), position in any_position()) {
        check_every_move(&rules, &position)?;
    }

    #[test]
    fn whatever_reads_as_a_position_is_written_to_read_the_same(text in "([0-9 ]{1,3}(,[0-9]){3}/){3}[0-9,é-]{7} ?[snSxñ] ?[0-9+]{0,11}|\\PC*") {
        match text.parse::<Position>() {
            Ok(position) => prop_assert_eq!(position.to_string().parse(), Ok(position)),
            Err(error) => prop_assert!(error.to_string().contains("a position looks like")),
        }
    }
}
