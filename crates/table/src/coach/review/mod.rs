//! A verdict on every move of a game, and the few moments that mattered most.

mod first_moments;
#[cfg(test)]
mod tests;
mod verdict;

use std::{
    cmp::Reverse,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

pub use first_moments::FirstMoments;
use hus_engine::{Analysis, Budget, Engine, Interrupted, Proved, SearchRoot, Stop};
use hus_record::{Details, PlayerKind};
use hus_rules::{Game, Outcome, Side};
use itertools::Itertools;
use rayon::prelude::*;
pub(crate) use verdict::is_best_by_proof;
pub use verdict::{Remark, Retry, ReviewedMove, Verdict};

/// The most key moments that a review picks for each player.
const MOST_KEY_MOMENTS: usize = 3;
/// A fault that teaches less than this is a key moment only if its side has no other.
const LEAST_LESSON_VALUE: f64 = 0.04;
/// The most faults of each side that are analysed a second time, with a hint's budget, and compared with
/// the best move.
const MOST_SECOND_LOOKS: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub moves: Vec<ReviewedMove>,
    /// The analysis of the final position, if the moves did not end the game.
    at_the_end: Option<Analysis>,
    key_moments: Vec<usize>,
}

/// Ranks a side by how much a review can help it: a person above a program, and otherwise the loser
/// above the winner.
pub fn need_of_review(game: &Game, details: &Details, side: Side) -> impl Ord + use<> {
    let winner = game.outcome().and_then(Outcome::winner);
    (details.player(side) == PlayerKind::Human, Some(side) != winner)
}

/// Returns both sides, starting with the one that a review can help most.
pub fn sides_in_order(game: &Game, details: &Details) -> [Side; 2] {
    let mut sides = Side::BOTH;
    sides.sort_by_key(|&side| Reverse(need_of_review(game, details, side)));
    sides
}

impl Review {
    /// Analyses every move of `game`, calling `progress` with the number analysed so far.
    pub fn of(
        game: &Game,
        stop: &Stop,
        progress: impl Fn(usize) + Sync,
    ) -> Result<Review, Interrupted> {
        Review::after(&FirstMoments::of(game, stop)?, game, stop, progress)
    }

    /// Like [`Review::of`], for a caller who has already shown the `first` key moments.
    pub fn after(
        first: &FirstMoments,
        game: &Game,
        stop: &Stop,
        progress: impl Fn(usize) + Sync,
    ) -> Result<Review, Interrupted> {
        let (length, done) = (game.moves().len(), AtomicUsize::new(0));
        let budget = Budget::review(length);
        let first_look = (0..length).into_par_iter().map(|index| {
            let known = first.examined.get(&index).cloned().map(Ok);
            let reviewed =
                known.unwrap_or_else(|| ReviewedMove::judged(game, index, &budget, stop));
            progress(done.fetch_add(1, Relaxed) + 1);
            reviewed
        });
        let (moves, at_the_end) = rayon::join(
            || first_look.collect::<Result<_, _>>(),
            || Engine::default().analyse(&SearchRoot::now(game), &budget, stop, |_| {}),
        );
        let mut review = Review { moves: moves?, at_the_end, key_moments: Vec::new() };

        let worst = |side| review.faults_worst_first(side).take(MOST_SECOND_LOOKS);
        let suspects = Side::BOTH.into_iter().flat_map(worst);
        let suspects = Vec::from_iter(suspects.filter(|it| !first.examined.contains_key(it)));
        let second_look = suspects.par_iter().map(|&it| ReviewedMove::examined(game, it, stop));
        for (&index, reviewed) in suspects.iter().zip(second_look.collect::<Result<Vec<_>, _>>()?) {
            review.moves[index] = reviewed;
        }
        stop.check()?;

        review.share_proofs();
        for reviewed in review.moves.iter_mut().filter(|reviewed| !reviewed.is_fault()) {
            reviewed.comparison = None;
        }
        let of_side = |side| review.choose_key_moments(side, &first.key_moments);
        review.key_moments = Side::BOTH.into_iter().flat_map(of_side).sorted().collect();
        Ok(review)
    }

