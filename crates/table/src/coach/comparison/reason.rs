//! The one thing that differs between two lines. A reason is always true of one line and false of
//! the other.

use hus_rules::{Hole, LapEnd, MoveTrace, Position, Rules};

use super::{line::Line, shape::Shape};
use crate::coach::{
    practice::GameResult,
    principles::Principle,
    threats::{self, Capture},
};

/// The fewest stones by which a capture must differ between the lines to be their reason.
const FEWEST_THAT_DIFFER: u32 = 2;
/// The fewest stones by which a column, a threat or a defence must differ to be mentioned.
const FEWEST_THAT_STAND_OUT: u32 = 3;
/// A later capture depends on so many moves that it is never named as the reason.
const LAST_DECIDING_PLY: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    /// The mover wins the game in the better line only.
    MissesAWin,
    /// The mover loses the game in the worse line only.
    AllowsAWin,
    /// The mover makes this capture in the better line only.
    MissesACapture(Deciding),
    /// The opponent makes this capture in the worse line only.
    AllowsACapture(Deciding, Escape),
    /// In the worse line only, the opponent's reply threatens this capture. The mover must meet it,
    /// and has no time for the capture that they make in the better line.
    AllowsAThreat(Capture),
    /// The gap is the sum of several captures, of which none stands out soon enough to be foreseen.
    SeveralCaptures(Option<Shape>),
}

/// The capture that opens the gap between the lines.
#[derive(Clone, Debug, PartialEq)]
pub struct Deciding {
    /// The capturing move's index in its line. The two moves compared are at 0.
    pub ply: usize,
    pub hole: Hole,
    pub capture: Capture,
    /// The inner hole of the column that loses the most stones.
    pub target: Hole,
    /// The most that any move could capture at the same ply of the other line. At ply 0 it is what
    /// the other move captures.
    pub instead: u32,
}

/// How the better move avoids the opponent's capture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Escape {
    /// The worse move leaves `exposed` stones in the target's column, and the better move leaves
    /// the inner hole there empty.
    Shields { exposed: u32 },
    /// The worse move leaves `exposed` stones in the target's column, and the better move only
    /// `left`.
    Thins { exposed: u32, left: u32 },
    /// The reply in the worse line attacks so that at least `unavoidable` stones can then be
    /// captured. If it is played after the better move, `answer` leaves only `left` to capture.
    Answers { unavoidable: u32, answer: Hole, left: u32 },
    /// If the worse line's reply is played after the better move, the mover captures `stones` with
    /// `answer`, which is far more than they could in the worse line.
    Counters { answer: Hole, stones: u32 },
    /// The better move first captures `hole`, which the worse line's reply starts from or lands in.
    Disarms { hole: Hole },
    /// The opponent has no such capture in the better line, though the column is much the same.
    Prevents,
}

impl Reason {
    /// The two lines must be clearly apart.
    pub(super) fn between(rules: &Rules, worse: &Line, better: &Line) -> Reason {
        let is_only =
            |result, one: &Line, other: &Line| one.result == result && other.result != result;
        if is_only(Some(GameResult::Won), better, worse) {
            return Reason::MissesAWin;
        }
        if is_only(Some(GameResult::Lost), worse, better) {
            return Reason::AllowsAWin;
        }
        let mut early =
            plies_that_open_the_gap(worse, better).filter(|&ply| ply <= LAST_DECIDING_PLY);
        let shape = || Shape::between(rules, worse, better);
        match early.find_map(|ply| Reason::at(rules, ply, worse, better)) {
            // A difference in the player's own rows teaches more than a capture three turns away.
            Some(reason) if reason.is_far_off() => {
                shape().map_or(reason, |shape| Reason::SeveralCaptures(Some(shape)))
            }
            Some(reason) => reason,
            None => Reason::SeveralCaptures(shape()),
        }
    }

