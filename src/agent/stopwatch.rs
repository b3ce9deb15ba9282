//! Waiting, and counting the time that it takes.

use std::{
    sync::mpsc::{Receiver, RecvTimeoutError},
    time::{Duration, Instant},
};

use hus_engine::Stop;

/// How soon Ctrl-C is noticed.
const POLL: Duration = Duration::from_millis(100);
/// One poll counts for no more, so that time for which the program was suspended does not count.
const LONGEST_POLL: Duration = Duration::from_millis(200);

#[derive(Default)]
pub struct Stopwatch {
    pub counted: Duration,
    /// Waiting ends when this much has been counted.
    limit: Option<Duration>,
}

impl Stopwatch {
    pub fn with_limit(limit: Option<Duration>) -> Stopwatch {
        Stopwatch { counted: Duration::ZERO, limit }
    }

    pub fn has_reached_limit(&self) -> bool {
        self.limit.is_some_and(|limit| self.counted >= limit)
    }

    /// None at the limit, on `stop`, or if no more will come.
    pub fn wait_for<T>(&mut self, source: &Receiver<T>, stop: &Stop) -> Option<T> {
        loop {
            let patience = self.limit.map_or(POLL, |limit| limit.saturating_sub(self.counted));
            let began = Instant::now();
            let received = source.recv_timeout(patience.min(POLL));
            self.counted += began.elapsed().min(LONGEST_POLL);
            match received {
                Ok(item) => return Some(item),
                Err(RecvTimeoutError::Timeout)
                    if !stop.is_raised() && !self.has_reached_limit() => {}
                Err(_) => return None,
            }
        }
    }
}
