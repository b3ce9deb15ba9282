//! Why one move is worse than another. Both are played out, with good play by both sides, until
//! the difference can be seen in stones or in the end of the game.
//!
//! Reviews, hints and puzzles all explain a move by such a comparison.

mod line;
mod reason;
mod shape;
#[cfg(test)]
mod tests;

use std::cmp::Ordering;

use hus_engine::{Interrupted, SearchRoot, Stop};
use hus_rules::{Hole, Position, Rules, Side};
pub use line::Line;
use line::Playout;
pub use reason::{Deciding, Escape, Reason};
pub use shape::Shape;

use super::principles::Principle;

/// The most moves, of both sides together, that a learner is asked to follow.
pub const MOST_PLIES: usize = 12;
/// The fewest stones by which two lines must end apart.
pub const CLEAR_GAP: i32 = 3;
/// A gap must last for this many further plies. Otherwise a line could be cut just before the
/// stones are taken back.
const LASTING_PLIES: usize = 3;
/// The factor by which [`Comparison::clarity`] falls for each ply that must be foreseen.
const CLARITY_PER_PLY: f64 = 0.65;

#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    pub rules: Rules,
    pub worse: Line,
    pub better: Line,
    /// `None` if the lines do not come clearly apart within [`MOST_PLIES`].
    pub reason: Option<Reason>,
}

impl Comparison {
    /// Plays out two legal moves from `root`. The result is the same on every run.
    pub fn of(
        root: &SearchRoot,
        worse: Hole,
        better: Hole,
        stop: &Stop,
    ) -> Result<Comparison, Interrupted> {
        let (rules, mut playouts) =
            (root.rules, [worse, better].map(|hole| Playout::begin(root, hole, stop)));
        let parted = (1..=MOST_PLIES).find_map(|plies| {
            let [worse, better] = lines_if_apart(&mut playouts, plies)?;
            let reason = Reason::between(&rules, &worse, &better);
            // Within one exchange, a gap without a deciding capture means that a capture on offer
            // was put off. The lines go on, to show what comes of it.
            let is_shown = plies >= 4 || !matches!(reason, Reason::SeveralCaptures(_));
            is_shown.then_some(Comparison { rules, worse, better, reason: Some(reason) })
        });
        let comparison = parted.unwrap_or_else(|| {
            let [worse, better] = playouts.map(|mut playout| playout.line(MOST_PLIES));
            Comparison { rules, worse, better, reason: None }
        });
        stop.check().map(|()| comparison)
    }

    /// The position from which both lines start.
    pub fn position(&self) -> &Position {
        &self.worse.moves()[0].before
    }

    pub fn mover(&self) -> Side {
        self.position().turn()
    }

    /// The length of the longer line. The other is shorter only if the game ends in it.
    pub fn plies(&self) -> usize {
        self.worse.moves().len().max(self.better.moves().len())
    }

    /// Whether the worse move tempts by capturing clearly more than the better one.
    pub fn is_bait(&self) -> bool {
        let [worse, better] = [&self.worse, &self.better].map(|it| it.moves()[0].summary.captured);
        worse >= better + 2
    }

    /// The principle that would have led to the better move, if there is one.
    pub fn principle(&self) -> Option<Principle> {
        self.reason.as_ref()?.principle(self.is_bait())
    }

    /// How readily a learner could have seen the difference: 1 if the threat view shows it, less
    /// for each further move that must be foreseen, and 0 if the lines do not show it at all.
    pub fn clarity(&self) -> f64 {
        let ahead = match &self.reason {
            None => return 0.0,
            // A loaded column can be seen at once, however late it is captured.
            Some(Reason::AllowsACapture(it, Escape::Shields { .. } | Escape::Thins { .. })) => {
                it.ply.div_ceil(2)
            }
            Some(Reason::AllowsACapture(it, _) | Reason::MissesACapture(it)) => it.ply,
            Some(Reason::AllowsAThreat(_)) => 2,
            Some(Reason::AllowsAWin | Reason::MissesAWin) => self.plies() - 1,
            Some(Reason::SeveralCaptures(Some(_))) => self.plies().min(4),
            Some(Reason::SeveralCaptures(None)) => self.plies(),
        };
        CLARITY_PER_PLY.powi(ahead.saturating_sub(1) as i32)
    }
}

/// Returns the two lines cut after `plies` moves, if the better one is then clearly ahead.
fn lines_if_apart([worse, better]: &mut [Playout; 2], plies: usize) -> Option<[Line; 2]> {
    let lines = [worse.line(plies), better.line(plies)];
    let mut gap = |more| better.line(plies + more).stones() - worse.line(plies + more).stones();
    let are_apart = match lines[0].standing().cmp(&lines[1].standing()) {
        // The opponent's reply is always shown. A gap that is about to more than double is followed
        // further, because the larger capture is then the one to learn from.
        Ordering::Equal => {
            plies >= 2
                && (0..=LASTING_PLIES).all(|more| gap(more) >= CLEAR_GAP)
                && (gap(2) <= 2 * gap(0) + CLEAR_GAP || plies + 2 > MOST_PLIES)
        }
        order => order == Ordering::Less,
    };
    are_apart.then_some(lines)
}
