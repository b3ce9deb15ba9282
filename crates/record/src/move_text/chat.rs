//! Reading a game from a chat log, where each message is like `Ana: A1` and may have a time stamp.

use hus_language::t;

use super::{
    sheet::is_headings,
    tokens::{Token, Tokens, WordContext},
    words::{after_time_stamp, has_move, is_key, is_stamped, starts_with_slip, words_of},
};

/// Whether `line` can be the first line of a chat: a message that has a time stamp, or that starts
/// with a single move.
pub fn begins_with(line: &str) -> bool {
    message(line).is_some_and(|(_, words)| {
        let mut words = words_of(words);
        is_stamped(line)
            || words.next().is_some_and(has_move)
                && words.next().is_none_or(|word| !word.contains(char::is_numeric))
    })
}

/// If `line` is a message, returns its sender and its text. IRC's form `<Ana> A1` is accepted too.
pub fn message(line: &str) -> Option<(&str, &str)> {
    let text = after_time_stamp(line);
    let (sender, words) =
        text.strip_prefix('<').map_or(text.split_once(':'), |text| text.split_once('>'))?;
    // A sender with digits may be a telephone number, but without a time stamp it is taken for a
    // label like "Move 1:" or "Game 2:".
    let is_other = sender.contains(char::is_numeric) || is_key(sender) || is_headings(sender);
    let is_name = (is_stamped(line) || !is_other)
        && !sender.contains(['{', '#', '%', ';'])
        && !has_move(sender);
    is_name.then_some((sender.trim(), words.trim()))
}

/// Tokenises one message. It may be conversation, move text, or a move followed by punctuation and
/// conversation, like "A1, your turn".
pub fn tokens(line: usize, (sender, words): (&str, &str)) -> Vec<Token> {
    let (first, rest) =
        words.split_at(words.find(|c: char| !c.is_alphanumeric()).unwrap_or(words.len()));
    let mut tokens = vec![Token::Mover(format!("{sender}:"))];
    let is_slip = starts_with_slip(first) && rest.is_empty();
    if !has_move(words) && !is_slip {
        return vec![Token::Words(format!("{sender}: {words}"), WordContext::Bracketed)];
    }
    let is_talk = !has_move(rest)
        && !rest.trim_start().starts_with(|c: char| c.is_alphanumeric() || "{#+$'’".contains(c));
    if let Ok(hole) = first.parse()
        && is_talk
        && rest.contains(|c| !"!?. ".contains(c))
    {
        tokens.extend([Token::Move(hole), Token::Note(format!("{sender}: {words}"))]);
        return tokens;
    }
    Tokens::new(line, words).read_all(&mut |_, token| tokens.push(token));
    let is_sentence = |token: &Token| match token {
        Token::Mover(words) => !words.ends_with(':'),
        Token::Words(words, WordContext::AmongMoves) => !starts_with_slip(words),
        _ => false,
    };
    if tokens.iter().any(is_sentence) {
        tokens = vec![Token::Fault(t!(error_hole_in_a_sentence))];
    } else if !has_move(words) {
        tokens.remove(0);
    }
    tokens
}
