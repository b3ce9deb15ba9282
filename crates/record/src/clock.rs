//! A game's clock: its time control, and the time that each side has left.

use std::{fmt, ops::RangeInclusive, str::FromStr, time::Duration};

use hus_language::t;
use hus_rules::{Game, Side};

/// The most time that a clock can hold, so that the times of the longest game still fit in a file.
pub(crate) const MOST_TIME: Duration = Duration::from_secs(24 * 3600);
const STARTING_TIME: RangeInclusive<Duration> = Duration::from_millis(60)..=MOST_TIME;
const INCREMENT: RangeInclusive<Duration> = Duration::ZERO..=Duration::from_secs(3600);
/// The bounds on [`TimeControl::short_time`], which is otherwise a tenth of the initial time.
const SHORT: RangeInclusive<Duration> = Duration::from_secs(10)..=Duration::from_secs(60);

/// Written like `5+3`: the minutes that each side starts with, and the seconds added after each
/// move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    pub initial: Duration,
    pub increment: Duration,
}

impl TimeControl {
    pub const fn new(minutes: u64, seconds: u64) -> TimeControl {
        let (initial, increment) =
            (Duration::from_secs(60 * minutes), Duration::from_secs(seconds));
        TimeControl { initial, increment }
    }

    /// Returns the time that each side starts with. If `initial` is zero, as in `0+5`, that is one
    /// increment, for the first move.
    pub fn starting_time(&self) -> Duration {
        if self.initial.is_zero() { self.increment } else { self.initial }
    }

    /// Returns the remaining time at or below which a side is warned that it is short of time.
    pub fn short_time(&self) -> Duration {
        (self.initial / 10).clamp(*SHORT.start(), *SHORT.end())
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}+{}", self.initial.as_millis() as f64 / 60_000.0, seconds(self.increment))
    }
}

impl FromStr for TimeControl {
    type Err = &'static str;

    /// Parses `5+3`, or `5` for no increment.
    fn from_str(text: &str) -> Result<TimeControl, &'static str> {
        let (minutes, increment) = text.split_once('+').unwrap_or((text, "0"));
        let (Some(initial), Some(increment)) = (time(minutes, 60.0), time(increment, 1.0)) else {
            return Err(t!(accepted_clock));
        };
        let control = TimeControl { initial, increment };
        if !STARTING_TIME.contains(&control.starting_time()) || !INCREMENT.contains(&increment) {
            return Err(t!(accepted_clock_range));
        }
        Ok(control)
    }
}

/// Converts `time` to seconds, to the millisecond, as files store it.
pub fn seconds(time: Duration) -> f64 {
    time.as_millis() as f64 / 1000.0
}

/// Parses `text` as a number of units that are each `unit` seconds long, to the millisecond.
pub fn time(text: &str, unit: f64) -> Option<Duration> {
    from_seconds(text.trim().parse::<f64>().ok()? * unit)
}

/// Rounds `seconds` to the millisecond. Returns `None` if it is negative or NaN.
pub(crate) fn from_seconds(seconds: f64) -> Option<Duration> {
    let milliseconds = (seconds * 1000.0).round();
    (milliseconds >= 0.0).then(|| Duration::from_millis(milliseconds as u64))
}

#[derive(Clone, Debug, PartialEq)]
pub struct Clock {
    pub control: TimeControl,
    /// The time that South and North have left in the current position.
    pub left: [Duration; 2],
    /// For each move, the time that its player had left after making it.
    pub after_moves: Vec<Duration>,
    /// How many increments South and North owe for moves that were taken back. See
    /// [`Clock::take_back`].
    pub owed: [u32; 2],
}

impl Clock {
    pub fn new(control: TimeControl) -> Clock {
        Clock { control, left: [control.starting_time(); 2], after_moves: Vec::new(), owed: [0; 2] }
    }

    /// Records that `side` has made a move. The side gains the increment, unless it owes one.
    pub fn press(&mut self, side: Side) {
        let (left, owed) = (&mut self.left[side.index()], &mut self.owed[side.index()]);
        match owed.checked_sub(1) {
            Some(fewer) => *owed = fewer,
            None => *left = (*left + self.control.increment).min(MOST_TIME),
        }
        self.after_moves.push(*left);
    }

    /// Takes back `side`'s last move and subtracts its increment. If that would leave no time, the
    /// side owes the increment instead, so that playing the move again cannot earn it twice.
    pub fn take_back(&mut self, side: Side) {
        let (left, owed) = (&mut self.left[side.index()], &mut self.owed[side.index()]);
        if *left > self.control.increment {
            *left -= self.control.increment;
        } else {
            *owed = owed.saturating_add(1);
        }
        self.after_moves.pop();
    }

    /// Makes `after_moves` hold exactly one time for each move of `game`. A move that had none gets
    /// the time that its side has left.
    pub fn fit_to(&mut self, game: &Game) {
        self.after_moves.truncate(game.moves().len());
        let untimed = &game.moves()[self.after_moves.len()..];
        self.after_moves.extend(untimed.iter().map(|hole| self.left[hole.owner().index()]));
    }

    /// Returns the time that South and North had left after the first `moves` moves of `game`.
    pub fn left_after(&self, game: &Game, moves: usize) -> [Duration; 2] {
        if moves >= self.after_moves.len() {
            return self.left;
        }
        Side::BOTH.map(|side| {
            let last = game.moves()[..moves].iter().rposition(|hole| hole.owner() == side);
            last.map_or(self.control.starting_time(), |index| self.after_moves[index])
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_control_is_read_as_people_type_it_and_written_to_read_the_same() {
        for (text, milliseconds, written) in [
            ("5+3", [300_000, 3000], "5+3"),
            (" 10 ", [600_000, 0], "10+0"),
            ("0+5", [0, 5000], "0+5"),
            ("0.05+0", [3000, 0], "0.05+0"),
            (".5 + 0.25", [30_000, 250], "0.5+0.25"),
        ] {
            let control: TimeControl = text.parse().unwrap();
            assert_eq!(
                [control.initial, control.increment],
                milliseconds.map(Duration::from_millis)
            );
            assert_eq!((control.to_string(), written.parse()), (written.into(), Ok(control)));
        }
    }

    #[test]
    fn anything_else_is_refused() {
        for text in
            ["", "+3", "5+", "0+0", "0", "-5+3", "5+-3", "5+3+1", "nan", "inf", "1e300", "5:00"]
        {
            assert!(text.parse::<TimeControl>().is_err(), "{text}");
        }
    }
}
