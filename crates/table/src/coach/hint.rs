//! Hints, which come in steps: what to look for, where, and then the move.

use std::cmp::Reverse;

use hus_engine::{Analysis, Budget, Engine, Interrupted, Proved, SearchRoot, Stop};
use hus_rules::Hole;
use itertools::Itertools;

use super::{
    comparison::{Comparison, Reason},
    principles::Preview,
    review::is_best_by_proof,
    threats::{Capture, Threat},
};

/// A move is clearly worse than another if its winning chance is lower by at least this much.
const CLEARLY_LESS_CHANCE: f64 = 0.05;
/// In a decided game the chances are all alike. A move is then clearly worse if its score is this
/// much lower, or if it loses sooner or wins later.
const CLEARLY_LESS_SCORE: i32 = 300;
/// The most worse moves that are played out, to find one whose fault can be shown.
const MOST_RIVALS: usize = 3;
/// A longer forced win is explained by its first moves, like any other good move.
const LONGEST_WIN_TO_SEE: u32 = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub hole: Hole,
    pub basis: Basis,
    /// Whether it takes a proof to show that the move is best, because another move has a higher
    /// chance or no comparison shows a difference.
    pub rests_on_proof: bool,
}

/// What makes the hinted move the one to play.
#[derive(Clone, Debug, PartialEq)]
pub enum Basis {
    /// It wins by force in this many of the mover's moves.
    WinsIn(u32),
    /// It is better than a move that a player might well choose.
    Beats(Box<Comparison>),
    /// It makes the big capture that a puzzle asks for.
    Captures(Capture),
    /// It makes the two threats that a puzzle asks for, which have no column in common.
    ThreatensTwice([Threat; 2]),
    /// It meets a puzzle's threat, and leaves at most `exposed` stones to be captured.
    Defends {
        threat: Capture,
        exposed: u32,
    },
    OnlyMove,
    /// No other move is clearly worse.
    Level,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintStep {
    What,
    Where,
    Move,
}

impl HintStep {
    /// The step after `shown`, or the first if none has been shown. The last step repeats.
    pub fn after(shown: Option<HintStep>) -> HintStep {
        match shown {
            None => HintStep::What,
            Some(HintStep::What) => HintStep::Where,
            Some(HintStep::Where | HintStep::Move) => HintStep::Move,
        }
    }
}

impl From<Comparison> for Hint {
    fn from(comparison: Comparison) -> Hint {
        Hint::new(comparison.better.hole(), Basis::Beats(Box::new(comparison)))
    }
}

impl Hint {
    pub fn new(hole: Hole, basis: Basis) -> Hint {
        Hint { hole, basis, rests_on_proof: false }
    }

    /// Searches for a hint. Returns `None` if the game is over, or `stop` is raised.
    pub fn find(root: &SearchRoot, stop: &Stop) -> Option<Hint> {
        let analysis = Engine::default().analyse(root, &Budget::hint(), stop, |_| {})?;
        Hint::from_analysis(root, &analysis, stop).ok()
    }

    pub fn from_analysis(
        root: &SearchRoot,
        analysis: &Analysis,
        stop: &Stop,
    ) -> Result<Hint, Interrupted> {
        let best = analysis.best();
        let wins_in = best.moves_to_end().filter(|_| best.proved == Some(Proved::Win));
        if let Some(moves @ ..=LONGEST_WIN_TO_SEE) = wins_in {
            return Ok(Hint::new(best.hole, Basis::WinsIn(moves)));
        }
        if analysis.moves().len() == 1 {
            return Ok(Hint::new(best.hole, Basis::OnlyMove));
        }
        let worse = analysis.moves().iter().filter(|it| {
            best.chance - it.chance >= CLEARLY_LESS_CHANCE
                || best.score - it.score
                    >= if it.plies_to_end().is_some() { 1 } else { CLEARLY_LESS_SCORE }
        });
        let hint = Hint::against(root, best.hole, worse.map(|found| found.hole), stop)?;
        let outranks_by_proof = best.proved == Some(Proved::Win)
            && analysis.moves().iter().any(|other| other.proved != Some(Proved::Win));
        let rests_on_proof =
            is_best_by_proof(analysis) || (outranks_by_proof && hint.comparison().is_none());
        Ok(Hint { rests_on_proof, ..hint })
    }

    /// Explains `hole` by comparing it with one of the `worse` moves: of the most tempting few, the
    /// one whose fault shows soonest.
    pub fn against(
        root: &SearchRoot,
        hole: Hole,
        worse: impl Iterator<Item = Hole>,
        stop: &Stop,
    ) -> Result<Hint, Interrupted> {
        let previews = worse.filter_map(|it| Preview::of_hole(&root.rules, &root.position, it));
        let rivals = previews.sorted_by_key(|preview| Reverse(preview.total())).take(MOST_RIVALS);
        let comparisons: Vec<Comparison> =
            rivals.map(|rival| Comparison::of(root, rival.trace.hole, hole, stop)).try_collect()?;
        // Of equally clear comparisons, `min_by` keeps the first, which has the most tempting move.
        let clearest = comparisons.into_iter().min_by(|a, b| b.clarity().total_cmp(&a.clarity()));
        Ok(clearest.map_or(Hint::new(hole, Basis::Level), Hint::from))
    }

    /// Returns the comparison behind the hint, if it has one whose lines show the difference.
    pub fn comparison(&self) -> Option<&Comparison> {
        match &self.basis {
            Basis::Beats(comparison) if comparison.reason.is_some() => Some(comparison),
            _ => None,
        }
    }

    pub fn reason(&self) -> Option<&Reason> {
        self.comparison()?.reason.as_ref()
    }
}

#[cfg(test)]
mod tests {
    use hus_rules::Rules;

    use super::*;

    fn hint(position: &str) -> Hint {
        let root = SearchRoot::new(Rules::default(), position.parse().unwrap());
        Hint::find(&root, &Stop::default()).unwrap()
    }

    #[test]
    fn a_short_win_is_its_own_reason() {
        let expected = Hint::new("A3".parse().unwrap(), Basis::WinsIn(1));
        assert_eq!(hint("0,0,0,3/0,0,0,2/0,0,0,1/2,0,2,0 s"), expected);
    }

    #[test]
    fn in_a_lost_game_the_hint_still_avoids_losing_at_once() {
        let mut game = hus_rules::Game::new(Rules::default());
        for hole in "A2 D2 B8 D3 B6 D7 A5".split(' ') {
            game.play(hole.parse().unwrap()).unwrap();
        }
        let hint = Hint::find(&SearchRoot::now(&game), &Stop::default()).unwrap();
        assert_ne!(hint.basis, Basis::Level);
    }

    #[test]
    fn a_hint_is_compared_with_a_worse_move() {
        let hint = hint("3,0,3,0,1,3,3,3/3,0,0,1,1,2,2,1/1,1,2,2,4,0,4,4/0,1,0,1,0,0,0,2 s 6");
        let comparison = hint.comparison().unwrap();
        assert_eq!(comparison.better.hole(), hint.hole);
        assert!(comparison.better.stones() >= comparison.worse.stones() + 3);
    }
}
