//! A pit's shape, drawn either as an area of colour or as an outline.

use ratatui::{
    layout::{Margin, Rect},
    style::{Color, Style},
};

use super::layout::{ROUND, WIDE};
use crate::tui::{
    style::Palette,
    widgets::{canvas::Canvas, pixels::Pixels},
};

/// The exponent of the superellipse that rounds a pit. 2 gives a circle, and more is squarer.
const SQUARENESS: f32 = 2.3;
/// An outline at least this tall also has a top and a bottom edge.
const CLOSED_OUTLINE: u16 = 10;

/// The weight of vertical distance in `distance_from_centre`. At 16 a heap of stones would grow as a circle.
/// A little less makes it taller and narrower, which keeps it away from the pit's sides.
const HEIGHT_WEIGHT: u32 = 12;

pub struct Hollow {
    /// The part of the pit that is not its outline, in cells from its top left.
    pub inside: Rect,
    /// For each row of pixels, the span that is inside the hollow.
    rows: Vec<Rect>,
}

impl Hollow {
    pub fn new((width, height): (u16, u16), palette: Palette) -> Hollow {
        let is_outlined = !palette.has_filled_pits && width >= WIDE;
        let outline =
            Margin::new(is_outlined.into(), (is_outlined && height >= CLOSED_OUTLINE).into());
        let inside = Rect::new(0, 0, width, height).inner(outline);
        let is_round = palette.has_filled_pits && width >= WIDE && height > 1;
        let row = |y: u16| {
            let indent = match (is_round, palette.ascii) {
                (false, _) => 0,
                (true, false) if height < ROUND => u16::from(y == 0 || y + 1 == 2 * height),
                (true, false) => indent(inside, f32::from(y) + 0.5),
                (true, true) => {
                    indent(inside, f32::from(y | 1)).div_ceil(2) * 2 * u16::from(height > ROUND)
                }
            };
            Rect::new(2 * inside.x + indent, y, 2 * (inside.width - indent), 1)
        };
        Hollow { inside, rows: (2 * inside.top()..2 * inside.bottom()).map(row).collect() }
    }

    pub fn holds(&self, pixels: Rect) -> bool {
        let holds_row = |row: Rect| self.rows.iter().any(|held| held.intersection(row) == row);
        pixels.rows().all(holds_row)
    }

    pub fn fill(&self, pixels: &mut Pixels, colour_of_line: impl Fn(u16) -> Color) {
        for &row in &self.rows {
            pixels.fill(row, colour_of_line(row.y / 2));
        }
    }

    /// Returns the colour of the floor on a `line` of the pit. A round pit is darker towards the
    /// top.
    pub fn shade(&self, palette: Palette, floor: Color, line: u16) -> Color {
        if self.inside.height < ROUND {
            return floor;
        }
        let percent = 12 * i32::from(line) / i32::from(self.inside.height - 1) - 6;
        let is_dark = matches!(floor, Color::Rgb(_, ..64, _));
        palette.shaded(floor, if is_dark { 3 * percent } else { percent })
    }

    /// Draws the outline. If `sides` is given, it replaces the edge characters, to mark a captured
    /// pit.
    pub fn outline(&self, canvas: &mut Canvas, area: Rect, style: Style, sides: Option<&str>) {
        if self.inside.x == 0 || area.height == 1 {
            return;
        }
        let [top, bottom] = if canvas.palette.ascii {
            [["/", "\\"], ["\\", "/"]]
        } else {
            [["╭", "╮"], ["╰", "╯"]]
        };
        for row in area.rows() {
            let corners = match (row.y == area.y, row.bottom() == area.bottom()) {
                (true, _) => Some(top),
                (_, true) => Some(bottom),
                _ => None,
            };
            // A captured pit keeps its corners only if it is tall enough to show `sides` between
            // them.
            let corners = corners.filter(|_| sides.is_none() || area.height >= ROUND);
            if corners.is_some() && self.inside.y > 0 {
                canvas.put(row.x, row.y, &sides.unwrap_or("─").repeat(row.width.into()), style);
            }
            let [left, right] = corners.unwrap_or([sides.unwrap_or("│"); 2]);
            canvas.put(row.x, row.y, left, style);
            canvas.put(row.right() - 1, row.y, right, style);
        }
    }
}

/// Returns how many pixels the hollow is inset from each side of `area`, at `y` pixels from the
/// top. A tall pit has straight sides between its round ends.
fn indent(area: Rect, y: f32) -> u16 {
    let radius = f32::from(area.height.min(area.width * 3 / 5));
    let from_end = y.min(f32::from(2 * area.height) - y);
    let towards_end = (1.0 - from_end / radius).max(0.0);
    let half_width = (1.0 - towards_end.powf(SQUARENESS)).powf(SQUARENESS.recip());
    (f32::from(area.width) * (1.0 - half_width)).round() as u16
}

/// Returns the weighted squared distance of `place` from the centre of a heap, where the first
/// stone goes. `middle` is that stone's horizontal centre and `top` its top edge, all in pixels.
pub fn distance_from_centre(place: Rect, middle: u16, top: u16) -> u32 {
    let half_pixels_across = u32::from((2 * place.x + place.width).abs_diff(2 * middle));
    half_pixels_across.pow(2) + HEIGHT_WEIGHT * u32::from(place.y.abs_diff(top)).pow(2)
}
