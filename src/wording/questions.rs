//! Answers to questions about the board, for someone using a screen reader. They are short, and put
//! the most important facts first.

use std::collections::BTreeSet;

use hus_rules::{Hole, MoveTrace, Position, ROW_NAMES, Rules, Side, text::listed};
use hus_table::coach::{
    principles::{Preview, Principle},
    threats::Capture,
};
use itertools::Itertools;

use super::{
    coach::{counts_after, threat_after},
    game::about_rules,
    moves::{self, columns},
    numbers::counted,
    screens::about,
};

/// If at most this many holes of a row have stones, only those holes are listed.
const FEW_HOLES: usize = 2;
/// A long row is read out in parts of this many holes, so that the listener does not lose count.
const HOLES_IN_A_PART: usize = 8;
const MOST_LAPS_TOLD: usize = 20;
/// A sentence of the page of rules, and what replaces it in a game without and with the lift.
const OWN_STONES_IN_ANY_GAME: &str =
    "Your own stones stay where you landed, unless you play with the lift.";
const OWN_STONES_STAY: &str = "Your own stones stay where you landed.";
const OWN_STONES_ARE_LIFTED: &str = "Lift your own stones where you landed, and sow them too.";

/// The words for the numbers 0 to 16, indexed by their value.
pub const NUMBERS: [&str; 17] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen",
];
pub const NO_MOVE_YET: &str = "No move has been played yet.";

pub fn board(position: &Position) -> String {
    Side::BOTH.map(|side| rows_of(position, side)).join("\n")
}

/// "South. Row A: … Row B: …".
pub fn rows_of(position: &Position, side: Side) -> String {
    let first = 2 * side.index();
    format!("{side}. {} {}", row(position, first), row(position, first + 1))
}

/// Describes one row, starting at column 1. `row` is an index from 0.
pub fn row(position: &Position, row: usize) -> String {
    let holes = Vec::from_iter((0..position.holes()).map(|column| Hole::at(row, column)));
    let used = Vec::from_iter(holes.iter().copied().filter(|&hole| position.stones(hole) > 0));
    let counts = Vec::from_iter(holes.iter().map(|&hole| position.stones(hole)));
    let told = match counts.iter().all_equal_value() {
        Ok(0) => "empty".into(),
        Ok(stones) => format!("{stones} in every hole"),
        Err(_) if used.len() <= FEW_HOLES => with_stones(position, used),
        Err(_) => counts.chunks(HOLES_IN_A_PART).enumerate().map(part_of_a_row).join(". "),
    };
    format!("Row {}: {told}.", ROW_NAMES[row])
}

fn part_of_a_row((index, counts): (usize, &[u32])) -> String {
    let between_pauses = if counts.len() == 6 { 3 } else { 4 };
    let counts = counts.chunks(between_pauses).map(|few| few.iter().join(", ")).join("; ");
    if index == 0 {
        counts
    } else {
        format!("From column {}: {counts}", 1 + index * HOLES_IN_A_PART)
    }
}

/// "3 in A1 and 2 in B5".
fn with_stones(position: &Position, holes: impl IntoIterator<Item = Hole>) -> String {
    listed(holes.into_iter().map(|hole| format!("{} in {hole}", position.stones(hole))), "and")
}

/// Lists the holes with stones in one column. `column` is an index from 0.
pub fn column(position: &Position, column: usize) -> String {
    let holes = (0..4).map(|row| Hole::at(row, column));
    let used = Vec::from_iter(holes.filter(|&hole| position.stones(hole) > 0));
    let told = if used.is_empty() { "empty".into() } else { with_stones(position, used) };
    format!("Column {}: {told}.", column + 1)
}

pub fn hole(position: &Position, hole: Hole) -> String {
    match position.stones(hole) {
        0 => format!("{hole} is empty."),
        stones => format!("{} in {hole}.", counted(stones, "stone")),
    }
}

pub fn playable(position: &Position) -> String {
    if position.is_lost() {
        return no_move();
    }
    format!("Playable: {}.", with_stones(position, position.legal_moves()))
}

fn no_move() -> String {
    "No hole is playable.".into()
}

pub fn score(position: &Position) -> String {
    let [south, north] = Side::BOTH.map(|side| position.total(side));
    format!("South has {}, and North {north}.", counted(south, "stone"))
}

/// Returns the rules as text. `in_full` adds the other variants and the house rules.
pub fn rules(rules: &Rules, in_full: bool) -> String {
    let (board, variant) = (rules.variant().title(), about_rules(rules));
    let text = if in_full {
        about::RULES
    } else {
        about::RULES.split("# Variants").next().unwrap_or_default()
    };
    // The text allows for any game, so make it exact for this one.
    let own_stones =
        if rules.lift_with_capture() { OWN_STONES_ARE_LIFTED } else { OWN_STONES_STAY };
    let text = text.replacen("usually anticlockwise", &rules.direction().to_string(), 1).replacen(
        OWN_STONES_IN_ANY_GAME,
        own_stones,
        1,
    );
    let these = format!("This game is {board}, with {} columns.", rules.holes());
    format!("{}\n{these} {variant}", without_headings(&text))
}

