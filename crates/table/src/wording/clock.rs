//! Times, and sentences about the game clock.

use std::time::Duration;

use hus_record::{Details, TimeControl, seconds};
use hus_rules::Side;

use super::{names::PlayerName, numbers::counted};

pub const OFF: &str = "off";
/// Shown in place of "to move" when the player is short of time.
pub const HURRY: &str = "hurry";
pub const NO_CLOCK: &str = "This game has no clock.";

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
pub fn initial(side: Side) -> &'static str {
    match side {
        Side::South => " S ",
        Side::North => " N ",
    }
}

/// Appends the time that the player had `left` after a move to `told`, the move's description.
pub fn after_move(told: &str, left: Duration) -> String {
    format!("{told} ({} left)", time(left))
}

/// "Clock: Ana 4:07, Ben 0:09 and short of time.", if there is a clock.
pub fn both_times(details: &Details) -> Option<String> {
    let clock = details.clock.as_ref()?;
    let [south, north] = Side::BOTH.map(|side| {
        let (who, left) = (PlayerName::of(details, side), clock.left[side.index()]);
        let told = format!("{} {}", who.mid_sentence(), time(left));
        if left <= clock.control.short_time() { format!("{told} and short of time") } else { told }
    });
    Some(format!("Clock: {south}, {north}."))
}

/// Explains the chosen time control, in the New game form.
pub fn about(control: Option<TimeControl>) -> String {
    let Some(TimeControl { initial, increment }) = control else {
        return "Take as long as you like. For a time not listed: hus play --clock 15+10".into();
    };
    let minutes = counted(initial.as_secs() as usize / 60, "minute");
    format!(
        "{minutes} each, and {} s more for each move. Whoever runs out loses.",
        seconds(increment)
    )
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
