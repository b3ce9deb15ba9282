//! Both sides' times.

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

/// Room for the sign of a short time, and a space on each side.
const MARGIN: u16 = 3;

#[derive(Clone, Copy)]
pub struct ClockFace {
    left: [Duration; 2],
    short: Duration,
    running: Option<Side>,
}

impl ClockFace {
    /// `clock`, showing the times `left`.
    pub fn new(clock: &Clock, left: [Duration; 2], running: Option<Side>) -> ClockFace {
        ClockFace { left, short: clock.control.short_time(), running }
    }

    /// None if the game has no clock.
    pub fn of(table: &Table) -> Option<ClockFace> {
        let clock = table.details().clock.as_ref()?;
        Some(ClockFace::new(clock, table.times_left()?, table.running_clock()))
    }

    /// How soon it shows another second. Tenths would cost ten frames a second.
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

    /// The same for both sides, so that the times line up.
    pub fn width(&self) -> u16 {
        MARGIN + cells(&words::time(self.left[0].max(self.left[1])))
    }

    /// At the right of `area`. A time that is running or short stands on a plate.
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

    /// " S 4:07 N 5:00", for a screen that covers the game.
    pub fn in_brief(&self) -> Vec<Message> {
        let labelled = |side: Side| [Tone::Side(side).says(words::initial(side)), self.face(side)];
        Side::BOTH.into_iter().flat_map(labelled).collect()
    }

    fn face(&self, side: Side) -> Message {
        let tone = if self.running == Some(side) { Tone::Strong } else { Tone::Plain };
        tone.says(words::face(self.left[side.index()], self.is_short(side)))
    }
}
