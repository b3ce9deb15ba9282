//! Puzzles: positions with a move to find.

mod attempt;
mod history;
mod mistake;
mod puzzle;
mod sitting;
#[cfg(test)]
mod tests;
mod theme;

pub use attempt::{Attempt, Defence, Score, Shortfall, Standing};
pub use history::{Change, History};
pub use mistake::{Mistake, Recall};
#[cfg(any(test, feature = "tools"))]
pub use puzzle::{FIRST_THEMED_ID, LONGEST_WIN};
pub use puzzle::{GRADES, Goal, PUZZLES, Puzzle};
pub use sitting::{Collection, Sitting};
pub use theme::Theme;
#[cfg(any(test, feature = "tools"))]
pub use theme::double_threat;
