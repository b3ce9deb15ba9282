//! Running the clock. A front end says how much time has passed, and so what is charged.

use std::time::Duration;

use super::{
    messages::{Event, Refusal},
    state::Session,
};
use crate::{
    game::Outcome,
    player::{Clocks, Forfeit, MoveAnswer},
    record::{Clock, TimeControl},
    rules::Side,
};

impl Session {
    /// Before play starts.
    pub fn set_clock(&mut self, control: Option<TimeControl>) {
        self.details.clock = control.map(Clock::new);
        if let Some(clock) = &mut self.details.clock {
            clock.fit_to(&self.game);
        }
    }

    /// Whether there is a clock, and the game is not over.
    pub fn is_timed(&self) -> bool {
        self.details.clock.is_some() && !self.is_over()
    }

    /// Whether any time has been used. Players who come back to such a game need a moment first.
    pub fn has_used_time(&self) -> bool {
        let is_used = |clock: &Clock| clock.left != [clock.control.initial; 2];
        self.is_timed() && self.details.clock.as_ref().is_some_and(is_used)
    }

    /// The side whose time is running.
    pub fn running_clock(&self) -> Option<Side> {
        (self.is_timed() && !self.is_paused && !self.is_full()).then(|| self.turn())
    }

    /// Charges `elapsed` to the side to move. A person's flag may fall; a program's only when it
    /// answers, since its answer may be waiting.
    pub fn pass_time(&mut self, elapsed: Duration) -> Vec<Event> {
        let Some(left) = self.movers_time() else { return Vec::new() };
        *left = left.saturating_sub(elapsed);
        if !left.is_zero() || self.is_program(self.turn()) {
            return Vec::new();
        }
        let events = self.lose_on_time().expect("a clock runs only until the game is over");
        self.with_consequences(events)
    }

    /// Settles a program's time. It is charged what the front end has counted or what it thought,
    /// whichever is less: only the first leaves out animation, and only the second starting up.
    pub(super) fn is_too_late(&mut self, answer: &MoveAnswer) -> bool {
        let Some(left) = self.movers_time() else { return false };
        *left = answer.time_left.unwrap_or_default().max(*left);
        left.is_zero() || answer.reply == Err(Forfeit::OutOfTime)
    }

    pub(super) fn lose_on_time(&mut self) -> Result<Vec<Event>, Refusal> {
        if let Some(left) = self.movers_time() {
            *left = Duration::ZERO;
        }
        self.end(Outcome::Time(self.turn().opponent()))
    }

    pub(super) fn clocks(&self) -> Option<Clocks> {
        let clock = self.details.clock.as_ref()?;
        Some(Clocks { left: clock.left, increment: clock.control.increment })
    }

    fn movers_time(&mut self) -> Option<&mut Duration> {
        let side = self.running_clock()?;
        Some(&mut self.details.clock.as_mut()?.left[side.index()])
    }
}
