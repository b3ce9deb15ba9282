//! Answers to questions about the board, for someone using a screen reader. They are short, and put
//! the most important facts first.

use std::collections::BTreeSet;

use hus_language::{InWords, all_of, t};
use hus_rules::{Hole, MoveTrace, Position, ROW_NAMES, Rules, Side};
use hus_table::coach::{
    principles::{Preview, Principle},
    threats::Capture,
};
use itertools::Itertools;

use super::{
    coach::{counts_after, threat_after},
    game::about_rules,
    moves::{self, columns},
    pages,
};

/// If at most this many holes of a row have stones, only those holes are listed.
const FEW_HOLES: usize = 2;
/// A long row is read out in parts of this many holes, so that the listener does not lose count.
const HOLES_IN_A_PART: usize = 8;
const MOST_LAPS_TOLD: usize = 20;

/// The words for the numbers 0 to 16, indexed by their value. Like all that is typed, they are English.
pub const NUMBERS: [&str; 17] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen",
];

pub fn board(position: &Position) -> String {
    Side::BOTH.map(|side| rows_of(position, side)).join("\n")
}

/// "South. Row A: … Row B: …".
pub fn rows_of(position: &Position, side: Side) -> String {
    let first = 2 * side.index();
    format!("{}. {} {}", side.in_words(), row(position, first), row(position, first + 1))
}

/// Describes one row, starting at column 1. `row` is an index from 0.
pub fn row(position: &Position, row: usize) -> String {
    let holes = Vec::from_iter((0..position.holes()).map(|column| Hole::at(row, column)));
    let used = Vec::from_iter(holes.iter().copied().filter(|&hole| position.stones(hole) > 0));
    let counts = Vec::from_iter(holes.iter().map(|&hole| position.stones(hole)));
    let told = match counts.iter().all_equal_value() {
        Ok(0) => t!(answer_empty).into(),
        Ok(&stones) => t!(answer_in_every_hole, stones),
        Err(_) if used.len() <= FEW_HOLES => with_stones(position, used),
        Err(_) => counts.chunks(HOLES_IN_A_PART).enumerate().map(part_of_a_row).join(". "),
    };
    t!(answer_row, row = ROW_NAMES[row], contents = told)
}

fn part_of_a_row((index, counts): (usize, &[u32])) -> String {
    let between_pauses = if counts.len() == 6 { 3 } else { 4 };
    let counts = counts.chunks(between_pauses).map(|few| few.iter().join(", ")).join("; ");
    if index == 0 {
        counts
    } else {
        t!(answer_from_column, column = 1 + index * HOLES_IN_A_PART, list = counts)
    }
}

/// "3 in A1 and 2 in B5".
fn with_stones(position: &Position, holes: impl IntoIterator<Item = Hole>) -> String {
    all_of(holes.into_iter().map(|hole| t!(answer_stones_in, stones = position.stones(hole), hole)))
}

/// Lists the holes with stones in one column. `column` is an index from 0.
pub fn column(position: &Position, column: usize) -> String {
    let holes = (0..4).map(|row| Hole::at(row, column));
    let used = Vec::from_iter(holes.filter(|&hole| position.stones(hole) > 0));
    let told = if used.is_empty() { t!(answer_empty).into() } else { with_stones(position, used) };
    t!(answer_column, column = column + 1, contents = told)
}

pub fn hole(position: &Position, hole: Hole) -> String {
    match position.stones(hole) {
        0 => t!(answer_hole_empty, hole),
        stones => t!(answer_hole, stones, hole),
    }
}

pub fn playable(position: &Position) -> String {
    if position.is_lost() {
        return no_move();
    }
    t!(answer_playable, list = with_stones(position, position.legal_moves()))
}

fn no_move() -> String {
    t!(answer_nothing_playable).into()
}

pub fn score(position: &Position) -> String {
    let [south, north] = Side::BOTH.map(|side| position.total(side));
    t!(answer_score, stones = south, count = north)
}

