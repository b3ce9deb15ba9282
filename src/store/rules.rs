//! Choosing the rules from command-line flags and rules files, and reading games under those rules.

use std::path::{Path, PathBuf};

use anyhow::Context;
use hus_language::t;
use hus_record::{ReadError, Reading, rules_file::WrittenRules};
use hus_rules::{Adjustments, Rules};

use super::{Home, files};
use crate::errors::InFull;

const FILE_NAME: &str = "rules.toml";

/// Returns the rules from a rules file, with `flags` overriding it. The file is the `named` one, or
/// else `rules.toml` in the current folder, or else in the user's configuration folder. If `flags`
/// select a variant, only a `named` file is read.
pub fn find(home: &Home, named: Option<&Path>, flags: Adjustments) -> anyhow::Result<Rules> {
    let Some((path, bytes)) = rules_file(home, named, flags.variant.is_none())? else {
        return Ok(flags.rules()?);
    };
    let written = WrittenRules::parse(&bytes).with_context(|| files::shown(&path))?;
    let rules = written.rules(flags);
    if let (Err(_), Err(flags_alone)) = (&rules, flags.rules())
        && written.rules(Adjustments::default()).is_ok()
    {
        return Err(flags_alone.into());
    }
    rules.with_context(|| files::shown(&path))
}

/// Like [`find`], for a move list that has `stated` some rules itself. The flags and a `named` file
/// override the stated rules, which in turn override a `rules.toml` that was found by searching.
pub fn for_list(
    home: &Home,
    named: Option<&Path>,
    flags: Adjustments,
    stated: Adjustments,
) -> anyhow::Result<Rules> {
    let Some((path, bytes)) = rules_file(home, named, false)? else {
        return find(home, None, flags.over(stated));
    };
    // Check the flags and the file on their own first, so that an error names the flag or the line
    // that caused it.
    find(home, named, flags)?;
    let written = WrittenRules::parse(&bytes).with_context(|| files::shown(&path))?;
    Ok(flags.over(written.adjustments).over(stated).rules()?)
}

/// Reads a game when there are no command-line flags for the rules. A `rules.toml` supplies any
/// that the text does not state.
pub fn read_record(home: &Home, bytes: &[u8]) -> Result<Reading, ReadError> {
    Reading::of(bytes, None, &mut |stated| {
        find(home, None, stated).map_err(|error| ReadError::new(error.in_full()))
    })
}

/// Reads the file at `path` with [`read_record`]. Also returns the file's bytes.
pub fn read_file(home: &Home, path: &Path) -> Result<(Reading, Vec<u8>), ReadError> {
    let bytes = files::refuse_dangling_link(path).and_then(|()| files::read_if_present(path));
    let bytes = bytes.map_err(ReadError::new)?;
    let bytes = bytes.ok_or_else(|| ReadError::new(t!(file_gone)))?;
    Ok((read_record(home, &bytes)?, bytes))
}

fn rules_file(
    home: &Home,
    named: Option<&Path>,
    search: bool,
) -> anyhow::Result<Option<(PathBuf, Vec<u8>)>> {
    let unreadable = |path: &Path| t!(file_cannot_read, path = files::shown(path));
    if let Some(path) = named {
        return Ok(Some((path.into(), files::read(path).with_context(|| unreadable(path))?)));
    }
    for path in [FILE_NAME.into(), home.config.join(FILE_NAME)].into_iter().filter(|_| search) {
        if let Some(bytes) = files::read_if_present(&path).with_context(|| unreadable(&path))? {
            return Ok(Some((path, bytes)));
        }
    }
    Ok(None)
}
