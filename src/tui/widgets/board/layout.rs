//! Where each hole goes. Pits grow with the room; a row too long for the width is folded into
//! bands, one under another, rather than squeezed until its counts run together.

use ratatui::layout::Rect;

use crate::{rules::Hole, tui::widgets::canvas::middle};

const MOST_BANDS: u16 = 4;
const TALLEST_PIT: u16 = 9;
/// A pit this wide has room for a count and what it would become, side by side.
pub const WIDE: u16 = 5;

#[derive(Clone, Copy)]
pub struct BoardLayout {
    pub area: Rect,
    /// Width and height.
    pub pit: (u16, u16),
    /// Columns of wood at either end, for letters and arrows.
    pub margin: u16,
    /// Whether there is a line of wood under each row.
    pub has_gaps: bool,
    /// Whether there is a line of wood both above and below every row.
    is_spacious: bool,
    pitch: u16,
    columns: u16,
    bands: u16,
    holes: usize,
    flipped: bool,
}

impl BoardLayout {
    /// `digits` is the width of the largest count.
    pub fn within(area: Rect, holes: usize, flipped: bool, digits: u16) -> Option<BoardLayout> {
        let plan = |bands: u16| {
            let columns = (holes as u16).div_ceil(bands);
            let widest = |margin: u16| area.width.saturating_sub(2 * margin + 1) / columns;
            let margin = [3, 2, 1]
                .into_iter()
                .find(|&margin| widest(margin) == widest(2).max(digits + 1))?;
            let room =
                (area.height + 1).checked_div(bands)?.checked_sub(1).filter(|&room| room >= 5)?;
            let width =
                widest(margin) - if widest(margin) > 8 { 1 + widest(margin) % 2 } else { 1 };
            let height = (room.saturating_sub(5) / 4)
                .min(if width > 7 { width / 2 + 1 } else { width.div_ceil(2) })
                .clamp(1, TALLEST_PIT);
            let width = width.min((2 * height + 1).max(WIDE));
            let pitch = widest(margin).min(width + if width > 7 { 2 } else { 1 });
            let (has_gaps, is_spacious) = (room >= 9, room >= 4 * height + 7);
            let mut layout = BoardLayout {
                area,
                pit: (width, height),
                margin,
                has_gaps,
                is_spacious,
                pitch,
                columns,
                bands,
                holes,
                flipped,
            };
            let wood = 2 * margin + 2 + columns * pitch - (pitch - width);
            layout.area = middle(area, wood, bands * (layout.band_height() + 1) - 1);
            Some(layout)
        };
        (1..=MOST_BANDS).find_map(plan)
    }

    pub fn moved_to(self, x: u16, y: u16) -> BoardLayout {
        BoardLayout { area: Rect { x, y, ..self.area }, ..self }
    }

    pub fn is_folded(&self) -> bool {
        self.bands > 1
    }

    pub fn bands(&self) -> impl Iterator<Item = Rect> {
        let height = self.band_height();
        (0..self.bands).map(move |band| Rect {
            y: self.area.y + band * (height + 1),
            height,
            ..self.area
        })
    }

    fn band_height(&self) -> u16 {
        self.row_top(3) + self.pit.1 + u16::from(self.has_gaps)
    }

    /// With one line to spare, narrow pits need it under the second row, for what their counts
    /// would become. Wide ones can have a rim instead.
    fn has_rim(&self) -> bool {
        self.is_spacious || self.has_gaps && self.pit.0 >= WIDE
    }

    /// From the top of a band.
    pub fn centre_line(&self) -> u16 {
        self.row_top(1)
            + self.pit.1
            + u16::from(self.is_spacious || self.has_gaps && !self.has_rim())
    }

    /// From the top of a band, for rows counted from the top.
    pub fn row_top(&self, screen_row: usize) -> u16 {
        match screen_row {
            0 => self.has_rim().into(),
            2 => self.centre_line() + 1 + u16::from(self.is_spacious),
            _ => self.row_top(screen_row - 1) + self.pit.1 + u16::from(self.has_gaps),
        }
    }

    pub fn hole_on_screen(&self, row: usize, column: usize) -> Hole {
        if self.flipped {
            Hole::at(row, self.holes - 1 - column)
        } else {
            Hole::at(3 - row, column)
        }
    }

    /// The left of a column's pits, and the top of its band.
    fn origin(&self, column: usize) -> (u16, u16) {
        let place = if self.flipped { self.holes - 1 - column } else { column } as u16;
        let x = self.area.x + self.margin + 1 + place % self.columns * self.pitch;
        (x, self.area.y + place / self.columns * (self.band_height() + 1))
    }

    /// Where a column meets the centre line.
    pub fn centre(&self, column: usize) -> (u16, u16) {
        let (x, top) = self.origin(column);
        (x, top + self.centre_line())
    }

    /// Where text starts that is centred on the pit at `left`. In the narrowest it is at the right.
    pub fn centred(&self, left: u16, width: u16) -> u16 {
        left + (self.pit.0 + u16::from(self.pit.0 == 2)).saturating_sub(width) / 2
    }

    pub fn pit_area(&self, hole: Hole) -> Rect {
        let (x, top) = self.origin(hole.column());
        let row = if self.flipped { hole.row() } else { 3 - hole.row() };
        Rect::new(x, top + self.row_top(row), self.pit.0, self.pit.1)
    }
}
