//! The verdict on one move.
//!
//! Every move is judged on one scale: how much winning chance it gave away. A proved win or loss is
//! reported separately, and never changes that number.

use hus_engine::{Analysis, Budget, Engine, Interrupted, MoveAnalysis, Proved, SearchRoot, Stop};
use hus_record::Mark;
use hus_rules::{Game, Hole};

use crate::coach::comparison::Comparison;

/// Winning chances that differ by less than this count as equal, because the estimates are no more
/// precise.
const NOISE: f64 = 0.02;
/// A sound move that leaves a winning chance below this is not called good.
const BAD_POSITION: f64 = 0.2;
/// The least [`Comparison::clarity`] of a fault that a learner could have seen.
const WITHIN_SIGHT: f64 = 0.25;

/// How good a move was, from best to worst. `Display` gives the name used in JSON output.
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
    /// Returns the verdict on a move that is not the best. `from` is the mover's winning chance
    /// with the best move, and `to` is their chance with this one.
    fn for_fall(from: f64, to: f64) -> Verdict {
        // A player who is far behind has little chance left to lose, so the relative drop (`share`)
        // counts as well as the absolute drop (`points`).
        let (points, share) = (from - to, (from - to) / from);
        match (points, share) {
            (0.30.., _) => Verdict::Blunder,
            (0.16.., _) | (0.03.., 0.75..) => Verdict::Mistake,
            (0.07.., _) | (0.03.., 0.33..) => Verdict::Inaccuracy,
            _ => Verdict::Good,
        }
    }

    pub fn mark(self) -> Option<Mark> {
        match self {
            Verdict::Best | Verdict::Good => None,
            Verdict::Inaccuracy => Some(Mark::Dubious),
            Verdict::Mistake => Some(Mark::Mistake),
            Verdict::Blunder => Some(Mark::Blunder),
        }
    }
}

/// A move that was played, with the analysis of every legal move in its position. Everything that
/// the review says about the move is derived from this one analysis.
#[derive(Clone, Debug, PartialEq)]
pub struct ReviewedMove {
    pub hole: Hole,
    pub analysis: Analysis,
    /// Whether the move was generated as part of a fair opening. Such a move is not judged.
    pub is_dealt: bool,
    /// The move played out beside the best one. Only the worst faults of a game have this.
    pub comparison: Option<Comparison>,
}

/// What a review has to say of a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Remark {
    Dealt,
    WinsTheGame,
    /// The move is sound, but this other one would have ended the game.
    PutsOffTheWin(Hole),
    BestMove,
    /// The move is best because it is proved to win, although another has a higher chance.
    ProvedBest,
    /// The move has about the same chance as the best, and nothing better is proved of that one.
    AsGoodAsBest,
    GoodMove,
    /// The move is only slightly worse than the best, and the position is bad either way.
    BadPosition,
    /// An inaccuracy, a mistake or a blunder.
    Fault,
}

/// The result of trying a move in place of a fault.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Retry {
    Improves,
    SameAgain,
    NotEnough,
}

impl ReviewedMove {
    /// Judges the move at `index` of `game`.
    pub(super) fn judged(
        game: &Game,
        index: usize,
        budget: &Budget,
        stop: &Stop,
    ) -> Result<ReviewedMove, Interrupted> {
        let root = SearchRoot::after(game, index);
        let analysis = Engine::default().analyse(&root, budget, stop, |_| {});
        stop.check()?;
        Ok(ReviewedMove {
            hole: game.moves()[index],
            analysis: analysis.expect("a move was played here"),
            is_dealt: index < game.opening_length(),
            comparison: None,
        })
    }

    /// Judges the move with a hint's budget, so that a review and a hint recommend the same move,
    /// and compares it with that move if it is a fault.
    pub(super) fn examined(
        game: &Game,
        index: usize,
        stop: &Stop,
    ) -> Result<ReviewedMove, Interrupted> {
        let mut reviewed = ReviewedMove::judged(game, index, &Budget::hint(), stop)?;
        if reviewed.is_fault() {
            let (root, best) = (SearchRoot::after(game, index), reviewed.analysis.best().hole);
            reviewed.comparison = Some(Comparison::of(&root, reviewed.hole, best, stop)?);
        }
        Ok(reviewed)
    }

    pub fn is_fault(&self) -> bool {
        self.verdict() > Verdict::Good
    }

    /// Whether the move is a fault that shows within each side's next two turns or so.
    pub fn could_be_seen(&self) -> bool {
        self.comparison.as_ref().is_some_and(|it| it.clarity() >= WITHIN_SIGHT)
    }

    /// How much there is to learn from the move: the chance that it gave away, discounted by how
    /// hard that was to see. It is 0 unless the move is a fault with a reason.
    pub fn lesson_value(&self) -> f64 {
        self.loss() * self.comparison.as_ref().map_or(0.0, Comparison::clarity)
    }

