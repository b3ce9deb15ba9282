//! Waits on a channel and measures the wait, leaving out time when the program was suspended.

use std::{
    sync::mpsc::{Receiver, RecvTimeoutError},
    time::{Duration, Instant},
};

use hus_engine::Stop;

/// How often the stop flag is checked, and so how soon Ctrl-C is noticed.
const POLL: Duration = Duration::from_millis(100);
/// The most time that one poll can count for, so that time spent suspended is left out.
const LONGEST_POLL: Duration = Duration::from_millis(200);

#[derive(Default)]
pub struct Stopwatch {
    pub counted: Duration,
    /// Waiting ends when `counted` reaches this limit.
    limit: Option<Duration>,
}

impl Stopwatch {
    pub fn with_limit(limit: Option<Duration>) -> Stopwatch {
        Stopwatch { counted: Duration::ZERO, limit }
    }

    pub fn has_reached_limit(&self) -> bool {
        self.limit.is_some_and(|limit| self.counted >= limit)
    }

    /// Waits for the next item from `source`. Returns `None` if the limit is reached, `stop` is
    /// raised or the channel is closed.
    pub fn wait_for<T>(&mut self, source: &Receiver<T>, stop: &Stop) -> Option<T> {
        loop {
            let timeout = self.limit.map_or(POLL, |limit| limit.saturating_sub(self.counted));
            let began = Instant::now();
            let received = source.recv_timeout(timeout.min(POLL));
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
