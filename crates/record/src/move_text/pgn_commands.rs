//! The commands that PGN puts in notes for programs to read, like `[%clk 0:05:00]`.

use std::time::Duration;

use itertools::Itertools;

use crate::{
    clock::{self, Clock, MOST_TIME, TimeControl},
    draft::Draft,
    reading::Notice,
};

/// Splits the text `written` between braces into the unescaped note and the commands. If
/// `may_have_commands` is false, the commands stay in the note.
pub fn note_and_commands(written: &str, mut may_have_commands: bool) -> (String, Vec<&str>) {
    let (mut note, mut commands, mut letters) = (String::new(), Vec::new(), written.chars());
    while let Some(letter) = letters.next() {
        let rest = letters.as_str();
        match letter {
            '\\' if rest.starts_with(['\\', '{', '}']) || rest.starts_with("[%") => {
                note.extend(letters.next())
            }
            '[' if may_have_commands && rest.starts_with('%') => match rest[1..].split_once(']') {
                Some((command, after)) => {
                    commands.push(command);
                    letters = after.chars();
                }
                None => (may_have_commands, note) = (false, note + "["),
            },
            _ => note.push(letter),
        }
    }
    (note, commands)
}

/// Parses the time in a command like `clk 0:04:58`.
pub fn time_left(command: &str) -> Option<Duration> {
    let parts: [&str; 3] = command.strip_prefix("clk ")?.split(':').collect_array()?;
    let times = parts
        .into_iter()
        .zip([3600.0, 60.0, 1.0])
        .map(|(part, unit)| Some(clock::time(part, unit)?.min(MOST_TIME)));
    Some(times.sum::<Option<Duration>>()?.min(MOST_TIME))
}

/// Gives `draft` a clock from the `[%clk]` `times`, if every move has one and a `[Clock]` or
/// `[TimeControl]` tag gives the time control. Otherwise any times are dropped with a notice.
pub fn add_clock(draft: &mut Draft, times: Vec<Duration>) {
    let is_control = |(name, _): &(String, String)| name == "TimeControl";
    let tagged = draft
        .details
        .other_tags
        .iter()
        .find(|tag| is_control(tag))
        .and_then(|(_, value)| time_control(value));
    let control = draft.details.clock.as_ref().map(|clock| clock.control).or(tagged);
    match control.filter(|_| times.len() == draft.length) {
        _ if times.is_empty() => {}
        Some(control) => {
            let mut left = [control.starting_time(); 2];
            for (side, &time) in
                [draft.turn().opponent(), draft.turn()].into_iter().zip(times.iter().rev())
            {
                left[side.index()] = time;
            }
            draft.details.other_tags.retain(|tag| !is_control(tag));
            draft.details.clock = Some(Clock { left, after_moves: times, ..Clock::new(control) });
        }
        None => draft.add_notice(Notice::CommandLeftOut("[%clk]".into())),
    }
}

/// Parses a PGN `[TimeControl]` value. PGN gives the initial time in seconds, whereas this program
/// uses minutes.
fn time_control(text: &str) -> Option<TimeControl> {
    let (seconds, increment) = text.split_once('+').unwrap_or((text, "0"));
    format!("{}+{increment}", seconds.parse::<f64>().ok()? / 60.0).parse().ok()
}
