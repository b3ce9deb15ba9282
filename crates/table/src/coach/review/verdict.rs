//! The verdict on one move.
//!
//! Every move is judged on one scale: the chance that it gave away. What is proved stands beside
//! that, and is never subtracted from it.

use hus_engine::{Analysis, MoveAnalysis, Proved};
use hus_record::Mark;
use hus_rules::{Hole, MoveTrace, Position, Rules};

use crate::coach::{
    merits::{self, Merit},
    threats::{self, Threat},
};

/// The estimates cannot tell apart two chances that are closer than this.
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
    /// The verdict on a move that is not the best, by the mover's chance with the best and with it.
    fn for_fall(from: f64, to: f64) -> Verdict {
        // A player who is far behind has few points to lose, so their share counts too.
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

/// A move that was played, and the analysis of every move that could have been. All that is said
/// of the move follows from this one analysis.
#[derive(Clone, Debug, PartialEq)]
pub struct ReviewedMove {
    pub hole: Hole,
    pub analysis: Analysis,
    /// It was dealt as part of the opening, so nobody is to blame for it.
    pub is_dealt: bool,
}

/// What comes of trying a move in place of a fault.
#[derive(Clone, Debug, PartialEq)]
pub enum Retry {
    Improves(MoveAnalysis, Vec<Merit>),
    SameAgain,
    /// With the worst that could follow it.
    NotEnough(MoveAnalysis, Option<Threat>),
}

impl ReviewedMove {
    pub fn played(&self) -> &MoveAnalysis {
        self.analysis.of_move(self.hole).expect("a review analyses every legal move")
    }

    /// The move whose chance the mover had beforehand: the best, unless the one played has more.
    pub fn best_chance(&self) -> &MoveAnalysis {
        let (best, played) = (self.analysis.best(), self.played());
        if self.is_dealt || played.chance > best.chance { played } else { best }
    }

    /// The chance that the move gave away, from 0 to 1.
    pub fn loss(&self) -> f64 {
        self.best_chance().chance - self.played().chance
    }

    /// None if no move was clearly better than the one played.
    pub fn better(&self) -> Option<&MoveAnalysis> {
        let is_beaten = !self.is_dealt && verdict_on(self.played(), &self.analysis) > Verdict::Best;
        is_beaten.then(|| self.analysis.best())
    }

    /// Whether playing `found` instead would have put the fault right.
    pub fn is_mended_by(&self, found: &MoveAnalysis) -> bool {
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

    /// `hole` is legal in the position `before` the move.
    pub fn retry(&self, rules: &Rules, before: &Position, hole: Hole) -> Retry {
        let tried = self.analysis.of_move(hole).expect("a review analyses every legal move");
        if self.is_mended_by(tried) {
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
