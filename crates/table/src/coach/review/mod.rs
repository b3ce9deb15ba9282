//! A verdict on every move of a game, and the few moments that mattered most.

mod explanation;
#[cfg(test)]
mod tests;
mod verdict;

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

pub use explanation::{BadMove, Explanation, Missed, ProofChange};
use hus_engine::{Analysis, Budget, Engine, Interrupted, Proved, SearchRoot, Stop};
use hus_record::{Details, PlayerKind};
use hus_rules::{Game, Outcome, Side};
use itertools::Itertools;
use rayon::prelude::*;
pub use verdict::{Retry, ReviewedMove, Verdict};

/// The most key moments that a review picks for each player.
const MOST_KEY_MOMENTS: usize = 3;
/// The most moves per game that are analysed a second time, with a hint's budget. Each may take
/// half a second.
const MOST_SECOND_LOOKS: usize = 16;

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub moves: Vec<ReviewedMove>,
    /// The analysis of the final position, if the moves did not end the game.
    at_the_end: Option<Analysis>,
    key_moments: Vec<usize>,
}

/// Returns both sides, starting with the one that a review can help most: a person before a
/// program, and otherwise the loser before the winner.
pub fn sides_in_order(game: &Game, details: &Details) -> [Side; 2] {
    let winner = game.outcome().and_then(Outcome::winner);
    let mut sides = Side::BOTH;
    sides.sort_by_key(|&side| (details.player(side) != PlayerKind::Human, Some(side) == winner));
    sides
}

impl Review {
    /// Analyses every move of `game`, calling `progress` with the number analysed so far.
    pub fn of(
        game: &Game,
        stop: &Stop,
        progress: impl Fn(usize) + Sync,
    ) -> Result<Review, Interrupted> {
        let (length, done) = (game.moves().len(), AtomicUsize::new(0));
        let analyse = |moves, budget| {
            let root = SearchRoot::after(game, moves);
            let analysis = Engine::default().analyse(&root, &budget, stop, |_| {});
            stop.check().map(|()| analysis)
        };
        let review_move = |index: usize, budget| {
            let analysis = analyse(index, budget)?.expect("a move was played here");
            Ok(ReviewedMove {
                hole: game.moves()[index],
                analysis,
                is_dealt: index < game.opening_length(),
            })
        };
        let first_look = (0..length).into_par_iter().map(|index| {
            let reviewed = review_move(index, Budget::review(length));
            progress(done.fetch_add(1, Relaxed) + 1);
            reviewed
        });
        let (moves, at_the_end) = rayon::join(
            || first_look.collect::<Result<_, _>>(),
            || analyse(length, Budget::review(length)),
        );
        let mut review = Review { moves: moves?, at_the_end: at_the_end?, key_moments: Vec::new() };

        // Analyse the worst faults again with a hint's budget, so that the review and a hint
        // recommend the same move.
        let suspects = Vec::from_iter(review.faults_worst_first().take(MOST_SECOND_LOOKS));
        let second_look = suspects.par_iter().map(|&index| review_move(index, Budget::hint()));
        for (&index, reviewed) in suspects.iter().zip(second_look.collect::<Result<Vec<_>, _>>()?) {
            review.moves[index] = reviewed;
        }

        review.share_proofs();
        let worst_of = |side| {
            let faults = review.faults_worst_first();
            faults.filter(move |&index| game.moves()[index].owner() == side).take(MOST_KEY_MOMENTS)
        };
        review.key_moments = Side::BOTH.into_iter().flat_map(worst_of).sorted().collect();
        Ok(review)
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

    fn faults_worst_first(&self) -> impl Iterator<Item = usize> + use<> {
        let loss = |index: &usize| self.moves[*index].loss();
        let faults = self.moves.iter().positions(|reviewed| reviewed.verdict() > Verdict::Good);
        faults.sorted_by(|a, b| loss(b).total_cmp(&loss(a)))
    }

    /// Returns the indices of the key moments, which are each side's worst faults, in the order
    /// played.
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

    /// Why the move at `index` of the reviewed `game` got its verdict.
    pub fn explain(&self, game: &Game, index: usize) -> Explanation {
        let next = self.moves.get(index + 1).map(|next| &next.analysis);
        let answers = next.or(self.at_the_end.as_ref());
        explanation::explain(game.rules(), &game.positions()[index], &self.moves[index], answers)
    }

    /// Returns the details of the move at `index` if it is a fault, whether or not it is a key
    /// moment.
    pub fn bad_move(&self, game: &Game, index: usize) -> Option<BadMove> {
        match self.explain(game, index) {
            Explanation::BadMove(bad_move) => Some(bad_move),
            _ => None,
        }
    }
}
