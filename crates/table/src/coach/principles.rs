//! The principles of good play: rules of thumb that score a move by what a player can count in the
//! move preview and the threat view.
//!
//! After a change here, regenerate the figures of `docs/strategy.md` with `hus-tools strategy`.

use std::collections::BTreeSet;

use hus_rules::{Hole, MoveTrace, Position, Rules};
use serde::Deserialize;
use strum::VariantArray;

use super::threats::{self, Threat};

/// The penalty for allowing a winning reply. It outweighs the points for all the stones on a board.
const POINTS_FOR_THE_GAME: i32 = 10_000;
/// An inner hole with more stones than this counts as big, for [`Principle::BigHolesBehind`].
const THIN: u32 = 2;

/// `Display` gives the name used in files.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Deserialize,
    VariantArray,
    strum::Display,
    strum::EnumString,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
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
    /// The opponent's most dangerous reply, if any reply captures or wins.
    pub reply: Option<Threat>,
    /// The mover's holes that at least one reply would capture.
    pub endangered: BTreeSet<Hole>,
    /// Whether the move empties an inner hole that the opponent was threatening to capture.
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

    /// Returns the mover's "aimed" holes after the move, each paired with its target. A hole is
    /// aimed if it is playable and its first lap would land in another inner hole that has stones.
    pub fn aims(&self) -> impl Iterator<Item = [Hole; 2]> {
        let after = &self.trace.after;
        let playable = self.own_holes().filter(|&(_, stones)| stones >= 2);
        playable.filter_map(|(hole, stones)| {
            let landing = after.onwards(hole).nth(stones as usize)?;
            (landing.is_inner() && landing != hole && after.stones(landing) > 0)
                .then_some([hole, landing])
        })
    }

    /// Returns the quantity that `principle` measures, such as stones captured or holes aimed.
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

    /// Returns the move's score by one principle. Higher is better.
    pub fn points(&self, principle: Principle) -> i32 {
        let count = self.count(principle) as i32;
        match principle {
            Principle::Guard if self.reply.as_ref().is_some_and(|reply| reply.wins) => {
                -POINTS_FOR_THE_GAME
            }
            Principle::Guard => -3 * count,
            // These two are ways of guarding, so `Guard` already scores them.
            Principle::Shield | Principle::Decline => 0,
            Principle::FillTheFront => 3 * count,
            Principle::BigHolesBehind => -count,
            Principle::Capture | Principle::MovesInHand | Principle::TakeAim => 2 * count,
        }
    }

    pub fn total(&self) -> i32 {
        Principle::VARIANTS.iter().map(|&principle| self.points(principle)).sum()
    }

    /// Returns how many more points this move scores than `other` by one principle, or 0 if it
    /// scores no more.
    pub fn lead_over(&self, other: &Preview, principle: Principle) -> i32 {
        (self.points(principle) - other.points(principle)).max(0)
    }

    /// Returns the principle by which this move leads `other` by the most points.
    pub fn chief_lead_over(&self, other: &Preview) -> Principle {
        let principles = Principle::VARIANTS.iter().copied();
        principles.max_by_key(|&one| self.lead_over(other, one)).expect("there are principles")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
}
