//! The folders that the user's files are kept in.

use std::path::{Path, PathBuf};

use super::files;

/// The file-name prefix of a study: a game that was saved from the viewer, and that nobody is
/// playing. Only the name marks a study, because someone who is sent its text may want to continue
/// the game.
pub(super) const STUDY_PREFIX: &str = "study-";
pub(super) const TIME_IN_A_NAME: &str = "%Y-%m-%d-%H%M%S";

/// The user's folders for this program.
#[derive(Clone, Debug)]
pub struct Home {
    pub config: PathBuf,
    pub data: PathBuf,
}

impl Home {
    /// Uses the folder in `HUS_HOME` if that is set, or else the platform's configuration and data
    /// folders.
    pub fn find() -> Home {
        if let Some(folder) = std::env::var_os("HUS_HOME").filter(|folder| !folder.is_empty()) {
            return Home::at(folder.into());
        }
        let own =
            |folder: Option<PathBuf>| folder.map_or(".hus".into(), |folder| folder.join("hus"));
        Home { config: own(dirs::config_dir()), data: own(dirs::data_dir()) }
    }

    pub fn at(folder: PathBuf) -> Home {
        Home { config: folder.clone(), data: folder }
    }

    pub fn has_in_library(&self, path: &Path) -> bool {
        files::are_one(files::folder_of(path), &self.games())
    }

    /// Whether `path` is one of the library's own files, and holds a game and not a study.
    pub fn has_as_played_game(&self, path: &Path) -> bool {
        self.has_in_library(path) && !is_study(path)
    }

    pub(super) fn deleted_games(&self) -> PathBuf {
        self.games().join("deleted")
    }

    pub fn games(&self) -> PathBuf {
        self.data.join("games")
    }

    /// Returns a path for a new file in the library. Its name has `prefix`, the current time and a
    /// random suffix.
    pub fn new_game_path(&self, prefix: &str) -> PathBuf {
        let now = jiff::ZonedDateTime::now().strftime(TIME_IN_A_NAME);
        self.games().join(format!("{prefix}{now}-{:04x}.toml", fastrand::u16(..)))
    }
}

/// Whether `path`, which must be a file in the library, is a study.
pub(super) fn is_study(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(STUDY_PREFIX))
}
