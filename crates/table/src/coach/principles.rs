//! The principles of good play: what a player can count from a move's preview and the threat view.
//!
//! After a change here, remake the figures of `docs/strategy.md` with `hus-tools strategy`.

use std::collections::BTreeSet;

use hus_engine::{Analysis, MoveAnalysis};
use hus_rules::{Hole, MoveTrace, Position, Rules};
use itertools::Itertools;
use serde::Deserialize;
use strum::VariantArray;

use super::threats::{self, Threat};

/// More than all the stones of a board are worth.
const POINTS_FOR_THE_GAME: i32 = 10_000;
/// A smaller lead in points is not what decided between two moves.
const FEWEST_POINTS_THAT_MATTER: i32 = 4;
/// A move whose chance is this far below another's is clearly worse.
const CLEARLY_WORSE: f64 = 0.05;
/// An inner hole with more stones is a big one.
const THIN: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Principle {
    Capture,
    Guard,
    /// Guarding by emptying the inner hole that is attacked.
    Shield,
    /// Guarding instead of capturing.
    Decline,
    FillTheFront,
    BigHolesBehind,
    MovesInHand,
    TakeAim,
}

/// A move, with all that the preview and the threat view show of it.
#[derive(Clone, Debug)]
pub struct Preview {
    pub trace: MoveTrace,
    /// The opponent's most dangerous answer.
    pub reply: Option<Threat>,
    /// The mover's holes that some answer would capture.
    pub endangered: BTreeSet<Hole>,
    /// Whether it empties an inner hole that was in danger.
    pub shields: bool,
}

impl Preview {
    pub fn of(rules: &Rules, trace: MoveTrace) -> Preview {
        let shields = trace.hole.is_inner()
            && trace.after.stones(trace.hole) == 0
            && threats::endangered(rules, &trace.before.passed()).contains(&trace.hole);
        Preview {
            reply: threats::worst(rules, &trace.after),
            endangered: threats::endangered(rules, &trace.after),
            shields,
            trace,
        }
    }

    pub fn of_hole(rules: &Rules, position: &Position, hole: Hole) -> Option<Preview> {
        Some(Preview::of(rules, MoveTrace::of(rules, position, hole).ok()?))
    }

    pub fn of_every_move(rules: &Rules, position: &Position) -> Vec<Preview> {
        MoveTrace::of_every_move(rules, position).map(|trace| Preview::of(rules, trace)).collect()
    }

    /// The mover's holes, with the stones in each after the move.
    pub fn own_holes(&self) -> impl Iterator<Item = (Hole, u32)> {
        let (after, mover) = (&self.trace.after, self.trace.hole.owner());
        let own = after.all_holes().filter(move |hole| hole.owner() == mover);
        own.map(|hole| (hole, after.stones(hole)))
    }

    /// The stones that the biggest capture in reply would take.
    pub fn exposed(&self) -> u32 {
        self.reply.as_ref().map_or(0, Threat::stones)
    }

    /// Each aimed hole, and the inner hole with stones in which its first lap would land.
    pub fn aims(&self) -> impl Iterator<Item = [Hole; 2]> {
        let after = &self.trace.after;
        let playable = self.own_holes().filter(|&(_, stones)| stones >= 2);
        playable.filter_map(|(hole, stones)| {
            let landing = after.onwards(hole).nth(stones as usize)?;
            (landing.is_inner() && landing != hole && after.stones(landing) > 0)
                .then_some([hole, landing])
        })
    }

    /// The number of what `principle` has the player count.
    pub fn count(&self, principle: Principle) -> u32 {
        let inner = self.own_holes().filter(|(hole, _)| hole.is_inner());
        let outer = self.own_holes().filter(|(hole, _)| !hole.is_inner());
        match principle {
            Principle::Capture => self.trace.summary.captured,
            Principle::Guard | Principle::Shield | Principle::Decline => self.exposed(),
            Principle::FillTheFront => inner
                .filter(|(hole, stones)| *stones > 0 && !self.endangered.contains(hole))
                .count() as u32,
            Principle::BigHolesBehind => inner.map(|(_, stones)| stones.saturating_sub(THIN)).sum(),
            Principle::MovesInHand => outer.filter(|&(_, stones)| stones >= 2).count() as u32,
            Principle::TakeAim => self.aims().count() as u32,
        }
    }

    /// What the move is worth by one principle.
    pub fn points(&self, principle: Principle) -> i32 {
        let count = self.count(principle) as i32;
        match principle {
            Principle::Guard if self.reply.as_ref().is_some_and(|reply| reply.wins) => {
                -POINTS_FOR_THE_GAME
            }
            Principle::Guard => -3 * count,
            // They are ways to guard, and have their points from that.
            Principle::Shield | Principle::Decline => 0,
            Principle::FillTheFront => 3 * count,
            Principle::BigHolesBehind => -count,
            Principle::Capture | Principle::MovesInHand | Principle::TakeAim => 2 * count,
        }
    }

    pub fn total(&self) -> i32 {
        Principle::VARIANTS.iter().map(|&principle| self.points(principle)).sum()
    }

    /// In points, by one principle. Never negative.
    pub fn lead_over(&self, other: &Preview, principle: Principle) -> i32 {
        (self.points(principle) - other.points(principle)).max(0)
    }

    pub fn chief_lead_over(&self, other: &Preview) -> Principle {
        let principles = Principle::VARIANTS.iter().copied();
        principles.max_by_key(|&one| self.lead_over(other, one)).expect("there are principles")
    }

