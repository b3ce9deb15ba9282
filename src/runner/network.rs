//! What other machines send, and the threads that read it.

use std::{
    io,
    thread::{self, JoinHandle},
};

/// Keys and clicks, or typed lines. A held key repeats at less than half this rate.
pub const MOST_INPUTS_A_SECOND: u32 = 80;
/// An answer can take milliseconds, and there may be thirty watchers.
pub const MOST_WATCHERS_LINES_A_SECOND: u32 = 4;
const THREAD_NAME: &str = "network";

pub enum Sent {
    Bytes(Vec<u8>),
    Resize(WindowSize),
}

/// As it is claimed, and so of any size.
#[derive(Clone, Copy, Default)]
pub struct WindowSize {
    pub columns: u32,
    pub lines: u32,
}

/// Fails if the system has no thread to spare.
pub fn spawn_network_thread(work: impl FnOnce() + Send + 'static) -> io::Result<JoinHandle<()>> {
    thread::Builder::new().name(THREAD_NAME.into()).spawn(work)
}

/// Runs `work` so that a review within it has one thread, which is a network thread too. It does
/// nothing if the system has no thread to spare.
pub fn on_one_core(work: impl FnOnce() + Send) {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).thread_name(|_| THREAD_NAME.into());
    _ = pool.build().map(|pool| pool.install(work));
}

/// A panic on such a thread must end no more than its own connection.
pub fn is_network_thread() -> bool {
    thread::current().name() == Some(THREAD_NAME)
}
