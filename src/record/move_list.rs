//! Moves as people list them: numbered or not, with any separators, comments and a title.

use super::{
    date,
    error::{ReadError, TITLE_ADVICE},
};
use crate::{
    game::Game,
    rules::{Hole, RuleKey},
};

pub const MAX_MOVES: usize = 1_000_000;

/// Splits the title, if there is one, from the moves. Returns the line on which they start too.
pub fn split_title(text: &str) -> Result<(Option<&str>, usize, &str), ReadError> {
    let (mut title, mut rest) = (None, text);
    for (number, line) in (1..).zip(text.split_inclusive('\n')) {
        let content = without_comment(line).trim();
        if let Some((key, _)) = content.split_once(':')
            && RuleKey::named(key).is_some()
        {
            return Err(ReadError::at(
                number,
                "a list of moves cannot set the rules: give them as flags, like --holes 12",
            ));
        }
        if content.contains(char::is_alphanumeric) {
            if !is_title(content) {
                return Ok((title, number, rest));
            }
            title = title.or(Some(content));
        }
        rest = &rest[line.len()..];
    }
    Err(ReadError::new("there are no moves in it: a game is a list like \"B5 C4 A3\""))
}

/// A title is made of words, or is a date. Anything that might be an attempt at a move is not one.
fn is_title(line: &str) -> bool {
    let words: Vec<&str> =
        line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let like_a_move = |word: &&str| {
        let rest = word.trim_start_matches(|c: char| "abcdABCD".contains(c));
        rest.len() < word.len() && rest.starts_with(|c: char| c.is_ascii_digit())
    };
    let spelt = |word: &str| word.chars().all(|c| !c.is_numeric()).then(|| word.chars().count());
    let letters: usize =
        words.iter().filter_map(|word| spelt(word)).filter(|&length| length > 1).sum();
    let is_date = date::parse(line).is_ok();
    let is_numbered = tokens(line).next().is_some_and(|first| without_number(first) != first);
    let is_prose = letters >= 3 || letters == 2 && !line.is_ascii() && line.len() >= 6;
    is_date || is_prose && !is_numbered && !words.iter().any(like_a_move)
}

fn without_comment(line: &str) -> &str {
    line.split('#').next().unwrap_or_default()
}

fn tokens(line: &str) -> impl Iterator<Item = &str> + Clone {
    let parts = line.split(|c: char| c.is_whitespace() || ",;|\"'“”‘’，；".contains(c));
    parts.filter(|token| !matches!(*token, "" | "-" | "*" | "•" | "..." | "…"))
}

/// `1.b5` is `b5`, and `12...` is nothing.
fn without_number(token: &str) -> &str {
    let rest = token.trim_start_matches(|c: char| c.is_ascii_digit());
    let after_mark = rest.trim_start_matches(['.', ')', ':', '…']);
    if rest.len() < token.len() && after_mark.len() < rest.len() { after_mark } else { token }
}

/// Plays the moves in `text`, which starts on `first_line`, as far as they are legal.
pub fn play(game: &mut Game, first_line: usize, text: &str) -> Result<(), ReadError> {
    for (line, content) in (first_line..).zip(text.lines()) {
        let mut tokens = tokens(without_comment(content)).peekable();
        // A bare number might be a move that lost its letter, unless it counts the line's moves.
        let played = game.moves().len();
        let counts = |token: &&str| {
            token.parse().is_ok_and(|n: usize| n == played + 1 || n == played / 2 + 1)
        };
        if tokens.clone().nth(1).is_some() {
            tokens.next_if(|token| counts(token) || token.eq_ignore_ascii_case("moves:"));
        }
        for token in tokens.map(without_number).filter(|token| !token.is_empty()) {
            let number = game.moves().len() + 1;
            if number > MAX_MOVES {
                return Err(ReadError::at(
                    line,
                    format!("the game is longer than the limit of {MAX_MOVES} moves"),
                ));
            }
            let hole: Hole = token.trim_end_matches(['.', '!', '?']).parse().map_err(|error| {
                let advice = if number == 1 { TITLE_ADVICE } else { "" };
                ReadError::at(line, format!("move {number}: {error}{advice}"))
            })?;
            game.play(hole).map_err(|error| {
                ReadError::at(
                    line,
                    format!("move {number} ({hole}) is illegal in {}: {error}", game.rules()),
                )
            })?;
        }
    }
    Ok(())
}
