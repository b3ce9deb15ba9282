//! The stones in a pit. They are all of one size, and each new one is added to those already there,
//! so more never look like fewer. When the floor is covered, they pile up.

use std::ops::Range;

use ratatui::style::Color;

use super::{glyph_stones::GlyphStones, hollow::Hollow, pebbles::Pebbles};
use crate::tui::{
    style::Palette,
    widgets::pixels::{Label, Pixels},
};

/// How the stones of a board's pits look, and where they go.
pub enum Stones {
    Pebbles(Pebbles),
    Glyphs(GlyphStones),
}

impl Stones {
    /// They lie on these `lines` of the pit.
    pub fn new(hollow: &Hollow, lines: Range<u16>, pit_width: u16, palette: Palette) -> Stones {
        if !palette.ascii
            && let Some(pebbles) = Pebbles::largest_in(hollow, &lines)
        {
            return Stones::Pebbles(pebbles);
        }
        Stones::Glyphs(GlyphStones::new(hollow, lines, pit_width, palette))
    }

    /// How much the floor under the stones is tinted, in percent.
    pub fn tint(&self, stones: usize) -> i32 {
        match self {
            Stones::Pebbles(_) => 0,
            Stones::Glyphs(glyphs) => glyphs.tint(stones),
        }
    }

    /// Pebbles go into `pixels`. Returns what is left to be written as text.
    pub fn set(
        &self,
        pixels: &mut Pixels,
        palette: Palette,
        stones: usize,
        colour: Color,
    ) -> Vec<Label> {
        match self {
            Stones::Pebbles(pebbles) => {
                pebbles.draw(pixels, palette, stones, colour);
                Vec::new()
            }
            Stones::Glyphs(glyphs) => glyphs.labels(stones, colour),
        }
    }
}
