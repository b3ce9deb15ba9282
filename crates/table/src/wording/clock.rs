//! Times, and sentences about the game clock.

use std::time::Duration;

use hus_language::t;
use hus_record::{Details, TimeControl, seconds};
use hus_rules::Side;

use super::names::PlayerName;

/// "4:07" or "1:30:00". The time is rounded up, so that 0:00 appears only once it has run out.
pub fn time(left: Duration) -> String {
    let all = left.as_secs() + u64::from(left.subsec_nanos() > 0);
    match (all / 3600, all / 60 % 60, all % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// Formats a clock's time, with "!" in front if it is short, because not everyone can see the
/// warning colour.
pub fn face(left: Duration, is_short: bool) -> String {
    format!("{}{}", if is_short { "!" } else { "" }, time(left))
}

/// The label before a side's time, padded with a space on each side.
pub fn initial(side: Side) -> String {
    let initial = match side {
        Side::South => t!(clock_south),
        Side::North => t!(clock_north),
    };
    format!(" {initial} ")
}

/// Appends the time that the player had `left` after a move to `told`, the move's description.
pub fn after_move(told: &str, left: Duration) -> String {
    t!(clock_after_move, description = told, time = time(left))
}

/// "Clock: Ana 4:07, Ben 0:09 and short of time.", if there is a clock.
pub fn both_times(details: &Details) -> Option<String> {
    let clock = details.clock.as_ref()?;
    let [first, second] = Side::BOTH.map(|side| {
        let left = clock.left[side.index()];
        match (PlayerName::of(details, side), time(left), left <= clock.control.short_time()) {
            (PlayerName::You, time, false) => t!(clock_time_you, time),
            (PlayerName::You, time, true) => t!(clock_time_you_short, time),
            (PlayerName::Named(player), time, false) => t!(clock_time, player, time),
            (PlayerName::Named(player), time, true) => t!(clock_time_short, player, time),
        }
    });
    Some(t!(clock_both_times, first, second))
}

/// Explains the chosen time control, in the New game form.
pub fn about(control: Option<TimeControl>) -> String {
    let Some(TimeControl { initial, increment }) = control else {
        return t!(clock_off_about).into();
    };
    t!(clock_about, minutes = initial.as_secs() / 60, seconds = seconds(increment))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_is_rounded_up() {
        let shown =
            [0, 1, 1000, 59_001, 247_000, 5_400_000].map(|ms| time(Duration::from_millis(ms)));
        assert_eq!(shown, ["0:00", "0:01", "0:01", "1:00", "4:07", "1:30:00"]);
    }
}
