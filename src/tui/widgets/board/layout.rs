//! Computes where each hole is drawn. Pits grow with the available space. A board too long for the
//! width is folded into bands, one under another, rather than squeezed until its counts run
//! together.

use hus_rules::Hole;
use ratatui::layout::{Position, Rect};

use crate::tui::widgets::canvas::middle;

const MOST_BANDS: u16 = 4;
/// A pit at least this wide has room for its count and the previewed count side by side.
pub const WIDE: u16 = 5;
/// A pit at least this tall is drawn round.
pub const ROUND: u16 = 3;
const TALLEST_PIT: u16 = 16;
/// A side with at least this many lines reserves one for wood instead of making its pits taller.
/// The second threshold is for a board that shows no moves.
const SPACIOUS_SIDE: u16 = 14;
const SPACIOUS_PICTURE_SIDE: u16 = 8;
/// Pits at least this wide are spaced one more column apart, if there is room.
const ROOMY: u16 = 7;
/// The gap between pits grows by one column for every this many columns of pitch.
const PITCH_PER_GAP: u16 = 14;
/// The height that a pit may reach even if that makes it oval: the first for a wide pit, to fit
/// large digits, and the second for a narrow pit, to fit its stones.
const TALLEST_OVAL: u16 = 6;
const TALLEST_NARROW: u16 = 5;

/// How many lines of wood lie between a side's two rows. Variants with more room compare greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lanes {
    None,
    /// One line, for the markers of both rows.
    Shared,
    /// One line for each row, for its markers and for paths.
    Own,
}

/// The properties of a scene that its layout depends on.
#[derive(Clone, Copy)]
pub struct Contents {
    pub holes: usize,
    pub flipped: bool,
    /// The number of digits to allow for the largest count.
    pub digits: u16,
    pub shows_moves: bool,
}

#[derive(Clone, Copy)]
pub struct BoardLayout {
    pub area: Rect,
    /// The width and height of a pit, in cells.
    pub pit: (u16, u16),
    /// The columns from the left edge of one pit to the left edge of the next.
    pub pitch: u16,
    /// The columns of wood at each end of the board, for the row letters and direction arrows.
    pub margin: u16,
    /// Lines of wood at a side's outer edge, between its rows, and beside the centre line.
    rim: u16,
    between_rows: u16,
    beside_centre: u16,
    columns: u16,
    bands: u16,
    contents: Contents,
}

impl BoardLayout {
    pub fn largest_in(area: Rect, contents: Contents) -> Option<BoardLayout> {
        (1..=MOST_BANDS).find_map(|bands| BoardLayout::in_bands(area, contents, bands))
    }

    fn in_bands(area: Rect, contents: Contents, bands: u16) -> Option<BoardLayout> {
        let columns = (contents.holes as u16).div_ceil(bands);
        let widest_pitch = |margin: u16| area.width.saturating_sub(2 * margin + 1) / columns;
        let margin = [3, 2, 1]
            .into_iter()
            .find(|&margin| widest_pitch(margin) == widest_pitch(2).max(contents.digits + 1))?;
        let gap = 1 + widest_pitch(margin) / PITCH_PER_GAP;
        let widest = widest_pitch(margin) - gap;

        // Each band has a centre line, and a blank line separates it from the next band.
        let side = ((area.height + 1) / bands).saturating_sub(2) / 2;
        let between_rows = side.checked_sub(2)?.min(if contents.shows_moves { 2 } else { 1 });
        let reserved = u16::from(
            side >= if contents.shows_moves { SPACIOUS_SIDE } else { SPACIOUS_PICTURE_SIDE },
        );
        let height = ((side - between_rows - reserved) / 2).min(tallest(widest));
        let spare = side - between_rows - 2 * height;
        // On a board that shows moves, the players' lines already act as a rim, so the first spare
        // line goes beside the centre line instead.
        let [first_spare, second_spare] = [spare >= 1, spare >= 2].map(u16::from);
        let (rim, beside_centre) = if contents.shows_moves {
            (second_spare, first_spare)
        } else {
            (first_spare, second_spare)
        };
        let width = widest.min((2 * height + 1).max(WIDE));

        let mut layout = BoardLayout {
            area,
            pit: (width, height),
            pitch: widest_pitch(margin).min(width + gap + u16::from(width >= ROOMY)),
            margin,
            rim,
            between_rows,
            beside_centre,
            columns,
            bands,
            contents,
        };
        let wood = 2 * (margin + 1) + (columns - 1) * layout.pitch + width;
        layout.area = middle(area, wood, bands * (layout.band_height() + 1) - 1);
        Some(layout)
    }

