//! Draws the board in SVG, in black on white for printing.

use std::{f64::consts::PI, ops::Range};

use hus_rules::{Hole, Position, ROW_NAMES};
use itertools::Itertools;
use maud::{Markup, html};

const COLUMN_WIDTH: usize = 60;
/// The height of a pit together with the stone count below it.
const ROW_HEIGHT: usize = 90;
const PIT_RADIUS: usize = 26;
const CENTRE_GAP: usize = 12;
/// The space above the board for the column numbers.
const TOP: usize = 26;
const RIM: usize = 8;
/// The space on each side of the board for the row letters.
const MARGIN: usize = 20;
pub const HEIGHT: usize = TOP + 2 * RIM + 4 * ROW_HEIGHT + CENTRE_GAP;
/// The most stones that fit in the drawing of a pit. The count below the pit is always exact.
const MOST_STONES_DRAWN: u32 = 19;
const STONE_WIDTH: f64 = 9.0;

/// Splits the board's columns into bands that are drawn separately, so that a long board fits a
/// sheet of paper. No band is longer than the first.
pub fn bands(holes: usize, most_columns: usize) -> Vec<Range<usize>> {
    let length = holes.div_ceil(holes.div_ceil(most_columns));
    (0..holes).step_by(length).map(|first| first..holes.min(first + length)).collect()
}

pub fn width(columns: usize) -> usize {
    2 * (MARGIN + RIM) + columns * COLUMN_WIDTH
}

/// Draws the given `columns` of the board, with South at the bottom.
pub fn band(position: &Position, columns: Range<usize>) -> Markup {
    let wood_width = width(columns.len()) - 2 * MARGIN;
    let x =
        |column: usize| MARGIN + RIM + (column - columns.start) * COLUMN_WIDTH + COLUMN_WIDTH / 2;
    let centre_line = TOP + RIM + 2 * ROW_HEIGHT + CENTRE_GAP / 2 - 4;
    html! {
        g text-anchor="middle" {
            rect x=(MARGIN) y=(TOP) width=(wood_width) height=(HEIGHT - TOP - 1) rx="18"
                fill="none" stroke="#000" stroke-width="2" {}
            path d={ "M" (MARGIN) " " (centre_line) "h" (wood_width) } stroke="#000" stroke-width="2" {}
            g font-size="20" fill="#444" {
                @for column in columns.clone() {
                    text x=(x(column)) y=(TOP - 7) { (column + 1) }
                }
                @for (row, name) in ROW_NAMES.iter().enumerate() {
                    text x=(MARGIN / 2 - 1) y=(pit_centre(row) + 7) { (name) }
                    text x=(width(columns.len()) - MARGIN / 2 + 1) y=(pit_centre(row) + 7) { (name) }
                }
            }
            @for (row, column) in (0..4).cartesian_product(columns.clone()) {
                (pit(position, Hole::at(row, column), x(column)))
            }
        }
    }
}

fn pit_centre(row: usize) -> usize {
    TOP + RIM + (3 - row) * ROW_HEIGHT + PIT_RADIUS + if row < 2 { CENTRE_GAP } else { 0 }
}

fn pit(position: &Position, hole: Hole, x: usize) -> Markup {
    let count = position.stones(hole);
    html! {
        g data-hole=(hole)
            transform={ "translate(" (x) " " (pit_centre(hole.row())) ")" } {
            circle r=(PIT_RADIUS) fill="none" stroke="#666" stroke-width="1.5" {}
            path d=(stones(count)) stroke="#000" stroke-width=(STONE_WIDTH) stroke-linecap="round" {}
            text y=(PIT_RADIUS + 23) font-size="25" font-weight="bold" {
                @if count > 0 { (count) }
            }
        }
    }
}

/// Returns SVG path data with a dot for each stone, in rings around the pit's centre.
pub fn stones(count: u32) -> String {
    const SPACING: f64 = STONE_WIDTH + 1.0;
    let count = count.min(MOST_STONES_DRAWN);
    let rings = match count {
        0..=1 => [count, 0, 0],
        2..=5 => [0, count, 0],
        6..=7 => [1, count - 1, 0],
        _ => [1, 6, count - 7],
    };
    let dots = rings.into_iter().enumerate().flat_map(|(ring, stones)| {
        (0..stones).map(move |stone| {
            let (radius, angle) =
                (SPACING * ring as f64, 2.0 * PI * f64::from(stone) / f64::from(stones));
            format!("M{:.1} {:.1}h.01", radius * angle.sin(), -radius * angle.cos())
        })
    });
    dots.collect()
}
