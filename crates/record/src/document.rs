//! A lenient TOML parser for hand-written files. Keys may be in any case, values may lack their
//! quotes, and each field keeps its line number for error messages.

use hus_language::{InWords, all_of, t};
use hus_rules::text::{folded, quoted};
use toml::de::{DeTable, DeValue};

use crate::{ReadError, statements};

/// One key of a TOML file, with its value.
#[derive(Clone)]
pub struct Field {
    pub key: String,
    folded_key: String,
    pub line: usize,
    pub value: Value,
}

/// The number of the line on which a piece of text starts, and that text.
pub type LocatedText = (usize, String);

#[derive(Clone)]
pub enum Value {
    /// A string, number, date or boolean.
    Text(LocatedText),
    List(Vec<LocatedText>),
    Table(Vec<Field>),
    /// A list of lists or tables, which no key of this program takes.
    Nested,
}

/// Parses `text` into its top-level fields, in the order of their lines. The size of the text is
/// limited, and only the value of the key `long_list` has a higher limit.
pub fn parse(text: &str, long_list: Option<&str>) -> Result<Vec<Field>, ReadError> {
    let text = statements::add_missing_quotes(text, long_list)?;
    let lines = Lines::of(&text);
    let table = DeTable::parse(&text).map_err(|error| {
        let complaint = t!(error_not_toml, problem = error.message());
        let line = error.span().map(|span| lines.number(span.start));
        ReadError { line, ..ReadError::new(complaint) }
    })?;
    fields(table.get_ref(), &text, &lines)
}

/// The byte offsets of a text's line ends, for turning an offset into a line number.
struct Lines(Vec<usize>);

impl Lines {
    fn of(text: &str) -> Lines {
        Lines(text.match_indices('\n').map(|(offset, _)| offset).collect())
    }

    fn number(&self, offset: usize) -> usize {
        1 + self.0.partition_point(|&end| end < offset)
    }
}

fn fields(table: &DeTable, source: &str, lines: &Lines) -> Result<Vec<Field>, ReadError> {
    let item = |value: &toml::Spanned<DeValue>| {
        let (line, written) = (lines.number(value.span().start), &source[value.span()]);
        match value.get_ref() {
            // TOML drops a line end that directly follows the opening quotes.
            DeValue::String(text) => {
                (line + usize::from(written.get(3..4) == Some("\n")), text.to_string())
            }
            DeValue::Integer(number) => {
                let value = i64::from_str_radix(number.as_str(), number.radix());
                // A decimal number keeps its digits, since a game's id may start with 0.
                let value = value.ok().filter(|_| number.radix() != 10);
                (line, value.map_or_else(|| number.as_str().to_owned(), |value| value.to_string()))
            }
            _ => (line, written.to_owned()),
        }
    };
    let field = |(key, value): (&toml::Spanned<toml::de::DeString>, &toml::Spanned<DeValue>)| {
        let value = match value.get_ref() {
            DeValue::Table(table) => Value::Table(fields(table, source, lines)?),
            DeValue::Array(items) if items.iter().any(|item| is_nested(item.get_ref())) => {
                Value::Nested
            }
            DeValue::Array(items) => Value::List(items.iter().map(item).collect()),
            _ => Value::Text(item(value)),
        };
        let (line, key) = (lines.number(key.span().start), key.get_ref().to_string());
        Ok(Field { folded_key: folded(&key), key, line, value })
    };
    let mut fields = table.iter().map(field).collect::<Result<Vec<_>, ReadError>>()?;
    fields.sort_by_key(|field| field.line);
    let mut seen = std::collections::HashSet::new();
    match fields.iter().find(|field| !seen.insert(&field.folded_key)) {
        Some(again) => Err(again.error(t!(error_given_twice, key = quoted(&again.key)))),
        None => Ok(fields),
    }
}

fn is_nested(value: &DeValue) -> bool {
    matches!(value, DeValue::Array(_) | DeValue::Table(_))
}

pub fn find<'a>(fields: &'a [Field], key: &str) -> Option<&'a Field> {
    let key = folded(key);
    fields.iter().find(|field| field.folded_key == key)
}