    /// Returns the faults of `side` that teach the most, among those that a learner could have seen
    /// and those already `shown`. If there are none, returns one deeper fault, and failing that one
    /// that has no reason, provided that it is more than an inaccuracy.
    fn choose_key_moments(&self, side: Side, shown: &[usize]) -> Vec<usize> {
        let value = |index: &usize| self.moves[*index].lesson_value();
        let own = self.faults_worst_first(side).filter(|&it| self.moves[it].comparison.is_some());
        let own = Vec::from_iter(own.sorted_by(|a, b| value(b).total_cmp(&value(a))));
        let (first, others): (Vec<_>, Vec<_>) = own.iter().partition(|it| shown.contains(it));
        let seen = others.into_iter().filter(|&index: &usize| {
            self.moves[index].could_be_seen() && value(&index) >= LEAST_LESSON_VALUE
        });
        let chosen = Vec::from_iter(first.into_iter().chain(seen).take(MOST_KEY_MOMENTS));
        let is_worth_showing = |index: &usize| {
            value(index) > 0.0 || self.moves[*index].verdict() > Verdict::Inaccuracy
        };
        if chosen.is_empty() {
            own.into_iter().filter(is_worth_showing).take(1).collect()
        } else {
            chosen
        }
    }

    /// Propagates proofs between consecutive moves: a result proved for a position also holds for
    /// the move that led to it, and vice versa. This can make the move played the best move, but
    /// never changes which other move is recommended.
    fn share_proofs(&mut self) {
        let mut next = self.at_the_end.as_ref().and_then(Analysis::proved);
        for ReviewedMove { hole: played, analysis, .. } in self.moves.iter_mut().rev() {
            analysis.note_proofs(|hole| next.map(Proved::for_opponent).filter(|_| hole == *played));
            next = analysis.proved();
        }
        let mut follows_a_win = false;
        for reviewed in &mut self.moves {
            reviewed.analysis.note_proofs(|_| follows_a_win.then_some(Proved::Loss));
            reviewed.analysis.promote(reviewed.hole);
            follows_a_win = reviewed.played().proved == Some(Proved::Win);
        }
    }

    fn faults_worst_first(&self, side: Side) -> impl Iterator<Item = usize> + use<> {
        let loss = |index: &usize| self.moves[*index].loss();
        let faults = self.moves.iter().positions(|it| it.hole.owner() == side && it.is_fault());
        faults.sorted_by(|a, b| loss(b).total_cmp(&loss(a)))
    }

    /// Returns the indices of the key moments, which are the faults of each side that teach the
    /// most, in the order played.
    pub fn key_moments(&self) -> &[usize] {
        &self.key_moments
    }

    pub fn key_moments_of(&self, side: Side) -> impl Iterator<Item = usize> {
        let moments = self.key_moments.iter().copied();
        moments.filter(move |&index| self.moves[index].hole.owner() == side)
    }

    /// Returns the indices of the key moments grouped by side, in the order of `sides`.
    pub fn key_moments_by(&self, sides: [Side; 2]) -> Vec<usize> {
        sides.into_iter().flat_map(|side| self.key_moments_of(side)).collect()
    }

    /// South's winning chance after the first `moves` moves.
    pub fn south_chance(&self, moves: usize) -> f64 {
        let found = match moves.checked_sub(1) {
            Some(index) => self.moves.get(index).map(ReviewedMove::played),
            None => self.moves.first().map(|first| first.analysis.best()),
        };
        match found {
            Some(found) if found.hole.owner() == Side::South => found.chance,
            Some(found) => 1.0 - found.chance,
            None => 0.5,
        }
    }

    /// How many of `side`'s moves got `verdict`.
    pub fn count(&self, side: Side, verdict: Verdict) -> usize {
        let own = self.moves.iter().filter(|reviewed| reviewed.hole.owner() == side);
        own.filter(|reviewed| reviewed.verdict() == verdict).count()
    }
}
