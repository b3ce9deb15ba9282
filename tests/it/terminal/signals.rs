//! Signals that were ignored when the program started.

use rustix::process::Signal;

use super::pty::{Pty, command};
use crate::support::{HUS, Home};

const ALL_BUT_TERM: [Signal; 8] = [
    Signal::HUP,
    Signal::INT,
    Signal::QUIT,
    Signal::ALARM,
    Signal::USR1,
    Signal::USR2,
    Signal::XCPU,
    Signal::TSTP,
];

fn start_ignoring_all_but_term(home: &Home, arguments: &str) -> Pty {
    let numbers = ALL_BUT_TERM.map(|signal| signal.as_raw().to_string()).join(" ");
    let mut shell = command("sh", &home.root(), "-c");
    shell.args([&format!("trap '' {numbers}; exec \"$0\" {arguments}"), HUS]);
    Pty::start(shell)
}

#[test]
fn a_game_goes_on_through_the_ignored_signals_and_ends_tidily_on_another() {
    for arguments in ["play --speed instant --clock 60+0", "play --plain"] {
        let home = Home::new();
        let mut pty = start_ignoring_all_but_term(&home, arguments);
        pty.expect("to move");
        ALL_BUT_TERM.into_iter().for_each(|signal| pty.signal(signal));
        pty.press("a1\r").expect("South played A1").press("c1\r").expect("North played C1");
        pty.signal(Signal::TERM);
        assert_eq!(pty.exit_code(), 0);
    }
}

/// Linux lists the signals that a process ignores and those that it handles, as bit masks.
#[cfg(target_os = "linux")]
#[test]
fn long_work_handles_only_the_signals_that_were_not_ignored() {
    for arguments in [
        "solve --holes 16 --threads 1 --memory 16",
        "match random random --games 1000000",
        #[cfg(feature = "ssh")]
        "host --plain",
    ] {
        let home = Home::new();
        let pty = start_ignoring_all_but_term(&home, arguments);
        let path = format!("/proc/{}/status", pty.child.process_id().unwrap());
        let is_listed = |list: &str, signal: Signal| {
            let status = std::fs::read_to_string(&path).unwrap();
            let mask = status.lines().find_map(|line| line.strip_prefix(list)).unwrap();
            u64::from_str_radix(mask.trim(), 16).unwrap() >> (signal.as_raw() - 1) & 1 == 1
        };
        let is_ready = || is_listed("SigCgt:", Signal::XFSZ) && is_listed("SigCgt:", Signal::TERM);
        super::wait_until(is_ready, || pty.output());
        for signal in ALL_BUT_TERM {
            assert!(is_listed("SigIgn:", signal), "{arguments}: {signal:?}");
        }
    }
}
