//! Which file in the library is kept in step with a file elsewhere, remembered in `links.toml`.
//!
//! A game's text cannot say this, because a copy of the file would say it too.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use anyhow::Context;

use super::{Home, files};

/// From a file's whole path to the name of the library's file.
type Links = BTreeMap<String, String>;

/// The library's file that was last saved together with `file`.
pub fn find(home: &Home, file: &Path) -> Option<PathBuf> {
    let links: Links = toml::from_slice(&files::read_if_present(&path(home)).ok()??).ok()?;
    Some(home.games().join(Path::new(links.get(&key(file)?)?).file_name()?))
}

pub fn remember(home: &Home, file: &Path, in_library: &Path) -> anyhow::Result<()> {
    let name = in_library.file_name().and_then(|name| name.to_str());
    let (key, name) = key(file).zip(name).context("the path is not text")?;
    files::update(&path(home), |bytes| {
        // Nothing of the user's is in the file, so a damaged one is begun again.
        let mut links: Links = toml::from_slice(bytes).unwrap_or_default();
        links.insert(key, name.into());
        Ok(toml::to_string(&links)?)
    })
}

fn key(file: &Path) -> Option<String> {
    fs::canonicalize(file).ok()?.into_os_string().into_string().ok()
}

fn path(home: &Home) -> PathBuf {
    home.data.join("links.toml")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn format_1_is_added_to_and_a_link_never_leads_out_of_the_library() {
        let folder = tempfile::tempdir().unwrap();
        let (home, file) = (Home::at(folder.path().into()), folder.path().join("mine.toml"));
        let sample = include_str!("../../tests/formats/links-1.toml");
        fs::write(path(&home), sample).and(fs::write(&file, "")).unwrap();
        remember(&home, &file, Path::new("one.toml")).unwrap();
        let text = fs::read_to_string(path(&home)).unwrap();
        assert!(text.contains(sample), "{text}");
        fs::write(path(&home), text.replace("one.toml", "../one.toml")).unwrap();
        assert_eq!(find(&home, &file), Some(home.games().join("one.toml")));
    }
}
