//! What is captured, and what could be captured next.

use std::collections::BTreeSet;

use crate::rules::{Hole, MoveTrace, Position, Rules};

/// All that one move takes.
#[derive(Clone, Debug, PartialEq)]
pub struct Capture {
    pub stones: u32,
    /// From 0, in the order taken.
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
    pub fn stones(&self) -> u32 {
        self.capture.as_ref().map_or(0, |capture| capture.stones)
    }
}

/// The mover's most dangerous move: one that wins, or else captures the most.
pub fn worst(rules: &Rules, position: &Position) -> Option<Threat> {
    let trace = MoveTrace::of_every_move(rules, position)
        .max_by_key(|trace| (trace.after.is_lost(), trace.summary.captured))?;
    let (capture, wins) = (Capture::by(&trace), trace.after.is_lost());
    (wins || capture.is_some()).then_some(Threat { hole: trace.hole, capture, wins })
}

/// The opponent's holes that some move of the mover would capture.
pub fn endangered(rules: &Rules, position: &Position) -> BTreeSet<Hole> {
    let mut holes = BTreeSet::new();
    for trace in MoveTrace::of_every_move(rules, position) {
        holes.extend(trace.captured_holes());
    }
    holes
}
