//! Ctrl-Z, with and without a shell that can continue the program.

use std::{fs, thread, time::Duration};

use rustix::process::{Pid, Signal, kill_process};

use super::{
    pty::{Pty, command, wait_until},
    start,
};
use crate::support::{HUS, Home};

/// Runs `line` in a shell with job control. In that shell, `$HUS` writes its process id to the file
/// `pid` and runs the program.
fn in_a_shell(home: &Home, line: &str) -> Pty {
    let mut shell = command("sh", &home.root(), "-i");
    fs::write(home.root().join("hus.sh"), r#"echo $$ > pid; exec "$PROGRAM" "$@""#).unwrap();
    shell.env("PROGRAM", HUS);
    shell.env("HUS", "sh hus.sh");
    shell.env("PS1", "prompt>");
    let mut pty = Pty::start(shell);
    pty.expect("prompt>").press(&format!("{line}\r"));
    pty
}

fn program_id(home: &Home) -> i32 {
    fs::read_to_string(home.root().join("pid")).unwrap().trim().parse().unwrap()
}

/// Presses Ctrl-Z, and waits until the program has stopped.
///
/// The shell may report a script as stopped just before the program inside it stops, and until then
/// the program could read keys meant for the shell. So on Linux this also waits until `/proc` shows
/// all the program's threads as stopped.
fn suspend(pty: &mut Pty, home: &Home) {
    pty.press("\x1a").expect("Stopped").expect_restored();
    let is_stopped = |thread: fs::DirEntry| {
        fs::read_to_string(thread.path().join("status"))
            .is_ok_and(|text| text.contains("(stopped)"))
    };
    let threads = || fs::read_dir(format!("/proc/{}/task", program_id(home))).into_iter().flatten();
    wait_until(|| threads().flatten().all(is_stopped), || "the program did not stop".into());
}

#[test]
fn one_ctrl_z_gives_the_shell_back_until_fg_even_under_a_script() {
    for line in ["$HUS play --speed instant", "sh -c '$HUS play --speed instant; echo over'"] {
        let home = Home::new();
        let mut pty = in_a_shell(&home, line);
        suspend(pty.expect("to move"), &home);
        pty.press("fg\r").expect("to move").paste("A1 C1").expect("North played C1");
    }
}

#[test]
fn ctrl_z_pauses_the_clock() {
    let home = Home::new();
    let mut pty = in_a_shell(&home, "$HUS play --speed instant --clock 60+0");
    suspend(pty.expect("to move"), &home);
    pty.press("fg\r").expect("The clock is paused");
}

#[test]
fn with_no_shell_to_continue_it_ctrl_z_leaves_the_game_going() {
    let home = Home::new();
    let mut pty = start(&home, "play --speed instant");
    pty.expect("to move").press("\x1a");
    wait_until(|| pty.output().matches("holds").count() > 1, || "it did not come back".into());
    pty.press("\r").expect("South played A1");
}

#[test]
fn a_stop_signal_gives_the_terminal_back_too() {
    let home = Home::new();
    let mut pty = in_a_shell(&home, "$HUS play");
    pty.expect("to move");
    kill_process(Pid::from_raw(program_id(&home)).unwrap(), Signal::TSTP).unwrap();
    pty.expect("Stopped").expect_restored();
    pty.press("fg\r").expect("to move");
}

#[test]
fn time_spent_suspended_is_not_held_against_an_outside_engine() {
    let home = Home::new();
    let script = "while read word rest; do case $word in ugi) echo ugiok;; isready) echo readyok;;\n\
        go) echo > asked; until [ -e continued ]; do sleep 0.02; done; echo info; echo bestmove A1;; esac; done";
    fs::write(home.root().join("engine.sh"), script).unwrap();
    let rules = "--games 1 --opening-moves 0 --max-moves 1 --movetime 1 --patience 2";
    let mut pty = in_a_shell(&home, &format!("$HUS match 'ugi:sh engine.sh' random {rules}"));
    wait_until(|| home.root().join("asked").exists(), || "the engine was not asked".into());
    pty.press("\x1a").expect("Stopped");
    // This sleep is what is being tested: it must be longer than the match's `--patience`.
    thread::sleep(Duration::from_millis(2200));
    // The engine's line of info makes the program check the time before it reads the move.
    fs::write(home.root().join("continued"), "").unwrap();
    pty.press("fg\r");
    pty.expect("0 won, 0 lost, 0 drawn, 1 unfinished");
}
