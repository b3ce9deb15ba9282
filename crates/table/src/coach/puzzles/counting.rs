//! The counting drill: say where a move ends, without the preview, as on a wooden board.

use fastrand::Rng;
use hus_rules::{MoveTrace, Position, Rules, Side};

use super::puzzle::{Goal, Puzzle};

/// The number of laps in the move of each question. Only the last move captures.
pub const DRILL_LAPS: [u32; 6] = [1, 2, 2, 3, 3, 3];
/// A question's position is at least this many random moves from the start.
const LEAST_MOVES: u32 = 4;
/// A move that sows more stones than this, over all its laps, is too long to count in the head.
const MOST_STONES_SOWN: u32 = 16;

/// Returns the question at `index` of a drill, or `None` after the last. The same `seed` gives the
/// same question.
pub fn question(index: usize, seed: u32) -> Option<Puzzle> {
    let (rules, laps) = (Rules::default(), *DRILL_LAPS.get(index)?);
    let fits = |trace: &MoveTrace| {
        trace.hole.owner() == Side::South
            && trace.before.moves_played() >= LEAST_MOVES
            && trace.summary.laps == laps
            && (trace.summary.captured > 0) == (index + 1 == DRILL_LAPS.len())
            && (3..=MOST_STONES_SOWN).contains(&trace.laps.iter().map(|lap| lap.stones).sum())
    };
    let mut rng = Rng::with_seed(u64::from(seed) << 8 | index as u64);
    let mut position = Position::start(&rules);
    loop {
        let moves = Vec::from_iter(MoveTrace::of_every_move(&rules, &position));
        match rng.choice(moves) {
            Some(trace) if fits(&trace) => {
                let goal = Goal::Count { index, hole: trace.hole };
                return Some(Puzzle { rules, position, goal });
            }
            Some(trace) => position = trace.after,
            None => position = Position::start(&rules),
        }
    }
}
