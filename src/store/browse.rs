//! What a folder has that may be a game, for choosing a file to open.

use std::{fs, path::Path};

use hus_engine::{Interrupted, Stop};

const GAME_ENDINGS: [&str; 5] = ["toml", "txt", "csv", "tsv", "pgn"];

/// The files that end as games do, and then the folders, each with `/` after its name.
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
