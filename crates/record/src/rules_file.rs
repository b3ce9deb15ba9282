//! Rules, from a rules file or the `[rules]` of a record.

use hus_rules::{Adjustments, RuleKey, Rules};

use crate::{
    ReadError,
    document::{self, Field},
    source,
};

/// Adjustments, and the line on which each was written.
pub struct WrittenRules {
    pub adjustments: Adjustments,
    lines: Vec<(RuleKey, usize)>,
}

impl WrittenRules {
    /// Reads a rules file, whose keys may also stand under `[rules]` as in a record.
    pub fn parse(bytes: &[u8]) -> Result<WrittenRules, ReadError> {
        match &document::parse(&source::decode(bytes)?, None)?[..] {
            [only] if only.is("rules") => WrittenRules::from_fields(only.table()?),
            fields => WrittenRules::from_fields(fields),
        }
    }

    pub fn from_fields(fields: &[Field]) -> Result<WrittenRules, ReadError> {
        let mut written = WrittenRules { adjustments: Adjustments::default(), lines: Vec::new() };
        for field in fields {
            let unknown = || field.unknown(&Vec::from_iter(RuleKey::all().map(RuleKey::name)));
            let key = RuleKey::named(&field.key).ok_or_else(unknown)?;
            written.adjustments.set(key, field.text()?).map_err(|error| field.error(error))?;
            written.lines.push((key, field.line));
        }
        Ok(written)
    }

    /// The rules with `overrides` on top. A value out of range is blamed on its line.
    pub fn rules(&self, overrides: Adjustments) -> Result<Rules, ReadError> {
        overrides.over(self.adjustments).rules().map_err(|error| {
            let line = self.lines.iter().find(|(key, _)| *key == error.key).map(|&(_, line)| line);
            ReadError { line, ..ReadError::new(error) }
        })
    }
}
