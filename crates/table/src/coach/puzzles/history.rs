//! The player's progress with the puzzles.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use jiff::civil::Date;

use super::{
    attempt::Score,
    mistake::{Mistake, Recall},
    puzzle::{GRADES, Goal, Puzzle},
    theme::Theme,
};

/// The points lost for a miss. A solution earns one point, so the grade settles where the player
/// solves two puzzles in three.
const POINTS_FOR_A_MISS: u32 = 2;
const POINTS_IN_A_GRADE: u32 = 2;
const MOST_POINTS: u32 = POINTS_IN_A_GRADE * GRADES - 1;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct History {
    /// The ids of the solved puzzles.
    pub solved: BTreeSet<u32>,
    /// The player's points in each theme, which decide the grade of the puzzles offered.
    pub points: BTreeMap<Theme, u32>,
    /// The player's own mistakes that are not learnt yet, oldest first, each with a unique name as
    /// its key.
    pub mistakes: Vec<(String, Mistake)>,
    /// The keys of the games that have already been searched for mistakes.
    pub reviewed: BTreeSet<String>,
    /// The number of right answers in the counting drill.
    pub counted: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Solved(u32),
    Points(Theme, u32),
    /// Adds a mistake, or replaces the one of that name.
    Keep(String, Box<Mistake>),
    Learnt(String),
    Reviewed(String),
    Counted(u32),
}

impl History {
    /// Returns whether anything changed.
    pub fn apply(&mut self, change: &Change) -> bool {
        let place = |name: &str| self.mistakes.iter().position(|(old, _)| old == name);
        match change {
            Change::Solved(id) => self.solved.insert(*id),
            Change::Points(theme, points) => self.points.insert(*theme, *points) != Some(*points),
            Change::Keep(name, mistake) => {
                let entry = (name.clone(), Mistake::clone(mistake));
                match place(name) {
                    Some(index) => self.mistakes[index] = entry,
                    None => self.mistakes.push(entry),
                }
                true
            }
            Change::Learnt(name) => place(name).map(|index| self.mistakes.remove(index)).is_some(),
            Change::Reviewed(name) => self.reviewed.insert(name.clone()),
            Change::Counted(count) => std::mem::replace(&mut self.counted, *count) != *count,
        }
    }

    /// Returns the changes to apply after an attempt at `puzzle` has been given `score`. There are
    /// none if `score` is `None` or the puzzle was already solved.
    pub fn changes(&self, puzzle: &Puzzle, score: Option<Score>, today: Date) -> Vec<Change> {
        let Some(score) = score.filter(|_| !self.is_solved(puzzle)) else { return Vec::new() };
        match (&puzzle.goal, score) {
            (&Goal::Win { id, .. }, Score::Found) => vec![Change::Solved(id)],
            (Goal::Count { .. }, Score::Found) => {
                vec![Change::Counted(self.counted.saturating_add(1))]
            }
            (Goal::Win { .. } | Goal::Count { .. }, Score::Missed) => Vec::new(),
            (&Goal::Best { id, theme, .. }, Score::Found) => {
                let points = MOST_POINTS.min(self.points(theme) + 1);
                vec![Change::Solved(id), Change::Points(theme, points)]
            }
            (&Goal::Best { theme, .. }, Score::Missed) => {
                vec![Change::Points(theme, self.points(theme).saturating_sub(POINTS_FOR_A_MISS))]
            }
            (Goal::OwnMistake(mistake), _) => Vec::from_iter(self.after_try(mistake, score, today)),
        }
    }

    fn after_try(&self, tried: &Mistake, score: Score, today: Date) -> Option<Change> {
        let (name, kept) = self.entry_of(tried)?;
        let recall = match score {
            Score::Found => kept.recall_when_found(today),
            Score::Missed => Some(Recall::Missed(today)),
        };
        Some(match recall {
            Some(recall) => {
                Change::Keep(name.clone(), Box::new(Mistake { recall, ..kept.clone() }))
            }
            None => Change::Learnt(name.clone()),
        })
    }

    fn entry_of(&self, mistake: &Mistake) -> Option<&(String, Mistake)> {
        self.mistakes.iter().find(|(_, kept)| kept.is_at(&mistake.rules, &mistake.position))
    }

    pub fn has(&self, mistake: &Mistake) -> bool {
        self.entry_of(mistake).is_some()
    }

    pub fn is_solved(&self, puzzle: &Puzzle) -> bool {
        puzzle.id().is_some_and(|id| self.solved.contains(&id))
    }

    fn points(&self, theme: Theme) -> u32 {
        self.points.get(&theme).map_or(0, |&points| points.min(MOST_POINTS))
    }

    /// Returns the grade of puzzle that the player should be offered in `theme`.
    pub fn grade(&self, theme: Theme) -> u32 {
        1 + self.points(theme) / POINTS_IN_A_GRADE
    }

    /// The mistakes to offer `today`, in order.
    pub fn mistakes_due(&self, today: Date) -> impl Iterator<Item = &Mistake> {
        let due =
            self.mistakes.iter().filter_map(|(_, one)| Some((one.turn_in_queue(today)?, one)));
        due.sorted_by_key(|&(turn, _)| turn).map(|(_, mistake)| mistake)
    }
}
