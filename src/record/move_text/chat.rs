//! A game played by messages, each like `Ana: A1` and perhaps with a time stamp.

use super::{
    header::is_key,
    sheet::is_headings,
    tokens::{Place, Token, Tokens},
    words::{has_move, holes_in, is_prose, starts_with_slip, words_of},
};
use crate::record::reading::Notice;

/// A chat begins with a message that has a time stamp, or that starts with a single move.
pub fn begins_with(line: &str) -> bool {
    message(line).is_some_and(|(_, words)| {
        let mut words = words_of(words);
        is_stamped(line)
            || words.next().is_some_and(has_move)
                && words.next().is_none_or(|word| !word.contains(char::is_numeric))
    })
}

pub fn is_stamped(line: &str) -> bool {
    after_time_stamp(line).len() < line.len()
}

/// The sender and the words, if the line is a message.
pub fn message(line: &str) -> Option<(&str, &str)> {
    let (sender, words) = after_time_stamp(line).split_once(':')?;
    // Only a stamp tells a sender's telephone number from "Move 1:" or "Game 2:".
    let is_other = sender.contains(char::is_numeric) || is_key(sender) || is_headings(sender);
    let is_name = (is_stamped(line) || !is_other)
        && !sender.contains(['{', '#', '%', ';'])
        && !has_move(sender);
    is_name.then_some((sender.trim(), words.trim()))
}

/// Every hole in a message is a move, and a message that says more is also kept as a note.
pub fn tokens(line: usize, (sender, words): (&str, &str)) -> Vec<Token> {
    let whole = format!("{sender}: {words}");
    if !has_move(words) {
        let is_slip = starts_with_slip(words) && words_of(words).count() == 1;
        let (words, place) =
            if is_slip { (words.into(), Place::AmongMoves) } else { (whole, Place::Aside) };
        return vec![Token::Words(words, place)];
    }
    let mut tokens = vec![Token::Mover(format!("{sender}:"))];
    let (mut is_move_text, mut open_brackets) = (true, 0);
    Tokens::new(line, words).read_all(&mut |_, token| {
        match &token {
            Token::Open => open_brackets += 1,
            Token::Close => open_brackets -= 1,
            Token::Mover(name) => is_move_text &= name.ends_with(':'),
            Token::Words(_, Place::Apart | Place::AmongMoves) | Token::Fault(_) => {
                is_move_text = false
            }
            _ => {}
        }
        tokens.push(token);
    });
    if is_move_text && open_brackets == 0 {
        return tokens;
    }
    tokens.truncate(1);
    tokens.extend(holes_in(words).map(Token::Move));
    if tokens.len() == 1 {
        return vec![Token::Words(words.into(), Place::AmongMoves)];
    }
    tokens.push(Token::Note(whole));
    tokens.extend(is_prose(words).then_some(Token::Notice(Notice::MoveInSentence { line })));
    tokens
}

/// The rest of `text`, after any date and time that a chat has put at the start of its first line.
pub fn after_time_stamp(text: &str) -> &str {
    let is_in_stamp = |c: char| c.is_ascii_digit() || "[]/.,:- \u{200e}".contains(c);
    let stamp = &text[..text.len() - text.trim_start_matches(is_in_stamp).len()];
    let is_time = |four: &[u8]| matches!(four, [b'0'..=b'9', b':', b'0'..=b'5', b'0'..=b'9']);
    if !stamp.as_bytes().windows(4).any(is_time) {
        return text;
    }
    let rest = &text[stamp.len()..];
    let halves = ["am", "pm", "AM", "PM", "a.m.", "p.m."];
    let after_half_of_day = halves.into_iter().find_map(|half| rest.strip_prefix(half));
    after_half_of_day
        .filter(|rest| rest.starts_with([']', ' ']))
        .unwrap_or(rest)
        .trim_start_matches([']', '-', ' '])
}
