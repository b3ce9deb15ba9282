//! The file in which a long proof is kept.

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
    /// Gives `prover` what the file holds, and refuses any file but a checkpoint of `root`.
    pub fn open(path: &'a Path, prover: &'a Prover, root: SearchRoot) -> Result<Self> {
        let refusal = || format!("cannot go on from {}", files::shown(path));
        let bytes = files::read_if_present(path).with_context(refusal)?.unwrap_or_default();
        let mut file = CheckpointFile { path, prover, root, saved: Instant::now() };
        if !bytes.is_empty() {
            checkpoint::restore(prover, &file.root, &bytes).with_context(refusal)?;
        }
        // A file that cannot be written is found out before any work is done.
        file.save()?;
        Ok(file)
    }

    pub fn due(&self) -> Instant {
        self.saved + INTERVAL
    }

    /// The prover must not be at work.
    pub fn save(&mut self) -> Result<()> {
        let bytes = checkpoint::save(self.prover, &self.root);
        // After a failure too, the next try waits its turn.
        self.saved = Instant::now();
        files::with_folder_lock(self.path, || files::replace(self.path, &bytes))
            .with_context(|| format!("cannot write {}", files::shown(self.path)))
    }
}
