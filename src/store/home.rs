//! The folders that the user's files are kept in.

use std::path::{Path, PathBuf};

use super::files;

/// The user's folders for this program.
#[derive(Clone, Debug)]
pub struct Home {
    pub config: PathBuf,
    pub data: PathBuf,
}

impl Home {
    /// `HUS_HOME` if it is set, or else the platform's folders.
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

    pub fn games(&self) -> PathBuf {
        self.data.join("games")
    }
}
