//! Counting background work, such as searches, so that `hus` can wait briefly for it before
//! exiting.

use std::{
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::SeqCst},
    },
    thread,
    time::{Duration, Instant},
};

/// How long to wait for workers at exit: enough for a stopped worker to shut down an outside
/// engine.
const EXIT_WAIT: Duration = Duration::from_secs(1);

#[derive(Clone, Default)]
pub struct Workers(Arc<AtomicUsize>);

/// A guard that decrements the count of workers when dropped, so a worker that panics is removed
/// too.
struct Counted(Arc<AtomicUsize>);

impl Drop for Counted {
    fn drop(&mut self) {
        self.0.fetch_sub(1, SeqCst);
    }
}

impl Workers {
    /// Wraps `work` so that it counts as a worker from this call until it has run or is dropped.
    pub fn counted(&self, work: impl FnOnce() + Send + 'static) -> impl FnOnce() + Send + 'static {
        self.0.fetch_add(1, SeqCst);
        let counted = Counted(self.0.clone());
        move || {
            work();
            drop(counted);
        }
    }

    pub fn are_busy(&self) -> bool {
        self.0.load(SeqCst) > 0
    }

    pub fn wait_briefly(&self) {
        let started = Instant::now();
        while self.are_busy() && started.elapsed() < EXIT_WAIT {
            thread::sleep(Duration::from_millis(2));
        }
    }
}
