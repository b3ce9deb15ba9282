//! What the board shows.

use std::collections::BTreeSet;

use ratatui::layout::Rect;

use super::layout::BoardLayout;
use crate::{
    rules::{Hole, MoveTrace, Position},
    tui::widgets::animation::Hand,
};

pub struct Scene {
    pub position: Position,
    /// North at the bottom.
    pub flipped: bool,
    pub cursor: Option<Hole>,
    pub preview: Option<MoveTrace>,
    pub last: Option<MoveTrace>,
    /// A hole to point at, as the last move's first hole is.
    pub pointed: Option<Hole>,
    pub threatened: BTreeSet<Hole>,
    /// The hand, and the stones in it.
    pub hand: Option<(Hand, u32)>,
    /// Laid along the centre line.
    pub banner: Option<String>,
}

impl Scene {
    pub fn of(position: Position) -> Scene {
        let threatened = BTreeSet::new();
        Scene {
            position,
            flipped: false,
            cursor: None,
            preview: None,
            last: None,
            pointed: None,
            threatened,
            hand: None,
            banner: None,
        }
    }

    /// The largest board that fits in the middle of `area`.
    pub fn layout(&self, area: Rect) -> Option<BoardLayout> {
        let boards =
            std::iter::once(&self.position).chain(self.preview.as_ref().map(|trace| &trace.after));
        let fullest =
            boards.flat_map(|board| board.all_holes().map(|hole| board.stones(hole))).max();
        BoardLayout::within(
            area,
            self.position.holes(),
            self.flipped,
            if fullest > Some(99) { 3 } else { 2 },
        )
    }
}
