//! Times, memory and processor use, for the benchmarks.

use std::{fs, time::Instant};

use crate::pty::Pty;

/// Runs `work` `rounds` times, and returns the median time in milliseconds. Dropping what `work`
/// returns is not timed.
pub fn median<T>(rounds: usize, mut work: impl FnMut(usize) -> T) -> f64 {
    let time = |round| {
        let started = Instant::now();
        let _kept = work(round);
        1000.0 * started.elapsed().as_secs_f64()
    };
    let mut times: Vec<f64> = (0..rounds).map(time).collect();
    times.sort_by(f64::total_cmp);
    times[rounds / 2]
}

fn about(pty: &Pty, file: &str) -> String {
    fs::read_to_string(format!("/proc/{}/{file}", pty.child.process_id().unwrap())).unwrap()
}

pub fn peak_megabytes(pty: &Pty) -> f64 {
    let status = about(pty, "status");
    let line = status.lines().find(|line| line.starts_with("VmHWM")).unwrap();
    line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() / 1024.0
}

/// Returns the processor time, user and system, that the program has used, in hundredths of a
/// second.
pub fn cpu_ticks(pty: &Pty) -> u64 {
    about(pty, "stat").split(' ').skip(13).take(2).map(|ticks| ticks.parse::<u64>().unwrap()).sum()
}
