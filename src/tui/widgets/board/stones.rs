//! The stones in a pit. They are all of one size, and each new one is added to those already there,
//! so more never look like fewer. When the floor is covered, they pile up.

use std::ops::Range;

use itertools::Itertools;
use ratatui::{
    layout::{Margin, Offset, Rect},
    style::{Color, Style},
};

use super::{count::Label, hollow::Hollow, layout::WIDE};
use crate::tui::{style::Palette, widgets::pixels::Pixels};

/// Rows of pixels, in which `+` is lit and `-` is in shadow.
type Shape = &'static [&'static str];

/// Largest first.
const PEBBLES: [Shape; 4] = [
    &["  ++++##  ", "++++######", "++########", "#######---", "  ##----  "],
    &[" ++++## ", "+++#####", "######--", " ##---- "],
    &[" ++## ", "++###-", " ##-- "],
    &[" +## ", "++##-", " ##- "],
];
/// The largest pebble is used of which the floor takes the first number, or failing that the second.
const ON_THE_FLOOR: [usize; 2] = [8, 5];
/// Where each layer lies among those under it, in halves of a pebble.
const LAYERS: [(u16, u16); 4] = [(0, 0), (1, 1), (1, 0), (0, 1)];

/// What a place looks like with one stone in it, then two, and so on.
const SEEDS: &[&str] = &["⠠", "⠢", "⠦", "⠶", "⠾", "⠿"];
const BEADS: &[&str] = &["●", "▒", "▓"];
/// The percentage of a bead's colour behind it, with one stone under it and with more.
const GLOW: [i32; 2] = [42, 70];
const ASCII_SEEDS: &[&str] = &["o", "%", "@", "#"];
const ASCII_BEADS: &[&str] = &["o", "@", "#"];
const ASCII_PEBBLES: &[&str] = &["()", "@@", "##"];
const WIDE_FOR_ASCII_PEBBLES: u16 = 9;

/// Where the stones of a board's pits go, in the order in which they are added.
pub enum Stones {
    /// The pixels of each, and its layer.
    Pebbles { shape: Shape, places: Vec<(Rect, u8)> },
    /// A cell for each, until all have one.
    Glyphs { piles: &'static [&'static str], places: Vec<Rect> },
}

impl Stones {
    /// They lie on these `lines` of the pit.
    pub fn new(hollow: &Hollow, lines: Range<u16>, pit_width: u16, palette: Palette) -> Stones {
        let mut choices =
            ON_THE_FLOOR.into_iter().cartesian_product(PEBBLES).filter(|_| !palette.ascii);
        let pebbles =
            choices.find_map(|(wanted, shape)| Stones::pebbles(hollow, &lines, shape, wanted));
        pebbles.unwrap_or_else(|| {
            let piles = match (palette.ascii, pit_width) {
                (false, ..WIDE) => SEEDS,
                (false, _) => BEADS,
                (true, ..WIDE) => ASCII_SEEDS,
                (true, ..WIDE_FOR_ASCII_PEBBLES) => ASCII_BEADS,
                (true, _) => ASCII_PEBBLES,
            };
            let places = glyph_places(hollow, lines, piles[0].chars().count() as u16);
            Stones::Glyphs { piles, places }
        })
    }

    /// None if the floor does not take as many as are `wanted`.
    fn pebbles(hollow: &Hollow, lines: &Range<u16>, shape: Shape, wanted: usize) -> Option<Stones> {
        let on_the_floor =
            |places: &Vec<(Rect, u8)>| places.iter().filter(|(_, layer)| *layer == 0).count();
        let places = (0..2)
            .map(|shift| pebble_places(hollow, lines, shape, shift))
            .max_by_key(on_the_floor)?;
        (on_the_floor(&places) >= wanted).then_some(Stones::Pebbles { shape, places })
    }

