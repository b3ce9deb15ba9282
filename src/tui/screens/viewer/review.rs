//! The review layer: making the review in the background, and what it says of the current move.

use std::sync::Arc;

use hus_engine::Analysis;
use hus_rules::{Game, Outcome};
use hus_table::coach::review::{BadMove, Retry, Review};

use super::model::{Mode, Viewer};
use crate::tui::model::{Task, Tasks};

#[derive(Default)]
pub struct ReviewLayer {
    pub is_on: bool,
    task: Option<Task<Progress>>,
    progress: Option<Progress>,
}

enum Progress {
    /// The review is incomplete, and this many moves have been analysed.
    Reached(usize),
    Done(Arc<Review>),
}

impl ReviewLayer {
    /// Returns the review, if it is complete and the layer is on.
    pub fn shown(&self) -> Option<&Arc<Review>> {
        match &self.progress {
            Some(Progress::Done(review)) if self.is_on => Some(review),
            _ => None,
        }
    }

    /// Returns the number of moves analysed so far, or `None` if no review is running.
    pub fn moves_analysed(&self) -> Option<usize> {
        match self.progress {
            Some(Progress::Reached(done)) if self.is_on => Some(done),
            _ => None,
        }
    }

    pub fn key_moments(&self) -> &[usize] {
        self.shown().map_or(&[], |review| review.key_moments())
    }

    /// Collects the task's progress, and starts or cancels the task to match `is_on`.
    pub fn follow(&mut self, game: &Arc<Game>, tasks: &mut Tasks) {
        if let Some(progress) = self.task.as_ref().and_then(Task::answer) {
            self.progress = Some(progress);
        }
        if !self.is_on || self.shown().is_some() {
            self.task = None;
        } else if self.task.is_none() {
            let game = game.clone();
            self.progress = Some(Progress::Reached(0));
            self.task = Some(tasks.stream(move |stop, answer| {
                if let Ok(review) = Review::of(&game, stop, |done| answer(Progress::Reached(done)))
                {
                    answer(Progress::Done(Arc::new(review)));
                }
            }));
        }
    }
}

impl Viewer {
    /// Returns the review, and the index of the game's move that the current move is or directly
    /// replaces. Deeper in a side line, the review has nothing to say.
    pub(super) fn reviewed(&self) -> Option<(&Review, usize)> {
        let index = self.move_number().checked_sub(1)?;
        let is_covered = index < self.length() && index <= self.study.moves_of_the_game();
        Some((&**self.review.shown()?, index)).filter(|_| is_covered)
    }

    /// Returns the fault in the game's move that the current move is or directly replaces.
    pub(super) fn fault_here(&self) -> Option<BadMove> {
        self.reviewed().and_then(|(review, index)| review.bad_move(self.game(), index))
    }

    /// Judges the current move, if it was tried in place of one of the game's.
    pub(super) fn retry_here(&self) -> Option<Retry> {
        let (review, index) = self.reviewed().filter(|_| self.study.is_in_side_line())?;
        let (game, hole) = (self.game(), self.study.tree().hole(self.study.node()));
        Some(review.moves[index].retry(game.rules(), &game.positions()[index], hole))
    }

    /// Whether the current move is a fault, or a failed attempt to mend one.
    pub(super) fn wants_a_better_move(&self) -> bool {
        self.mode == Mode::Stepping
            && self.fault_here().is_some()
            && !matches!(self.retry_here(), Some(Retry::Improves(..)))
    }

    /// Returns the analysis on which the review judged the move from the position shown.
    pub(super) fn analysis_in_review(&self) -> Option<&Analysis> {
        let review = self.review.shown().filter(|_| !self.study.is_in_side_line())?;
        Some(&review.moves.get(self.study.at())?.analysis)
    }

    /// Whether Enter goes to the turning point, as it does at the start of a review that has one or
    /// is not ready yet.
    pub(super) fn offers_the_turning_point(&self) -> bool {
        let may_have_one = self.review.shown().is_none() || self.turning_point().is_some();
        self.review.is_on && self.move_number() == 0 && may_have_one
    }

    /// Returns the index of the key moment that gave away the most. If the game has a winner, only
    /// the loser's are considered.
    pub(super) fn turning_point(&self) -> Option<usize> {
        let (review, winner) =
            (self.review.shown()?, self.game().outcome().and_then(Outcome::winner));
        let moments = review.key_moments().iter().copied();
        let losers = moments.filter(|&index| Some(review.moves[index].hole.owner()) != winner);
        losers.max_by(|&a, &b| review.moves[a].loss().total_cmp(&review.moves[b].loss()))
    }
}
