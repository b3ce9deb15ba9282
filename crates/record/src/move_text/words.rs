//! Telling moves, keys and time stamps from other words.

use hus_rules::{Hole, RuleKey, text::folded};

use crate::{keys, result::leading_score};

/// The keys that may be written as `key: value`, besides those for the rules and the start
/// position. They are in the form that [`folded`] returns.
const KEYS: [&str; 14] = [
    "rules",
    "board",
    "event",
    "title",
    "date",
    "result",
    "winner",
    "ending",
    "white",
    "black",
    "south",
    "north",
    "southplayer",
    "northplayer",
];

pub fn is_key(words: &str) -> bool {
    KEYS.contains(&folded(words).as_str())
        || RuleKey::named(words).is_some()
        || is_lift_key(words)
        || keys::is_for_start(words)
}

/// Whether `key` is a short name for `lift_with_capture`.
pub fn is_lift_key(key: &str) -> bool {
    ["lift", "withlift", "withthelift"].contains(&&*folded(key))
}

pub fn is_player_key(key: &str) -> bool {
    ["south", "north", "white", "black"].contains(&&*folded(key.trim_end_matches(':')))
}

pub fn words_of(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

pub fn holes_in(text: &str) -> impl Iterator<Item = Hole> {
    words_of(text).filter(|word| is_like_a_move(word)).filter_map(|word| word.parse().ok())
}

/// Whether `word` starts with a row's letter and a digit, whether or not any board has such a hole.
pub fn is_like_a_move(word: &str) -> bool {
    let rest = word.trim_start_matches(|c: char| "abcdABCD".contains(c));
    rest.len() < word.len() && rest.starts_with(|c: char| c.is_ascii_digit())
}

pub fn has_move(text: &str) -> bool {
    words_of(text).any(is_like_a_move)
}

/// Whether `text` starts with a move, or with a move number and then a move.
pub fn starts_with_move(text: &str) -> bool {
    let mut words = words_of(text).take(2).skip_while(|word| word.parse::<u32>().is_ok());
    words.next().is_some_and(is_like_a_move)
}

/// Whether the first word may be a mistyped move, like `E5`, `5B` or `Cl`.
pub fn starts_with_slip(text: &str) -> bool {
    let word = words_of(text).next().unwrap_or_default();
    matches!(
        word.as_bytes(),
        [b'A'..=b'D' | b'a'..=b'd', b'l' | b'I' | b'O']
            | [b'A'..=b'Z' | b'a'..=b'z', b'0'..=b'9', ..]
            | [b'0'..=b'9', b'A'..=b'D' | b'a'..=b'd']
    )
}

/// Whether `text` has too many letters to be a mistyped move, or has an emoji and no digit. Letters
/// are counted in bytes, because scripts with multi-byte characters need fewer of them for a word.
pub fn is_prose(text: &str) -> bool {
    let spelt = |word: &&str| word.len() > 1 && !word.contains(char::is_numeric);
    let is_emoji = |sign| matches!(sign, '\u{2600}'..='\u{27bf}' | '\u{1f300}'..='\u{1faff}');
    words_of(text).filter(spelt).take(2).map(str::len).sum::<usize>() >= 3
        || text.contains(is_emoji) && !text.contains(char::is_numeric)
}

pub fn has_time_of_day(text: &str) -> bool {
    let is_time = |four: &[u8]| matches!(four, [b'0'..=b'9', b':', b'0'..=b'5', b'0'..=b'9']);
    text.as_bytes().windows(4).any(is_time)
}

pub fn is_stamped(line: &str) -> bool {
    after_time_stamp(line).len() < line.len()
}

/// Returns `text` without any date and time that a chat program put at the start of its first line.
pub fn after_time_stamp(text: &str) -> &str {
    let is_in_stamp = |c: char| c.is_ascii_digit() || "[]/.,:- \u{200e}".contains(c);
    let rest = text.trim_start_matches(is_in_stamp);
    if !has_time_of_day(&text[..text.len() - rest.len()]) || leading_score(text).is_some() {
        return text;
    }
    let halves = ["am", "pm", "AM", "PM", "a.m.", "p.m."];
    let after_half_of_day = halves.into_iter().find_map(|half| rest.strip_prefix(half));
    after_half_of_day
        .filter(|rest| rest.starts_with([']', ' ']))
        .unwrap_or(rest)
        .trim_start_matches([']', '-', ' '])
}