pub fn story() -> String {
    without_headings(about::STORY)
}

fn without_headings(text: &str) -> String {
    text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).join("\n")
}

pub fn laps(trace: &MoveTrace) -> String {
    let (all, told) = (trace.laps.len(), trace.laps.len().min(MOST_LAPS_TOLD));
    let rest = (all > told).then(|| format!("And {} after that", counted(all - told, "lap")));
    (0..told).map(|lap| moves::lap(trace, lap)).chain(rest).join("\n")
}

pub fn preview(trace: &MoveTrace) -> String {
    format!("{}\n{}", laps(trace), moves::preview(trace))
}

/// The mover's rows, as the move would leave them.
pub fn rows_after(trace: &MoveTrace) -> String {
    format!("After {}: {}", trace.hole, rows_of(&trace.after, trace.hole.owner()))
}

/// Lists the capturing moves, biggest first. `with_replies` adds what each lets the opponent do.
pub fn captures(previews: &[Preview], with_replies: bool) -> String {
    let capturing = previews.iter().filter(|preview| preview.trace.summary.captured > 0);
    let sorted =
        capturing.sorted_by_key(|preview| std::cmp::Reverse(preview.trace.summary.captured));
    let lines = sorted.map(|preview| in_brief(preview, with_replies)).join("\n");
    if lines.is_empty() { "No capture is on offer.".into() } else { lines }
}

/// Describes every legal move. If `with_replies` is set, captures and wins come first, and the
/// other moves are grouped by how much they let the opponent capture.
pub fn every_move(previews: &[Preview], with_replies: bool) -> String {
    if previews.is_empty() {
        return no_move();
    } else if !with_replies {
        return previews.iter().map(|preview| moves::preview(&preview.trace)).join("\n");
    }
    let is_quiet =
        |preview: &&Preview| preview.trace.summary.captured == 0 && !preview.trace.after.is_lost();
    let (quiet, others): (Vec<_>, Vec<_>) = previews.iter().partition(is_quiet);
    let cost = |preview: &&Preview| -preview.points(Principle::Guard);
    let groups = quiet.into_iter().sorted_by_key(cost).chunk_by(cost);
    let together = groups.into_iter().map(|(_, group)| {
        let group = Vec::from_iter(group);
        let holes = listed(group.iter().map(|preview| preview.trace.hole), "and");
        match &group[0].reply {
            None => format!("Safe: {holes}."),
            Some(reply) if reply.wins => format!("Losing the game: {holes}."),
            Some(reply) => format!("Giving up {}: {holes}.", reply.stones()),
        }
    });
    others.into_iter().map(|preview| in_brief(preview, true)).chain(together).join("\n")
}

pub fn aims_and_counts(preview: &Preview) -> String {
    format!("{}\n{}", aims(preview), counts_after(preview))
}

fn aims(preview: &Preview) -> String {
    let aims = Vec::from_iter(preview.aims().map(|[hole, landing]| format!("{hole} at {landing}")));
    let told = if aims.is_empty() { "nothing".into() } else { listed(aims, "and") };
    format!("Aimed after {}: {told}.", preview.trace.hole)
}

/// "A3 takes 5 from column 4, and gives up 2."
fn in_brief(preview: &Preview, with_reply: bool) -> String {
    let hole = preview.trace.hole;
    let takes = Capture::by(&preview.trace)
        .map(|capture| format!("takes {} from {}", capture.stones, columns(&capture)));
    let then = match &preview.reply {
        _ if preview.trace.after.is_lost() => Some("wins".into()),
        _ if !with_reply => None,
        None => Some("is safe".into()),
        Some(reply) if reply.wins => Some("loses the game".into()),
        Some(reply) => Some(format!("gives up {}", reply.stones())),
    };
    format!("{hole} {}.", takes.into_iter().chain(then).join(", and "))
}

pub fn threats_after(preview: &Preview) -> String {
    [threat_after(preview)].into_iter().chain(in_danger(&preview.endangered)).join("\n")
}

/// Lists the columns of `holes`, which are the holes that could be captured. Returns `None` if
/// there are none.
pub fn in_danger(holes: &BTreeSet<Hole>) -> Option<String> {
    let numbers = Vec::from_iter(holes.iter().map(|hole| hole.column() + 1).sorted().dedup());
    let noun = if numbers.len() == 1 { "column" } else { "columns" };
    (!numbers.is_empty()).then(|| format!("In danger: {noun} {}.", listed(numbers, "and")))
}
