//! Works out which markers each hole has, independently of the size at which it is drawn.

use std::collections::BTreeSet;

use hus_rules::{Hole, MoveTrace};

use super::{path::Path, scene::Scene};
use crate::tui::widgets::animation::Hand;

/// What a path's arrow points at.
#[derive(Clone, Copy, PartialEq)]
pub enum Arrow {
    /// The hole where the move ends.
    End,
    /// The hole that the hand is over, with the number of stones in the hand.
    Hand(u32),
}

pub struct HoleMarkers {
    pub hole: Hole,
    pub stones: u32,
    /// The count after the previewed move, if that move's path includes this hole.
    pub becomes: Option<u32>,
    pub is_playable: bool,
    /// Whether the cursor is on this hole, or the lap being shown began here.
    pub is_start: bool,
    pub arrow: Option<Arrow>,
    pub is_captured: bool,
    pub is_threatened: bool,
    pub is_mistake: bool,
    pub ended_last_move: bool,
    pub was_captured: bool,
}

/// Returns the marks of every hole in `scene`.
pub fn of(scene: &Scene) -> Vec<HoleMarkers> {
    let Scene { position, preview, sowing, last, .. } = scene;
    let captured_by = |trace: &Option<MoveTrace>| {
        BTreeSet::from_iter(trace.iter().flat_map(MoveTrace::captured_holes))
    };
    let (start, arrow, captured) = match sowing {
        Some(lap) => {
            let arrow = match lap.hand {
                Hand::Over(hole) if lap.ends_move => Some((hole, Arrow::End)),
                Hand::Over(hole) => Some((hole, Arrow::Hand(lap.held))),
                Hand::Crossing(_) => None,
            };
            (Some(lap.from), arrow, lap.captured.clone())
        }
        None => {
            let arrow = preview.as_ref().map(|trace| (trace.summary.last, Arrow::End));
            (scene.cursor, arrow, captured_by(preview))
        }
    };
    let on_the_path =
        BTreeSet::from_iter(preview.iter().flat_map(|trace| Path::of_move(trace).holes));
    let captured_last = captured_by(last);
    let marks = |hole: Hole| HoleMarkers {
        hole,
        stones: position.stones(hole),
        becomes: preview
            .as_ref()
            .filter(|_| on_the_path.contains(&hole))
            .map(|trace| trace.after.stones(hole)),
        is_playable: position.check(hole).is_ok(),
        is_start: start == Some(hole),
        arrow: arrow.filter(|&(at, _)| at == hole).map(|(_, arrow)| arrow),
        is_captured: captured.contains(&hole),
        is_threatened: scene.threatened.contains(&hole),
        is_mistake: scene.mistake == Some(hole),
        ended_last_move: last.as_ref().is_some_and(|trace| trace.summary.last == hole),
        was_captured: captured_last.contains(&hole),
    };
    position.all_holes().map(marks).collect()
}
