//! A pass over TOML text before it is parsed, one `key = value` statement at a time. It limits the
//! text's size and adds missing quotes.

use hus_language::t;
use hus_rules::text::folded;
use toml::de::DeTable;
use toml_parser::{Source, lexer::TokenKind};

use crate::{error::ReadError, tree::MAX_MOVES};

/// The limit on a file's tokens. Parsing takes about a hundred bytes of memory for each token,
/// however short it is.
const MOST_TOKENS: usize = 50_000;
/// The limit on the tokens of the one long list. It allows four for each item: the item, a comma, a
/// comment and a line end.
const MOST_TOKENS_IN_THE_LIST: usize = 4 * MAX_MOVES + 4;

/// One TOML statement: the text up to the first line end that is outside strings and brackets.
#[derive(Default)]
struct Statement<'a> {
    text: &'a str,
    /// The number of tokens, not counting whitespace.
    tokens: usize,
    /// How many of the tokens create inner tables or lists. A list of moves has none.
    nesting_tokens: usize,
    commas: usize,
}

/// Returns `text` with quotes added to unquoted values. Fails if the text has so many tokens that
/// parsing it would be slow. The value of the key `long_list` has a higher limit of its own.
pub fn add_missing_quotes(text: &str, mut long_list: Option<&str>) -> Result<String, ReadError> {
    let has_long_list = long_list.is_some();
    let (mut quoted, mut rest, mut tokens) = (String::with_capacity(text.len()), text, 0);
    while !rest.is_empty() {
        let statement = Statement::first_of(rest);
        rest = &rest[statement.text.len()..];
        match long_list.take_if(|key| statement.sets(key)) {
            Some(_)
                if statement.commas > MAX_MOVES || statement.tokens > MOST_TOKENS_IN_THE_LIST =>
            {
                let message = t!(error_list_too_long, limit = MAX_MOVES);
                return Err(ReadError::new(message));
            }
            Some(_) => tokens += statement.nesting_tokens,
            None => tokens += statement.tokens,
        }
        if tokens > MOST_TOKENS {
            return Err(ReadError::new(match has_long_list {
                true => t!(error_too_many_tokens_in_game, limit = MOST_TOKENS),
                false => t!(error_too_many_tokens, limit = MOST_TOKENS),
            }));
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

        // A statement with an unquoted value ends with its line, even if the value contains a quote
        // or a bracket.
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

    /// Rewrites `key = bare words` or `key = “curly quotes”` with straight quotes. Returns `None`
    /// if the statement is valid TOML already, or would still be invalid.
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

/// If the first line assigns a value that starts with no straight quote or bracket, returns the
/// key, the value and the text after the value.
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
