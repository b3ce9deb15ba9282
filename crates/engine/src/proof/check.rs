//! Gives a strategy to the checker, which is a crate of its own and has its own rules. Only text and
//! the names of holes pass between the two.

use hus_checker::{Claim, Flaw, MOST_STONES, check_win};
use hus_rules::{Direction, Hole, Position, Rules, Side};

/// Checks that `strategy` wins for `winner` from `start`, without reaching a position in `drawn`.
/// The strategy is given a position and those that led to it. Returns the number of positions
/// checked.
pub fn check(
    rules: &Rules,
    start: &Position,
    drawn: &[Position],
    winner: Side,
    strategy: impl FnMut(&Position, &[Position]) -> Option<Hole>,
) -> Result<u64, Flaw> {
    let literal = |position: &Position| {
        position
            .without_count()
            .parse()
            .map_err(|()| format!("the checker takes at most {MOST_STONES} stones"))
    };
    let claim = Claim {
        rules: literal_rules(rules, start),
        start: literal(start)?,
        south_wins: winner == Side::South,
        drawn: &drawn.iter().map(literal).collect::<Result<Vec<_>, _>>()?,
    };
    check_win(&claim, &mut following(rules, start, strategy))
}

/// The checker's form of `rules`, for a check that begins at `start`.
pub fn literal_rules(rules: &Rules, start: &Position) -> hus_checker::Rules {
    hus_checker::Rules {
        single_hole_capture: rules.single_hole_capture(),
        lift_with_capture: rules.lift_with_capture(),
        clockwise: rules.direction() == Direction::Clockwise,
        lap_limit: rules.lap_limit(),
        truce: rules.truce().saturating_sub(start.moves_played()) as usize,
    }
}

/// Adapts `strategy` to the checker, which names a position by the moves made since `start`.
pub fn following(
    rules: &Rules,
    start: &Position,
    mut strategy: impl FnMut(&Position, &[Position]) -> Option<Hole>,
) -> impl FnMut(&[hus_checker::Hole]) -> Option<hus_checker::Hole> {
    let (mut played, mut positions) = (Vec::new(), vec![start.ordered_for(rules.direction())]);
    move |moves| {
        let shared = played.iter().zip(moves).take_while(|(a, b)| a == b).count();
        played.truncate(shared);
        positions.truncate(shared + 1);
        for &(row, column) in &moves[shared..] {
            let last = positions.last()?;
            positions.push(last.after(rules, last.pit(Hole::at(row, column))));
            played.push((row, column));
        }
        let (position, earlier) = positions.split_last()?;
        strategy(position, earlier).map(|hole| (hole.row(), hole.column()))
    }
}
