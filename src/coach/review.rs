//! A verdict on every move of a game.
//!
//! A proof is compared only with a proof, and an estimate only with an estimate: that a move is
//! not proved to win says nothing against it.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

use super::{
    merits::{self, Merit},
    threats::{self, Threat},
};
use crate::{
    engine::{Analysis, Budget, Engine, Interrupted, MoveAnalysis, Proved, SearchRoot, Stop},
    game::{Game, Outcome},
    rules::{Hole, Side},
};

/// Below this chance, a position counts as bad whatever is played.
const BAD_POSITION: f64 = 0.2;
/// A longer search often reverses a difference in chance that is smaller than this.
const NOISE: f64 = 0.02;

/// `Display` gives its name in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Verdict {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Verdict {
    /// The verdict on a move that is not the best, by the winning chance that it gave away.
    fn for_loss(loss: f64) -> Verdict {
        match loss {
            ..0.08 => Verdict::Good,
            ..0.16 => Verdict::Inaccuracy,
            ..0.30 => Verdict::Mistake,
            _ => Verdict::Blunder,
        }
    }

    /// As in chess notation.
    pub fn mark(self) -> &'static str {
        match self {
            Verdict::Best | Verdict::Good => "",
            Verdict::Inaccuracy => "?!",
            Verdict::Mistake => "?",
            Verdict::Blunder => "??",
        }
    }
}

/// A move that was played, and the analysis of every move that could have been. All that is said
/// of the move follows from this one analysis.
#[derive(Clone, Debug, PartialEq)]
pub struct ReviewedMove {
    pub hole: Hole,
    pub analysis: Analysis,
}

impl ReviewedMove {
    pub fn played(&self) -> &MoveAnalysis {
        self.analysis.of_move(self.hole).expect("a review analyses every legal move")
    }

    /// None if no move was clearly better than the one played.
    pub fn better(&self) -> Option<&MoveAnalysis> {
        let (best, played) = (self.analysis.best(), self.played());
        let is_as_good = (best.proved, best.moves_to_end())
            == (played.proved, played.moves_to_end())
            && best.chance - played.chance < NOISE;
        (!is_as_good).then_some(best)
    }

    pub fn verdict(&self) -> Verdict {
        let Some(better) = self.better() else { return Verdict::Best };
        match (better.proved, self.played().proved) {
            (Some(Proved::Win), Some(Proved::Loss)) => Verdict::Blunder,
            // Both win, or both lose.
            (Some(_), Some(_)) => Verdict::Good,
            _ => Verdict::for_loss(better.chance - self.played().chance),
        }
    }
}

/// The reason for a verdict.
#[derive(Clone, Debug, PartialEq)]
pub enum Explanation {
    WinsTheGame,
    WinsByForce,
    /// Every move loses to best play. `better` is one that resists more, if there is one.
    AlreadyLost {
        better: Option<Hole>,
    },
    /// It is proved to lose, and some other move is not, but none has much better chances.
    LosesByForce,
    BestMove,
    AsGoodAsBest,
    GoodMove,
    /// Little worse than the best move, where that is not good either.
    BadPosition,
    Fault {
        verdict: Verdict,
        cost: Cost,
        /// The most dangerous reply to the move played.
        reply: Option<Threat>,
        better: Hole,
        merits: Vec<Merit>,
    },
}

