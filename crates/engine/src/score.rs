//! Scores: a forced result at a known distance, or else an evaluation.

/// The score of a game that is already won. A win in `n` plies scores `WIN - n`.
pub const WIN: i32 = 30_000;
/// A score above `FORCED` is a forced win, and a score below `-FORCED` is a forced loss.
pub const FORCED: i32 = WIN - 1000;

/// The plies until the game ends, if `score` is a forced result.
pub fn plies_to_end(score: i32) -> Option<u32> {
    (score.abs() > FORCED).then(|| (WIN - score.abs()) as u32)
}
