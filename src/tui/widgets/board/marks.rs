//! The marks on each hole, whatever size it is drawn at.

use super::scene::Scene;
use crate::{
    rules::{Hole, LapEnd},
    tui::widgets::animation::Hand,
};

/// The one label that a pit has room for.
#[derive(Clone, Copy, PartialEq)]
pub enum Tag {
    /// The first lap, counted from 1, that would land here, and the next.
    Lap(usize, Option<usize>),
    End,
    Captured,
    Hand(u32),
}

pub struct Marks {
    pub hole: Hole,
    pub stones: u32,
    /// The count after the previewed move, if that differs.
    pub becomes: Option<u32>,
    pub tag: Option<Tag>,
    pub is_playable: bool,
    pub is_cursor: bool,
    pub is_threatened: bool,
    /// Where the last move began and ended, and the stones that it took from here.
    pub is_origin: bool,
    pub is_end: bool,
    pub lost: u32,
}

/// For every hole, in the order of `Position::all_holes`.
pub fn of(scene: &Scene) -> Vec<Marks> {
    let Scene { position, preview, last, .. } = scene;
    let marks = |hole: Hole| Marks {
        hole,
        stones: position.stones(hole),
        becomes: preview
            .as_ref()
            .map(|trace| trace.after.stones(hole))
            .filter(|&after| after != position.stones(hole)),
        tag: None,
        is_playable: position.check(hole).is_ok(),
        is_cursor: scene.cursor == Some(hole),
        is_threatened: scene.threatened.contains(&hole),
        is_origin: scene.pointed.or(last.as_ref().map(|trace| trace.hole)) == Some(hole),
        is_end: last.as_ref().is_some_and(|trace| trace.summary.last == hole),
        lost: 0,
    };
    let mut all: Vec<Marks> = position.all_holes().map(marks).collect();
    let index = |hole: Hole| hole.row() * position.holes() + hole.column();
    if let Some(trace) = last {
        for hole in trace.captured_holes() {
            all[index(hole)].lost = trace.before.stones(hole);
        }
    }
    if let Some(trace) = preview {
        for hole in trace.captured_holes() {
            all[index(hole)].tag = Some(Tag::Captured);
        }
        for (number, lap) in trace.laps.iter().enumerate().rev() {
            let ends = matches!(lap.end, LapEnd::Rests | LapEnd::Stopped);
            let tag = &mut all[index(lap.landing)].tag;
            *tag = Some(match *tag {
                Some(Tag::Lap(later, _)) => Tag::Lap(number + 1, Some(later)),
                None if !ends => Tag::Lap(number + 1, None),
                _ => Tag::End,
            });
        }
    }
    if let Some((Hand::Over(hole), held)) = scene.hand {
        let marks = &mut all[index(hole)];
        (marks.is_cursor, marks.tag) = (true, (held > 0).then_some(Tag::Hand(held)));
    }
    all
}
