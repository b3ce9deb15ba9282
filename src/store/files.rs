//! Reading files with a size limit, and writing them atomically.

use std::{
    fs::{self, File, Permissions},
    io::{self, ErrorKind, Read, Write},
    path::{Path, PathBuf},
};

use hus_language::t;
use hus_record::source::MAX_BYTES;
use hus_rules::text::printable;
use tempfile::TempPath;

use super::folder::{self, FolderLock, STAGING_LETTERS, STAGING_PREFIX};

/// Returns `path` as text that is safe to print in a terminal.
pub fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// Converts a path that was typed inside the program, where no shell expands it. A leading `~/`
/// becomes the home folder.
pub fn typed_path(text: &str) -> PathBuf {
    let in_home = text.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    in_home.unwrap_or_else(|| text.into())
}

/// Reads at most one byte more than the size limit. That is enough for the parser to refuse an
/// oversized input, even an endless stream.
pub fn read_stream(stream: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(4096);
    stream.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    refuse_dangling_link(path)?;
    read_stream(folder::when_free(|| File::open(path))?)
}

/// Reads a regular file, or returns `Ok(None)` if it does not exist. Unlike [`read`], this refuses
/// anything else, such as a pipe, which could block for ever.
pub fn read_if_present(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match fs::metadata(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        Ok(found) if !found.is_file() => Err(not_a_file()),
        _ => read(path).map(Some),
    }
}

/// Creates a file atomically. Fails with `AlreadyExists` rather than replace one. The caller must
/// hold the folder's lock.
pub fn create(path: &Path, bytes: &[u8], permissions: Option<Permissions>) -> io::Result<()> {
    refuse_dangling_link(path)?;
    if let Err(failure) = staged(path, bytes, permissions)?.persist_noclobber(path) {
        // Some file systems have neither hard links nor a rename that refuses to replace. Fall back
        // to claiming the name with an empty file, which fails if the name is taken, and then
        // renaming over that file.
        File::create_new(path)?;
        rename_over(failure.path, path).inspect_err(|_| _ = fs::remove_file(path))?;
    }
    folder::sync(folder_of(path));
    Ok(())
}

/// Creates a file at `path`, or under the name from [`free_name`] if `path` is taken.
pub fn create_under_a_free_name(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let _lock = FolderLock::take(folder_of(path));
    create(&free_name(path), bytes, None)
}

/// Replaces or creates a file atomically, following any symbolic link and keeping the file's
/// permissions. The caller must hold the folder's lock.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let Ok(path) = fs::canonicalize(path) else { return create(path, bytes, None) };
    let old = fs::metadata(&path)?;
    if !old.is_file() {
        return Err(not_a_file());
    }
    if old.permissions().readonly() {
        return Err(io::Error::new(ErrorKind::PermissionDenied, t!(file_read_only)));
    }
    rename_over(staged(&path, bytes, Some(old.permissions()))?, &path)?;
    folder::sync(folder_of(&path));
    Ok(())
}

/// Moves the file at `path` into `folder`, adding a number to its name if that is taken. Returns
/// its new path.
pub fn move_into(folder: &Path, path: &Path) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let _lock = FolderLock::take(folder);
    let moved = free_name(&folder.join(path.file_name().unwrap_or_default()));
    folder::when_free(|| fs::rename(path, &moved))?;
    folder::sync(folder);
    Ok(moved)
}

/// Replaces one of the program's own files with the result of `edit` on its current contents, under
/// the folder's lock. A missing file counts as empty, and its folder is created if need be.
pub fn update(
    path: &Path,
    edit: impl FnOnce(&[u8]) -> anyhow::Result<String>,
) -> anyhow::Result<()> {
    fs::create_dir_all(folder_of(path))?;
    with_folder_lock(path, || {
        let text = edit(&read_if_present(path)?.unwrap_or_default())?;
        Ok(replace(path, text.as_bytes())?)
    })
}

/// Locks the folder that contains `path`, removes any leftover temporary files from it, and runs
/// `write`.
pub fn with_folder_lock<T>(path: &Path, write: impl FnOnce() -> T) -> T {
    let folder = real_folder_of(path);
    let lock = FolderLock::take(&folder);
    lock.sweep();
    write()
}

