//! One puzzle, and all that come with the program.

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

/// Progress is stored by id, so an id never passes to another puzzle.
#[derive(Clone, Debug, PartialEq)]
pub enum Goal {
    /// Win within so many of the solver's moves.
    Win { id: u32, moves: u32 },
    /// Find the one clearly best move. Grades are from 1 to [`GRADES`].
    Best { id: u32, theme: Theme, grade: u32, answer: Hole },
    /// Do better than in a game of one's own.
    OwnMistake(Box<Mistake>),
}

/// In the order of their ids, from 1: the wins, and then each theme, easiest first.
pub static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let tables = [
        include_str!("../../../assets/puzzles.tsv"),
        include_str!("../../../assets/themed-puzzles.tsv"),
    ];
    let lines = tables.iter().flat_map(|table| table.lines().skip(1));
    lines.map(|line| from_table(line).expect("the embedded puzzles are valid")).collect()
});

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
    /// None for a mistake of the player's own.
    pub fn id(&self) -> Option<u32> {
        match self.goal {
            Goal::Win { id, .. } | Goal::Best { id, .. } => Some(id),
            Goal::OwnMistake(_) => None,
        }
    }

    pub fn theme(&self) -> Option<Theme> {
        if let Goal::Best { theme, .. } = self.goal { Some(theme) } else { None }
    }

    /// The moves that solve a one-move puzzle, best first. A win is found by a search instead.
    pub fn answers(&self) -> &[Hole] {
        match &self.goal {
            Goal::Win { .. } => &[],
            Goal::Best { answer, .. } => std::slice::from_ref(answer),
            Goal::OwnMistake(mistake) => &mistake.better,
        }
    }

    /// Not where it would give the answer away.
    pub fn allows_preview(&self) -> bool {
        !matches!(self.goal, Goal::Win { moves: 1, .. }) && self.theme() != Some(Theme::BigCapture)
    }

    /// A mistake is put right with the help that the game had.
    pub fn allows_threats(&self) -> bool {
        matches!(self.goal, Goal::OwnMistake(_))
    }

    /// What the solver is told to defend against.
    pub fn threat_to_meet(&self) -> Option<Threat> {
        let is_defence = self.theme() == Some(Theme::Defence);
        is_defence.then(|| threats::worst(&self.rules, &self.position.passed()))?
    }

    /// A playable hole that does not point to the answer.
    pub fn first_cursor(&self) -> Option<Hole> {
        let wins =
            |hole| self.position.play(&self.rules, hole).is_ok_and(|(after, _)| after.is_lost());
        match &self.goal {
            Goal::OwnMistake(mistake) => Some(mistake.played),
            _ => self
                .position
                .legal_moves()
                .find(|&hole| !self.answers().contains(&hole) && !wins(hole)),
        }
    }
}
