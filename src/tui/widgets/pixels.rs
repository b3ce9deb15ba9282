//! Draws pictures with block characters. Each cell holds 2×2 pixels, in at most two colours.

use itertools::Itertools;
use ratatui::{
    layout::Rect,
    style::{Color, Style},
};

use super::canvas::Canvas;

/// The block characters, indexed by a bit mask of the filled quarters. From the lowest bit: top
/// left, top right, bottom left, bottom right.
pub const QUADRANTS: [char; 16] =
    [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];

/// Text to write over a picture. `x` and `y` are in cells from the picture's top left.
pub struct Label {
    pub x: u16,
    pub y: u16,
    pub text: String,
    pub style: Style,
}

/// A picture. A pixel is half as wide as it is tall, and unset pixels let the canvas show through.
pub struct Pixels {
    area: Rect,
    /// The picture's background colour. In each cell, the colour nearest to it becomes the cell's
    /// background, because that is what shows where a font's blocks do not fill the cell.
    ground: Color,
    colours: Vec<Option<Color>>,
}

impl Pixels {
    pub fn over(area: Rect, ground: Color) -> Pixels {
        Pixels { area, ground, colours: vec![None; 4 * area.area() as usize] }
    }

    fn index(&self, x: u16, y: u16) -> usize {
        usize::from(y) * usize::from(2 * self.area.width) + usize::from(x)
    }

    /// Fills a rectangle, given in pixels from the picture's top left and clipped to the picture.
    pub fn fill(&mut self, pixels: Rect, colour: Color) {
        let whole = Rect::new(0, 0, 2 * self.area.width, 2 * self.area.height);
        for row in pixels.intersection(whole).rows() {
            let start = self.index(row.x, row.y);
            self.colours[start..start + usize::from(row.width)].fill(Some(colour));
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for cell in self.area.positions() {
            let (x, y) = (2 * (cell.x - self.area.x), 2 * (cell.y - self.area.y));
            let quarters = [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)]
                .map(|(x, y)| self.colours[self.index(x, y)]);
            if quarters != [None; 4] {
                // Unset pixels can show the canvas only if the set ones all have one colour, since
                // a cell has only two.
                let shows_canvas =
                    quarters.contains(&None) && quarters.iter().flatten().all_equal();
                let ground = if shows_canvas { canvas.background(cell) } else { self.ground };
                let colours = quarters.map(|colour| colour.unwrap_or(ground));
                let (glyph, style) = glyph(colours, ground, canvas.palette.has_filled_pits);
                canvas.put_char(cell.x, cell.y, glyph, style);
            }
        }
    }
}

/// Returns the character and style for a cell's four pixels. If they have more than two colours,
/// only the nearest to `ground` and the farthest from it are used.
fn glyph(colours: [Color; 4], ground: Color, has_backgrounds: bool) -> (char, Style) {
    // Draw a cell of one colour as a space, which leaves no gaps between cells and is also ASCII.
    if colours.iter().all_equal() {
        let (style, ink) = (Style::new(), colours[0]);
        return (' ', if has_backgrounds { style.bg(ink) } else { style.fg(ink).reversed() });
    }
    let mut sorted = colours;
    sorted.sort_by_key(|&colour| difference(colour, ground));
    let [ground, .., ink] = sorted;
    // The threshold is low so that a pebble's dark shadow counts as pebble and not as background.
    let is_inked =
        |&quarter: &usize| difference(colours[quarter], ground) > difference(ink, ground) / 4;
    let inked: usize = (0..4).filter(is_inked).map(|quarter| 1 << quarter).sum();
    (QUADRANTS[inked], Style::new().fg(ink).bg(ground))
}

fn difference(one: Color, other: Color) -> u32 {
    match (one, other) {
        (Color::Rgb(r, g, b), Color::Rgb(r2, g2, b2)) => {
            [r.abs_diff(r2), g.abs_diff(g2), b.abs_diff(b2)].into_iter().map(u32::from).sum()
        }
        _ if one == other => 0,
        _ => u32::MAX,
    }
}
