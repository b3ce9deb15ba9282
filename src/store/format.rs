//! The kinds of file that hold a game, and finding such files in a folder.

use std::{fs, path::Path};

use hus_engine::{Interrupted, Stop};

/// A file format that a game can be written in. `Display` gives its file extension.
#[derive(Clone, Copy, Debug, PartialEq, strum::Display, strum::EnumString, strum::VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Format {
    Toml,
    Txt,
    Pgn,
    #[strum(to_string = "html", serialize = "htm")]
    Html,
    Svg,
}

impl Format {
    pub fn of(path: &Path) -> Option<Format> {
        path.extension()?.to_str()?.parse().ok()
    }

    /// Returns the format to write to `path`, which is a saved game if the extension is unknown.
    pub fn for_name(path: &Path) -> Format {
        Format::of(path).unwrap_or(Format::Toml)
    }

    /// Whether the program can reopen a file of this format as the single game that was written to
    /// it.
    pub fn reads_back(self) -> bool {
        matches!(self, Format::Toml | Format::Txt)
    }
}

const GAME_ENDINGS: [&str; 5] = ["toml", "txt", "csv", "tsv", "pgn"];

/// Lists the files in `folder` that have a game's extension, then its subfolders with `/` after
/// their names, and then `../`. Hidden entries are left out.
pub fn names_in(folder: &Path, stop: &Stop) -> Result<Vec<String>, Interrupted> {
    let (mut games, mut folders) = (Vec::new(), Vec::new());
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        stop.check()?;
        let (path, name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
        let ending = path.extension().unwrap_or_default();
        if name.starts_with('.') {
            continue;
        } else if path.is_dir() {
            folders.push(name + "/");
        } else if GAME_ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known)) {
            games.push(name);
        }
    }
    games.sort_by_cached_key(|name| name.to_lowercase());
    folders.sort_by_cached_key(|name| name.to_lowercase());
    folders.extend(folder.is_dir().then(|| "../".into()));
    Ok([games, folders].concat())
}
