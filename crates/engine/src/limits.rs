//! Limits on a search or proof: depth, nodes, time, threads and memory, and a flag to stop it.

use std::{
    sync::{
        Arc, LazyLock,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

// This is the standard `Instant`, except in a browser, where that one would panic.
use web_time::Instant;

pub const MAX_THREADS: usize = 256;

/// Returns the number of cores, at most [`MAX_THREADS`]. The result is cached, because finding it
/// reads files on Linux.
pub fn cores() -> usize {
    static CORES: LazyLock<usize> =
        LazyLock::new(|| thread::available_parallelism().map_or(1, usize::from).min(MAX_THREADS));
    *CORES
}

/// Returns `wanted`, halved as often as needed until the system will allocate that many megabytes
/// with some to spare.
pub fn affordable_megabytes(wanted: usize) -> usize {
    /// The most extra memory to leave free, for threads and the prover.
    const SPARE_MB: usize = 512;

    let is_granted = |megabytes: usize| {
        let mut memory = Vec::<u8>::new();
        let bytes = (megabytes + megabytes.min(SPARE_MB)).saturating_mul(1 << 20);
        let is_granted = memory.try_reserve_exact(bytes).is_ok();
        // An allocation that is never used would be optimised away, and always succeed.
        std::hint::black_box(&memory);
        is_granted
    };
    let mut halves = std::iter::successors(Some(wanted), |size| (*size > 1).then_some(size / 2));
    halves.find(|&megabytes| is_granted(megabytes)).unwrap_or(1)
}

/// A flag that one thread raises to stop the work of another.
#[derive(Clone, Debug, Default)]
pub struct Stop(pub Arc<AtomicBool>);

impl Stop {
    pub fn raise(&self) {
        self.0.store(true, Relaxed);
    }

    pub fn is_raised(&self) -> bool {
        self.0.load(Relaxed)
    }

    pub fn check(&self) -> Result<(), Interrupted> {
        if self.is_raised() { Err(Interrupted) } else { Ok(()) }
    }
}

/// The error for work that was cut short by a limit or a [`Stop`], and so has no valid result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Interrupted;

/// Limits on a search or proof, which ends as soon as any one is reached. By default there are
/// none, and only `stop` ends the work.
#[derive(Clone, Debug, Default)]
pub struct Limits {
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    pub deadline: Option<Instant>,
    pub stop: Stop,
}

impl Limits {
    pub fn depth(depth: u32) -> Limits {
        Limits { depth: Some(depth), ..Limits::default() }
    }

    pub fn nodes(nodes: u64) -> Limits {
        Limits { nodes: Some(nodes), ..Limits::default() }
    }

    /// Limits that end `time` from now.
    #[expect(clippy::disallowed_methods, reason = "a search with a time limit must read the clock")]
    pub fn time(time: Duration) -> Limits {
        Limits { deadline: Instant::now().checked_add(time), ..Limits::default() }
    }

    pub fn stopped_by(self, stop: &Stop) -> Limits {
        Limits { stop: stop.clone(), ..self }
    }

    #[expect(clippy::disallowed_methods, reason = "a search with a time limit must read the clock")]
    pub fn time_left(&self) -> Option<Duration> {
        self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()))
    }

    pub fn reached(&self, nodes: u64) -> bool {
        self.nodes.is_some_and(|most| nodes >= most)
            || self.stop.is_raised()
            || self.time_left() == Some(Duration::ZERO)
    }
}
