//! Sentences that describe a move and its laps.

use hus_language::{InWords, all_of, t};
use hus_rules::{Hole, IllegalMove, Lap, LapEnd, MoveTrace, NotationError};

use super::names::PlayerName;
use crate::coach::threats::Capture;

const LONGEST_NAME: usize = 20;

/// "4 laps, captures 6 from column 3, ends in B2".
pub fn summary(trace: &MoveTrace) -> String {
    let (laps, last) = (trace.summary.laps, trace.summary.last);
    let capture = Capture::by(trace).map(|capture| (capture.stones, columns(&capture)));
    let summary = match (capture, trace.hit_lap_limit()) {
        (None, false) => t!(move_quiet, laps, last),
        (Some((stones, columns)), false) => t!(move_captures, laps, stones, columns, last),
        (None, true) => t!(move_stopped, laps, last),
        (Some((stones, columns)), true) => t!(move_captures_stopped, laps, stones, columns, last),
    };
    if trace.after.is_lost() { t!(move_wins, summary) } else { summary }
}

/// "column 3", "columns 3 and 5" or "4 columns".
pub fn columns(capture: &Capture) -> String {
    let numbers = capture.columns.iter().map(|column| (column + 1).to_string());
    match capture.columns[..] {
        [column] => t!(columns_one, column = column + 1),
        [_, _] | [_, _, _] => t!(columns_few, list = all_of(numbers)),
        _ => t!(columns_many, count = capture.columns.len()),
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
        t!(preview_whole_move, hole)
    } else {
        t!(preview_lap, hole, number = laps, all)
    }
}

/// "B5: 4 stones", shown in place of the preview when that is off.
pub fn contents(hole: Hole, stones: u32) -> String {
    format!("{hole}: {}", t!(count_stones, stones))
}

/// "Ana played B5: 2 laps, ends in B1".
pub fn played(trace: &MoveTrace, mover: PlayerName) -> String {
    let (hole, summary) = (trace.hole, summary(trace));
    match mover.clipped(LONGEST_NAME) {
        PlayerName::You => t!(move_you_played, hole, summary),
        PlayerName::Named(player) => t!(move_played, player, hole, summary),
    }
}

/// Describes a move of a fair opening. Unlike [`played`], it names the side and not the player.
pub fn dealt(trace: &MoveTrace) -> String {
    t!(move_dealt, side = trace.hole.owner(), hole = trace.hole, summary = summary(trace))
}

/// Describes the lap at `index` while it is still being sown, without saying where it lands.
pub fn lap_begun(trace: &MoveTrace, index: usize) -> String {
    let (Lap { from, stones, .. }, number) = (trace.laps[index], index + 1);
    match index.checked_sub(1).map(|before| trace.laps[before].end) {
        Some(LapEnd::Captures { inner, outer, own: count @ 1.. }) => {
            t!(lap_sowing_lifted, number, stones, taken = inner + outer, from, count)
        }
        Some(LapEnd::Captures { .. }) => {
            t!(lap_sowing_captured, number, stones, column = from.column() + 1)
        }
        _ => t!(lap_sowing, number, stones, from),
    }
}

/// One lap: what is sown, where it lands, and why the move goes on or ends.
pub fn lap(trace: &MoveTrace, index: usize) -> String {
    let (Lap { stones, landing, end, .. }, number) = (trace.laps[index], index + 1);
    match end {
        LapEnd::Rests => t!(lap_ends, number, stones, landing),
        LapEnd::Stopped => t!(lap_stopped, number, stones, landing),
        LapEnd::Relays => {
            t!(lap_goes_on, number, stones, landing, count = trace.laps[index + 1].stones)
        }
        LapEnd::Captures { inner, outer, own } => {
            let holes = all_of(&landing.facing()[..if outer > 0 { 2 } else { 1 }]);
            match (own, inner + outer) {
                (0, taken) => t!(lap_captures, number, stones, landing, taken, holes),
                (count, taken) => {
                    t!(lap_captures_and_lifts, number, stones, landing, taken, holes, count)
                }
            }
        }
    }
}

/// A hole's name, while it is being typed.
pub fn typing(typed: &str) -> String {
    t!(move_typing, hole = typed.to_uppercase()) + "_"
}

pub fn not_a_hole(error: &NotationError) -> String {
    error.in_words() + "."
}

pub fn illegal(why: IllegalMove) -> String {
    why.in_words() + "."
}
