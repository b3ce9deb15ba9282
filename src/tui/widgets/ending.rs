//! A game's result: a card in large letters over the board, and a sentence under it.

use hus_record::Details;
use hus_rules::{Outcome, Side};
use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    style::{Color, Style},
};

use super::{
    canvas::{Canvas, middle},
    lettering::{Dot, Lettering},
    pixels::Pixels,
};
use crate::{
    tui::style::{Palette, Tone},
    wording,
};

/// The columns of the card on each side of its letters.
const MARGIN: u16 = 3;

pub struct Ending {
    winner: Option<Side>,
    /// The candidates for the card. The first that fits and has only supported characters is used.
    headlines: Vec<String>,
    sentence: String,
}

impl Ending {
    pub fn new(outcome: Outcome, details: &Details, has_card: bool) -> Ending {
        let headlines = has_card.then(|| wording::game::headlines(outcome, details));
        Ending {
            winner: outcome.winner(),
            headlines: headlines.unwrap_or_default(),
            sentence: wording::game::outcome_banner(outcome, details),
        }
    }

    /// Draws the card over the winner's half of `board`, so that the loser's holes stay in view.
    /// `top` is the side at the top of the board.
    pub fn draw_card(&self, canvas: &mut Canvas, board: Rect, top: Side) {
        let [upper, _, lower] = Layout::vertical([Fill(1), Length(1), Fill(1)]).areas(board);
        let room = match self.winner {
            Some(side) if side == top => upper,
            Some(_) => lower,
            None => middle(board, board.width, upper.height),
        };
        let size = |letters: &Lettering| (letters.width() + 2 * MARGIN, letters.dot.lines() + 1);
        let sizes = Dot::sizes(canvas.palette.ascii);
        let candidates = self
            .headlines
            .iter()
            .flat_map(|text| sizes.clone().filter_map(|dot| Lettering::of(text, dot)));
        let fits =
            |letters: &Lettering| size(letters).0 <= room.width && size(letters).1 <= room.height;
        // The thinnest letters are hard to read, so a later headline in thicker ones is preferred.
        let best = candidates.filter(fits).min_by_key(|letters| letters.dot.width == 1);
        let Some(letters) = best else { return };

        let ((width, height), (ground, ink)) = (size(&letters), self.colours(canvas.palette));
        let card = middle(room, width, height);
        canvas.erase(card);
        canvas.paint(card, Style::new().bg(ground).fg(ink));
        let mut pixels = Pixels::over(card, ground);
        letters.draw(&mut pixels, 2 * MARGIN, letters.dot.height % 2, ink);
        pixels.draw(canvas);
    }

    /// Draws the sentence on a band at the top of `area`, and returns the rest of the area.
    pub fn draw_sentence(&self, canvas: &mut Canvas, area: Rect) -> Rect {
        let lines = Tone::Strong.says(&self.sentence).wrapped(area.width);
        let [band, rest] = Layout::vertical([Length(lines.len() as u16), Fill(1)]).areas(area);
        let (ground, ink) = self.colours(canvas.palette);
        canvas.paint(band, Style::new().bg(ground).fg(ink));
        for (row, line) in band.rows().zip(&lines) {
            canvas.centred(row, line);
        }
        if !canvas.palette.has_filled_pits {
            canvas.invert(band, ink);
        }
        rest
    }

    /// Returns the colours of the background and of the letters.
    fn colours(&self, palette: Palette) -> (Color, Color) {
        let scheme = palette.scheme;
        let colour = self.winner.map_or(scheme.result, |side| scheme.stone[side.index()]);
        if palette.has_filled_pits { (colour, scheme.on_mark) } else { (scheme.on_mark, colour) }
    }
}