    pub fn played(&self) -> &MoveAnalysis {
        self.analysis.of_move(self.hole).expect("a review analyses every legal move")
    }

    /// Returns the move that the loss is measured from: the best move, or the move played if that
    /// has a higher winning chance or was part of the opening.
    pub fn baseline_move(&self) -> &MoveAnalysis {
        let (best, played) = (self.analysis.best(), self.played());
        if self.is_dealt || played.chance > best.chance { played } else { best }
    }

    /// Returns the winning chance that the move gave away, from 0 to 1.
    pub fn loss(&self) -> f64 {
        self.baseline_move().chance - self.played().chance
    }

    /// Returns the best move, or `None` if it was not clearly better than the one played.
    pub fn better(&self) -> Option<&MoveAnalysis> {
        let is_beaten = !self.is_dealt && verdict_on(self.played(), &self.analysis) > Verdict::Best;
        is_beaten.then(|| self.analysis.best())
    }

    /// Judges `tried`, which must be legal, as a replacement for the move played. To improve on a
    /// fault it must be at least a good move, and give away less than half as much.
    pub fn retry(&self, tried: Hole) -> Retry {
        let found = self.analysis.of_move(tried).expect("a review analyses every legal move");
        let loss = self.analysis.best().chance - found.chance;
        if tried == self.hole {
            Retry::SameAgain
        } else if verdict_on(found, &self.analysis) <= Verdict::Good && loss < self.loss() / 2.0 {
            Retry::Improves
        } else {
            Retry::NotEnough
        }
    }

    /// Returns the worse and the better move whose comparison explains `tried`, which may be the
    /// move played. Returns `None` if neither `tried` nor the move played is a fault.
    pub fn pair_to_compare(&self, tried: Hole) -> Option<[Hole; 2]> {
        let is_fault = verdict_on(self.analysis.of_move(tried)?, &self.analysis) > Verdict::Good;
        let against_best = [tried, self.analysis.best().hole];
        match self.retry(tried) {
            Retry::Improves if self.is_fault() => Some([self.hole, tried]),
            _ if self.is_fault() || is_fault && tried != self.hole => Some(against_best),
            _ => None,
        }
    }

    /// Returns the review's own comparison, if it is of this worse and this better move.
    pub fn comparison_of(&self, pair: [Hole; 2]) -> Option<&Comparison> {
        self.comparison.as_ref().filter(|it| [it.worse.hole(), it.better.hole()] == pair)
    }

    /// Whether the best move is proved to win where this one is not, and the comparison of the two
    /// found no other reason.
    pub fn is_beaten_only_by_proof(&self) -> bool {
        let is_too_deep = self.comparison.as_ref().is_some_and(|it| it.reason.is_none());
        let wins = |found: &MoveAnalysis| found.proved == Some(Proved::Win);
        is_too_deep && wins(self.analysis.best()) && !wins(self.played())
    }

    pub fn remark(&self) -> Remark {
        let (played, best) = (self.played(), self.analysis.best());
        match self.verdict() {
            _ if self.is_dealt => Remark::Dealt,
            _ if self.is_fault() => Remark::Fault,
            _ if played.wins_at_once() => Remark::WinsTheGame,
            _ if best.wins_at_once() => Remark::PutsOffTheWin(best.hole),
            _ if played.hole == best.hole && is_best_by_proof(&self.analysis) => Remark::ProvedBest,
            _ if played.hole == best.hole => Remark::BestMove,
            _ if played.chance < BAD_POSITION => Remark::BadPosition,
            Verdict::Best if played.proved_rank() >= best.proved_rank() => Remark::AsGoodAsBest,
            _ => Remark::GoodMove,
        }
    }

    pub fn verdict(&self) -> Verdict {
        if self.is_dealt { Verdict::Best } else { verdict_on(self.played(), &self.analysis) }
    }
}

/// Whether the best move is a proved win, and another move has a clearly higher chance.
pub(crate) fn is_best_by_proof(analysis: &Analysis) -> bool {
    let best = analysis.best();
    best.proved == Some(Proved::Win)
        && analysis.moves().iter().any(|other| other.chance - best.chance >= NOISE)
}

/// The verdict that `found`, one of the moves of `analysis`, would get.
fn verdict_on(found: &MoveAnalysis, analysis: &Analysis) -> Verdict {
    let best = analysis.best();
    let loss = best.chance - found.chance;
    let gives_up_a_win = (best.proved, found.proved) == (Some(Proved::Win), Some(Proved::Loss));
    let puts_off_the_end = best.wins_at_once() && !found.wins_at_once();
    if loss < NOISE && !gives_up_a_win && !puts_off_the_end {
        Verdict::Best
    } else if found.proved == Some(Proved::Win) {
        Verdict::for_fall(best.chance, found.chance).min(Verdict::Inaccuracy)
    } else {
        Verdict::for_fall(best.chance, found.chance)
    }
}
