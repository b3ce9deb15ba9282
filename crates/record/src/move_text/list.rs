//! Reading a text that is not a saved game, line by line. Each line is classified as part of a
//! sheet, a chat message, free text or move text.

use hus_rules::text::folded;

use super::{
    chat,
    games::{Games, ParsedGame},
    header,
    sheet::{self, Form, Sheet},
    tag,
    tokens::{Token, Tokens},
    words::{has_move, has_time_of_day, is_like_a_move, is_prose, is_stamped, starts_with_move},
};
use crate::{error::ReadError, result::leading_score, source::LINE_SEPARATORS};

/// Parses all the games in `text`, and returns at least one. A game whose header has an error is
/// returned as that error.
pub fn games(text: &str) -> Result<Vec<Result<ParsedGame, ReadError>>, ReadError> {
    let text = text.replace(LINE_SEPARATORS, "\n");
    let has_notes = text.contains('}');
    let (mut tokens, mut games) = (Tokens::new(1, &text), Games::default());
    let (mut is_chat, mut sheet, mut titled_line) = (false, None::<Sheet>, 0);
    while !tokens.rest.is_empty() && games.check_limits().is_ok() {
        tokens.take_while(|c| c == ' ' || c == '>');
        let (number, is_above_moves) = (tokens.line, games.is_empty());
        if let Some(tag) = tokens.tag() {
            games.take(number, tag);
            sheet = None;
            continue;
        }
        let line = tokens.rest.lines().next().unwrap_or_default();
        let (words, comment) = split_at_comment(line);
        is_chat |= is_above_moves && chat::begins_with(line);
        // Words above a line that starts a message belong to the previous message, so they are not
        // the title of a new game.
        let is_sender = has_time_of_day(line) && !has_move(line) && !line.contains(": ");
        if !is_above_moves && (is_sender || is_chat && is_stamped(line)) {
            games.give_waiting_to_last_game();
        }
        if line.is_empty() {
            games.end_paragraph();
            tokens.skip_line();
        } else if is_chat && let Some(message) = chat::message(line) {
            chat::tokens(number, message).into_iter().for_each(|token| games.take(number, token));
            tokens.skip_line();
        } else if let Some(form) = Form::at_start_of(tokens.rest) {
            // The labels may also be the headings of the moves below.
            sheet = Sheet::at_start_of(tokens.rest);
            tokens.skip(form.length);
            form.lines.into_iter().for_each(|line| games.take(tokens.line, Token::Line(line)));
            tokens.skip_line();
        } else if sheet.as_ref().is_none_or(|sheet| sheet.has_moves)
            && let Some(found) = Sheet::at_start_of(tokens.rest)
        {
            let sheet = sheet.insert(found);
            if games.is_position_waiting() {
                sheet.keep_order();
            }
            if let Some(names) = sheet.players.take() {
                games.take(number, Token::Players(names));
            }
            tokens.skip_line();
        } else if let Some(sheet) = sheet.as_mut().filter(|sheet| sheet.has_row(line)) {
            sheet.read_rows(&mut tokens, &mut |line, token| games.take(line, token));
        } else if line != "=" && line.chars().all(|c| "-=_,;| \t".contains(c)) {
            games.take(number, Token::Divider);
            tokens.skip_line();
        } else if titled_line != number
            && let Some(title) = title_before_moves(words, is_above_moves)
        {
            games.take(number, Token::Line(title.into()));
            tokens.skip(title.len() + 1);
            titled_line = number;
        } else if is_words(words, has_notes) && (is_above_moves || leading_score(line).is_none()) {
            // A spreadsheet pads a short row with empty cells.
            let words = words.trim_end_matches([',', ';', ' ', '\t']).to_owned();
            // Some chats put the sender and the time on a line above each message.
            games.take(
                number,
                if is_sender && !is_above_moves { Token::Note(words) } else { Token::Line(words) },
            );
            comment.into_iter().for_each(|words| games.take(number, Token::Note(words.into())));
            tokens.skip_line();
        } else {
            tokens.read_line(&mut |line, token| games.take(line, token));
        }
    }
    games.finish()
}

/// Splits `line` into its words and any comment after `#`. A `#` before a digit does not start a
/// comment, as in "Game #3".
fn split_at_comment(line: &str) -> (&str, Option<&str>) {
    match line.split_once('#') {
        Some((words, comment)) if !comment.starts_with(char::is_numeric) => (words, Some(comment)),
        _ => (line, None),
    }
}

/// Whether `line` is free text, such as a title or a `key: value` line, and not move text. It may
/// mention a hole only after `Title:` or `Event:`.
fn is_words(line: &str, has_notes: bool) -> bool {
    let is_title =
        |(key, value)| ["title", "event"].contains(&&*folded(key)) && !starts_with_move(value);
    if line.split_once(':').is_some_and(is_title) {
        return true;
    } else if has_move(line) {
        return false;
    }
    let after_digits = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_numbered =
        after_digits != line && after_digits.starts_with(['.', ')', ':', '…']) && !is_stamped(line);
    let is_note = line.starts_with([';', '%']) && !line.ends_with(';')
        || has_notes
            && line.contains('{')
            && !(line.starts_with(char::is_alphabetic) && line.contains('}'));
    !is_note && (is_prose(line) && !is_numbered || header::is_made_of_figures(line))
}

/// Returns the title in a line like "Friday's game: A1 C1". Below an earlier game, the words count
/// as a title only if a tag or "1." follows them.
fn title_before_moves(line: &str, is_above_moves: bool) -> Option<&str> {
    let pieces = line[..line.find(": [").map_or(line.len(), |colon| colon + 1)]
        .split_inclusive(|c: char| !c.is_alphanumeric());
    let before_moves = pieces.take_while(|piece| !is_like_a_move(piece)).map(str::len).sum();
    let (words, _) = line[..before_moves].rsplit_once(':')?;
    let rest = line[words.len() + 1..].trim_start();
    let begins_game = tag::read(rest).is_some()
        || starts_with_move(rest) && (is_above_moves || rest.starts_with("1."));
    // "South:" and "Move 1:" are labels for the move, and not titles.
    let is_label = sheet::is_headings(words.trim_end_matches(char::is_numeric));
    (begins_game && is_words(words, true) && !is_label).then_some(words)
}
