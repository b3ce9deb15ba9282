//! Stones as characters, for small pits and for ASCII.

use std::ops::Range;

use ratatui::{
    layout::Rect,
    style::{Color, Style},
};

use super::{
    hollow::{Hollow, remoteness},
    layout::{WIDE, pit_middle},
};
use crate::tui::{
    style::Palette,
    widgets::{canvas::cells, pixels::Label},
};

/// What a place looks like with one stone in it, then two, and so on.
type Piles = &'static [&'static str];

const DOTS: Piles = &["⠠", "⠢", "⠦", "⠶", "⠾", "⠿"];
const DISCS: Piles = &["●"];
const DISCS_WITHOUT_COLOURS: Piles = &["●", "▒", "▓"];
const SMALL_ASCII: Piles = &["o", "%", "@", "#"];
const MIDDLING_ASCII: Piles = &["o", "@", "#"];
const LARGE_ASCII: Piles = &["()", "@@", "##"];
const WIDE_FOR_LARGE_ASCII: u16 = 9;
/// With colours, discs never pile up. The floor under them is tinted instead: by this
/// percentage for the first disc that has no place, and a little more for each up to the most.
const FIRST_COVERED: i32 = 12;
const EACH_COVERED: i32 = 2;
const MOST_COVERED: i32 = 44;

pub struct GlyphStones {
    piles: Piles,
    /// In cells, in the order in which they are used.
    places: Vec<Rect>,
    /// In a tiny pit the stones are just over the count, where two side by side would be its eyes.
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
            (false, _) if palette.carved => DISCS,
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

    /// How many of the pit's stones the place at `index` shows.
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
    // A single line of stones may take the corners of the pit, and of its outline.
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
    places.sort_by_key(|cell| remoteness(in_pixels(cell), middle, 2 * middle_line));
    places
}
