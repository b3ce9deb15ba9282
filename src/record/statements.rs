//! A TOML text, one `key = value` at a time: measuring it before it is parsed, and mending it.

use std::iter;

use toml::de::DeTable;
use toml_parser::{Source, lexer::TokenKind};

use super::{error::ReadError, move_list::MAX_MOVES};
use crate::text::folded;

/// Parsing takes about a hundred bytes for each token, however short it is.
const MOST_TOKENS: usize = 50_000;
/// For each item of the long list: itself, a comma, a comment and a line end.
const MOST_TOKENS_IN_THE_LIST: usize = 4 * MAX_MOVES + 4;

/// Runs to a line end that is outside its strings and brackets.
struct Statement<'a> {
    text: &'a str,
    /// Spaces are not counted.
    tokens: usize,
    commas: usize,
}

fn statements(text: &str) -> impl Iterator<Item = Statement<'_>> {
    let (mut lexer, mut start) = (Source::new(text).lex(), 0);
    iter::from_fn(move || {
        let (mut tokens, mut commas, mut depth, mut previous) = (0, 0, 0usize, TokenKind::Newline);
        for token in lexer.by_ref().filter(|token| token.kind() != TokenKind::Whitespace) {
            match token.kind() {
                // A bracket in the middle of unquoted words opens nothing.
                TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket
                    if depth > 0 || previous == TokenKind::Equals =>
                {
                    depth += 1
                }
                TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => {
                    depth = depth.saturating_sub(1)
                }
                TokenKind::Comma => commas += 1,
                _ => {}
            }
            (tokens, previous) = (tokens + 1, token.kind());
            if previous == TokenKind::Eof || previous == TokenKind::Newline && depth == 0 {
                let end = token.span().end();
                let text = &text[std::mem::replace(&mut start, end)..end];
                return Some(Statement { text, tokens, commas });
            }
        }
        None
    })
}

impl Statement<'_> {
    fn sets(&self, key: &str) -> bool {
        let written =
            self.text.split_once('=').map(|(key, _)| key.trim().trim_matches(['"', '\'']));
        written.is_some_and(|written| folded(written) == key)
    }

    /// With quotes put round `key = bare words` and `key = “curly quotes”`, if that makes it TOML.
    fn mended(&self) -> Option<String> {
        let line = self.text.lines().next().filter(|line| !line.trim_start().starts_with('#'))?;
        let (key, rest) = line.split_once('=')?;
        let (value, comment) = rest.split_at(rest.find(" #").unwrap_or(rest.len()));
        let value = value.trim();
        let is_bare = !value.is_empty() && !value.starts_with(['"', '\'', '[', '{']);
        if !is_bare || DeTable::parse(line).is_ok() {
            return None;
        }
        let value = toml::Value::from(value.trim_matches(['“', '”', '„', '‘', '’']));
        let key = key.trim().replace(' ', "_");
        let mended = format!("{key} = {value}{comment}{}", &self.text[line.len()..]);
        DeTable::parse(&mended).is_ok().then_some(mended)
    }
}

/// `text` with its missing quotes supplied. It is refused if parsing it would be slow: only the
/// value of `long_list` may be long.
pub fn mended(text: &str, long_list: Option<&str>) -> Result<String, ReadError> {
    let (mut tokens, mut tokens_in_list) = (0, 0);
    let mut mended = String::with_capacity(text.len());
    for statement in statements(text) {
        match long_list.filter(|key| statement.sets(key)) {
            Some(key) => {
                tokens_in_list += statement.tokens;
                if statement.commas > MAX_MOVES || tokens_in_list > MOST_TOKENS_IN_THE_LIST {
                    let message = format!("its list is longer than the limit of {MAX_MOVES} {key}");
                    return Err(ReadError::new(message));
                }
            }
            None => tokens += statement.tokens,
        }
        if tokens > MOST_TOKENS {
            let apart = long_list.map(|key| format!(", apart from its {key}")).unwrap_or_default();
            return Err(ReadError::new(format!(
                "it has more than the limit of {MOST_TOKENS} keys, values, signs and lines{apart}"
            )));
        }
        mended.push_str(statement.mended().as_deref().unwrap_or(statement.text));
    }
    Ok(mended)
}
