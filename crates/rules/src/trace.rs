//! A move recorded lap by lap, for previews, animation and explanations.

use crate::{Hole, IllegalMove, MoveSummary, Position, Rules, sowing::Observer};

/// Everything that one move does.
#[derive(Clone, Debug, PartialEq)]
pub struct MoveTrace {
    pub hole: Hole,
    pub before: Position,
    pub after: Position,
    pub summary: MoveSummary,
    pub laps: Vec<Lap>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lap {
    /// The hole that the lap starts from. The first stone falls in the next hole.
    pub from: Hole,
    pub stones: u32,
    pub landing: Hole,
    pub end: LapEnd,
}

impl Lap {
    /// The holes that are emptied into the hand for the next lap, in the order in which a player
    /// lifts them. A captured outer hole is listed even if it has no stones.
    pub fn emptied_next(&self) -> Vec<Hole> {
        let [inner, outer] = self.landing.facing();
        match self.end {
            LapEnd::Rests | LapEnd::Stopped => Vec::new(),
            LapEnd::Relays => vec![self.landing],
            LapEnd::Captures { own: 0, .. } => vec![outer, inner],
            LapEnd::Captures { .. } => vec![outer, inner, self.landing],
        }
    }
}

/// What follows the last stone of a lap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LapEnd {
    /// The last stone fell in an empty hole, so the move is over.
    Rests,
    /// The stones in the landing hole are lifted, and sown as the next lap.
    Relays,
    /// The opponent's stones in the same column are captured, and sown as the next lap. So are
    /// `own` stones from the landing hole: all of them if the rules lift with a capture, or else none.
    Captures { inner: u32, outer: u32, own: u32 },
    /// The lap limit stops the move.
    Stopped,
}

struct Recorder<'a> {
    position: &'a Position,
    laps: Vec<Lap>,
}

impl Observer for Recorder<'_> {
    fn lap(&mut self, from: usize, stones: usize, landing: usize) {
        let (from, landing) = (self.position.hole(from), self.position.hole(landing));
        self.laps.push(Lap { from, stones: stones as u32, landing, end: LapEnd::Relays });
    }

    fn capture(&mut self, inner: u8, outer: u8, own: u8) {
        if let Some(lap) = self.laps.last_mut() {
            lap.end =
                LapEnd::Captures { inner: inner.into(), outer: outer.into(), own: own.into() };
        }
    }
}

impl MoveTrace {
    pub fn of(rules: &Rules, before: &Position, hole: Hole) -> Result<MoveTrace, IllegalMove> {
        let before = &before.ordered_for(rules.direction());
        let mut recorder = Recorder { position: before, laps: Vec::new() };
        let (after, summary) = before.play_observed(rules, hole, &mut recorder)?;
        let mut laps = recorder.laps;
        if let Some(last) = laps.last_mut() {
            last.end =
                if after.stones(last.landing) == 1 { LapEnd::Rests } else { LapEnd::Stopped };
        }
        Ok(MoveTrace { hole, before: *before, after, summary, laps })
    }

    /// The trace of each legal move.
    pub fn of_every_move(rules: &Rules, position: &Position) -> impl Iterator<Item = MoveTrace> {
        position.legal_moves().filter_map(|hole| MoveTrace::of(rules, position, hole).ok())
    }

    /// The mover's holes from which a column was captured, in order.
    pub fn captures(&self) -> impl Iterator<Item = Hole> {
        let capturing = self.laps.iter().filter(|lap| matches!(lap.end, LapEnd::Captures { .. }));
        capturing.map(|lap| lap.landing)
    }

    /// The opponent's holes that the move empties.
    pub fn captured_holes(&self) -> impl Iterator<Item = Hole> {
        self.captures().flat_map(Hole::facing).filter(|&hole| self.before.stones(hole) > 0)
    }

    pub fn hit_lap_limit(&self) -> bool {
        self.laps.last().is_some_and(|lap| lap.end == LapEnd::Stopped)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn traced_and_untraced_play_agree() {
        for (rules, position) in crate::sample_positions(4, 500) {
            for trace in MoveTrace::of_every_move(&rules, &position) {
                assert_eq!(trace.after, position.after(&rules, position.pit(trace.hole)));
                assert_eq!(trace.laps.len(), trace.summary.laps as usize);
                assert_eq!(
                    trace.captured_holes().map(|hole| position.stones(hole)).sum::<u32>(),
                    trace.summary.captured
                );
            }
        }
    }
}