    /// Whether a player who wanted to follow `principle` could choose this among `all` the moves.
    fn keeps(&self, principle: Principle, all: &[Preview]) -> bool {
        let counted = if matches!(principle, Principle::Shield | Principle::Decline) {
            Principle::Guard
        } else {
            principle
        };
        let does_better = |other: &Preview| {
            other.lead_over(self, counted) > 0 && other.exposed() <= self.exposed()
        };
        let is_safe = 2 * self.exposed() <= self.count(Principle::Capture);
        !all.iter().any(does_better) && (principle != Principle::Capture || is_safe)
    }

    /// The principle that puts this move ahead of `worse`: it must give more of the lead than all
    /// the others together. A move that wins at once needs none.
    pub fn reason_over(&self, worse: &Preview) -> Option<Principle> {
        let (lead, chief) = (|one| self.lead_over(worse, one), self.chief_lead_over(worse));
        let all: i32 = Principle::VARIANTS.iter().map(|&one| lead(one)).sum();
        let decides = !self.trace.after.is_lost()
            && self.total() > worse.total()
            && lead(chief) >= FEWEST_POINTS_THAT_MATTER
            && 2 * lead(chief) > all;
        let captured = |preview: &Preview| preview.count(Principle::Capture);
        decides.then_some(match chief {
            Principle::Guard if captured(worse) > 0 && captured(self) == 0 => Principle::Decline,
            Principle::Guard if self.shields => Principle::Shield,
            other => other,
        })
    }
}

/// The principle that puts the move `better` ahead of `worse`, if `better` keeps it.
pub fn reason_between(rules: &Rules, better: &Preview, worse: &Preview) -> Option<Principle> {
    let all = || Preview::of_every_move(rules, &better.trace.before);
    better.reason_over(worse).filter(|&reason| better.keeps(reason, &all()))
}

/// The principle that puts `found` ahead of the most tempting of the moves that the `analysis` finds
/// clearly worse. None if the principles would have led to one of those.
pub fn reason_for(
    rules: &Rules,
    position: &Position,
    analysis: &Analysis,
    found: &MoveAnalysis,
) -> Option<Principle> {
    let previews = Preview::of_every_move(rules, position);
    let own = previews.iter().find(|preview| preview.trace.hole == found.hole)?;
    let is_worse = |preview: &&Preview| {
        let other = analysis.of_move(preview.trace.hole);
        other.is_some_and(|other| found.chance - other.chance >= CLEARLY_WORSE)
    };
    let worse = previews.iter().filter(is_worse);
    let tempting = worse.clone().max_set_by_key(|preview| preview.total());
    if tempting.first()?.total() >= own.total() {
        return None;
    }
    // A capture is what tempts a player, even when the principles rank it low.
    let bait = worse.max_by_key(|preview| preview.count(Principle::Capture))?;
    let declines = own.reason_over(bait).filter(|&reason| reason == Principle::Decline);
    let over_all = || tempting.iter().map(|other| own.reason_over(other)).all_equal_value().ok()?;
    declines.or_else(over_all).filter(|&reason| own.keeps(reason, &previews))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::lessons::Course;

    fn preview(position: &str, hole: &str) -> Preview {
        let position: Position = position.parse().unwrap();
        let rules = Rules::default().fitted_to(position.holes());
        Preview::of_hole(&rules, &position, hole.parse().unwrap()).unwrap()
    }

    #[test]
    fn each_principle_counts_what_a_player_would() {
        let own = preview("2,0,0,0/0,1,0,0/0,5,1,0/2,0,0,2 s", "A1");
        assert_eq!(own.trace.after.to_string(), "2,0,0,0/0,1,0,0/0,5,1,0/0,1,1,2 n 1");
        // D1 takes column 2. B3 is safe. A4 aims at B3.
        let expected = [
            (Principle::Capture, 0),
            (Principle::Guard, 6),
            (Principle::FillTheFront, 1),
            (Principle::BigHolesBehind, 3),
            (Principle::MovesInHand, 1),
            (Principle::TakeAim, 1),
        ];
        assert_eq!(expected.map(|(principle, _)| (principle, own.count(principle))), expected);
    }

    #[test]
    fn a_principle_is_named_only_for_a_move_that_keeps_it() {
        let position = "1,1,3,2,2,0/1,0,0,1,4,1/1,5,5,0,0,0/2,3,0,2,0,2 s";
        let reason = |holes: [&str; 2]| {
            let [better, worse] = holes.map(|hole| preview(position, hole));
            reason_between(&Rules::default().fitted_to(6), &better, &worse)
        };
        // A1 gives up 1, A6 gives up 4, and B3 gives up 15.
        assert_eq!(reason(["A1", "B3"]), Some(Principle::Guard));
        assert_eq!([reason(["A6", "B3"]), reason(["B3", "A1"])], [None; 2]);
    }

    #[test]
    fn a_move_is_never_its_own_reason_and_two_are_never_ahead_of_each_other() {
        for step in Course::Strategy.lessons().flat_map(|lesson| &lesson.steps) {
            let previews = Preview::of_every_move(&step.rules(), &step.position);
            for (one, other) in previews.iter().cartesian_product(&previews) {
                assert!(one.reason_over(other).is_none() || other.reason_over(one).is_none());
            }
        }
    }
}
