//! A verdict on every move of a game, and the few moments that mattered most.

mod explanation;
#[cfg(test)]
mod tests;
mod verdict;

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

pub use explanation::{Explanation, Fault, Missed, ProofChange};
use itertools::Itertools;
use rayon::prelude::*;
pub use verdict::{ReviewedMove, Verdict};

use crate::{
    engine::{Analysis, Budget, Engine, Interrupted, Proved, SearchRoot, Stop},
    game::{Game, Outcome},
    rules::Side,
};

/// For each player.
const MOST_KEY_MOMENTS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub moves: Vec<ReviewedMove>,
    /// Of the last position, if the moves did not end the game.
    at_the_end: Option<Analysis>,
    key_moments: Vec<usize>,
}

impl Review {
    /// `progress` is told how many moves have been analysed.
    pub fn of(
        game: &Game,
        stop: &Stop,
        progress: impl Fn(usize) + Sync,
    ) -> Result<Review, Interrupted> {
        let (length, done) = (game.moves().len(), AtomicUsize::new(0));
        let analyse = |moves| {
            let (root, budget) = (SearchRoot::after(game, moves), Budget::review(length));
            let analysis = Engine::default().analyse(&root, &budget, stop, |_| {});
            stop.check().map(|()| analysis)
        };
        let review_move = |(index, &hole)| {
            let analysis = analyse(index)?.expect("a move was played here");
            progress(done.fetch_add(1, Relaxed) + 1);
            Ok(ReviewedMove { hole, analysis, is_dealt: index < game.opening_length() })
        };
        let moves = game.moves().par_iter().enumerate().map(review_move);
        let (moves, at_the_end) =
            rayon::join(|| moves.collect::<Result<_, _>>(), || analyse(length));
        let mut review = Review { moves: moves?, at_the_end: at_the_end?, key_moments: Vec::new() };
        if game.outcome() == Some(Outcome::Repetition)
            && let Some(last) = review.moves.last_mut()
        {
            last.analysis.add_draw(last.hole);
            review.at_the_end = None;
        }
        review.share_proofs();
        review.key_moments =
            Side::BOTH.into_iter().flat_map(|side| review.worst_moves(side)).sorted().collect();
        Ok(review)
    }

    /// What is proved of a position is proved of the move that led to it, and the other way round.
    fn share_proofs(&mut self) {
        let mut next = self.at_the_end.as_ref().and_then(|analysis| analysis.best().proved);
        for ReviewedMove { hole: played, analysis, .. } in self.moves.iter_mut().rev() {
            analysis.add_proofs(|hole| next.map(Proved::for_opponent).filter(|_| hole == *played));
            next = analysis.best().proved;
        }
        for index in 1..self.moves.len() {
            if self.moves[index - 1].played().proved == Some(Proved::Win) {
                self.moves[index].analysis.add_proofs(|_| Some(Proved::Loss));
            }
        }
    }

    /// The indices of the faults by which `side` gave away the most.
    fn worst_moves(&self, side: Side) -> impl Iterator<Item = usize> {
        let is_fault = |reviewed: &ReviewedMove| {
            reviewed.hole.owner() == side && reviewed.verdict() > Verdict::Good
        };
        let loss = |index: &usize| self.moves[*index].loss();
        let faults = self.moves.iter().positions(is_fault);
        faults.sorted_by(|a, b| loss(b).total_cmp(&loss(a))).take(MOST_KEY_MOMENTS)
    }

    /// The indices of the moves that there is most to learn from, in the order played.
    pub fn key_moments(&self) -> &[usize] {
        &self.key_moments
    }

    pub fn key_moments_of(&self, side: Side) -> impl Iterator<Item = usize> {
        let moments = self.key_moments.iter().copied();
        moments.filter(move |&index| self.moves[index].hole.owner() == side)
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

    /// Why the move at `index` of the reviewed `game` got its verdict.
    pub fn explain(&self, game: &Game, index: usize) -> Explanation {
        let next = self.moves.get(index + 1).map(|next| &next.analysis);
        let answers = next.or(self.at_the_end.as_ref());
        explanation::explain(game.rules(), &game.positions()[index], &self.moves[index], answers)
    }

    /// The key moment at `index`, or any other fault.
    pub fn fault(&self, game: &Game, index: usize) -> Option<Fault> {
        match self.explain(game, index) {
            Explanation::Fault(fault) => Some(fault),
            _ => None,
        }
    }
}
