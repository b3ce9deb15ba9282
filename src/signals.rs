//! Signals from the system: ending when asked to, and stopping for Ctrl-Z.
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

/// It must first be read before any of these signals is handled or blocked.
///
/// Neither `signal-hook` nor `nix` can ask for a signal's action without `unsafe`. A shell can
/// tell, because it inherits the ignored signals, and POSIX forbids it to trap them.
#[cfg(unix)]
static IGNORED_AT_START: LazyLock<Vec<c_int>> = LazyLock::new(|| {
    let script = r#"for n do caught=; trap caught=1 $n; kill -$n $$; [ $caught ] || echo $n; done"#;
    let numbers = TERMINATING.iter().chain([&SIGTSTP]).map(c_int::to_string);
    let answer =
        Command::new("/bin/sh").env_clear().args(["-c", script, "sh"]).args(numbers).output();
    let lines = answer.map(|answer| answer.stdout).unwrap_or_default();
    String::from_utf8_lossy(&lines).lines().flat_map(str::parse).collect()
});

/// Calls `finish` when the program is asked to end. If the program then cannot get on, because
/// nobody reads what it writes, `give_up` is called and the signal ends it as it would any other.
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

/// Makes a write past the limit on a file's size fail, as on a full disk, and not end the program.
pub fn survive_the_file_size_limit() -> io::Result<()> {
    #[cfg(unix)]
    signal_hook::flag::register(
        SIGXFSZ,
        std::sync::Arc::<std::sync::atomic::AtomicBool>::default(),
    )?;
    Ok(())
}

/// SIGTSTP is blocked and waited for, and not handled, so that its default action is still there.
/// Unlike SIGSTOP, that does nothing where no shell could continue the program.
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

    /// While this is set, a signal tells the listening thread to pause, and is no request to stop.
    static PAUSE: Mutex<Option<SyncSender<()>>> = Mutex::new(None);

    #[derive(Clone, Copy)]
    pub enum SuspendScope {
        /// With any script that started the program, as the terminal does for Ctrl-Z.
        WholeJob,
        /// Whoever sent the signal has chosen who stops.
        ThisProcess,
    }

    /// Keeps requests to stop for [`on_request`]. It must come before any other thread is started.
    pub fn hold_requests() -> io::Result<()> {
        LazyLock::force(&IGNORED_AT_START);
        Ok(SigSet::from(SIGTSTP).thread_block()?)
    }

    /// Calls `asked` in place of stopping. Any thread that is started before it needs
    /// [`hold_requests`] first.
    pub fn on_request(asked: impl Fn() + Send + 'static) -> io::Result<()> {
        hold_requests()?;
        if IGNORED_AT_START.contains(&(SIGTSTP as c_int)) {
            return Ok(());
        }
        thread::spawn(move || {
            while SigSet::from(SIGTSTP).wait().is_ok() {
                match replace_pause(None) {
                    // The first message says that it has paused. The second is never received, so
                    // it blocks until the receiver is dropped.
                    Some(pause) => _ = pause.send(()).and_then(|()| pause.send(())),
                    None => asked(),
                }
            }
        });
        Ok(())
    }

    /// Returns when the program is continued.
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

    /// Keeps the thread of [`on_request`] from waiting for signals until the result is dropped. It
    /// could otherwise take the signal that is sent to the whole job, and ask for a second stop.
    fn pause_listener() -> io::Result<Receiver<()>> {
        // There is no such thread if SIGTSTP is ignored.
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
