//! Finding a game's message in a piece of a chat.

use itertools::Itertools;

use crate::rules::Hole;

/// If `text` is a piece of a chat about one game, this is its last message without the words around
/// it. Any other text is returned whole.
pub(crate) fn last_message_in(text: &str) -> &str {
    let ids = text.split("[Id").skip(1).map(|rest| rest.split(']').next().map(str::trim));
    let (before, last) = text.split_at(text.rfind("[Variant").unwrap_or(0));
    let follows_a_tag = before.trim_end().ends_with("\"]");
    if ids.dedup().count() != 1 || !last.contains("[Id") || follows_a_tag {
        return text;
    }
    let tags_end = ["\"]", "”]"].iter().filter_map(|end| Some(last.rfind(end)? + end.len())).max();
    match tags_end.map(|end| last.split_at(end)) {
        Some((tags, rest)) if !has_notes_or_side_lines(rest) => {
            &last[..tags.len() + moves_in(rest).len()]
        }
        _ => last,
    }
}

fn has_notes_or_side_lines(text: &str) -> bool {
    text.contains('{') || text.split('(').skip(1).any(|inside| inside.starts_with(char::is_numeric))
}

/// The start of `text`, up to the first word that is no move number, move or result. Whatever follows
/// a number is meant as a move, and is kept so that a slip in it is reported.
fn moves_in(text: &str) -> &str {
    let (mut length, mut follows_a_number) = (0, false);
    for piece in text.split_inclusive(char::is_whitespace) {
        let word = piece.trim().trim_start_matches('>');
        let after_number = word.split_once('.').filter(|(number, _)| number.parse::<u32>().is_ok());
        let is_hole = word.trim_end_matches([',', '.', '!']).parse::<Hole>().is_ok();
        let is_result = ["1-0", "0-1", "1/2-1/2"].contains(&word);
        if !word.is_empty() {
            if !(follows_a_number || after_number.is_some() || is_hole || is_result) {
                break;
            }
            follows_a_number = after_number.is_some_and(|(_, rest)| rest.is_empty());
        }
        length += piece.len();
    }
    &text[..length]
}
