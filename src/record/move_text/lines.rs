//! Telling what kind of line one is, by its look.

use super::rules_in_words;
use crate::{
    record::date,
    rules::{Hole, Position},
    text::folded,
};

/// The headings of a sheet's columns: those that say who moved and what, and the others.
const MOVE_HEADINGS: [&str; 8] =
    ["move", "moves", "no", "number", "turn", "player", "side", "hole"];
const REMARK_HEADINGS: [&str; 10] = [
    "comment", "comments", "note", "notes", "remark", "remarks", "captured", "captures", "stones",
    "laps",
];

pub fn words_of(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

pub fn starts_with_move(text: &str) -> bool {
    let mut words = words_of(text).take(2).skip_while(|word| word.parse::<u32>().is_ok());
    words.next().is_some_and(|word| word.parse::<Hole>().is_ok())
}

pub fn is_like_a_move(word: &str) -> bool {
    let rest = word.trim_start_matches(|c: char| "abcdABCD".contains(c));
    rest.len() < word.len() && rest.starts_with(|c: char| c.is_ascii_digit())
}

/// A word that is too long to be a mistyped move.
pub fn is_prose(word: &str) -> bool {
    const FEWEST_LETTERS: usize = 3;
    word.chars().filter(|c| c.is_alphabetic()).count() >= FEWEST_LETTERS
}

pub fn clauses(title: &str) -> impl Iterator<Item = &str> {
    title.split([',', ';', ':', '(', ')', '–', '—', '·']).flat_map(|part| part.split(" - "))
}

/// The two names in a title's clause like "Ana v Ben".
pub fn pairing_in(title: &str) -> Option<[&str; 2]> {
    const BETWEEN: [&str; 5] = [" v ", " v. ", " vs ", " vs. ", " versus "];
    clauses(title)
        .find_map(|clause| BETWEEN.into_iter().find_map(|word| clause.split_once(word)))
        .map(Into::into)
}

/// Where a position starts, or what was meant as one: the line's first run of counts that has rows.
pub fn position_in(line: &str) -> Option<usize> {
    const FEWEST_COMMAS: usize = 8;
    if !line.contains('/') || line.matches(',').count() < FEWEST_COMMAS {
        return None;
    }
    let is_in_row = |c: char| c.is_ascii_digit() || c == ',' || c == ' ';
    let row = line[..line.find('/')?].trim_end_matches(is_in_row).len();
    let comma = row + line[row..].find(',')?;
    let start = line[..comma].trim_end_matches(|c: char| c.is_ascii_digit()).len();
    let is_meant = start == 0 || line[start..].parse::<Position>().is_ok();
    is_meant.then_some(start)
}

/// A title is made of words, or is a date or a board's size. Anything that might be an attempt at
/// a move is not one.
pub fn is_title(line: &str) -> bool {
    if words_of(line).any(is_like_a_move) {
        return false;
    }
    let spelt = words_of(line).filter(|word| !word.contains(char::is_numeric));
    let letters: usize = spelt.map(|word| word.chars().count()).filter(|&length| length > 1).sum();
    let is_prose = letters >= 3 || letters == 2 && !line.is_ascii() && line.len() >= 6;
    let after_digits = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_numbered = after_digits != line && after_digits.starts_with(['.', ')', ':', '…']);
    is_prose && !is_numbered
        || date::parse(line).is_ok()
        || rules_in_words::find(line, false).rules.holes.is_some()
}

/// Whether it only names a sheet's columns, or its separator.
pub fn is_headings(line: &str) -> bool {
    let mut words = words_of(line).filter(|word| word.contains(char::is_alphabetic)).map(folded);
    let is_known =
        |word: &str| MOVE_HEADINGS.contains(&word) || ["south", "north", "sep"].contains(&word);
    date::parse(line).is_err() && words.all(|word| is_known(&word))
}

/// If it heads a sheet that has a column for remarks or figures, the moves in each of its rows.
pub fn moves_in_a_row(line: &str) -> Option<usize> {
    let words = Vec::from_iter(words_of(line).map(folded));
    let count =
        |headings: &[&str]| words.iter().filter(|word| headings.contains(&word.as_str())).count();
    let (of_moves, of_remarks) = (count(&MOVE_HEADINGS), count(&REMARK_HEADINGS));
    // The others are the two sides, or their players.
    let others = words.len() - of_moves - of_remarks;
    (of_remarks > 0 && (of_moves > 0 || words.contains(&"south".into())) && words.len() > 2)
        .then_some(if others < 2 { 1 } else { 2 })
}

/// The rest of `text`, after any date and time that a chat has put at the start of its first line.
pub fn after_time_stamp(text: &str) -> &str {
    let is_in_stamp = |c: char| c.is_ascii_digit() || "[]/.,:- ".contains(c);
    let rest = text.trim_start_matches(is_in_stamp);
    let has_time = text.as_bytes()[..text.len() - rest.len()]
        .windows(4)
        .any(|four| four[1] == b':' && [0, 2, 3].iter().all(|&index| four[index].is_ascii_digit()));
    if !has_time {
        return text;
    }
    let after_half_of_day =
        ["am", "pm", "AM", "PM"].into_iter().find_map(|half| rest.strip_prefix(half));
    after_half_of_day
        .filter(|rest| rest.starts_with([']', ' ']))
        .unwrap_or(rest)
        .trim_start_matches([']', '-', ' '])
}
