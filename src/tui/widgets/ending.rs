//! The banner under the board that gives a game's result: a headline in large letters, and a
//! sentence.

use hus_record::Details;
use hus_rules::{Outcome, Side};
use ratatui::{layout::Rect, style::Style};

use super::{
    canvas::Canvas,
    lettering::{Dot, Lettering},
    pixels::Pixels,
};
use crate::{
    tui::style::{Palette, Tone},
    wording,
};

/// The headline may take the screen's height divided by this, or more if the smallest letters need
/// it.
const SHARE_OF_LINES: u16 = 6;
/// A screen with fewer lines than this shows the sentence without a headline.
const LINES_FOR_A_HEADLINE: u16 = 20;

pub struct Ending {
    winner: Option<Side>,
    /// The candidate headlines. The first that fits and has only supported characters is used.
    headlines: Vec<String>,
    pub sentence: String,
}

impl Ending {
    pub fn new(outcome: Outcome, details: &Details) -> Ending {
        Ending {
            winner: outcome.winner(),
            headlines: wording::game::headlines(outcome, details),
            sentence: wording::game::outcome_banner(outcome, details),
        }
    }

    /// Returns the banner's preferred height on a screen of this size.
    pub fn lines(&self, screen: Rect, palette: Palette) -> u16 {
        if screen.height < LINES_FOR_A_HEADLINE {
            return 1;
        }
        let smallest = Dot::sizes(palette.ascii).map(Dot::lines).min().unwrap_or(0);
        let room = Rect { height: (screen.height / SHARE_OF_LINES).max(smallest), ..screen };
        // The taller letters get a blank line under them.
        let lettered = |Lettering { dot, .. }| dot.lines() + dot.height / 2;
        self.headline(room, palette).map_or(0, lettered) + 1
    }

    fn headline(&self, room: Rect, palette: Palette) -> Option<Lettering> {
        let sizes = Dot::sizes(palette.ascii).filter(|dot| dot.lines() <= room.height);
        let mut letterings = self
            .headlines
            .iter()
            .flat_map(|text| sizes.clone().filter_map(|dot| Lettering::of(text, dot)));
        letterings.find(|lettering| lettering.width() < room.width)
    }

    pub fn has_sentence_in(&self, area: Rect) -> bool {
        !area.is_empty() && Tone::Strong.says(&self.sentence).width() <= area.width
    }

    /// Draws the sentence on the last line of `area`, and the headline above it if it fits.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (palette, scheme) = (canvas.palette, canvas.palette.scheme);
        let Some(last_line) = area.rows().next_back() else { return };
        let colour = self.winner.map_or(scheme.result, |side| scheme.stone[side.index()]);
        let (ground, ink) = if palette.has_filled_pits {
            (colour, scheme.on_mark)
        } else {
            (scheme.on_mark, colour)
        };
        canvas.paint(area, Style::new().bg(ground).fg(ink));
        if self.has_sentence_in(area) {
            canvas.centred(last_line, &Tone::Strong.says(&self.sentence));
        }

        let above = Rect { height: area.height - 1, ..area };
        if let Some(headline) = self.headline(above, palette) {
            let mut pixels = Pixels::over(above, ground);
            let left = (above.width - headline.width()) / 2 * 2;
            headline.draw(&mut pixels, left, 0, ink);
            pixels.draw(canvas);
        } else if !palette.has_filled_pits {
            canvas.invert(last_line, ink);
        }
    }
}