/// Parses the value of `key` with `parse`. Returns `Ok(None)` if the key is missing or blank.
pub fn parsed<T, E: InWords>(
    fields: &[Field],
    key: &str,
    parse: impl Fn(&str) -> Result<T, E>,
) -> Result<Option<T>, ReadError> {
    let Some(field) = find(fields, key) else { return Ok(None) };
    let text = Some(field.text()?).filter(|text| !text.is_empty());
    text.map(parse).transpose().map_err(|error| field.error(error))
}

/// Adds a single value under `key`. If the key already has a value, it becomes a list of all its
/// values.
pub fn add(fields: &mut Vec<Field>, key: &str, item: LocatedText) {
    let Some(field) = fields.iter_mut().find(|field| field.is(key)) else {
        let (line, value) = (item.0, Value::Text(item));
        return fields.push(Field { key: key.into(), folded_key: folded(key), line, value });
    };
    match &mut field.value {
        Value::List(items) => items.push(item),
        Value::Text(first) => field.value = Value::List(vec![std::mem::take(first), item]),
        Value::Table(_) | Value::Nested => {}
    }
}

/// Returns the key in `keys` that `written` is probably a misspelling of, if there is one.
pub fn nearest<'a>(written: &str, keys: &[&'a str]) -> Option<&'a str> {
    let written: String = folded(written).chars().take(64).collect();
    let distance = |key: &str| strsim::damerau_levenshtein(&written, &folded(key));
    let close = |key: &&str| {
        distance(key) <= key.len() / 4 || written.len() > 3 && folded(key).contains(&written)
    };
    keys.iter().copied().filter(close).min_by_key(|key| distance(key))
}

impl Field {
    /// Whether this field's key is `key`, ignoring case and word separators.
    pub fn is(&self, key: &str) -> bool {
        self.folded_key == folded(key)
    }

    pub fn error(&self, message: impl InWords) -> ReadError {
        ReadError::at(self.line, message)
    }

    pub fn text(&self) -> Result<&str, ReadError> {
        match &self.value {
            Value::Text((_, text)) => Ok(text.trim()),
            _ => Err(self.error(t!(error_needs_single_value, key = quoted(&self.key)))),
        }
    }

    /// Returns the items of a list. A single value counts as a list of one item.
    pub fn items(&self) -> Result<&[LocatedText], ReadError> {
        match &self.value {
            Value::Text(item) => Ok(std::slice::from_ref(item)),
            Value::List(items) => Ok(items),
            Value::Nested => Err(self.error(t!(error_nested_list))),
            Value::Table(_) => {
                Err(self.error(t!(error_needs_text_or_list, key = quoted(&self.key))))
            }
        }
    }

    pub fn table(&self) -> Result<&[Field], ReadError> {
        match &self.value {
            Value::Table(fields) => Ok(fields),
            _ => Err(self.error(t!(error_needs_heading, key = quoted(&self.key)))),
        }
    }

    /// Builds the error for a value that `key` does not accept. `accepted` describes the valid
    /// values.
    pub fn bad_value(&self, key: &str, accepted: &str) -> ReadError {
        let text = quoted(self.text().unwrap_or_default());
        self.error(t!(error_bad_value, key, text, accepted))
    }

    /// Builds the error for a key that is not in `keys`, suggesting the nearest one.
    pub fn unknown(&self, keys: &[&str]) -> ReadError {
        let key = quoted(&self.key);
        self.error(match (nearest(&self.key, keys), all_of(keys)) {
            (Some(other_key), list) => t!(error_misspelt_key, key, other_key, list),
            (None, list) => t!(error_unknown_key, key, list),
        })
    }
}

/// Fails if the `format` key is malformed or newer than `known`. Call this before interpreting the
/// other fields, whose meaning a newer format may have changed.
pub fn check_format(fields: &[Field], known: u32) -> Result<(), ReadError> {
    let Some(field) = find(fields, "format") else { return Ok(()) };
    match field.text()?.parse::<u64>() {
        Ok(format) if format > known.into() => {
            Err(field.error(t!(error_newer_format, number = format, highest = known)))
        }
        Ok(1..) => Ok(()),
        _ => Err(field.error(t!(error_bad_format, text = quoted(field.text()?), number = known))),
    }
}
