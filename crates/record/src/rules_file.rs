//! Reading rules from a rules file, or from the `[rules]` table of a saved game.

use hus_rules::{Adjustments, RuleKey, Rules};

use crate::{
    ReadError,
    document::{self, Field},
    source,
};

/// The rule settings in a file, with the line on which each was written.
pub struct WrittenRules {
    pub adjustments: Adjustments,
    lines: Vec<(RuleKey, usize)>,
}

impl WrittenRules {
    /// Parses a rules file. Its keys may be at the top level, or under `[rules]` as in a saved
    /// game.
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

    /// Returns these rules with `overrides` applied on top. The error for a value that is out of
    /// range gives the line on which its key was written.
    pub fn rules(&self, overrides: Adjustments) -> Result<Rules, ReadError> {
        overrides.over(self.adjustments).rules().map_err(|error| {
            let line = self.lines.iter().find(|(key, _)| *key == error.key).map(|&(_, line)| line);
            ReadError { line, ..ReadError::new(error) }
        })
    }
}
