//! A pit's count, and what a move would make of it.

use std::{cmp::Ordering, ops::Range};

use ratatui::{
    layout::Rect,
    style::{Color, Modifier, Style},
};

use super::{
    layout::{BoardLayout, WIDE},
    marks::Marks,
};
use crate::tui::{
    style::Palette,
    widgets::{
        lettering::{Dot, Lettering},
        pixels::Pixels,
    },
};

/// In an empty hole whose stones the last move took.
pub const EMPTIED: &str = "┄┄┄";
/// The cells that an arrow and two digits take.
const RESULT_WIDTH: u16 = 3;
/// Two digits and the space between them, in dots.
const TWO_DIGITS: u16 = 7;

/// How the counts of a board are set.
pub struct Counts {
    /// The pit without its outline, in cells from its top left.
    inside: Rect,
    /// The first line of a count.
    top: u16,
    /// For counts of one, two and three digits, where digits are larger than text.
    dots: Vec<Dot>,
    /// Whether what a count would become has a line of its own.
    is_stacked: bool,
}

/// Text for a pit, at a cell counted from its top left.
pub struct Label {
    pub x: u16,
    pub y: u16,
    pub text: String,
    pub style: Style,
}

impl Counts {
    pub fn new(layout: &BoardLayout, inside: Rect, palette: Palette) -> Counts {
        let pit_width = layout.pit.0;
        let fits = |dot: &Dot| {
            let lines_for_stones = if dot.1 > 1 && !palette.ascii { 4 } else { 1 };
            (dot.fills_cells() || !palette.ascii)
                && pit_width >= WIDE
                && dot.lines() + lines_for_stones < inside.height + u16::from(palette.ascii)
        };
        let sizes = [Dot(4, 2), Dot(3, 2), Dot(2, 2), Dot(2, 1), Dot(1, 1)];
        let is_roomy = inside.width > RESULT_WIDTH + TWO_DIGITS.div_ceil(2);
        let room = 2 * (inside.width - if is_roomy { RESULT_WIDTH + 1 } else { 0 });
        let largest = |dots_wide: u16, tallest: u16| {
            sizes.into_iter().filter(fits).find(|dot| dot.1 <= tallest && dot.0 * dots_wide <= room)
        };
        // All counts are as tall as those of two digits can be, and longer ones are narrower.
        let tallest = largest(TWO_DIGITS, u16::MAX).map_or(0, |dot| dot.1);
        let dots = Vec::from_iter((1..=3).map_while(|digits| largest(4 * digits - 1, tallest)));
        let is_narrow = if dots.is_empty() { pit_width < WIDE } else { !is_roomy };
        let is_stacked = is_narrow && inside.height > 1 && layout.shows_moves();
        // In a narrow pit the stones come first, which keeps its count from the columns' numbers.
        let top =
            if pit_width < WIDE { inside.height - 1 - u16::from(is_stacked) } else { inside.y };
        Counts { inside, top, dots, is_stacked }
    }

    /// The lines that are left for the stones.
    pub fn free_lines(&self) -> Range<u16> {
        if self.top > self.inside.y {
            return self.inside.y..self.top;
        }
        self.top + self.digit_lines() + u16::from(self.is_stacked)..self.inside.bottom()
    }

    fn digit_lines(&self) -> u16 {
        self.dots.first().map_or(1, |dot| dot.lines())
    }

    /// Large digits go into `pixels`. Returns what is left to be written as text.
    pub fn set(&self, pixels: &mut Pixels, palette: Palette, marks: &Marks) -> Vec<Label> {
        let (now, style) = (now(palette, marks, self.inside), now_style(palette, marks));
        let dot = self.dots.get(now.len().saturating_sub(1)).filter(|_| marks.stones > 0);
        let lettering = dot.and_then(|&dot| Lettering::of(&now, dot));
        let now_pixels = lettering.as_ref().map_or(2 * width(&now), Lettering::width);
        let now_width = now_pixels.div_ceil(2);

        let pit_width = self.inside.width + 2 * self.inside.x;
        let room =
            if self.is_stacked { pit_width + 1 } else { pit_width.saturating_sub(now_width) };
        let result = result(marks, room);
        let beside = if self.is_stacked { 0 } else { width(&result) };
        // The narrowest pits have their digits at the right.
        let centred =
            |width: u16| (pit_width + u16::from(pit_width == 2)).saturating_sub(width) / 2;
        let mut labels = Vec::new();
        let (x, y) = match &lettering {
            Some(lettering) => {
                let is_by_cells = palette.ascii || beside > 0;
                let x = centred(now_width)
                    .min(self.inside.right().saturating_sub(now_width + beside + 1));
                let left = if is_by_cells { 2 * x } else { pit_width - now_width };
                lettering.draw(pixels, left, 2 * self.top, style.fg.unwrap_or(Color::Reset));
                (x, self.top + self.digit_lines() - 1)
            }
            None => {
                let (x, y) = (centred(now_width + beside), self.top + self.digit_lines() - 1);
                labels.push(Label { x, y, text: now, style });
                (x, y)
            }
        };
        let (x, y) = if self.is_stacked {
            ((centred(1) + 1).saturating_sub(width(&result)), y + 1)
        } else {
            let is_roomy = lettering.is_some() && x + now_width + beside + 1 < self.inside.right();
            (x + now_width + u16::from(is_roomy), y)
        };
        labels.push(Label { x, y, text: result, style: Style::new().fg(palette.scheme.result) });
        labels
    }
}

fn width(text: &str) -> u16 {
    text.chars().count() as u16
}

fn now(palette: Palette, marks: &Marks, inside: Rect) -> String {
    let has_shape = palette.carved || inside.x > 0 && inside.height > 1;
    match marks.stones {
        0 if marks.becomes.is_some() => "0".into(),
        0 if marks.was_captured => EMPTIED.chars().take(inside.width.into()).collect(),
        0 if has_shape => String::new(),
        0 => "·".into(),
        stones => stones.to_string(),
    }
}

fn now_style(palette: Palette, marks: &Marks) -> Style {
    let scheme = palette.scheme;
    let is_lit = marks.is_start || marks.arrow.is_some() || marks.is_captured;
    match marks.stones {
        _ if marks.is_playable => Style::new().fg(scheme.count).add_modifier(Modifier::BOLD),
        _ if is_lit => Style::new().fg(scheme.count),
        0 | 1 => Style::new().fg(scheme.faint),
        _ => Style::new().fg(scheme.stone[marks.hole.owner().index()]),
    }
}

/// "→4". Where there is not `room` for that, an arrow says which way the count would go.
fn result(marks: &Marks, room: u16) -> String {
    let Some(becomes) = marks.becomes else { return String::new() };
    let direction = match becomes.cmp(&marks.stones) {
        Ordering::Greater => "↑",
        Ordering::Equal => "",
        Ordering::Less => "↓",
    };
    let choices = [format!("→{becomes}"), direction.into()];
    choices.into_iter().find(|text| width(text) <= room).unwrap_or_default()
}
