//! Positions for tests.

use crate::{Direction, Position, Rules, Variant};

/// Returns `count` positions from random games, with random presets and row lengths, in both
/// directions and with and without the lift. The side to move always has a legal move.
pub fn sample_positions(seed: u64, count: usize) -> Vec<(Rules, Position)> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let ways = [false, true].map(|lifts| Direction::BOTH.map(|direction| (direction, lifts)));
    let mut ways = ways.into_iter().flatten().cycle();
    let sample = || {
        let variant = Variant::ALL[rng.usize(..Variant::ALL.len())];
        let rules = Rules::with_holes(variant, 2 * rng.usize(2..=16)).unwrap();
        let (direction, lifts) = ways.next()?;
        let rules = rules.with_direction(direction).with_lift(lifts);
        let mut position = Position::start(&rules);
        for _ in 0..rng.usize(..rules.holes().pow(2) / 2) {
            position = position.after(&rules, rng.choice(position.pits())?);
        }
        (!position.is_lost()).then_some((rules, position))
    };
    std::iter::repeat_with(sample).flatten().take(count).collect()
}
