//! A description of everything to draw on a board: the position, the cursor and the markers.

use std::collections::BTreeSet;

use hus_rules::{Hole, MoveTrace, Position, Side};
use ratatui::layout::Rect;

use super::layout::{BoardLayout, Contents, WIDE};
use crate::tui::widgets::animation::Sowing;

/// The height of a picture whose pits are one line tall.
const LINES_FOR_COUNTS: u16 = 7;

pub struct Scene {
    pub position: Position,
    /// Whether North is at the bottom.
    pub flipped: bool,
    pub cursor: Option<Hole>,
    pub preview: Option<MoveTrace>,
    /// The lap being animated or just completed. It is drawn instead of the cursor and the preview.
    pub sowing: Option<Sowing>,
    pub last: Option<MoveTrace>,
    /// In a review, the move that was played instead of a better one.
    pub mistake: Option<Hole>,
    pub threatened: BTreeSet<Hole>,
    /// The side that has lost, whose half of the board is faded.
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

    /// Returns the scene of the position before a move, with that move previewed.
    pub fn of_move(trace: MoveTrace) -> Scene {
        let before = Scene::of(trace.before);
        Scene { cursor: Some(trace.hole), preview: Some(trace), ..before }
    }

    /// Returns the largest layout that fits, centred in `area`, with room for the lanes if
    /// possible.
    pub fn layout(&self, area: Rect) -> Option<BoardLayout> {
        BoardLayout::largest_in(area, self.contents())
    }

    /// Like [`Scene::layout`], but if the scene has no cursor and no last move, less room goes to
    /// the lanes and more to the pits.
    pub fn picture_layout(&self, area: Rect) -> Option<BoardLayout> {
        let shows_moves = self.cursor.is_some() || self.last.is_some();
        BoardLayout::largest_in(area, Contents { shows_moves, ..self.contents() })
    }

    /// Like [`Scene::picture_layout`], but never folded, and if the pits are too narrow to be
    /// round they are one line tall. Use [`Scene::draw_thumbnail`] with it.
    pub fn thumbnail_layout(&self, area: Rect) -> Option<BoardLayout> {
        let layout = self.picture_layout(area).filter(|layout| !layout.is_folded())?;
        if layout.pit.0 >= WIDE {
            return Some(layout);
        }
        self.picture_layout(Rect { height: area.height.min(LINES_FOR_COUNTS), ..area })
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