/// Returns the rules as text. `in_full` adds the other variants and the house rules.
pub fn rules(rules: &Rules, in_full: bool) -> String {
    let more = if in_full { Vec::from(pages::variants()) } else { Vec::new() };
    let these = t!(answer_this_game, title = rules.variant(), count = rules.holes());
    let text = pages::without_headings(pages::rules(Some(rules)).into_iter().chain(more));
    format!("{text}\n{these} {}", about_rules(rules))
}

pub fn laps(trace: &MoveTrace) -> String {
    let (all, told) = (trace.laps.len(), trace.laps.len().min(MOST_LAPS_TOLD));
    let rest = (all > told).then(|| t!(answer_more_laps, laps = all - told));
    (0..told).map(|lap| moves::lap(trace, lap)).chain(rest).join("\n")
}

pub fn preview(trace: &MoveTrace) -> String {
    format!("{}\n{}", laps(trace), moves::preview(trace))
}

/// The mover's rows, as the move would leave them.
pub fn rows_after(trace: &MoveTrace) -> String {
    t!(
        answer_rows_after,
        hole = trace.hole,
        description = rows_of(&trace.after, trace.hole.owner())
    )
}

/// Lists the capturing moves, biggest first. `with_replies` adds what each lets the opponent do.
pub fn captures(previews: &[Preview], with_replies: bool) -> String {
    let capturing = previews.iter().filter(|preview| preview.trace.summary.captured > 0);
    let sorted =
        capturing.sorted_by_key(|preview| std::cmp::Reverse(preview.trace.summary.captured));
    let lines = sorted.map(|preview| in_brief(preview, with_replies)).join("\n");
    if lines.is_empty() { t!(answer_no_capture).into() } else { lines }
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
        let holes = all_of(group.iter().map(|preview| preview.trace.hole));
        match &group[0].reply {
            None => t!(answer_safe, holes),
            Some(reply) if reply.wins => t!(answer_losing, holes),
            Some(reply) => t!(answer_giving_up, stones = reply.stones(), holes),
        }
    });
    others.into_iter().map(|preview| in_brief(preview, true)).chain(together).join("\n")
}

pub fn aims_and_counts(preview: &Preview) -> String {
    format!("{}\n{}", aims(preview), counts_after(preview))
}

fn aims(preview: &Preview) -> String {
    let aims = Vec::from_iter(preview.aims().map(|[hole, landing]| t!(answer_aim, hole, landing)));
    let hole = preview.trace.hole;
    if aims.is_empty() {
        t!(answer_nothing_aimed, hole)
    } else {
        t!(answer_aimed, hole, list = all_of(aims))
    }
}

/// "A3 takes 5 from column 4, and gives up 2."
fn in_brief(preview: &Preview, with_reply: bool) -> String {
    let hole = preview.trace.hole;
    // A move that captures nothing is listed only if it wins.
    let Some(capture) = Capture::by(&preview.trace) else { return t!(answer_wins, hole) };
    let (stones, columns) = (capture.stones, columns(&capture));
    match &preview.reply {
        _ if preview.trace.after.is_lost() => t!(answer_takes_and_wins, hole, stones, columns),
        _ if !with_reply => t!(answer_takes, hole, stones, columns),
        None => t!(answer_takes_safely, hole, stones, columns),
        Some(reply) if reply.wins => t!(answer_takes_and_loses, hole, stones, columns),
        Some(reply) => t!(answer_takes_and_gives, hole, stones, columns, given = reply.stones()),
    }
}

pub fn threats_after(preview: &Preview) -> String {
    [threat_after(preview)].into_iter().chain(in_danger(&preview.endangered)).join("\n")
}

/// Lists the columns of `holes`, which are the holes that could be captured. Returns `None` if
/// there are none.
pub fn in_danger(holes: &BTreeSet<Hole>) -> Option<String> {
    let numbers = holes.iter().map(|hole| hole.column() + 1).sorted().dedup();
    let numbers = Vec::from_iter(numbers.map(|number| number.to_string()));
    let (count, list) = (numbers.len(), all_of(numbers));
    (count > 0).then(|| t!(answer_in_danger, count, list))
}
