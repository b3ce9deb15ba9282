//! Draws the stones in a pit. All stones have the same size, and adding one never moves the others,
//! so a larger count never looks smaller. Once the floor is covered, the stones pile up.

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
    /// Chooses how to draw stones in these `lines` of a pit: as pebbles if possible, or else as
    /// glyphs.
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

    /// Draws pebbles into `pixels`, or returns glyphs as labels that the caller must write as text.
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
