//! Running the clock. The table is told how much time has passed.

use std::time::Duration;

use hus_record::{Clock, TimeControl};
use hus_rules::{Outcome, Side};

use super::{messages::Refusal, state::Table};
use crate::player::{Clocks, Forfeit, MoveAnswer};

impl Table {
    /// Before play starts. A game on a clock is not scored, because a short one weakens a bot.
    pub fn set_clock(&mut self, control: Option<TimeControl>) {
        self.details.clock = control.map(Clock::new);
        if let Some(clock) = &mut self.details.clock {
            clock.fit_to(&self.game);
            self.counts_for_score = false;
        }
    }

    /// Whether there is a clock, and the game is not over.
    pub fn is_timed(&self) -> bool {
        self.details.clock.is_some() && !self.is_over()
    }

    /// Whether any time has been used. Players who come back to such a game need a moment first.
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

    /// South's and North's time as it should be shown, with a program's running down.
    pub fn times_left(&self) -> Option<[Duration; 2]> {
        let mut left = self.details.clock.as_ref()?.left;
        left[self.turn().index()] = left[self.turn().index()].saturating_sub(self.programs.waited);
        Some(left)
    }

    /// Charges `elapsed` to the side to move, whose flag may fall. A program is charged only when it
    /// answers: its answer may be waiting, and a pause or an undo throws its thinking away.
    pub fn pass_time(&mut self, elapsed: Duration) {
        self.count_absence(elapsed);
        if self.awaits_program() && self.running_clock().is_some() {
            self.programs.waited += elapsed;
        } else if self.charge(elapsed) {
            self.lose_on_time().expect("a clock runs only until the game is over");
        }
    }

    /// Charges a program what the table has counted or what it thought, whichever is less: only
    /// the first leaves out animation, and only the second starting up.
    pub(super) fn is_too_late(&mut self, answer: &MoveAnswer) -> bool {
        self.charge(answer.thought.min(self.programs.waited))
            || answer.reply == Err(Forfeit::OutOfTime)
    }

    /// Returns whether the side to move has run out of time.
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