/// Returns `path` if it is unused, or else the first unused name of `name-2.ext`, `name-3.ext` and
/// so on.
pub fn free_name(path: &Path) -> PathBuf {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let numbered = |n| {
        path.with_file_name(format!("{stem}-{n}"))
            .with_added_extension(path.extension().unwrap_or_default())
    };
    let mut names = std::iter::once(path.into()).chain((2..).map(numbered));
    names.find(|name| fs::symlink_metadata(name).is_err()).expect("the numbers do not run out")
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Whether two paths lead to the same file or folder.
pub fn are_one(a: &Path, b: &Path) -> bool {
    a == b || a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}

/// Returns the folder that a write to `path` goes to, after following any symbolic link.
pub fn real_folder_of(path: &Path) -> PathBuf {
    let through_link = fs::canonicalize(path).map(|path| folder_of(&path).into());
    through_link.unwrap_or_else(|_| folder_of(path).into())
}

/// Fails if `path` is a symbolic link whose target is missing. The operating system's own error
/// would not mention the link.
pub fn refuse_dangling_link(path: &Path) -> io::Result<()> {
    match (fs::read_link(path), path.try_exists()) {
        (Ok(target), Ok(false)) => {
            Err(io::Error::other(t!(file_dangling_link, path = shown(&target))))
        }
        _ => Ok(()),
    }
}

/// Writes `bytes` to a temporary file in the same folder as `path`, and flushes it to disk.
fn staged(path: &Path, bytes: &[u8], permissions: Option<Permissions>) -> io::Result<TempPath> {
    if bytes.len() > MAX_BYTES {
        return Err(io::Error::other(t!(file_too_large_to_write)));
    }
    let mut names = tempfile::Builder::new();
    names.prefix(STAGING_PREFIX).rand_bytes(STAGING_LETTERS);
    let mut options = File::options();
    options.write(true).create_new(true);
    // Set the mode at creation, so that a private file is never briefly readable by others.
    #[cfg(unix)]
    if let Some(permissions) = &permissions {
        use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};
        options.mode(permissions.mode() & 0o777);
    }
    let (mut file, name) = names.make_in(folder_of(path), |path| options.open(path))?.into_parts();
    if let Some(permissions) = permissions {
        // This restores what the umask took away. Some file systems have no permissions to set.
        _ = file.set_permissions(permissions);
    }
    file.write_all(bytes)?;
    sync(&file)?;
    Ok(name)
}

fn rename_over(mut staged: TempPath, path: &Path) -> io::Result<()> {
    folder::when_free(|| fs::rename(&staged, path))?;
    staged.disable_cleanup(true);
    Ok(())
}

/// Flushes `file` to disk. An error that means "unsupported" is ignored, but any other means that
/// data was lost.
fn sync(file: &File) -> io::Result<()> {
    let synced = file.sync_all();
    // On macOS `sync_all` asks for more than a network share offers. Plain `fsync` works there, and
    // is what reports that the share is full.
    #[cfg(target_vendor = "apple")]
    let synced = match synced {
        Err(error) if is_unsupported(&error) => rustix::fs::fsync(file).map_err(Into::into),
        synced => synced,
    };
    synced.or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })
}

fn is_unsupported(error: &io::Error) -> bool {
    #[cfg(unix)]
    let codes = {
        use rustix::io::Errno;
        [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOSYS, Errno::INVAL, Errno::NOTTY]
            .map(Errno::raw_os_error)
    };
    // These are INVALID_FUNCTION, NOT_SUPPORTED, INVALID_PARAMETER and CALL_NOT_IMPLEMENTED.
    #[cfg(not(unix))]
    let codes = [1, 50, 87, 120];
    error.raw_os_error().is_some_and(|code| codes.contains(&code))
}

fn not_a_file() -> io::Error {
    io::Error::other(t!(file_not_ordinary))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn creating_a_file_never_replaces_one_and_leaves_nothing_behind() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.toml");
        create(&path, b"first", None).unwrap();
        assert_eq!(create(&path, b"second", None).unwrap_err().kind(), ErrorKind::AlreadyExists);
        assert_eq!(fs::read(&path).unwrap(), b"first");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
