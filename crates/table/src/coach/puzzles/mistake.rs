//! A key moment of one of the player's own games, kept as a puzzle until it is learnt.

use hus_rules::{Game, Hole, Position, Rules};
use jiff::civil::Date;

use crate::coach::review::Review;

/// In chance. A review also marks smaller losses, in positions that are bad whatever is played.
const LEAST_LOSS: f64 = 0.06;

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    pub rules: Rules,
    /// Before the move.
    pub position: Position,
    pub played: Hole,
    /// The moves that a review accepts instead, best first. Never empty.
    pub better: Vec<Hole>,
    pub recall: Recall,
}

/// How a mistake has fared as a puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Recall {
    New,
    Missed(Date),
    /// Found on the day that it was missed, which shows too little. It waits for another day.
    Resting(Date),
}

impl Mistake {
    /// The move at `index` of the reviewed `game`. None if there was too little to save.
    pub fn at(game: &Game, review: &Review, index: usize) -> Option<Mistake> {
        let reviewed = &review.moves[index];
        let mending = reviewed.analysis.moves().iter().filter(|found| reviewed.is_mended_by(found));
        let better = Vec::from_iter(mending.map(|found| found.hole));
        (reviewed.loss() >= LEAST_LOSS && !better.is_empty()).then(|| Mistake {
            rules: *game.rules(),
            position: game.positions()[index],
            played: reviewed.hole,
            better,
            recall: Recall::New,
        })
    }

    pub fn is_at(&self, rules: &Rules, position: &Position) -> bool {
        self.rules == *rules && self.position == *position
    }

    /// Its place in the queue, lowest first; none if it is not to be offered `today`.
    pub fn turn_in_queue(&self, today: Date) -> Option<u8> {
        match self.recall {
            Recall::Resting(day) if day == today => None,
            Recall::Missed(day) if day == today => Some(2),
            Recall::New => Some(1),
            Recall::Missed(_) | Recall::Resting(_) => Some(0),
        }
    }

    /// What becomes of it when it is found at the first try; none if it is then learnt.
    pub fn recall_when_found(&self, today: Date) -> Option<Recall> {
        matches!(self.recall, Recall::Missed(day) | Recall::Resting(day) if day == today)
            .then_some(Recall::Resting(today))
    }
}
