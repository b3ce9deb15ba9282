//! Draws stones as text characters, for small pits and for ASCII terminals.

use std::ops::Range;

use ratatui::{
    layout::Rect,
    style::{Color, Style},
};

use super::{
    hollow::{Hollow, distance_from_centre},
    layout::{WIDE, pit_middle},
};
use crate::tui::{
    style::Palette,
    widgets::{canvas::cells, pixels::Label},
};

/// The glyphs for a spot in a pit that holds one stone, two stones, and so on.
type Piles = &'static [&'static str];

const DOTS: Piles = &["⠠", "⠢", "⠦", "⠶", "⠾", "⠿"];
const DISCS: Piles = &["●"];
const DISCS_WITHOUT_COLOURS: Piles = &["●", "▒", "▓"];
const SMALL_ASCII: Piles = &["o", "%", "@", "#"];
const MIDDLING_ASCII: Piles = &["o", "@", "#"];
const LARGE_ASCII: Piles = &["()", "@@", "##"];
const WIDE_FOR_LARGE_ASCII: u16 = 9;
/// With colours, each spot shows only one disc, and further stones tint the pit's floor. These are
/// the tint in percent for the first extra stone, the increase for each further one, and the
/// maximum.
const FIRST_COVERED: i32 = 12;
const EACH_COVERED: i32 = 2;
const MOST_COVERED: i32 = 44;

pub struct GlyphStones {
    piles: Piles,
    /// The spots where stones are drawn, in cells, in the order in which they are filled.
    places: Vec<Rect>,
    /// Whether each spot is piled full before the next is used. This is for tiny pits, where two
    /// single stones just above the count would look like the eyes of a face.
    fills_each_place_first: bool,
}

impl GlyphStones {
    pub fn new(
        hollow: &Hollow,
        lines: Range<u16>,
        pit_width: u16,
        palette: Palette,
    ) -> GlyphStones {
        let is_tiny = pit_width < WIDE && lines.len() < 2;
        let piles = match (palette.ascii, pit_width) {
            (false, _) if is_tiny => DOTS,
            (false, _) if palette.has_filled_pits => DISCS,
            (false, _) => DISCS_WITHOUT_COLOURS,
            (true, _) if is_tiny => SMALL_ASCII,
            (true, ..WIDE_FOR_LARGE_ASCII) => MIDDLING_ASCII,
            (true, _) => LARGE_ASCII,
        };
        let places = places(hollow, lines, pit_width, cells(piles[0]));
        GlyphStones { piles, places, fills_each_place_first: is_tiny }
    }

    pub fn labels(&self, stones: usize, colour: Color) -> Vec<Label> {
        let label = |(index, place): (usize, &Rect)| {
            let pile = self.piles[self.stones_in(index, stones).checked_sub(1)?];
            Some(Label {
                x: place.x,
                y: place.y,
                text: pile.into(),
                style: Style::new().fg(colour),
            })
        };
        self.places.iter().enumerate().map_while(label).collect()
    }

    /// How much the floor under the stones is tinted, in percent.
    pub fn tint(&self, stones: usize) -> i32 {
        match stones.checked_sub(self.places.len() * self.piles.len() + 1) {
            Some(more) => (FIRST_COVERED + EACH_COVERED * more as i32).min(MOST_COVERED),
            None => 0,
        }
    }

    /// Returns how many of the pit's `stones` the spot at `index` shows.
    fn stones_in(&self, index: usize, stones: usize) -> usize {
        let pile = if self.fills_each_place_first {
            stones.saturating_sub(index * self.piles.len())
        } else {
            stones.saturating_sub(index).div_ceil(self.places.len())
        };
        pile.min(self.piles.len())
    }
}

fn places(hollow: &Hollow, lines: Range<u16>, pit_width: u16, width: u16) -> Vec<Rect> {
    let in_pixels = |cell: &Rect| Rect::new(2 * cell.x, 2 * cell.y, 2 * cell.width, 2);
    // If the stones have only one line, they may use its whole width, including corners and
    // outline.
    let is_single = lines.len() == 1;
    let margin = if is_single { 0 } else { hollow.inside.x };
    let mut places = Vec::new();
    for y in lines.clone() {
        let lefts = (margin + y % width..pit_width - margin).step_by(width.into());
        places.extend(lefts.map(|x| Rect::new(x, y, width, 1)));
    }
    places.retain(|cell| is_single || hollow.holds(in_pixels(cell)));
    let middle = pit_middle(pit_width);
    let middle_line = lines.start + lines.len().saturating_sub(1) as u16 / 2;
    places.sort_by_key(|cell| distance_from_centre(in_pixels(cell), middle, 2 * middle_line));
    places
}
