//! Sentences that describe a move and its laps.

use hus_rules::{Hole, IllegalMove, Lap, LapEnd, MoveTrace, NotationError, text::listed};

use super::{names::PlayerName, numbers::counted};
use crate::coach::threats::Capture;

const LONGEST_NAME: usize = 20;

/// "4 laps, captures 6 from column 3, ends in B2".
pub fn summary(trace: &MoveTrace) -> String {
    let mut items = vec![counted(trace.summary.laps, "lap")];
    if let Some(capture) = Capture::by(trace) {
        items.push(format!("captures {} from {}", capture.stones, columns(&capture)));
    }
    let last = trace.summary.last;
    items.push(if trace.hit_lap_limit() {
        format!("stopped by the lap limit in {last}")
    } else {
        format!("ends in {last}")
    });
    if trace.after.is_lost() {
        items.push("and wins".into());
    }
    items.join(", ")
}

/// "column 3", "columns 3 and 5" or "4 columns".
pub fn columns(capture: &Capture) -> String {
    let numbers = capture.columns.iter().map(|column| column + 1);
    match capture.columns[..] {
        [column] => format!("column {}", column + 1),
        [_, _] | [_, _, _] => format!("columns {}", listed(numbers, "and")),
        _ => counted(capture.columns.len(), "column"),
    }
}

/// "B5: 2 laps, ends in B1".
pub fn preview(trace: &MoveTrace) -> String {
    format!("{}: {}", trace.hole, summary(trace))
}

/// The caption for a preview that shows the board after `laps` laps of the move.
pub fn preview_of_lap(trace: &MoveTrace, laps: usize) -> String {
    let (hole, all) = (trace.hole, trace.laps.len());
    if laps == all {
        format!("Preview of {hole}: the board after the whole move. Esc goes back.")
    } else {
        format!("Preview of {hole}: the board as lap {laps} of {all} lands. Esc goes back.")
    }
}

/// "B5: 4 stones", shown in place of the preview when that is off.
pub fn contents(hole: Hole, stones: u32) -> String {
    format!("{hole}: {}", counted(stones, "stone"))
}

/// "Ana played B5: 2 laps, ends in B1".
pub fn played(trace: &MoveTrace, mover: PlayerName) -> String {
    format!("{} played {}: {}", mover.clipped(LONGEST_NAME), trace.hole, summary(trace))
}

/// Describes a move of a fair opening. Unlike [`played`], it names the side and not the player.
pub fn dealt(trace: &MoveTrace) -> String {
    format!("Opening: {} played {}: {}", trace.hole.owner(), trace.hole, summary(trace))
}

/// Describes the lap at `index` while it is still being sown, without saying where it lands.
pub fn lap_begun(trace: &MoveTrace, index: usize) -> String {
    let Lap { from, stones, .. } = trace.laps[index];
    let (number, stones) = (index + 1, counted(stones, "stone"));
    match index.checked_sub(1).map(|before| trace.laps[before].end) {
        Some(LapEnd::Captures { inner, outer, own: own @ 1.. }) => {
            format!(
                "Lap {number}: sowing {stones}: the {} captured, and {from}'s {own}",
                inner + outer
            )
        }
        Some(LapEnd::Captures { .. }) => {
            format!("Lap {number}: sowing {stones} captured in column {}", from.column() + 1)
        }
        _ => format!("Lap {number}: sowing {stones} from {from}"),
    }
}

/// One lap: what is sown, where it lands, and why the move goes on or ends.
pub fn lap(trace: &MoveTrace, index: usize) -> String {
    let Lap { stones, landing, end, .. } = trace.laps[index];
    let (number, stones) = (index + 1, counted(stones, "stone"));
    let [front, back] = landing.facing();
    match end {
        LapEnd::Rests => {
            format!("Lap {number}: {stones} to {landing}, which was empty: the move ends")
        }
        LapEnd::Stopped => {
            format!("Lap {number}: {stones} to {landing}, where the lap limit stops the move")
        }
        LapEnd::Relays => {
            let lifted = trace.laps[index + 1].stones;
            format!("Lap {number}: {stones} to {landing}, which had stones: lift all {lifted}")
        }
        LapEnd::Captures { inner, outer, own } => {
            let holes = if outer > 0 { listed([front, back], "and") } else { front.to_string() };
            let capture = format!("capture {} from {holes}", inner + outer);
            match own {
                0 => format!("Lap {number}: {stones} to {landing}, which had stones: {capture}"),
                _ => format!(
                    "Lap {number}: {stones} to {landing}: {capture}, and lift {landing}'s {own} too"
                ),
            }
        }
    }
}

pub fn in_the_hand(stones: u32) -> String {
    format!("In the hand: {}", counted(stones, "stone"))
}

/// A hole's name, while it is being typed.
pub fn typing(typed: &str) -> String {
    format!("Hole: {}_", typed.to_uppercase())
}

/// The hole that is being pointed at or typed, as the answer to a question.
pub fn answer(hole: &str) -> String {
    format!("Move the cursor to your answer, or type it: {}", hole.to_uppercase())
}

pub fn not_a_hole(error: &NotationError) -> String {
    format!("{error}.")
}

pub fn illegal(why: IllegalMove) -> String {
    format!("{why}.")
}

pub const HOW_TO_MOVE: &str = "Sow any hole of yours that holds two stones or more.";
