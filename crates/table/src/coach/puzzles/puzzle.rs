//! The puzzle type, and the puzzles that are built into the program.

use std::sync::LazyLock;

use hus_rules::{Hole, Position, Rules};

use super::{mistake::Mistake, theme::Theme};
use crate::coach::threats::{self, Threat};

pub const LONGEST_WIN: u32 = 5;
pub const GRADES: u32 = 5;
pub const FIRST_THEMED_ID: u32 = 241;

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub rules: Rules,
    pub position: Position,
    pub goal: Goal,
}

/// What the solver must do. Progress is stored by `id`, so an id must never be reused for another
/// puzzle.
#[derive(Clone, Debug, PartialEq)]
pub enum Goal {
    /// Win within `moves` of the solver's own moves.
    Win { id: u32, moves: u32 },
    /// Find the one clearly best move. Grades are from 1 to [`GRADES`].
    Best { id: u32, theme: Theme, grade: u32, answer: Hole },
    /// Find a better move than the player made in one of their own games.
    OwnMistake(Box<Mistake>),
    /// Say where the move from `hole` ends. `index` is the question's place in its drill.
    Count { index: usize, hole: Hole },
}

/// The built-in puzzles in order of id, starting at 1: first the forced wins, and then each theme,
/// easiest first.
pub static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    table_lines().map(|line| from_table(line).expect("the embedded puzzles are valid")).collect()
});

/// Counts the built-in puzzles without parsing them, which would delay the menu's first frame.
pub fn puzzle_count() -> usize {
    table_lines().count()
}

fn table_lines() -> impl Iterator<Item = &'static str> {
    let tables = [
        include_str!("../../../assets/puzzles.tsv"),
        include_str!("../../../assets/themed-puzzles.tsv"),
    ];
    tables.into_iter().flat_map(|table| table.lines().skip(1))
}

fn from_table(line: &str) -> Option<Puzzle> {
    let (variant, position, goal) = match Vec::from_iter(line.split('\t'))[..] {
        [id, variant, moves, position] => {
            (variant, position, Goal::Win { id: id.parse().ok()?, moves: moves.parse().ok()? })
        }
        [id, theme, grade, variant, answer, _chance, _next_best, position] => {
            let (id, theme) = (id.parse().ok()?, theme.parse().ok()?);
            let (grade, answer) = (grade.parse().ok()?, answer.parse().ok()?);
            (variant, position, Goal::Best { id, theme, grade, answer })
        }
        _ => return None,
    };
    let position: Position = position.parse().ok()?;
    let rules = Rules::with_holes(variant.parse().ok()?, position.holes()).ok()?;
    Some(Puzzle { rules, position, goal })
}

impl From<Mistake> for Puzzle {
    fn from(mistake: Mistake) -> Puzzle {
        let (rules, position) = (mistake.rules, mistake.position);
        Puzzle { rules, position, goal: Goal::OwnMistake(Box::new(mistake)) }
    }
}

impl Puzzle {
    /// Returns the id of a built-in puzzle, or `None` for any other.
    pub fn id(&self) -> Option<u32> {
        match self.goal {
            Goal::Win { id, .. } | Goal::Best { id, .. } => Some(id),
            Goal::OwnMistake(_) | Goal::Count { .. } => None,
        }
    }

    pub fn theme(&self) -> Option<Theme> {
        if let Goal::Best { theme, .. } = self.goal { Some(theme) } else { None }
    }

    /// Returns the moves that solve a one-move puzzle, best first. The slice is empty for
    /// [`Goal::Win`], whose solution is found by a search, and for [`Goal::Count`].
    pub fn answers(&self) -> &[Hole] {
        match &self.goal {
            Goal::Win { .. } | Goal::Count { .. } => &[],
            Goal::Best { answer, .. } => std::slice::from_ref(answer),
            Goal::OwnMistake(mistake) => &mistake.better,
        }
    }

    /// Returns the move to count out, in the counting drill. The answer is then any hole of the
    /// solver's, playable or not.
    pub fn move_to_count(&self) -> Option<Hole> {
        if let Goal::Count { hole, .. } = self.goal { Some(hole) } else { None }
    }

    /// Whether the move preview may be shown. It is hidden where it would give the answer away.
    pub fn allows_preview(&self) -> bool {
        !matches!(self.goal, Goal::Win { moves: 1, .. } | Goal::Count { .. })
            && self.theme() != Some(Theme::BigCapture)
    }

    /// Whether the threat view may be shown. It is allowed only for the player's own mistakes,
    /// because it was available in the original game.
    pub fn allows_threats(&self) -> bool {
        matches!(self.goal, Goal::OwnMistake(_))
    }

    /// Returns the threat that the solver must defend against, in a defence puzzle.
    pub fn threat_to_meet(&self) -> Option<Threat> {
        let is_defence = self.theme() == Some(Theme::Defence);
        is_defence.then(|| threats::worst(&self.rules, &self.position.passed()))?
    }

    /// Returns the hole that the cursor starts on: a playable one that is not the answer.
    pub fn first_cursor(&self) -> Option<Hole> {
        let wins =
            |hole| self.position.play(&self.rules, hole).is_ok_and(|(after, _)| after.is_lost());
        match &self.goal {
            Goal::OwnMistake(mistake) => Some(mistake.played),
            Goal::Count { hole, .. } => Some(*hole),
            _ => self
                .position
                .legal_moves()
                .find(|&hole| !self.answers().contains(&hole) && !wins(hole)),
        }
    }
}
