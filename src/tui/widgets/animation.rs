//! Animates a move stone by stone, by replaying its `MoveTrace`.
//!
//! The "hand" holds the stones that have been lifted and not yet sown. A "beat" is one step of the
//! animation, such as dropping one stone.

use std::{collections::BTreeSet, time::Duration};

use hus_rules::{Hole, Lap, LapEnd, MoveTrace, Position};

use crate::{store::settings::Speed, wording::moves};

/// The number of beats for which the hand waits before the first lift, and after each lap.
const PAUSE: u64 = 2;

/// Where the stones in the hand are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hand {
    Over(Hole),
    /// Carrying captured stones across the centre line, in this column.
    Crossing(usize),
}

/// The state of the lap being animated, as the board needs it for drawing.
pub struct Sowing {
    pub from: Hole,
    pub sown: u32,
    pub hand: Hand,
    pub held: u32,
    /// The captured holes whose stones have not been lifted yet.
    pub captured: BTreeSet<Hole>,
    pub ends_move: bool,
}

#[derive(Clone, Copy)]
enum AnimationStep {
    Wait,
    Lift(Hole),
    Carry(Hand),
    Drop(Hole),
}

pub struct Animation {
    pub trace: MoveTrace,
    /// The board without the stones in the hand.
    pub board: Position,
    hand: Hand,
    held: u32,
    /// The number of laps that have been started.
    laps: usize,
    /// The remaining beats of the current lap, in reverse order so that `pop` gives the next.
    pending: Vec<AnimationStep>,
    /// The number of stones dropped so far in the current lap.
    sown: u32,
    beats_shown: u64,
    elapsed: Duration,
}

impl Animation {
    pub fn new(trace: MoveTrace) -> Animation {
        let (board, hand) = (trace.before, Hand::Over(trace.hole));
        Animation {
            trace,
            board,
            hand,
            held: 0,
            laps: 0,
            pending: Vec::new(),
            sown: 0,
            beats_shown: 0,
            elapsed: Duration::ZERO,
        }
    }

    /// Returns an animation paused just after the last stone of the first `laps` laps was dropped.
    pub fn after_laps(trace: MoveTrace, laps: usize) -> Animation {
        let mut animation = Animation::new(trace);
        while (animation.laps < laps || !animation.pending.is_empty()) && animation.step() {}
        animation
    }

    /// Advances by `elapsed`, and returns whether there is more to show. A long move starts at the
    /// usual pace and then accelerates, so that it ends within the time limit for this `speed`.
    pub fn advance(&mut self, elapsed: Duration, speed: Speed) -> bool {
        let (beat, longest) = match speed {
            Speed::Slow => (0.30, 8.0),
            Speed::Normal => (0.13, 4.0),
            Speed::Fast => (0.05, 1.8),
            Speed::Instant => return false,
        };
        self.elapsed += elapsed;
        let time = self.elapsed.as_secs_f64();
        let beats: u64 = self.trace.laps.iter().map(|lap| u64::from(lap.stones) + 2 * PAUSE).sum();
        let due = time / beat + (beats as f64 - longest / beat).max(0.0) * (time / longest).powi(4);
        while self.beats_shown < due as u64 {
            if !self.step() {
                return false;
            }
        }
        true
    }

    /// Returns a sentence that describes the current lap.
    pub fn narration(&self) -> String {
        if self.has_landed() {
            moves::lap(&self.trace, self.lap_index())
        } else {
            moves::lap_begun(&self.trace, self.lap_index())
        }
    }

    pub fn sowing(&self) -> Sowing {
        let (laps, index) = (&self.trace.laps, self.lap_index());
        let landed = match self.sown {
            0 => index.checked_sub(1).map(|before| laps[before]),
            _ => self.has_landed().then_some(laps[index]),
        };
        let capturing = landed.filter(|lap| matches!(lap.end, LapEnd::Captures { .. }));
        let facing = capturing.iter().flat_map(|lap| lap.landing.facing());
        Sowing {
            from: laps[index].from,
            sown: self.sown,
            hand: self.hand,
            held: self.held,
            captured: facing.filter(|&hole| self.board.stones(hole) > 0).collect(),
            ends_move: self.has_landed() && self.laps == laps.len(),
        }
    }