    pub fn moved_to(self, x: u16, y: u16) -> BoardLayout {
        BoardLayout { area: Rect { x, y, ..self.area }, ..self }
    }

    pub fn holes(&self) -> usize {
        self.contents.holes
    }

    pub fn shows_moves(&self) -> bool {
        self.contents.shows_moves
    }

    pub fn band_count(&self) -> u16 {
        self.bands
    }

    pub fn is_folded(&self) -> bool {
        self.bands > 1
    }

    pub fn lanes(&self) -> Lanes {
        [Lanes::None, Lanes::Shared, Lanes::Own][usize::from(self.between_rows)]
    }

    pub fn bands(&self) -> impl Iterator<Item = Rect> {
        (0..self.bands).map(|index| self.band(index))
    }

    /// Returns the area of a band. The last band may have fewer columns than the others.
    fn band(&self, index: u16) -> Rect {
        let missing = ((index + 1) * self.columns).saturating_sub(self.holes() as u16);
        Rect {
            y: self.area.y + index * (self.band_height() + 1),
            width: self.area.width.saturating_sub(missing * self.pitch),
            height: self.band_height(),
            ..self.area
        }
    }

    pub fn band_of(&self, column: usize) -> Rect {
        self.band(self.place(column) / self.columns)
    }

    fn band_height(&self) -> u16 {
        2 * self.centre_line() + 1
    }

    /// Returns the offset of the centre line from the top of a band.
    pub fn centre_line(&self) -> u16 {
        self.rim + 2 * self.pit.1 + self.between_rows + self.beside_centre
    }

    /// Returns the offset of a row from the top of a band. `screen_row` 0 is the top row.
    pub fn row_top(&self, screen_row: usize) -> u16 {
        match screen_row {
            0 => self.rim,
            2 => self.centre_line() + 1 + self.beside_centre,
            _ => self.row_top(screen_row - 1) + self.pit.1 + self.between_rows,
        }
    }

    /// Converts a board row to a row counted from the top of the screen. It is its own inverse.
    pub fn screen_row(&self, row: usize) -> usize {
        if self.contents.flipped { row } else { 3 - row }
    }

    /// Returns whether the hole is in the upper of its side's two rows on screen. Anticlockwise
    /// sowing runs from right to left in that row.
    pub fn is_upper(&self, hole: Hole) -> bool {
        self.screen_row(hole.row()).is_multiple_of(2)
    }

    /// Returns a column's index from the left of the screen, as if the board were not folded.
    fn place(&self, column: usize) -> u16 {
        (if self.contents.flipped { self.holes() - 1 - column } else { column }) as u16
    }

    pub fn pit_area(&self, hole: Hole) -> Rect {
        let x = self.margin + 1 + self.place(hole.column()) % self.columns * self.pitch;
        let y = self.band_of(hole.column()).y + self.row_top(self.screen_row(hole.row()));
        Rect::new(self.area.x + x, y, self.pit.0, self.pit.1)
    }

    /// Returns the x at which text of this `width` must start to be centred on a column.
    pub fn centred(&self, column: usize, width: u16) -> u16 {
        let left = self.pit_area(Hole::at(0, column)).x;
        (2 * left + pit_middle(self.pit.0)).saturating_sub(width) / 2
    }

    /// Returns the cell of a hole's lane that is directly above or below the middle of its pit.
    pub fn lane(&self, hole: Hole) -> Position {
        let pit = self.pit_area(hole);
        let y = if self.is_upper(hole) { pit.bottom() } else { pit.y.saturating_sub(1) };
        Position::new(self.centred(hole.column(), 1), y)
    }
}

/// Returns the point on which a pit's contents are centred, in half cells from its left edge. In a
/// pit two cells wide it is shifted, so that a single digit goes in the right-hand cell.
pub fn pit_middle(width: u16) -> u16 {
    width + u16::from(width == 2)
}

/// Returns the greatest height for a pit of this `width`. A cell is twice as tall as it is wide, so
/// the result is a little taller than a circle.
fn tallest(width: u16) -> u16 {
    match width {
        ..=2 => ROUND,
        3..WIDE => TALLEST_NARROW,
        _ => (width * 2 / 3 + 2).clamp(TALLEST_OVAL, TALLEST_PIT),
    }
}