    /// Returns the reason that the moves at `ply` give, if they differ clearly enough.
    fn at(rules: &Rules, ply: usize, worse: &Line, better: &Line) -> Option<Reason> {
        if ply == 2
            && let Some(threat) = forcing_threat(rules, worse, better)
        {
            Some(Reason::AllowsAThreat(threat))
        } else if ply.is_multiple_of(2) {
            let deciding = Deciding::at(rules, ply, better, worse)?;
            deciding.stands_out().then_some(Reason::MissesACapture(deciding))
        } else {
            let deciding = Deciding::at(rules, ply, worse, better)?;
            let escape = Escape::from(rules, &deciding, worse, better)?;
            Some(Reason::AllowsACapture(deciding, escape))
        }
    }

    /// Whether this is a capture on a side's third turn, of which the board shows no sign yet.
    fn is_far_off(&self) -> bool {
        matches!(
            self,
            Reason::MissesACapture(it) | Reason::AllowsACapture(it, Escape::Prevents) if it.ply >= 4
        )
    }

    /// The principle that would have led to the better move, if there is one. `is_bait` is whether
    /// the worse move captures more than the better one.
    pub(super) fn principle(&self, is_bait: bool) -> Option<Principle> {
        Some(match self {
            Reason::MissesACapture(Deciding { ply: 0, .. }) => Principle::Capture,
            Reason::MissesACapture(Deciding { ply: 2, .. }) => Principle::TakeAim,
            Reason::AllowsACapture(Deciding { ply: 1, .. }, _) if is_bait => Principle::Decline,
            Reason::AllowsACapture(_, Escape::Shields { .. }) => Principle::Shield,
            Reason::SeveralCaptures(Some(shape)) => shape.principle,
            Reason::AllowsACapture(_, Escape::Thins { .. } | Escape::Answers { .. })
            | Reason::AllowsACapture(Deciding { ply: 1, .. }, _) => Principle::Guard,
            _ => return None,
        })
    }
}

/// Returns the plies, earliest first, at which much of the final gap opens: a third of it in the
/// first two turns, and later a half. A gain that is given back in the lines does not count.
fn plies_that_open_the_gap(worse: &Line, better: &Line) -> impl Iterator<Item = usize> {
    let mover = worse.hole().owner();
    let gap = |(worse, better): (&MoveTrace, &MoveTrace)| {
        better.after.total(mover).saturating_sub(worse.after.total(mover))
    };
    let gaps = Vec::from_iter(worse.moves().iter().zip(better.moves()).map(gap));
    (0..gaps.len()).filter(move |&ply| {
        let lasting = |from: usize| gaps[from..].iter().copied().min().unwrap_or(0);
        let opened = lasting(ply) - ply.checked_sub(1).map_or(0, lasting);
        let share = if ply < 4 { 3 } else { 2 };
        opened >= FEWEST_THAT_DIFFER && share * opened >= lasting(gaps.len() - 1)
    })
}

/// Returns the capture that the reply threatens in the worse line, if the next move has to meet it,
/// and the reply in the better line threatens nothing like it. Both lines must have three moves.
fn forcing_threat(rules: &Rules, worse: &Line, better: &Line) -> Option<Capture> {
    let threat = threats::worst(rules, &worse.moves()[1].after.passed())?.capture?;
    let in_better = most_captured(rules, &better.moves()[1].after.passed());
    let once_met = most_captured(rules, &worse.moves()[2].after);
    (threat.stones >= in_better.max(once_met) + FEWEST_THAT_STAND_OUT).then_some(threat)
}

impl Deciding {
    /// Describes the move at `ply` of `line`, if it captures.
    fn at(rules: &Rules, ply: usize, line: &Line, other: &Line) -> Option<Deciding> {
        let (trace, other) = (&line.moves()[ply], &other.moves()[ply]);
        let captures = trace.laps.iter().filter_map(|lap| match lap.end {
            LapEnd::Captures { inner, outer, .. } => Some((lap.landing.facing()[0], inner + outer)),
            _ => None,
        });
        let (target, _) = captures.max_by_key(|&(_, stones)| stones)?;
        let instead =
            if ply == 0 { other.summary.captured } else { most_captured(rules, &other.before) };
        Some(Deciding { ply, hole: trace.hole, capture: Capture::by(trace)?, target, instead })
    }

