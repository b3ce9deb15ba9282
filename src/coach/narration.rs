//! Moves in words.

use crate::{
    rules::{Lap, LapEnd, Story},
    text::{clipped, counted, listed},
};

/// "4 laps, captures 6 from column 3, ends in B2".
pub fn summary(story: &Story) -> String {
    let laps = counted(story.summary.laps, "lap");
    let captures = captures(story).map(|captures| format!(", {captures}")).unwrap_or_default();
    let end = if story.hit_lap_limit() { "stopped by the lap limit in" } else { "ends in" };
    let wins = if story.after.is_lost() { ", and wins" } else { "" };
    format!("{laps}{captures}, {end} {}{wins}", story.summary.last)
}

/// "Ana played B5: 2 laps, ends in B1".
pub fn played(story: &Story, mover: &str) -> String {
    format!("{} played {}: {}", clipped(mover, 20), story.hole, summary(story))
}

/// "captures 6 from column 3", if the move captures.
pub fn captures(story: &Story) -> Option<String> {
    let columns: Vec<usize> = story.captures().map(|hole| hole.column() + 1).collect();
    let from = match columns[..] {
        [] => return None,
        [column] => format!("column {column}"),
        [_, _] | [_, _, _] => format!("columns {}", listed(&columns, "and")),
        _ => counted(columns.len(), "column"),
    };
    Some(format!("captures {} from {from}", story.summary.captured))
}

/// A lap whose last stone has yet to fall.
pub fn lap_begun(story: &Story, index: usize) -> String {
    let Lap { from, stones, .. } = story.laps[index];
    let source = match index.checked_sub(1).map(|before| story.laps[before].end) {
        Some(LapEnd::Captures { .. }) => format!("captured in column {}", from.column() + 1),
        _ => format!("from {from}"),
    };
    format!("Lap {}: sowing {} {source}", index + 1, counted(stones, "stone"))
}

/// One lap: what is sown, where it lands, and why the move goes on or ends.
pub fn lap(story: &Story, index: usize) -> String {
    let Lap { stones, landing, end, .. } = story.laps[index];
    let then = match end {
        LapEnd::Rests => "which was empty: the move ends".into(),
        LapEnd::Stopped => "where the lap limit stops the move".into(),
        LapEnd::Relays => format!("which had stones: lift all {}", story.laps[index + 1].stones),
        LapEnd::Captures { inner, outer } => {
            let [front, back] = landing.facing();
            let holes = if outer > 0 { format!("{front} and {back}") } else { front.to_string() };
            format!("which had stones: capture {} from {holes}", inner + outer)
        }
    };
    format!("Lap {}: {} to {landing}, {then}", index + 1, counted(stones, "stone"))
}
