//! A TOML text, one `key = value` at a time: measuring it before it is parsed, and mending it.

use hus_rules::text::folded;
use toml::de::DeTable;
use toml_parser::{Source, lexer::TokenKind};

use crate::{error::ReadError, tree::MAX_MOVES};

/// Parsing takes about a hundred bytes for each token, however short it is.
const MOST_TOKENS: usize = 50_000;
/// For each item of the long list: itself, a comma, a comment and a line end.
const MOST_TOKENS_IN_THE_LIST: usize = 4 * MAX_MOVES + 4;

/// Runs to a line end that is outside its strings and brackets.
#[derive(Default)]
struct Statement<'a> {
    text: &'a str,
    /// Spaces are not counted.
    tokens: usize,
    /// Those of the tokens that make tables or inner lists, which no list of moves has.
    nesting_tokens: usize,
    commas: usize,
}

/// `text` with its missing quotes supplied. It is refused if parsing it would be slow: only the
/// value of `long_list` may be long.
pub fn quoted(text: &str, mut long_list: Option<&str>) -> Result<String, ReadError> {
    let apart = long_list.map(|key| format!(", apart from its {key}")).unwrap_or_default();
    let (mut quoted, mut rest, mut tokens) = (String::with_capacity(text.len()), text, 0);
    while !rest.is_empty() {
        let statement = Statement::first_of(rest);
        rest = &rest[statement.text.len()..];
        match long_list.take_if(|key| statement.sets(key)) {
            Some(key)
                if statement.commas > MAX_MOVES || statement.tokens > MOST_TOKENS_IN_THE_LIST =>
            {
                let message = format!("its list is longer than the limit of {MAX_MOVES} {key}");
                return Err(ReadError::new(message));
            }
            Some(_) => tokens += statement.nesting_tokens,
            None => tokens += statement.tokens,
        }
        if tokens > MOST_TOKENS {
            return Err(ReadError::new(format!(
                "it has more than the limit of {MOST_TOKENS} keys, values, signs and lines{apart}"
            )));
        }
        quoted.push_str(statement.with_quotes().as_deref().unwrap_or(statement.text));
    }
    Ok(quoted)
}

pub fn has_comment(text: &str) -> bool {
    Source::new(text).lex().any(|token| token.kind() == TokenKind::Comment)
}

impl Statement<'_> {
    fn first_of(text: &str) -> Statement<'_> {
        use TokenKind::*;

        // Quotes and brackets among unquoted words open nothing.
        let line = text.split_inclusive('\n').next().unwrap_or_default();
        let text = if bare_assignment(line).is_some() { line } else { text };
        let (mut statement, mut depth) = (Statement { text, ..Statement::default() }, 0usize);
        for token in
            Source::new(text).lex().filter(|token| !matches!(token.kind(), Whitespace | Eof))
        {
            statement.tokens += 1;
            if depth > 0
                && matches!(token.kind(), LeftSquareBracket | LeftCurlyBracket | Equals | Dot)
            {
                statement.nesting_tokens += 1;
            }
            match token.kind() {
                LeftSquareBracket | LeftCurlyBracket => depth += 1,
                RightSquareBracket | RightCurlyBracket => depth = depth.saturating_sub(1),
                Comma => statement.commas += 1,
                Newline if depth == 0 => {
                    return Statement { text: &text[..token.span().end()], ..statement };
                }
                _ => {}
            }
        }
        statement
    }

    fn sets(&self, key: &str) -> bool {
        let written =
            self.text.split_once('=').map(|(key, _)| key.trim().trim_matches(['"', '\'']));
        written.is_some_and(|written| folded(written) == key)
    }

    /// `key = bare words` or `key = “curly quotes”` in quotes, if that is what makes it TOML.
    fn with_quotes(&self) -> Option<String> {
        let (key, value, rest) = bare_assignment(self.text)?;
        if DeTable::parse(self.text).is_ok() {
            return None;
        }
        let value = toml::Value::from(value.trim_matches(['“', '”', '„', '‘', '’']));
        let quoted = format!("{} = {value}{rest}", key.replace(' ', "_"));
        DeTable::parse(&quoted).is_ok().then_some(quoted)
    }
}

/// If the first line gives a value without quotes or brackets: its key, the value, and what follows.
fn bare_assignment(text: &str) -> Option<(&str, &str, &str)> {
    let line = text.lines().next().filter(|line| !line.trim_start().starts_with('#'))?;
    let (key, value) = line.split(" #").next()?.split_once('=')?;
    let rest = &text[key.len() + 1 + value.len()..];
    let value = value.trim();
    (!value.is_empty() && !value.starts_with(['"', '\'', '[', '{'])).then_some((
        key.trim(),
        value,
        rest,
    ))
}