/// What a faulty move gave away.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cost {
    /// A proved win, for a proved loss.
    ForcedWin,
    /// The mover's chance with the best move, and with the move played.
    Chance { from: f64, to: f64 },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub moves: Vec<ReviewedMove>,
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
            Ok(ReviewedMove { hole, analysis })
        };
        let moves = game.moves().par_iter().enumerate().map(review_move);
        let (moves, at_the_end) =
            rayon::join(|| moves.collect::<Result<_, _>>(), || analyse(length));
        let mut review = Review { moves: moves? };
        let mut proved_at_the_end = at_the_end?.and_then(|analysis| analysis.best().proved);
        if game.outcome() == Some(Outcome::Repetition)
            && let Some(last) = review.moves.last_mut()
        {
            last.analysis.add_draw(last.hole);
            proved_at_the_end = None;
        }
        review.share_proofs(proved_at_the_end);
        Ok(review)
    }

    /// What is proved of a position is proved of the move that led to it, and the other way round.
    fn share_proofs(&mut self, at_the_end: Option<Proved>) {
        let mut next = at_the_end;
        for ReviewedMove { hole: played, analysis } in self.moves.iter_mut().rev() {
            analysis.add_proofs(|hole| next.map(Proved::for_opponent).filter(|_| hole == *played));
            next = analysis.best().proved;
        }
        for index in 1..self.moves.len() {
            if self.moves[index - 1].played().proved == Some(Proved::Win) {
                self.moves[index].analysis.add_proofs(|_| Some(Proved::Loss));
            }
        }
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

    /// The indices of the moves on which the game turned.
    pub fn turning_points(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.moves.len()).filter(|&index| self.moves[index].verdict() >= Verdict::Mistake)
    }

    /// How many of `side`'s moves got `verdict`.
    pub fn count(&self, side: Side, verdict: Verdict) -> usize {
        let own = self.moves.iter().filter(|reviewed| reviewed.hole.owner() == side);
        own.filter(|reviewed| reviewed.verdict() == verdict).count()
    }

    /// Why the move at `index` of the reviewed `game` got its verdict.
    pub fn explain(&self, game: &Game, index: usize) -> Explanation {
        let reviewed = &self.moves[index];
        let (played, best, verdict) =
            (reviewed.played(), reviewed.analysis.best(), reviewed.verdict());
        let (before, after) = (&game.positions()[index], &game.positions()[index + 1]);
        if verdict > Verdict::Good {
            let cost = match (best.proved, played.proved) {
                (Some(Proved::Win), Some(Proved::Loss)) => Cost::ForcedWin,
                _ => Cost::Chance { from: best.chance, to: played.chance },
            };
            let reply = threats::worst(game.rules(), after);
            let merits = merits::of_best_move(game.rules(), before, best);
            Explanation::Fault { verdict, cost, reply, better: best.hole, merits }
        } else if after.is_lost() {
            Explanation::WinsTheGame
        } else if played.proved == Some(Proved::Win) {
            Explanation::WinsByForce
        } else if best.proved == Some(Proved::Loss) {
            Explanation::AlreadyLost { better: reviewed.better().map(|better| better.hole) }
        } else if played.proved == Some(Proved::Loss) {
            Explanation::LosesByForce
        } else if played.hole == best.hole {
            Explanation::BestMove
        } else if verdict == Verdict::Best {
            Explanation::AsGoodAsBest
        } else if played.chance < BAD_POSITION {
            Explanation::BadPosition
        } else {
            Explanation::GoodMove
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Adjustments, Position, Rules};

    fn reviewed_from(start: Position, moves: &str) -> (Game, Review) {
        let mut game = Game::from_position(Rules::default(), start);
        for hole in moves.split(' ') {
            game.play(hole.parse().unwrap()).unwrap();
        }
        let review = Review::of(&game, &Stop::default(), |_| {}).unwrap();
        (game, review)
    }

    fn reviewed(moves: &str) -> (Game, Review) {
        reviewed_from(Position::start(&Rules::default()), moves)
    }

    #[test]
    fn trading_a_proved_win_for_a_proved_loss_is_a_blunder() {
        let (_, review) = reviewed_from("0,2,0,0/1,0,0,0/2,0,0,0/0,0,0,2 s".parse().unwrap(), "A4");
        let (played, better) = (review.moves[0].played(), review.moves[0].better().unwrap());
        assert_eq!(review.moves[0].verdict(), Verdict::Blunder);
        assert_eq!((played.proved, better.proved), (Some(Proved::Loss), Some(Proved::Win)));
        assert_eq!(better.hole.to_string(), "B1");
    }

    #[test]
    fn no_move_in_a_lost_position_is_blamed() {
        let lost = "2,2,2,2/2,2,0,0/0,0,2,2/2,2,2,2 s".parse().unwrap();
        for hole in ["A1", "A2", "A3", "A4", "B3", "B4"] {
            assert!(reviewed_from(lost, hole).1.moves[0].verdict() <= Verdict::Good, "{hole}");
        }
    }

    #[test]
    fn the_first_move_is_not_blamed_on_a_board_that_north_wins() {
        let first = &reviewed("A1").1.moves[0];
        assert!(first.verdict() <= Verdict::Good, "{first:?}");
        assert_eq!(first.analysis.best().proved, Some(Proved::Loss));
    }

    #[test]
    fn a_move_that_still_wins_is_not_blamed() {
        for moves in ["A5 C3", "A6 C1 A1 D1"] {
            let last = reviewed(moves).1.moves.pop().unwrap();
            assert!(last.verdict() <= Verdict::Good, "{moves}: {last:?}");
        }
    }

    #[test]
    fn the_explanation_names_a_better_move_whenever_there_is_one_in_a_lost_game() {
        let (game, review) = reviewed("A5 C2 B8 C1 A1 C5 A8 D2");
        let better = review.moves[2].better().map(|better| better.hole);
        assert!(better.is_some());
        assert_eq!(review.explain(&game, 2), Explanation::AlreadyLost { better });
    }

    #[test]
    fn a_move_that_is_a_point_behind_another_has_no_better() {
        let reply = reviewed("A5 C2").1.moves.pop().unwrap();
        assert_ne!(reply.analysis.best().hole, reply.hole);
        assert_eq!((reply.verdict(), reply.better()), (Verdict::Best, None));
    }

    #[test]
    fn a_game_that_ends_by_repetition_ends_level() {
        let truce = Adjustments { truce: Some(1000), ..Adjustments::default() }.rules().unwrap();
        let mut game =
            Game::from_position(truce, "0,0,1,2/0,0,0,0/0,0,0,0/2,1,0,0 s".parse().unwrap());
        while let Some(&hole) = game.legal_moves().first() {
            game.play(hole).unwrap();
        }
        let review = Review::of(&game, &Stop::default(), |_| {}).unwrap();
        assert_eq!(review.south_chance(game.moves().len()), 0.5);
    }

    #[test]
    fn a_stopped_review_gives_nothing() {
        let (mut game, stop) = (Game::new(Rules::default()), Stop::default());
        game.play("A1".parse().unwrap()).unwrap();
        stop.raise();
        assert_eq!(Review::of(&game, &stop, |_| {}), Err(Interrupted));
    }
}
