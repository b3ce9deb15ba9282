//! Puzzles: positions with a move to find.

mod attempt;
mod history;
mod mistake;
mod puzzle;
mod session;
#[cfg(test)]
mod tests;
mod theme;

pub use attempt::{Attempt, AttemptState, Defence, Score, WrongAnswer};
pub use history::{Change, History};
pub use mistake::{Mistake, Recall};
pub use puzzle::{FIRST_THEMED_ID, GRADES, Goal, LONGEST_WIN, PUZZLES, Puzzle, puzzle_count};
pub use session::{Collection, PuzzleSession};
pub use theme::{Theme, double_threat};
