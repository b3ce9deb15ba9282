//! Draws stones as pebbles made of pixels, in pits that are large enough.

use std::ops::Range;

use itertools::iproduct;
use ratatui::{
    layout::{Margin, Offset, Rect},
    style::Color,
};

use super::hollow::{Hollow, distance_from_centre};
use crate::tui::{style::Palette, widgets::pixels::Pixels};

/// A pebble's rows of pixels: `#` is the body, `+` is highlight and `-` is shadow.
type Shape = &'static [&'static str];

/// The sizes of pebble, largest first.
const SHAPES: [Shape; 4] = [
    &["  ++++##  ", "++++######", "++########", "#######---", "  ##----  "],
    &[" ++++## ", "+++#####", "######--", " ##---- "],
    &[" ++## ", "++###-", " ##-- "],
    &[" +## ", "++##-", " ##- "],
];
/// How many pebbles must fit in the bottom layer for a size to be chosen: the preferred number, and
/// then the minimum.
const ON_THE_FLOOR: [usize; 2] = [8, 5];
/// Each layer's offset from the bottom layer, to the right and down, in half pebbles.
const LAYERS: [(u16, u16); 4] = [(0, 0), (1, 1), (1, 0), (0, 1)];

/// These five constants are percentages of white to mix in, or of black if negative. Neighbouring
/// pebbles differ a little, and higher layers are lighter.
const NEIGHBOURS: [i32; 4] = [-8, -18, -2, -13];
const BY_LAYER: [i32; LAYERS.len()] = [0, 12, 24, 24];
const LIT: i32 = 30;
const SHADOW: i32 = -24;
const EDGE: i32 = -55;

pub struct Pebbles {
    shape: Shape,
    /// Each pebble's rectangle in pixels and its layer, in the order in which pebbles are added.
    places: Vec<(Rect, usize)>,
}

impl Pebbles {
    /// Chooses the largest pebbles that fit in these `lines` of the pit. Returns `None` if none do.
    pub fn largest_in(hollow: &Hollow, lines: &Range<u16>) -> Option<Pebbles> {
        iproduct!(ON_THE_FLOOR, SHAPES).find_map(|(wanted, shape)| {
            let packings = (0..2).map(|shift| Pebbles::packed(hollow, lines, shape, shift));
            packings.max_by_key(Pebbles::on_the_floor).filter(|best| best.on_the_floor() >= wanted)
        })
    }

    /// Packs pebbles of one `shape` into the hollow. Each row is offset from the one above by half
    /// a pebble, and the first row by `shift` halves. One row of pixels is left free under the
    /// count.
    fn packed(hollow: &Hollow, lines: &Range<u16>, shape: Shape, shift: u16) -> Pebbles {
        let (width, height) = (shape[0].len() as u16, shape.len() as u16);
        let (pitch, inside) = (width + 1, hollow.inside);
        let (middle, top, bottom) =
            (2 * inside.x + inside.width, 2 * lines.start + 1, 2 * lines.end);
        let middle_row = ((top + bottom) / 2).saturating_sub(height / 2 + 1);
        // A pebble's corners are empty, so they may lie outside the hollow's curved edge.
        let fits = |place: &Rect| {
            place.x >= 2 * inside.x
                && place.right() <= 2 * inside.right()
                && hollow.holds(place.inner(Margin::new(1, 0)))
        };
        let mut places = Vec::new();
        for (layer, (right, down)) in LAYERS.into_iter().enumerate() {
            let tops =
                (top + down * (height / 2)..=bottom.saturating_sub(height)).step_by(height.into());
            for (row, y) in (0..).zip(tops) {
                let first = (middle + (row + right + shift) * pitch / 2) % pitch;
                let lefts = (first..2 * inside.right()).step_by(pitch.into());
                places.extend(
                    lefts
                        .map(|x| Rect::new(x, y, width, height))
                        .filter(fits)
                        .map(|place| (place, layer)),
                );
            }
        }
        places.sort_by_key(|&(place, layer)| {
            (layer, distance_from_centre(place, middle, middle_row))
        });
        Pebbles { shape, places }
    }

    fn on_the_floor(&self) -> usize {
        self.places.iter().filter(|&&(_, layer)| layer == 0).count()
    }

    pub fn draw(&self, pixels: &mut Pixels, palette: Palette, stones: usize, colour: Color) {
        for (&(place, layer), shade) in
            self.places.iter().take(stones).zip(NEIGHBOURS.iter().cycle())
        {
            // A dark edge separates a pebble from the pebbles under it.
            if layer > 0 && palette.has_filled_pits {
                for (right, down) in [(-1, 0), (1, 0), (0, 1)] {
                    let edge = place.offset(Offset::new(right, down));
                    self.draw_one(pixels, edge, [palette.lightened(colour, EDGE); 3]);
                }
            }
            let body = palette.lightened(colour, shade + BY_LAYER[layer]);
            self.draw_one(
                pixels,
                place,
                [palette.lightened(body, LIT), body, palette.lightened(body, SHADOW)],
            );
        }
    }

    fn draw_one(&self, pixels: &mut Pixels, place: Rect, [lit, body, shadow]: [Color; 3]) {
        for (y, row) in (place.y..).zip(self.shape) {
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
}
