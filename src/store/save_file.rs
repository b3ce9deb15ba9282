//! One file that a game is saved to.

use std::{
    fs,
    io::{self, ErrorKind},
    path::PathBuf,
};

use anyhow::{Context, ensure};

use super::{
    files,
    folder::{FolderLock, STAGING_PREFIX},
};
use crate::{record::Record, rules::Rules};

/// It is written only while it holds the game as this program last saw it there, so that nobody
/// else's moves are ever replaced.
#[derive(Clone, Debug, PartialEq)]
pub struct SaveFile {
    pub path: PathBuf,
    contents: Option<Vec<u8>>,
    /// The contents have comments or a layout that saving would lose.
    needs_backup: bool,
    is_swept: bool,
}

impl SaveFile {
    /// A file that must not exist yet.
    pub fn new(path: PathBuf) -> SaveFile {
        SaveFile { path, contents: None, needs_backup: false, is_swept: false }
    }

    /// A file that the user has agreed to replace.
    pub fn replacing(path: PathBuf) -> io::Result<SaveFile> {
        files::refuse_dangling_link(&path)?;
        Ok(SaveFile { contents: files::read_if_present(&path)?, ..SaveFile::new(path) })
    }

    /// As [`SaveFile::replacing`], but a game that someone laid out by hand is first copied.
    pub fn replacing_with_backup(path: PathBuf) -> io::Result<SaveFile> {
        let file = SaveFile::replacing(path)?;
        let needs_backup = file.contents.as_ref().is_some_and(|bytes| {
            match Record::parse(bytes, &Rules::default()) {
                Ok(record) => [record.to_string(), record.to_move_text()]
                    .iter()
                    .all(|text| text.as_bytes() != bytes),
                Err(error) => error.part_with_moves().is_some() || error.has_choices(),
            }
        });
        Ok(SaveFile { needs_backup, ..file })
    }

    /// The file from whose `bytes` the `record` was read.
    pub fn continuing(path: PathBuf, bytes: Vec<u8>, record: &Record) -> SaveFile {
        let needs_backup = record.to_string().as_bytes() != bytes;
        SaveFile { needs_backup, contents: Some(bytes), ..SaveFile::new(path) }
    }

    pub(super) fn exists(&self) -> bool {
        self.contents.is_some()
    }

    /// Where the original will be kept when it is first saved over, if it needs keeping.
    pub(super) fn backup(&self) -> Option<PathBuf> {
        self.needs_backup.then(|| files::free_name(&self.path.with_added_extension("bak")))
    }

    pub fn save(&mut self, text: &str) -> anyhow::Result<()> {
        let shown = files::shown(&self.path);
        let was_ours = self.try_save(text).with_context(|| format!("cannot save to {shown}"))?;
        ensure!(was_ours, "{shown} holds something else, and is left as it is");
        Ok(())
    }

    /// Returns whether the file was this game's to write.
    pub(super) fn try_save(&mut self, text: &str) -> io::Result<bool> {
        let folder = files::real_folder_of(&self.path);
        let lock = FolderLock::take(&folder);
        if !std::mem::replace(&mut self.is_swept, true) {
            lock.sweep(STAGING_PREFIX);
        }
        match files::read_if_present(&self.path)? {
            None => match files::create(&self.path, text.as_bytes(), None) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => return Ok(false),
                created => created?,
            },
            Some(found) => {
                let Some(ours) = &self.contents else { return Ok(false) };
                if found != *ours && !are_one_game(&found, ours) {
                    return Ok(false);
                }
                self.needs_backup |= found != *ours;
                if let Some(backup) = self.backup() {
                    let permissions = fs::metadata(&self.path)?.permissions();
                    files::create(&backup, &found, Some(permissions))?;
                }
                (self.contents, self.needs_backup) = (Some(found), false);
                files::replace(&self.path, text.as_bytes())?;
            }
        }
        self.contents = Some(text.into());
        Ok(true)
    }
}

/// An editor or a backup program may change a file's line ends or comments, and not its game.
fn are_one_game(a: &[u8], b: &[u8]) -> bool {
    let [a, b] = [a, b].map(|bytes| Record::parse(bytes, &Rules::default()).ok());
    a.is_some() && a == b
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIST: &str = "A1 # a fine start";

    fn list_in(folder: &tempfile::TempDir) -> SaveFile {
        let path = folder.path().join("list.txt");
        fs::write(&path, LIST).unwrap();
        let record = Record::parse(LIST.as_bytes(), &Rules::default()).unwrap();
        SaveFile::continuing(path, LIST.into(), &record)
    }

    #[test]
    fn a_file_with_comments_is_backed_up_once_before_it_is_rewritten() {
        let folder = tempfile::tempdir().unwrap();
        let mut file = list_in(&folder);
        file.save("one").and_then(|()| file.save("two")).unwrap();
        assert_eq!(fs::read_to_string(folder.path().join("list.txt.bak")).unwrap(), LIST);
        assert_eq!(fs::read_to_string(file.path).unwrap(), "two");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }

    #[test]
    fn a_file_is_still_the_games_when_only_its_bytes_have_changed() {
        let folder = tempfile::tempdir().unwrap();
        let mut file = list_in(&folder);
        file.save("moves = 'A1'\n").unwrap();
        fs::write(&file.path, "# mine\r\nmoves = \"a1\"\r\n").unwrap();
        file.save("moves = 'A1 C1'").unwrap();
        assert!(fs::read(folder.path().join("list.txt-2.bak")).unwrap().starts_with(b"# mine"));
        fs::write(&file.path, "moves = 'A1 C2'").unwrap();
        assert!(file.save("moves = 'A1 C1 A2'").is_err());
    }

    /// Windows refuses to replace the file until it is closed.
    #[cfg(windows)]
    #[test]
    fn a_save_waits_for_another_program_to_close_the_file() {
        use std::os::windows::fs::OpenOptionsExt;
        const FILE_SHARE_READ: u32 = 1;

        let folder = tempfile::tempdir().unwrap();
        let mut file = list_in(&folder);
        let open = fs::File::options().read(true).share_mode(FILE_SHARE_READ).open(&file.path);
        assert!(file.save("one").is_err());
        std::thread::spawn(move || {
            std::thread::sleep(std::time::Duration::from_millis(100));
            drop(open);
        });
        file.save("two").unwrap();
    }
}
