//! The review layer: making the review in the background, and what it says of the current move.

use std::sync::Arc;

use hus_engine::{Analysis, Interrupted, SearchRoot, Stop};
use hus_rules::{Game, Hole};
use hus_table::coach::{
    comparison::Comparison,
    review::{FirstMoments, Retry, Review, ReviewedMove, need_of_review},
};

use super::model::{Mode, Viewer};
use crate::tui::model::{Task, Tasks, finished};

#[derive(Default)]
pub struct ReviewLayer {
    pub is_on: bool,
    task: Option<Task<Progress>>,
    progress: Option<Progress>,
    /// The comparison for the current move, where the review did not make it.
    extra: Option<ExtraComparison>,
}

enum Progress {
    /// The review is incomplete. Its first key moments are known, and this many moves have been
    /// analysed.
    Reached(Arc<FirstMoments>, usize),
    Done(Arc<Review>),
}

/// Two moves to compare, the worse first, in place of the game's move at `index`.
#[derive(Clone, Copy, PartialEq)]
pub struct Pair {
    index: usize,
    holes: [Hole; 2],
}

struct ExtraComparison {
    pair: Pair,
    task: Option<Task<Comparison>>,
    found: Option<Comparison>,
}

impl Pair {
    pub fn compare(self, game: &Game, stop: &Stop) -> Result<Comparison, Interrupted> {
        Comparison::of(&SearchRoot::after(game, self.index), self.holes[0], self.holes[1], stop)
    }
}

impl ReviewLayer {
    fn progress(&self) -> Option<&Progress> {
        self.progress.as_ref().filter(|_| self.is_on)
    }

    /// Returns the review, if it is complete and the layer is on.
    pub fn shown(&self) -> Option<&Arc<Review>> {
        if let Progress::Done(review) = self.progress()? { Some(review) } else { None }
    }

    /// Returns the number of moves analysed so far, or `None` if no review is running.
    pub fn moves_analysed(&self) -> Option<usize> {
        if let Progress::Reached(_, done) = self.progress()? { Some(*done) } else { None }
    }

    /// Returns the key moments that are known so far.
    pub fn key_moments(&self) -> &[usize] {
        match self.progress() {
            Some(Progress::Reached(first, _)) => &first.key_moments,
            Some(Progress::Done(review)) => review.key_moments(),
            None => &[],
        }
    }

    /// Returns the review of the game's move at `index`, if that is known so far.
    fn of_move(&self, index: usize) -> Option<&ReviewedMove> {
        match self.progress()? {
            Progress::Reached(first, _) => first.examined.get(&index),
            Progress::Done(review) => review.moves.get(index),
        }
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
            self.progress = Some(Progress::Reached(Arc::default(), 0));
            self.task = Some(tasks.stream(move |stop, answer| {
                let Ok(first) = FirstMoments::of(&game, stop).map(Arc::new) else { return };
                let report = |done| answer(Progress::Reached(first.clone(), done));
                report(0);
                if let Ok(review) = Review::after(&first, &game, stop, report) {
                    answer(Progress::Done(Arc::new(review)));
                }
            }));
        }
    }

    /// Returns the comparison of `pair`, if it has been made.
    pub fn comparison(&self, pair: Pair) -> Option<&Comparison> {
        let extra = self.extra.as_ref().filter(|extra| extra.pair == pair);
        self.of_move(pair.index)?.comparison_of(pair.holes).or_else(|| extra?.found.as_ref())
    }

    /// Compares the `wanted` pair in the background, unless that has been done or begun.
    pub fn follow_comparison(&mut self, wanted: Option<Pair>, game: &Arc<Game>, tasks: &mut Tasks) {
        let Some(pair) = wanted.filter(|&pair| self.comparison(pair).is_none()) else { return };
        match self.extra.as_mut().filter(|extra| extra.pair == pair) {
            Some(extra) => extra.found = finished(&mut extra.task),
            None => {
                let game = game.clone();
                let task = Some(tasks.think(move |stop| pair.compare(&game, stop)));
                self.extra = Some(ExtraComparison { pair, task, found: None });
            }
        }
    }
}

impl Viewer {
    /// Returns the review of the game's move that the current move is or directly replaces, and that
    /// move's index. Deeper in a side line, the review has nothing to say.
    pub(super) fn reviewed(&self) -> Option<(&ReviewedMove, usize)> {
        let index = self.move_number().checked_sub(1)?;
        Some((self.review.of_move(index)?, index))
            .filter(|_| index <= self.study.moves_of_the_game())
    }

    /// Returns the game's move that the current move is or directly replaces, if it is a fault.
    pub(super) fn fault_here(&self) -> Option<&ReviewedMove> {
        self.reviewed().map(|(reviewed, _)| reviewed).filter(|reviewed| reviewed.is_fault())
    }

    pub(super) fn current_hole(&self) -> Hole {
        self.study.tree().hole(self.current_move())
    }

    /// Returns the two moves whose comparison explains the current move.
    pub(super) fn pair_here(&self) -> Option<Pair> {
        let (reviewed, index) = self.reviewed()?;
        Some(Pair { index, holes: reviewed.pair_to_compare(self.current_hole())? })
    }

    /// Returns the game's move here and the best move, if the game's move is a fault.
    pub(super) fn pair_for_the_games_move(&self) -> Option<Pair> {
        let (reviewed, index) = self.reviewed()?;
        Some(Pair { index, holes: reviewed.pair_to_compare(reviewed.hole)? })
    }

    pub(super) fn comparison_here(&self) -> Option<&Comparison> {
        self.review.comparison(self.pair_here()?)
    }

    /// Returns the comparison behind the hint, or else the one that explains the current move, if its
    /// lines show the difference.
    pub(super) fn comparison_to_show(&self) -> Option<&Comparison> {
        self.hint.comparison().or(self.comparison_here().filter(|it| it.reason.is_some()))
    }

    /// Whether the current move is a fault, or a failed attempt to mend one.
    pub(super) fn wants_a_better_move(&self) -> bool {
        self.mode == Mode::Stepping
            && self.fault_here().is_some_and(|it| it.retry(self.current_hole()) != Retry::Improves)
    }

    /// Returns the analysis on which the review judged the move from the position shown.
    pub(super) fn analysis_in_review(&self) -> Option<&Analysis> {
        let reviewed =
            self.review.of_move(self.study.at()).filter(|_| !self.study.is_in_side_line());
        Some(&reviewed?.analysis)
    }

    /// Whether Enter goes to the main key moment, as it does at the start of a review that has one
    /// or is not ready yet.
    pub(super) fn offers_the_main_moment(&self) -> bool {
        let may_have_one = self.review.shown().is_none() || self.main_moment().is_some();
        self.review.is_on && self.move_number() == 0 && may_have_one
    }

    /// Returns the index of the key moment that teaches the most, to the player whom the review can
    /// help most.
    pub(super) fn main_moment(&self) -> Option<usize> {
        let need = |side| need_of_review(self.game(), &self.details, side);
        let value =
            |&index: &usize| self.review.of_move(index).map_or(0.0, ReviewedMove::lesson_value);
        let moments = self.review.key_moments().iter().copied().filter(|&index| {
            let side = self.game().moves()[index].owner();
            need(side) >= need(side.opponent())
        });
        moments.max_by(|a, b| value(a).total_cmp(&value(b)))
    }
}