    /// Pebbles go into `pixels`. Returns what is left to be written as text.
    pub fn set(
        &self,
        pixels: &mut Pixels,
        palette: Palette,
        stones: usize,
        [colour, floor]: [Color; 2],
    ) -> Vec<Label> {
        match self {
            Stones::Pebbles { shape, places } => {
                for (index, &(place, layer)) in places.iter().take(stones).enumerate() {
                    // Neighbours differ a little, and a pile is lighter at the top.
                    let lightness = [-8, -18, -2, -13][index % 4] + 12 * i32::from(layer.min(2));
                    if layer > 0 && palette.carved {
                        // A dark edge parts it from those that it lies on.
                        for (right, down) in [(-1, 0), (1, 0), (0, 1)] {
                            let edge = place.offset(Offset::new(right, down));
                            draw_pebble(pixels, shape, edge, [palette.lit(colour, -55); 3]);
                        }
                    }
                    let body = palette.lit(colour, lightness);
                    draw_pebble(
                        pixels,
                        shape,
                        place,
                        [palette.lit(body, 30), body, palette.lit(body, -24)],
                    );
                }
                Vec::new()
            }
            Stones::Glyphs { piles, places } => {
                let label = |(index, place): (usize, &Rect)| {
                    // Seeds fill one cell before the next, so that two are not a pair of eyes.
                    let height = match *piles {
                        SEEDS | ASCII_SEEDS => stones.saturating_sub(index * piles.len()),
                        _ => stones.saturating_sub(index).div_ceil(places.len()),
                    }
                    .min(piles.len());
                    let (mut text, mut style) =
                        (piles[height.checked_sub(1)?], Style::new().fg(colour));
                    // With colours, the stones underneath show as a glow around the top one.
                    if palette.carved && *piles == BEADS && height > 1 {
                        let glow = palette.mixed(floor, colour, GLOW[height - 2]);
                        (text, style) = (BEADS[0], style.bg(glow));
                    }
                    Some(Label { x: place.x, y: place.y, text: text.into(), style })
                };
                places.iter().enumerate().filter_map(label).collect()
            }
        }
    }
}

fn draw_pebble(pixels: &mut Pixels, shape: Shape, place: Rect, [lit, body, shadow]: [Color; 3]) {
    for (y, row) in (place.y..).zip(shape) {
        for (x, tone) in (place.x..).zip(row.chars()) {
            let pixel = Rect::new(x, y, 1, 1);
            match tone {
                '+' => pixels.fill(pixel, lit),
                '#' => pixels.fill(pixel, body),
                '-' => pixels.fill(pixel, shadow),
                _ => {}
            }
        }
    }
}

/// Rows of pebbles, each shifted by half a pebble, and the first by `shift` halves.
/// A row of pixels parts them from the count.
fn pebble_places(hollow: &Hollow, lines: &Range<u16>, shape: Shape, shift: u16) -> Vec<(Rect, u8)> {
    let (width, height) = (shape[0].len() as u16, shape.len() as u16);
    let (pitch, inside) = (width + 1, hollow.inside);
    let (middle, top, bottom) = (2 * inside.x + inside.width, 2 * lines.start + 1, 2 * lines.end);
    let first_row = ((top + bottom) / 2).saturating_sub(height / 2 + 1);
    let mut places = Vec::new();
    for (layer, (right, down)) in (0..).zip(LAYERS) {
        let tops =
            (top + down * (height / 2)..=bottom.saturating_sub(height)).step_by(height.into());
        let mut layer_places = Vec::new();
        for (row, y) in (0..).zip(tops) {
            let first = (middle + (row + right + shift) * pitch / 2) % pitch;
            let lefts = (first..2 * inside.right()).step_by(pitch.into());
            layer_places.extend(lefts.map(|x| Rect::new(x, y, width, height)));
        }
        // A pebble's corners are empty, so they may lie outside the curve.
        let fits = |place: &Rect| {
            place.x >= 2 * inside.x
                && place.right() <= 2 * inside.right()
                && hollow.holds(place.inner(Margin::new(1, 0)))
        };
        layer_places.retain(fits);
        layer_places.sort_by_key(|&place| remoteness(place, middle, first_row));
        places.extend(layer_places.into_iter().map(|place| (place, layer)));
    }
    places
}

fn glyph_places(hollow: &Hollow, lines: Range<u16>, width: u16) -> Vec<Rect> {
    let inside = hollow.inside;
    let in_pixels = |cell: &Rect| Rect::new(2 * cell.x, 2 * cell.y, 2 * cell.width, 2);
    let mut places = Vec::new();
    for y in lines.clone() {
        let lefts = (inside.x + y % width..inside.right()).step_by(width.into());
        places.extend(lefts.map(|x| Rect::new(x, y, width, 1)));
    }
    // On a single line, a stone may square off a corner.
    places.retain(|cell| lines.len() == 1 || hollow.holds(in_pixels(cell)));
    // The narrowest pits have their digits at the right, and so their first stones.
    let (middle, line) = (
        2 * inside.x + inside.width + u16::from(inside.width == 2),
        lines.start + lines.len().saturating_sub(1) as u16 / 2,
    );
    places.sort_by_key(|cell| remoteness(in_pixels(cell), middle, 2 * line));
    places
}

/// How far some pixels are from where the heap starts. It is wider than it is tall.
fn remoteness(place: Rect, middle: u16, y: u16) -> u32 {
    let across = u32::from((2 * place.x + place.width).abs_diff(2 * middle));
    let up = u32::from(place.y.abs_diff(y));
    across.pow(2) + 12 * up.pow(2)
}
