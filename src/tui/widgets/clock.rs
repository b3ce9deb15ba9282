//! Displays both sides' remaining time.

use std::time::Duration;

use hus_record::Clock;
use hus_rules::Side;
use hus_table::Table;
use ratatui::layout::Rect;

use super::canvas::{Canvas, cells};
use crate::{
    tui::style::{Message, Tone},
    wording::clock as words,
};

/// The cells around a time: one for the low-time sign, and a space on each side.
const MARGIN: u16 = 3;

#[derive(Clone, Copy)]
pub struct ClockFace {
    left: [Duration; 2],
    short: Duration,
    running: Option<Side>,
}

impl ClockFace {
    /// Creates a face that shows the times `left`. `clock` gives the threshold for low time.
    pub fn new(clock: &Clock, left: [Duration; 2], running: Option<Side>) -> ClockFace {
        ClockFace { left, short: clock.control.short_time(), running }
    }

    /// Returns `None` if the game has no clock.
    pub fn of(table: &Table) -> Option<ClockFace> {
        let clock = table.details().clock.as_ref()?;
        Some(ClockFace::new(clock, table.times_left()?, table.running_clock()))
    }

    /// Returns the time until the displayed second changes, or `None` if no clock is running.
    /// Tenths are not shown, because they would need ten frames a second.
    pub fn next_change(&self) -> Option<Duration> {
        let left = Some(self.left[self.running?.index()]).filter(|left| !left.is_zero())?;
        Some(match left.subsec_nanos() {
            0 => Duration::from_secs(1),
            nanoseconds => Duration::from_nanos(nanoseconds.into()),
        })
    }

    pub fn is_short(&self, side: Side) -> bool {
        self.left[side.index()] <= self.short
    }

    /// Returns the width of a time. It is the same for both sides, so that the times line up.
    pub fn width(&self) -> u16 {
        MARGIN + cells(&words::time(self.left[0].max(self.left[1])))
    }

    /// Draws a side's time at the right of `area`, on a coloured background if it is running or
    /// low.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, side: Side) {
        let (face, scheme) = (self.face(side), canvas.palette.scheme);
        let face = face.tone.says(format!(" {} ", face.text));
        let width = face.width().min(area.width);
        let area = Rect { x: area.right() - width, width, ..area };
        canvas.write(area, &face);
        if self.is_short(side) {
            canvas.paint(area, canvas.palette.mark(scheme.danger));
        } else if self.running == Some(side) {
            canvas.paint(area, canvas.palette.mark(scheme.path));
        }
    }

    /// Returns both times in a compact form, " S 4:07 N 5:00", for when the game screen is covered.
    pub fn in_brief(&self) -> Vec<Message> {
        let labelled = |side: Side| [Tone::Side(side).says(words::initial(side)), self.face(side)];
        Side::BOTH.into_iter().flat_map(labelled).collect()
    }

    fn face(&self, side: Side) -> Message {
        let tone = if self.running == Some(side) { Tone::Strong } else { Tone::Plain };
        tone.says(words::face(self.left[side.index()], self.is_short(side)))
    }
}
