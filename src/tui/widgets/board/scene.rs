//! What the board shows.

use std::collections::BTreeSet;

use hus_rules::{Hole, MoveTrace, Position, Side};
use ratatui::layout::Rect;

use super::layout::{BoardLayout, Contents};
use crate::tui::widgets::animation::Sowing;

pub struct Scene {
    pub position: Position,
    /// North at the bottom.
    pub flipped: bool,
    pub cursor: Option<Hole>,
    pub preview: Option<MoveTrace>,
    /// In place of a cursor and a preview, the lap that the hand is sowing or has just sown.
    pub sowing: Option<Sowing>,
    pub last: Option<MoveTrace>,
    /// In a review, the move that was played in place of a better one.
    pub mistake: Option<Hole>,
    pub threatened: BTreeSet<Hole>,
    /// Its half of the board is faded.
    pub loser: Option<Side>,
}

impl Scene {
    pub fn of(position: Position) -> Scene {
        Scene {
            position,
            flipped: false,
            cursor: None,
            preview: None,
            sowing: None,
            last: None,
            mistake: None,
            threatened: BTreeSet::new(),
            loser: None,
        }
    }

    /// The board before a move, with its preview.
    pub fn of_move(trace: MoveTrace) -> Scene {
        let before = Scene::of(trace.before);
        Scene { cursor: Some(trace.hole), preview: Some(trace), ..before }
    }

    /// The largest board that fits in the middle of `area`, with lanes for moves.
    pub fn layout(&self, area: Rect) -> Option<BoardLayout> {
        BoardLayout::within(area, self.contents())
    }

    /// As [`Scene::layout`], but a board with no move on it gives the lanes' room to its pits.
    pub fn picture_layout(&self, area: Rect) -> Option<BoardLayout> {
        let shows_moves = self.cursor.is_some() || self.last.is_some();
        BoardLayout::within(area, Contents { shows_moves, ..self.contents() })
    }

    fn contents(&self) -> Contents {
        let fullest = self.position.all_holes().map(|hole| self.position.stones(hole)).max();
        Contents {
            holes: self.position.holes(),
            flipped: self.flipped,
            digits: if fullest > Some(99) { 3 } else { 2 },
            shows_moves: true,
        }
    }
}
