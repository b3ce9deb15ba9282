//! Signal handling: shutting down cleanly on a termination signal, and suspending on Ctrl-Z.
//!
//! A signal that was ignored when the program started, as SIGHUP is under `nohup`, stays ignored.

use std::io;
#[cfg(unix)]
use std::{ffi::c_int, process::Command, sync::LazyLock};

#[cfg(unix)]
use signal_hook::consts::*;

#[cfg(unix)]
const TERMINATING: [c_int; 8] =
    [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU];

/// The signals, among `TERMINATING` and SIGTSTP, that were ignored when the program started. This
/// must be initialised before any of them is handled or blocked.
///
/// Neither `signal-hook` nor `nix` can query a signal's action without `unsafe`, so a child shell
/// finds out instead. The shell inherits the ignored signals and POSIX forbids it to trap them. It
/// sends itself each signal and prints those whose trap did not run.
#[cfg(unix)]
static IGNORED_AT_START: LazyLock<Vec<c_int>> = LazyLock::new(|| {
    let script = r#"for n do caught=; trap caught=1 $n; kill -$n $$; [ $caught ] || echo $n; done"#;
    let numbers = TERMINATING.iter().chain([&SIGTSTP]).map(c_int::to_string);
    let answer =
        Command::new("/bin/sh").env_clear().args(["-c", script, "sh"]).args(numbers).output();
    let lines = answer.map(|answer| answer.stdout).unwrap_or_default();
    String::from_utf8_lossy(&lines).lines().flat_map(str::parse).collect()
});

/// Calls `finish` on the first termination signal. If the program then cannot exit because nobody
/// is reading its standard output or standard error, this calls `give_up` and lets the signal's
/// default action kill the process.
#[cfg(unix)]
pub fn on_termination(
    finish: impl Fn() + Send + 'static,
    give_up: impl Fn() + Send + 'static,
) -> io::Result<()> {
    let heeded = TERMINATING.into_iter().filter(|signal| !IGNORED_AT_START.contains(signal));
    let mut signals = signal_hook::iterator::Signals::new(heeded)?;
    std::thread::spawn(move || {
        let Some(signal) = signals.forever().next() else { return };
        finish();
        wait_until_output_is_stuck();
        give_up();
        _ = signal_hook::low_level::emulate_default_handler(signal);
    });
    Ok(())
}

#[cfg(unix)]
fn wait_until_output_is_stuck() {
    use std::{os::fd::AsFd, thread, time::Duration};

    use rustix::event::{PollFd, PollFlags, Timespec, poll};

    const PATIENCE: Timespec = Timespec { tv_sec: 1, tv_nsec: 0 };
    const INTERVAL: Duration = Duration::from_millis(100);

    let is_stuck = |stream| {
        poll(&mut [PollFd::from_borrowed_fd(stream, PollFlags::OUT)], Some(&PATIENCE)) == Ok(0)
    };
    let (out, err) = (io::stdout(), io::stderr());
    while !is_stuck(out.as_fd()) && !is_stuck(err.as_fd()) {
        thread::sleep(INTERVAL);
    }
}

/// Handles SIGXFSZ, so that a write beyond the file size limit returns an error, as on a full disk,
/// instead of killing the program.
pub fn survive_the_file_size_limit() -> io::Result<()> {
    #[cfg(unix)]
    signal_hook::flag::register(
        SIGXFSZ,
        std::sync::Arc::<std::sync::atomic::AtomicBool>::default(),
    )?;
    Ok(())
}

/// Suspending the program on Ctrl-Z or SIGTSTP.
///
/// SIGTSTP is blocked and a listener thread waits for it. No handler is installed, so the program
/// can still suspend itself with the signal's default action. That is safer than SIGSTOP, because
/// SIGTSTP does nothing when there is no shell that could resume the program.
#[cfg(unix)]
pub mod job_control {
    use std::{
        ffi::c_int,
        io,
        sync::{
            LazyLock, Mutex,
            mpsc::{self, Receiver, SyncSender},
        },
        thread,
        time::Duration,
    };

    use nix::{
        sys::signal::{self, SigSet, Signal::SIGTSTP},
        unistd::Pid,
    };

    use super::IGNORED_AT_START;

    /// While this is `Some`, the next SIGTSTP makes the listener thread pause, and is not treated
    /// as a request to suspend.
    static PAUSE: Mutex<Option<SyncSender<()>>> = Mutex::new(None);

    #[derive(Clone, Copy)]
    pub enum SuspendScope {
        /// Suspend the whole process group, including any script that started the program, as the
        /// terminal does for Ctrl-Z.
        WholeJob,
        /// Suspend only this process. Used when the signal came from outside, since its sender has
        /// already chosen which processes to suspend.
        ThisProcess,
    }

    /// Blocks SIGTSTP, so that it stays pending until [`on_request`] listens for it. Call this
    /// before starting any other thread, because threads inherit the signal mask.
    pub fn hold_requests() -> io::Result<()> {
        LazyLock::force(&IGNORED_AT_START);
        Ok(SigSet::from(SIGTSTP).thread_block()?)
    }

    /// Starts the listener thread, which calls `asked` on each SIGTSTP instead of suspending the
    /// program. If another thread must start before this call, call [`hold_requests`] before that.
    pub fn on_request(asked: impl Fn() + Send + 'static) -> io::Result<()> {
        hold_requests()?;
        if IGNORED_AT_START.contains(&(SIGTSTP as c_int)) {
            return Ok(());
        }
        thread::spawn(move || {
            while SigSet::from(SIGTSTP).wait().is_ok() {
                match replace_pause(None) {
                    // The first send tells `pause_listener` that this thread has paused. The second
                    // is never received, so it blocks until the receiver is dropped.
                    Some(pause) => _ = pause.send(()).and_then(|()| pause.send(())),
                    None => asked(),
                }
            }
        });
        Ok(())
    }

    /// Suspends the program, and returns when it is resumed.
    pub fn stop(who: SuspendScope) -> io::Result<()> {
        let _paused = matches!(who, SuspendScope::WholeJob).then(pause_listener).transpose()?;
        let stop = SigSet::from(SIGTSTP);
        stop.thread_unblock()?;
        match who {
            SuspendScope::WholeJob => signal::kill(Pid::from_raw(0), SIGTSTP)?,
            SuspendScope::ThisProcess => signal::raise(SIGTSTP)?,
        }
        Ok(stop.thread_block()?)
    }

    /// Pauses the listener thread of [`on_request`] until the returned receiver is dropped.
    /// Otherwise the listener could receive the SIGTSTP that `stop` sends to the whole job, and
    /// request a second suspension.
    fn pause_listener() -> io::Result<Receiver<()>> {
        // The wait needs a timeout, because there is no listener thread if SIGTSTP is ignored.
        const PATIENCE: Duration = Duration::from_secs(1);
        let (pause, paused) = mpsc::sync_channel(0);
        replace_pause(Some(pause));
        signal::kill(Pid::this(), SIGTSTP)?;
        _ = paused.recv_timeout(PATIENCE);
        replace_pause(None);
        Ok(paused)
    }

    fn replace_pause(pause: Option<SyncSender<()>>) -> Option<SyncSender<()>> {
        std::mem::replace(&mut PAUSE.lock().expect("nothing panics while it is held"), pause)
    }
}