    fn lap_index(&self) -> usize {
        self.laps.saturating_sub(1)
    }

    fn has_landed(&self) -> bool {
        self.sown == self.trace.laps[self.lap_index()].stones
    }

    fn step(&mut self) -> bool {
        if self.pending.is_empty() && self.laps < self.trace.laps.len() {
            self.plan_lap();
        }
        let Some(beat) = self.pending.pop() else { return false };
        self.beats_shown += 1;
        match beat {
            AnimationStep::Wait => {}
            AnimationStep::Carry(hand) => self.hand = hand,
            AnimationStep::Lift(hole) => {
                (self.hand, self.held) = (Hand::Over(hole), self.held + self.board.stones(hole));
                self.board.set(hole, 0);
            }
            AnimationStep::Drop(hole) => {
                (self.hand, self.held) = (Hand::Over(hole), self.held - 1);
                self.board.set(hole, self.board.stones(hole) + 1);
                self.sown += 1;
            }
        }
        true
    }

    fn plan_lap(&mut self) {
        let lap = self.trace.laps[self.laps];
        let mut beats = match self.laps.checked_sub(1) {
            None => vec![AnimationStep::Wait, AnimationStep::Wait, AnimationStep::Lift(lap.from)],
            Some(before) => lifting(&self.trace.laps[before]),
        };
        let path = self.board.onwards(lap.from);
        beats.extend(path.skip(1).take(lap.stones as usize).map(AnimationStep::Drop));
        beats.extend([AnimationStep::Wait; PAUSE as usize]);
        beats.reverse();
        (self.pending, self.laps, self.sown) = (beats, self.laps + 1, 0);
    }
}

/// The steps that fill the hand after `lap`. Captured stones are carried home before any of the
/// mover's own are lifted.
fn lifting(lap: &Lap) -> Vec<AnimationStep> {
    use AnimationStep::{Carry, Lift, Wait};
    let mut steps = Vec::new();
    for hole in lap.emptied_next() {
        if hole == lap.landing && !steps.is_empty() {
            steps.push(Wait);
        }
        steps.push(Lift(hole));
        let [inner, _] = lap.landing.facing();
        if hole == inner {
            steps.extend([Wait, Carry(Hand::Crossing(hole.column()))]);
            steps.extend([Wait, Carry(Hand::Over(lap.landing))]);
        }
    }
    steps
}

#[cfg(test)]
mod tests {
    use hus_rules::{Rules, Side, Variant, sample_positions};

    use super::*;

    #[test]
    fn every_beat_keeps_the_stones_and_the_last_shows_the_result() {
        let stones =
            |position: &Position| Side::BOTH.iter().map(|&side| position.total(side)).sum::<u32>();
        for (rules, position) in sample_positions(5, 60) {
            for trace in MoveTrace::of_every_move(&rules, &position) {
                let mut animation = Animation::new(trace);
                while animation.step() {
                    assert_eq!(stones(&animation.board) + animation.held, stones(&position));
                }
                assert_eq!(animation.board.passed(), animation.trace.after);
            }
        }
    }

    #[test]
    fn an_endless_move_is_over_in_five_seconds_and_says_why() {
        let position =
            "2,2,2,2,2,2,2,2/0,0,0,0,0,0,0,0/0,8,0,1,0,1,0,1/2,3,4,1,2,2,1,4 s".parse().unwrap();
        let mut animation = Animation::new(
            MoveTrace::of(&Rules::new(Variant::Owela), &position, "A5".parse().unwrap()).unwrap(),
        );
        assert!(animation.advance(Duration::from_secs(1), Speed::Normal));
        assert!(!animation.advance(Duration::from_secs(4), Speed::Normal));
        assert!(animation.narration().contains("lap limit"));
    }
}
