//! Puzzles: positions with a move to find.

mod attempt;
mod counting;
mod history;
mod mistake;
mod puzzle;
mod session;
#[cfg(test)]
mod tests;
mod theme;

pub use attempt::{Attempt, AttemptState, Response, Score, WrongAnswer};
pub use counting::DRILL_LAPS;
pub use history::{Change, History};
pub use mistake::{Mistake, Recall};
pub use puzzle::{FIRST_THEMED_ID, GRADES, Goal, LONGEST_WIN, PUZZLES, Puzzle, puzzle_count};
pub use session::{Collection, PuzzleSession};
pub use theme::{Theme, double_threat};
