//! A key moment of one of the player's own games, kept as a puzzle until it is learnt.

use hus_rules::{Game, Hole, Position, Rules};
use jiff::civil::Date;

use crate::coach::{
    principles::Principle,
    review::{Retry, Review},
};

/// The least winning chance that a move must give away to become a puzzle. A review also marks
/// smaller losses, but only in positions that are bad whatever is played.
const LEAST_LOSS: f64 = 0.06;

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    pub rules: Rules,
    /// The position before the mistake was played.
    pub position: Position,
    pub played: Hole,
    /// The moves that a review accepts instead, best first. Never empty.
    pub better: Vec<Hole>,
    /// The principle that would have avoided it, if there is one.
    pub principle: Option<Principle>,
    pub recall: Recall,
}

/// The player's latest result on a mistake as a puzzle, which decides when it is offered again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Recall {
    New,
    Missed(Date),
    /// Solved on the same day that it was missed, which does not show that it is learnt. It is
    /// offered again on a later day.
    Resting(Date),
}

impl Mistake {
    /// Makes a puzzle of the move at `index` of the reviewed `game`. Returns `None` if the move
    /// gave away too little, or its fault is too deep to show.
    pub fn at(game: &Game, review: &Review, index: usize) -> Option<Mistake> {
        let reviewed = &review.moves[index];
        let comparison = reviewed.comparison.as_ref().filter(|it| it.reason.is_some())?;
        let holes = reviewed.analysis.moves().iter().map(|found| found.hole);
        let better = Vec::from_iter(holes.filter(|&it| reviewed.retry(it) == Retry::Improves));
        (reviewed.loss() >= LEAST_LOSS && !better.is_empty()).then(|| Mistake {
            rules: *game.rules(),
            position: game.positions()[index],
            played: reviewed.hole,
            better,
            principle: comparison.principle(),
            recall: Recall::New,
        })
    }

    pub fn is_at(&self, rules: &Rules, position: &Position) -> bool {
        self.rules == *rules && self.position == *position
    }

    /// Returns the mistake's priority, where the lowest is offered first, or `None` if it should
    /// not be offered `today`.
    pub fn turn_in_queue(&self, today: Date) -> Option<u8> {
        match self.recall {
            Recall::Resting(day) if day == today => None,
            Recall::Missed(day) if day == today => Some(2),
            Recall::New => Some(1),
            Recall::Missed(_) | Recall::Resting(_) => Some(0),
        }
    }

    /// Returns the mistake's new state after it is solved at the first try, or `None` if it is then
    /// learnt and can be removed.
    pub fn recall_when_found(&self, today: Date) -> Option<Recall> {
        matches!(self.recall, Recall::Missed(day) | Recall::Resting(day) if day == today)
            .then_some(Recall::Resting(today))
    }
}
