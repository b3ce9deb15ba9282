//! The SSH host key, which identifies this machine to a guest's `ssh`. The key is created on first
//! use and never overwritten.

use std::{
    fs::{self, Permissions},
    io::ErrorKind,
    path::Path,
};

use anyhow::{Context, Result, ensure};
use hus_language::t;
use hus_record::source;
use itertools::Itertools;
use russh::keys::{
    Algorithm, PrivateKey,
    ssh_key::{LineEnding, private::Ed25519Keypair},
};

use crate::store::{Home, files};

const FILE_NAME: &str = "host_key";

pub fn load_or_make(home: &Home) -> Result<PrivateKey> {
    let path = home.data.join(FILE_NAME);
    let shown = files::shown(&path);
    if fs::symlink_metadata(&path).is_err() {
        make(&path).with_context(|| t!(hosting_cannot_save_key, path = shown))?;
    }
    load(&path).with_context(|| t!(hosting_cannot_use_key, path = shown))
}

fn make(path: &Path) -> Result<()> {
    let mut seed = [0; 32];
    getrandom::fill(&mut seed)?;
    let key = PrivateKey::from(Ed25519Keypair::from_seed(&seed));
    fs::create_dir_all(files::folder_of(path))?;
    let text = key.to_openssh(LineEnding::LF)?;
    match files::with_folder_lock(path, || files::create(path, text.as_bytes(), private())) {
        // `AlreadyExists` is not a failure: another `hus` process has just created the key.
        Err(error) if error.kind() != ErrorKind::AlreadyExists => Err(error.into()),
        _ => Ok(()),
    }
}

/// The permissions that let only the owner read a file, on systems that have them.
fn private() -> Option<Permissions> {
    #[cfg(unix)]
    return Some(std::os::unix::fs::PermissionsExt::from_mode(0o600));
    #[cfg(not(unix))]
    None
}

fn load(path: &Path) -> Result<PrivateKey> {
    let bytes = files::read_if_present(path)?.context(t!(hosting_key_dangling))?;
    let text = source::decode(&bytes)?.lines().map(str::trim).join("\n");
    let key = PrivateKey::from_openssh(text.trim()).ok().context(t!(hosting_key_not_openssh))?;
    ensure!(key.algorithm() == Algorithm::Ed25519, t!(hosting_key_not_ed25519));
    ensure!(!key.is_encrypted(), t!(hosting_key_has_passphrase));
    // A key restored from a backup may have lost its permissions, so set them again. Errors are
    // ignored, because some file systems have no permissions.
    if let Some(permissions) = private() {
        _ = fs::set_permissions(path, permissions);
    }
    Ok(key)
}
