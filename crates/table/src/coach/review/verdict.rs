//! The verdict on one move.
//!
//! Every move is judged on one scale: how much winning chance it gave away. A proved win or loss is
//! reported separately, and never changes that number.

use hus_engine::{Analysis, MoveAnalysis, Proved};
use hus_record::Mark;
use hus_rules::{Hole, MoveTrace, Position, Rules};

use crate::coach::{
    merits::{self, Merit},
    threats::{self, Threat},
};

/// Winning chances that differ by less than this count as equal, because the estimates are no more
/// precise.
const NOISE: f64 = 0.02;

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
}

/// The result of trying a move in place of a fault.
#[derive(Clone, Debug, PartialEq)]
pub enum Retry {
    Improves(MoveAnalysis, Vec<Merit>),
    SameAgain,
    /// The move tried does not fix the fault. Holds its analysis, and the opponent's most dangerous
    /// reply.
    NotEnough(MoveAnalysis, Option<Threat>),
}

impl ReviewedMove {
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

    /// Whether playing `found` instead would have fixed the fault. It must be at least a good move,
    /// give away less than half as much as the move played, and not be a proved loss unless the
    /// best move is too.
    pub fn is_fixed_by(&self, found: &MoveAnalysis) -> bool {
        let best = self.analysis.best();
        let loses_needlessly = found.proved == Some(Proved::Loss) && best.proved != found.proved;
        verdict_on(found, &self.analysis) <= Verdict::Good
            && best.chance - found.chance < self.loss() / 2.0
            && !loses_needlessly
    }

    /// What is good about playing `found` instead, in the position `before` the move.
    pub fn merits_of(&self, rules: &Rules, before: &Position, found: &MoveAnalysis) -> Vec<Merit> {
        let trace = MoveTrace::of(rules, before, found.hole).expect("the engine's moves are legal");
        let mut merits = merits::over(rules, &trace, self.hole);
        merits.extend(merits::proved(&self.analysis, found));
        merits
    }

    /// Judges `hole` as a replacement for the move played. `hole` must be legal in `before`, the
    /// position before the move.
    pub fn retry(&self, rules: &Rules, before: &Position, hole: Hole) -> Retry {
        let tried = self.analysis.of_move(hole).expect("a review analyses every legal move");
        if self.is_fixed_by(tried) {
            Retry::Improves(tried.clone(), self.merits_of(rules, before, tried))
        } else if hole == self.hole {
            Retry::SameAgain
        } else {
            let (after, _) = before.play(rules, hole).expect("the move is legal");
            Retry::NotEnough(tried.clone(), threats::worst(rules, &after))
        }
    }

    pub fn verdict(&self) -> Verdict {
        if self.is_dealt { Verdict::Best } else { verdict_on(self.played(), &self.analysis) }
    }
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