    /// The two holes of the target's column.
    fn column(&self) -> [Hole; 2] {
        self.target.facing()[0].facing()
    }

    /// Whether this capture is at least half as big again as any at the same ply of the other line.
    fn stands_out(&self) -> bool {
        self.capture.stones >= self.instead + FEWEST_THAT_DIFFER.max(self.instead.div_ceil(2))
    }
}

impl Escape {
    /// Returns `None` if the better line offers much the same capture.
    fn from(rules: &Rules, deciding: &Deciding, worse: &Line, better: &Line) -> Option<Escape> {
        let by_other_means = || match deciding.ply {
            1 => Escape::by_disarming(rules, worse, better),
            3 => Escape::by_answering(rules, worse, better),
            _ => None,
        };
        let escape = Escape::by_the_column(deciding, worse, better).or_else(by_other_means);
        escape.or(deciding.stands_out().then_some(Escape::Prevents))
    }

    fn by_the_column(deciding: &Deciding, worse: &Line, better: &Line) -> Option<Escape> {
        let in_column = |position: &Position| match position.stones(deciding.target) {
            0 => 0,
            _ => deciding.column().iter().map(|&hole| position.stones(hole)).sum(),
        };
        let [exposed, left] = [worse, better].map(|line| in_column(&line.moves()[0].after));
        // The stones that the move leaves must be the ones that are captured, so the column may not
        // be emptied in between.
        let stay = worse.moves()[..deciding.ply].iter().all(|it| in_column(&it.after) >= exposed);
        (stay && exposed >= left + FEWEST_THAT_STAND_OUT).then_some(match left {
            0 => Escape::Shields { exposed },
            _ => Escape::Thins { exposed, left },
        })
    }

    fn by_disarming(rules: &Rules, worse: &Line, better: &Line) -> Option<Escape> {
        let (reply, own) = (&worse.moves()[1], &better.moves()[0]);
        let same_reply = MoveTrace::of(rules, &own.after, reply.hole);
        let is_stopped =
            2 * same_reply.map_or(0, |it| it.summary.captured) < reply.summary.captured;
        // A hole that the worse move captures too is not a difference between the two moves.
        let mut needed =
            reply.laps.iter().map(|lap| lap.from).filter(|&it| reply.before.stones(it) > 0);
        let hole = needed.find(|&needed| own.captured_holes().any(|hole| hole == needed))?;
        is_stopped.then_some(Escape::Disarms { hole })
    }

    /// Tries the worse line's reply after the better move too, as a learner would.
    fn by_answering(rules: &Rules, worse: &Line, better: &Line) -> Option<Escape> {
        let safest = |position: &Position| {
            let moves = MoveTrace::of_every_move(rules, position);
            moves.map(|trace| (most_captured(rules, &trace.after), trace.hole)).min()
        };
        let attack = &worse.moves()[1];
        let same_attack = MoveTrace::of(rules, &better.moves()[0].after, attack.hole).ok()?;
        let ((unavoidable, _), (left, answer)) =
            (safest(&attack.after)?, safest(&same_attack.after)?);
        let loses_less = left + same_attack.summary.captured + FEWEST_THAT_STAND_OUT
            <= unavoidable + attack.summary.captured;
        if loses_less && left + FEWEST_THAT_STAND_OUT <= unavoidable {
            return Some(Escape::Answers { unavoidable, answer, left });
        }
        let counter = threats::worst(rules, &same_attack.after)?;
        (counter.stones() >= most_captured(rules, &attack.after) + FEWEST_THAT_STAND_OUT)
            .then_some(Escape::Counters { answer: counter.hole, stones: counter.stones() })
    }
}

fn most_captured(rules: &Rules, position: &Position) -> u32 {
    threats::all(rules, position).iter().map(threats::Threat::stones).max().unwrap_or(0)
}
