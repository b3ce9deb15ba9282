//! What is captured, and what could be captured next.

use std::collections::BTreeSet;

use hus_rules::{Hole, MoveTrace, Position, Rules};
use itertools::Itertools;

/// Everything that one move captures, over all its laps.
#[derive(Clone, Debug, PartialEq)]
pub struct Capture {
    pub stones: u32,
    /// The captured columns, numbered from 0, in the order of capture.
    pub columns: Vec<usize>,
}

impl Capture {
    pub fn by(trace: &MoveTrace) -> Option<Capture> {
        let columns = trace.captures().map(Hole::column).collect();
        (trace.summary.captured > 0).then_some(Capture { stones: trace.summary.captured, columns })
    }
}

/// A move that captures, or wins, or both.
#[derive(Clone, Debug, PartialEq)]
pub struct Threat {
    pub hole: Hole,
    pub capture: Option<Capture>,
    pub wins: bool,
}

impl Threat {
    fn of(trace: &MoveTrace) -> Option<Threat> {
        let (capture, wins) = (Capture::by(trace), trace.after.is_lost());
        (wins || capture.is_some()).then_some(Threat { hole: trace.hole, capture, wins })
    }

    pub fn stones(&self) -> u32 {
        self.capture.as_ref().map_or(0, |capture| capture.stones)
    }

    pub fn columns(&self) -> &[usize] {
        self.capture.as_ref().map_or(&[], |capture| &capture.columns)
    }

    fn danger(&self) -> (bool, u32) {
        (self.wins, self.stones())
    }
}

/// The mover's moves that capture or win, the most dangerous first.
pub fn all(rules: &Rules, position: &Position) -> Vec<Threat> {
    let threats = MoveTrace::of_every_move(rules, position).filter_map(|trace| Threat::of(&trace));
    threats.sorted_by_key(Threat::danger).rev().collect()
}

/// The mover's most dangerous move: one that wins, or else captures the most.
pub fn worst(rules: &Rules, position: &Position) -> Option<Threat> {
    all(rules, position).into_iter().next()
}

/// The opponent's holes that some move of the mover would capture.
pub fn endangered(rules: &Rules, position: &Position) -> BTreeSet<Hole> {
    let mut holes = BTreeSet::new();
    for trace in MoveTrace::of_every_move(rules, position) {
        holes.extend(trace.captured_holes());
    }
    holes
}
