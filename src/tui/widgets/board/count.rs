//! Draws a pit's count, and its result: the count that it would have after the previewed move.

use std::{cmp::Ordering, ops::Range};

use ratatui::{
    layout::{Position, Rect},
    style::{Color, Style},
};

use super::{
    layout::{BoardLayout, WIDE, pit_middle},
    marks::HoleMarkers,
};
use crate::tui::{
    style::Palette,
    widgets::{
        canvas::cells,
        lettering::{Dot, Lettering},
        pixels::{Label, Pixels},
    },
};

/// Shown in an empty hole whose stones the last move captured.
pub const EMPTIED: &str = "┄┄┄";
/// Shown before the count of a hole that a reply could capture.
pub const THREATENED: &str = "!";
/// The cells reserved beside large digits for the result: an arrow, two digits and a space.
const RESULT_WIDTH: u16 = 4;
/// The cells that two of the narrowest large digits take.
const NARROWEST_DIGITS: u16 = 4;

/// The size and placement of the counts, which are the same for every pit of a board.
pub struct Counts {
    pit_width: u16,
    /// The pit without its outline, in cells from its top left.
    inside: Rect,
    /// The lines of the pit that the count occupies.
    lines: Range<u16>,
    /// The dot size of the large digits for counts of one, two and three digits. A count that has
    /// no entry here is written as ordinary text.
    dots: Vec<Dot>,
    /// Whether the result is on the line under the count, instead of beside it.
    is_stacked: bool,
}

impl Counts {
    pub fn new(layout: &BoardLayout, inside: Rect, palette: Palette) -> Counts {
        let pit_width = layout.pit.0;
        let has_room_beside = inside.width >= NARROWEST_DIGITS + RESULT_WIDTH;
        let room =
            Rect { width: inside.width - if has_room_beside { RESULT_WIDTH } else { 0 }, ..inside };
        let dots = if pit_width < WIDE { Vec::new() } else { largest_dots(room, palette) };

        let is_narrow = if dots.is_empty() { pit_width < WIDE } else { !has_room_beside };
        let is_stacked = is_narrow && inside.height > 1 && layout.shows_moves();
        // In a narrow pit the count goes under the stones, which separates it from the column
        // numbers.
        let top =
            if pit_width < WIDE { inside.height - 1 - u16::from(is_stacked) } else { inside.y };
        let lines = top..top + dots.first().map_or(1, |dot| dot.lines());
        Counts { pit_width, inside, lines, dots, is_stacked }
    }

    /// Returns the lines of the pit that are left for the stones.
    pub fn free_lines(&self) -> Range<u16> {
        if self.lines.start > self.inside.y {
            return self.inside.y..self.lines.start;
        }
        self.lines.end + u16::from(self.is_stacked)..self.inside.bottom()
    }

    /// Draws the count into `pixels` if it uses large digits. Returns the labels that the caller
    /// must write as text, and the cell of the pit where the count's last line starts.
    pub fn set(
        &self,
        pixels: &mut Pixels,
        palette: Palette,
        marks: &HoleMarkers,
    ) -> (Vec<Label>, Position) {
        let (now, style) = (now(palette, marks, self.inside), now_style(palette, marks));
        let dot = marks.stones.checked_ilog10().and_then(|index| self.dots.get(index as usize));
        let lettering = dot.and_then(|&dot| Lettering::of(&now, dot));
        let now_width = lettering.as_ref().map_or(cells(&now), Lettering::width);
        // A result on its own line may start one cell to the left of the pit.
        let room = if self.is_stacked {
            self.pit_width + 1
        } else {
            self.pit_width.saturating_sub(now_width)
        };
        let result = result(marks, room);
        let beside = if self.is_stacked { 0 } else { cells(&result) };

        let (mut labels, y) = (Vec::new(), self.lines.end - 1);
        let (start, after_count) = if let Some(lettering) = lettering {
            // Large digits are centred, unless they must move left to make room for the result.
            let x = self
                .centred(now_width)
                .min(self.inside.right().saturating_sub(now_width + beside + 1));
            lettering.draw(pixels, 2 * x, 2 * self.lines.start, style.fg.unwrap_or(Color::Reset));
            let has_space = x + now_width + beside + 1 < self.inside.right();
            (Position::new(x, y), x + now_width + u16::from(has_space))
        } else {
            let x = self.centred(now_width + beside);
            labels.push(Label { x, y, text: now, style });
            (Position::new(x, y), x + now_width)
        };
        let under_count = (self.centred(1) + 1).saturating_sub(cells(&result));
        let (x, y) = if self.is_stacked { (under_count, y + 1) } else { (after_count, y) };
        labels.push(Label { x, y, text: result, style: Style::new().fg(palette.scheme.result) });
        (labels, start)
    }

    fn centred(&self, width: u16) -> u16 {
        pit_middle(self.pit_width).saturating_sub(width) / 2
    }
}

/// Returns the largest dot sizes that fit in `room` for counts of one, two and three digits. All
/// have the height that fits two digits, so a longer count may have narrower digits.
fn largest_dots(room: Rect, palette: Palette) -> Vec<Dot> {
    // The taller digits are used only if five lines remain for the stones. ASCII has no shorter
    // digits to fall back on, so there one line is enough.
    let lines_for_stones = |dot: Dot| match (palette.ascii, dot.height) {
        (true, _) => 1,
        (false, 1) => 2,
        (false, _) => 5,
    };
    let fits = |dot: Dot, digits: usize| {
        let widest = Lettering::of(&"0".repeat(digits), dot);
        widest.is_some_and(|widest| widest.width() <= room.width)
            && dot.lines() + lines_for_stones(dot) <= room.height
    };
    let Some(for_two) = Dot::sizes(palette.ascii).find(|&dot| fits(dot, 2)) else {
        return Vec::new();
    };
    let largest = |digits| {
        Dot::sizes(palette.ascii).find(|&dot| dot.height == for_two.height && fits(dot, digits))
    };
    (1..=3).map_while(largest).collect()
}

/// Returns the text for the pit's current count.
fn now(palette: Palette, marks: &HoleMarkers, inside: Rect) -> String {
    let has_shape = palette.has_filled_pits || inside.x > 0 && inside.height > 1;
    match marks.stones {
        0 if marks.becomes.is_some() => "0".into(),
        0 if marks.was_captured => EMPTIED.chars().take(inside.width.into()).collect(),
        0 if has_shape => String::new(),
        0 => "·".into(),
        stones => stones.to_string(),
    }
}

fn now_style(palette: Palette, marks: &HoleMarkers) -> Style {
    let scheme = palette.scheme;
    let is_lit = marks.is_start || marks.arrow.is_some() || marks.is_captured;
    match marks.stones {
        _ if marks.is_playable => Style::new().fg(scheme.count).bold(),
        _ if is_lit => Style::new().fg(scheme.count),
        0 | 1 => Style::new().fg(scheme.faint),
        _ => Style::new().fg(scheme.stone[marks.hole.owner().index()]),
    }
}

/// Returns the result as text, such as "→4". If that is wider than `room`, returns only an arrow up
/// or down.
fn result(marks: &HoleMarkers, room: u16) -> String {
    let Some(becomes) = marks.becomes else { return String::new() };
    let direction = match becomes.cmp(&marks.stones) {
        Ordering::Greater => "↑",
        Ordering::Equal => "",
        Ordering::Less => "↓",
    };
    let choices = [format!("→{becomes}"), direction.into()];
    choices.into_iter().find(|text| cells(text) <= room).unwrap_or_default()
}
