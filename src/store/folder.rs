//! Locking a folder against other instances of the program, and other helpers for writing safely in
//! it.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::Path,
    thread,
    time::{Duration, Instant},
};

/// The name prefix of a temporary file, which is renamed to its final name once it is fully
/// written.
pub const STAGING_PREFIX: &str = ".hus-saving-";
/// The number of random letters and digits after [`STAGING_PREFIX`].
pub const STAGING_LETTERS: usize = 6;
const LONGEST_WAIT: Duration = Duration::from_secs(1);

/// Keeps other instances of the program from writing in a folder until it is dropped.
pub struct FolderLock<'a> {
    folder: &'a Path,
    held: Option<File>,
}

impl<'a> FolderLock<'a> {
    /// Locks `folder`. If that fails or takes more than a second, the returned guard holds no lock,
    /// and the write goes ahead anyway.
    pub fn take(folder: &'a Path) -> FolderLock<'a> {
        let is_taken = |error: &TryLockError| matches!(error, TryLockError::WouldBlock);
        FolderLock { folder, held: with_retries(|| try_lock(folder), is_taken).ok() }
    }

    /// Removes temporary files that a killed process left behind. Does nothing unless the lock is
    /// held. A file that is still being written can be here only if its writer gave up waiting for
    /// the lock, and that save is then retried.
    pub fn sweep(&self) {
        let is_staged = |name: &str| {
            name.strip_prefix(STAGING_PREFIX).is_some_and(|letters| {
                letters.len() == STAGING_LETTERS && letters.chars().all(char::is_alphanumeric)
            })
        };
        if self.held.is_none() {
            return;
        }
        for entry in fs::read_dir(self.folder).into_iter().flatten().flatten() {
            if entry.file_name().to_str().is_some_and(is_staged) {
                _ = fs::remove_file(entry.path());
            }
        }
    }
}

#[cfg(not(windows))]
fn try_lock(folder: &Path) -> Result<File, TryLockError> {
    let folder = File::open(folder).map_err(TryLockError::Error)?;
    folder.try_lock().map(|()| folder)
}

/// Windows cannot lock a folder. The lock is instead a file that no other process may open, and
/// that is deleted when it is closed, even if this process is killed.
#[cfg(windows)]
fn try_lock(folder: &Path) -> Result<File, TryLockError> {
    use std::os::windows::fs::OpenOptionsExt;
    const FILE_FLAG_DELETE_ON_CLOSE: u32 = 0x0400_0000;

    let mut options = File::options();
    options.write(true).create(true).share_mode(0).custom_flags(FILE_FLAG_DELETE_ON_CLOSE);
    options.open(folder.join(".hus-lock")).map_err(|error| {
        if is_in_use(&error) { TryLockError::WouldBlock } else { TryLockError::Error(error) }
    })
}

/// Runs `work`, retrying for up to a second while another program has the file open. Windows
/// refuses to replace a file that a virus scanner or a backup is reading.
pub fn when_free<T>(work: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    with_retries(work, is_in_use)
}

fn is_in_use(error: &io::Error) -> bool {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    cfg!(windows) && matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION))
}

fn with_retries<T, E>(
    mut work: impl FnMut() -> Result<T, E>,
    may_pass: impl Fn(&E) -> bool,
) -> Result<T, E> {
    let started = Instant::now();
    loop {
        match work() {
            Err(error) if may_pass(&error) && started.elapsed() < LONGEST_WAIT => {
                thread::sleep(Duration::from_millis(2))
            }
            result => return result,
        }
    }
}

/// Makes a rename in `folder` survive a power cut, where the system and the disk allow.
pub fn sync(folder: &Path) {
    _ = File::open(folder).and_then(|folder| folder.sync_all());
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_is_locked_once_at_a_time_and_the_lock_leaves_nothing_behind() {
        let folder = tempfile::tempdir().unwrap();
        let lock = FolderLock::take(folder.path());
        assert!(matches!(try_lock(folder.path()), Err(TryLockError::WouldBlock)));
        drop(lock);
        assert!(FolderLock::take(folder.path()).held.is_some());
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    }
}
