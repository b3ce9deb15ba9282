//! Stones that are large enough to be drawn in pixels.

use std::ops::Range;

use itertools::iproduct;
use ratatui::{
    layout::{Margin, Offset, Rect},
    style::Color,
};

use super::hollow::{Hollow, remoteness};
use crate::tui::{style::Palette, widgets::pixels::Pixels};

/// Rows of pixels, in which `+` is lit and `-` is in shadow.
type Shape = &'static [&'static str];

/// Largest first.
const SHAPES: [Shape; 4] = [
    &["  ++++##  ", "++++######", "++########", "#######---", "  ##----  "],
    &[" ++++## ", "+++#####", "######--", " ##---- "],
    &[" ++## ", "++###-", " ##-- "],
    &[" +## ", "++##-", " ##- "],
];
/// The floor should take the first number of pebbles side by side, and must take the second.
const ON_THE_FLOOR: [usize; 2] = [8, 5];
/// How far each layer lies to the right of the first and below it, in halves of a pebble.
const LAYERS: [(u16, u16); 4] = [(0, 0), (1, 1), (1, 0), (0, 1)];

/// Percentages of white, or of black. Neighbours differ a little, and a pile is lighter at the top.
const NEIGHBOURS: [i32; 4] = [-8, -18, -2, -13];
const BY_LAYER: [i32; LAYERS.len()] = [0, 12, 24, 24];
const LIT: i32 = 30;
const SHADOW: i32 = -24;
const EDGE: i32 = -55;

pub struct Pebbles {
    shape: Shape,
    /// The pixels of each and its layer, in the order in which they are added.
    places: Vec<(Rect, usize)>,
}

impl Pebbles {
    /// None if those `lines` of the pit have no room for pebbles.
    pub fn largest_in(hollow: &Hollow, lines: &Range<u16>) -> Option<Pebbles> {
        iproduct!(ON_THE_FLOOR, SHAPES).find_map(|(wanted, shape)| {
            let packings = (0..2).map(|shift| Pebbles::packed(hollow, lines, shape, shift));
            packings.max_by_key(Pebbles::on_the_floor).filter(|best| best.on_the_floor() >= wanted)
        })
    }

    /// Each row is shifted by half a pebble, and the first by `shift` halves. A row of pixels parts
    /// them from the count.
    fn packed(hollow: &Hollow, lines: &Range<u16>, shape: Shape, shift: u16) -> Pebbles {
        let (width, height) = (shape[0].len() as u16, shape.len() as u16);
        let (pitch, inside) = (width + 1, hollow.inside);
        let (middle, top, bottom) =
            (2 * inside.x + inside.width, 2 * lines.start + 1, 2 * lines.end);
        let middle_row = ((top + bottom) / 2).saturating_sub(height / 2 + 1);
        // A pebble's corners are empty, so they may lie outside the curve.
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
        places.sort_by_key(|&(place, layer)| (layer, remoteness(place, middle, middle_row)));
        Pebbles { shape, places }
    }

    fn on_the_floor(&self) -> usize {
        self.places.iter().filter(|&&(_, layer)| layer == 0).count()
    }

    pub fn draw(&self, pixels: &mut Pixels, palette: Palette, stones: usize, colour: Color) {
        for (&(place, layer), shade) in
            self.places.iter().take(stones).zip(NEIGHBOURS.iter().cycle())
        {
            // A dark edge parts it from those that it lies on.
            if layer > 0 && palette.carved {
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
