//! The file in which a long proof's progress is saved periodically, so that it can be resumed.

use std::{
    path::Path,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use hus_engine::{
    SearchRoot,
    proof::{Prover, checkpoint},
};

use super::files;

const INTERVAL: Duration = Duration::from_secs(60);

pub struct CheckpointFile<'a> {
    path: &'a Path,
    prover: &'a Prover,
    root: SearchRoot,
    saved: Instant,
}

impl<'a> CheckpointFile<'a> {
    /// Restores `prover` from the file at `path`, unless that is missing or empty. Fails if the
    /// file is anything but a checkpoint for `root`.
    pub fn open(path: &'a Path, prover: &'a Prover, root: SearchRoot) -> Result<Self> {
        let refusal = || format!("cannot go on from {}", files::shown(path));
        let bytes = files::read_if_present(path).with_context(refusal)?.unwrap_or_default();
        let mut file = CheckpointFile { path, prover, root, saved: Instant::now() };
        if !bytes.is_empty() {
            checkpoint::restore(prover, &file.root, &bytes).with_context(refusal)?;
        }
        // Save at once, so that an unwritable file is reported before any work is done.
        file.save()?;
        Ok(file)
    }

    pub fn due(&self) -> Instant {
        self.saved + INTERVAL
    }

    /// Writes a checkpoint. The prover must not be running.
    pub fn save(&mut self) -> Result<()> {
        let bytes = checkpoint::save(self.prover, &self.root);
        // Set before writing, so that a failed save also waits a full interval before the next
        // attempt.
        self.saved = Instant::now();
        files::with_folder_lock(self.path, || files::replace(self.path, &bytes))
            .with_context(|| format!("cannot write {}", files::shown(self.path)))
    }
}
