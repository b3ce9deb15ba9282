//! Bounded reading and atomic writing.

use std::{
    fs::{self, File, TryLockError},
    io::{self, ErrorKind, Read, Write},
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use tempfile::NamedTempFile;

use crate::{record::source::MAX_BYTES, text::printable};

/// A path as it may be shown in a terminal.
pub fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// Reads just past the size limit and no further, so that an endless stream is refused too.
pub fn read_stream(stream: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(4096);
    stream.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    read_stream(File::open(path)?)
}

/// Reads a file that the user did not name, and which must not be a pipe that would never answer.
pub fn read_if_present(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match fs::metadata(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        Ok(found) if !found.is_file() => Err(not_a_file()),
        _ => read(path).map(Some),
    }
}

/// Writes a new file, whole or not at all. Fails with `AlreadyExists` rather than replace one.
pub fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    staged(path, bytes)?.persist_noclobber(path)?;
    Ok(())
}

/// Writes a file, whole or not at all, through any link and keeping its permissions.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let Ok(path) = fs::canonicalize(path) else { return create(path, bytes) };
    let old = fs::metadata(&path)?;
    if !old.is_file() {
        return Err(not_a_file());
    }
    if old.permissions().readonly() {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
    }
    let file = staged(&path, bytes)?;
    file.as_file().set_permissions(old.permissions())?;
    file.persist(&path)?;
    Ok(())
}

/// Rewrites a file of the program's own from its present contents, making its folder if need be.
pub fn update(
    path: &Path,
    edit: impl FnOnce(&[u8]) -> anyhow::Result<String>,
) -> anyhow::Result<()> {
    fs::create_dir_all(folder_of(path))?;
    let _lock = lock_folder(path);
    let text = edit(&read_if_present(path)?.unwrap_or_default())?;
    Ok(replace(path, text.as_bytes())?)
}

/// Keeps other copies of the program from changing `path` between this one's read and its write.
/// Where a folder cannot be locked within a second, the write goes ahead without the lock.
pub fn lock_folder(path: &Path) -> Option<File> {
    let (folder, started) = (File::open(folder_of(path)).ok()?, Instant::now());
    while matches!(folder.try_lock(), Err(TryLockError::WouldBlock))
        && started.elapsed().as_secs() < 1
    {
        thread::sleep(Duration::from_millis(1));
    }
    Some(folder)
}

/// `path`, or if that is taken the first of `name-2.ext`, `name-3.ext`… that is not.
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

fn staged(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let create = |path: &Path| File::create_new(path);
    let mut file = tempfile::Builder::new().prefix(".hus-").make_in(folder_of(path), create)?;
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    Ok(file)
}

fn not_a_file() -> io::Error {
    io::Error::other("it is not an ordinary file")
}
