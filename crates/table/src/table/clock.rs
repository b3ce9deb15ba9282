//! Running the game clock. The table measures no time itself: the caller reports how much has
//! passed.

use std::time::Duration;

use hus_record::{Clock, TimeControl};
use hus_rules::{Outcome, Side};

use super::{messages::Refusal, state::Table};
use crate::player::{Clocks, Forfeit, MoveAnswer};

impl Table {
    /// Sets or removes the clock. Call it before play starts. A game with a clock is not scored,
    /// because a short time limit weakens a bot.
    pub fn set_clock(&mut self, control: Option<TimeControl>) {
        self.details.clock = control.map(Clock::new);
        if let Some(clock) = &mut self.details.clock {
            clock.fit_to(&self.game);
            self.is_scorable = false;
        }
    }

    /// Whether there is a clock, and the game is not over.
    pub fn is_timed(&self) -> bool {
        self.details.clock.is_some() && !self.is_over()
    }

    /// Whether this is an unfinished timed game whose clock has run. Such a game is resumed paused,
    /// to give the players time to get ready.
    pub fn has_used_time(&self) -> bool {
        let is_used = |clock: &Clock| clock.left != [clock.control.starting_time(); 2];
        self.is_timed() && self.details.clock.as_ref().is_some_and(is_used)
    }

    /// The side whose time is running.
    pub fn running_clock(&self) -> Option<Side> {
        let is_stopped = self.is_paused || self.is_sowing || self.is_full();
        (self.is_timed() && !is_stopped).then(|| self.turn())
    }

    pub fn is_sowing(&self) -> bool {
        self.is_sowing
    }

    /// Returns the time left for South and for North, for display. A thinking program's time counts
    /// down here, although it is not charged until the program answers.
    pub fn times_left(&self) -> Option<[Duration; 2]> {
        let mut left = self.details.clock.as_ref()?.left;
        left[self.turn().index()] = left[self.turn().index()].saturating_sub(self.programs.waited);
        Some(left)
    }

    /// Deducts `elapsed` from the clock of the side to move, who loses if it reaches zero. A
    /// program is charged only when its answer is taken, because the answer may already be queued,
    /// and because a pause or an undo discards its thinking.
    pub fn pass_time(&mut self, elapsed: Duration) {
        self.count_absence(elapsed);
        if self.awaits_program() && self.running_clock().is_some() {
            self.programs.waited += elapsed;
        } else if self.charge(elapsed) {
            self.lose_on_time().expect("a clock runs only until the game is over");
        }
    }

    /// Charges a program for its move, and returns whether it has run out of time.
    ///
    /// The charge is the smaller of two measures: the time that the table waited, which excludes
    /// animation, and the reported thinking time, which excludes the program's start-up.
    pub(super) fn is_too_late(&mut self, answer: &MoveAnswer) -> bool {
        self.charge(answer.thought.min(self.programs.waited))
            || answer.reply == Err(Forfeit::OutOfTime)
    }

    /// Deducts `time` from the running clock, if any, and returns whether that clock is at zero.
    fn charge(&mut self, time: Duration) -> bool {
        let Some(left) = self.movers_time() else { return false };
        *left = left.saturating_sub(time);
        left.is_zero()
    }

    pub(super) fn lose_on_time(&mut self) -> Result<(), Refusal> {
        if let Some(left) = self.movers_time() {
            *left = Duration::ZERO;
        }
        self.end(Outcome::Time(self.turn().opponent()))
    }

    pub(super) fn press_clock(&mut self, side: Side) {
        if let Some(clock) = &mut self.details.clock {
            clock.press(side);
        }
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
