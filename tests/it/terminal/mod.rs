//! Tests that need the program to run in a pseudo-terminal.

mod accidents;
mod capabilities;
mod job_control;
mod languages;
#[cfg(feature = "ssh")]
mod openssh;
mod pty;
mod signals;

use std::{fs, io::Read};

use portable_pty::{PtySize, native_pty_system};
pub use pty::wait_until;
use pty::{Pty, command};
use rustix::process::Signal;

use crate::support::{HUS, Home};

fn start(home: &Home, arguments: &str) -> Pty {
    Pty::start(command(HUS, &home.root(), arguments))
}

#[test]
fn three_keys_make_a_move_and_the_game_survives_a_kill() {
    let home = Home::new();
    start(&home, "--speed instant")
        .expect("New to the game?")
        .press("\r\r\r")
        .expect("Three stones");

    home.feed("play --plain", "a2\nresign").ok();
    let mut pty = start(&home, "--speed instant");
    pty.expect("New game").press("\r\r\r").expect("South played A1");
    wait_until(|| home.games().len() == 2, || "the move was not saved".into());
    pty.signal(Signal::KILL);
    start(&home, "resume").expect("South played A1").expect("move 2");
}

#[test]
fn a_listeners_choice_of_board_is_remembered_but_not_for_scripts() {
    let home = Home::new();
    let mut first = start(&home, "play --plain");
    first.expect("screen reader").press("board words\r").expect("Row A: 2 in every hole");
    start(&home, "play --plain").expect("Row A: 2 in every hole");
    assert!(!home.feed("play --plain", "").ok().contains("Row A"));
}

#[test]
fn the_terminal_is_given_back_however_the_program_ends() {
    let endings: [fn(&mut Pty); 6] = [
        |pty| _ = pty.press("q"),
        |pty| _ = pty.press("\x03"),
        |pty| pty.signal(Signal::TERM),
        |pty| pty.signal(Signal::INT),
        |pty| pty.signal(Signal::XCPU),
        |pty| pty.signal(Signal::USR1),
    ];
    for end in endings {
        let home = Home::new();
        let mut pty = start(&home, "play --holes 16 --south best --movetime 600000");
        pty.expect("thinking");
        assert!(pty.screen().alternate_screen() && pty.screen().hide_cursor());
        end(&mut pty);
        pty.expect_restored();
        assert_eq!(pty.exit_code(), 0);
    }
}

#[test]
fn the_program_ends_when_its_terminal_closes_even_without_a_signal() {
    for is_controlling in [true, false] {
        let (home, pair) = (Home::new(), native_pty_system().openpty(PtySize::default()).unwrap());
        let mut program = command(HUS, &home.root(), "play");
        program.set_controlling_tty(is_controlling);
        let mut child = pair.slave.spawn_command(program).unwrap();
        pair.master.try_clone_reader().unwrap().read_exact(&mut [0; 500]).unwrap();
        drop(pair);
        wait_until(|| child.try_wait().unwrap().is_some(), || "it outlived its terminal".into());
    }
}

#[test]
fn resizing_in_the_middle_of_a_move_does_no_harm() {
    let home = Home::new();
    let mut pty = start(&home, "play --holes 32 --speed slow");
    pty.expect("to move").press("\r").expect("Lap 1");
    pty.resize(28, 9);
    pty.expect("Too small: needs");
    [(0, 0), (1, 1), (480, 154), (80, 24)]
        .into_iter()
        .for_each(|(cols, rows)| pty.resize(cols, rows));
    pty.expect("Lap ").press("\x1b[C").expect("South played A1");
}

#[test]
fn a_terminal_that_does_not_know_its_size_gets_80_by_24() {
    let home = Home::new();
    let mut shell = command("sh", &home.root(), "-c 'stty rows 0 cols 0; exec \"$0\" play'");
    shell.arg(HUS);
    let (mut unknown, mut usual) = (Pty::start(shell), start(&home, "play"));
    let text = |pty: &mut Pty| pty.expect("A1: 5 laps").expect("? more").screen().contents();
    wait_until(|| text(&mut unknown) == text(&mut usual), || "the screens differ".into());
}

#[test]
fn alt_with_an_arrow_is_the_arrow_and_a_lone_escape_is_esc() {
    let home = Home::new();
    let mut pty = start(&home, "play");
    pty.expect("A1: ").press("\x1b\x1b[C").expect("A2: ").press("\x1b\x1b[D").expect("A1: ");
    pty.press("?").expect("What you can do").press("\x1b").expect("A1: ");
}

#[test]
fn a_key_release_is_not_a_second_press_and_a12_is_not_a1() {
    let home = Home::new();
    let mut pty = start(&home, "play --holes 12 --speed instant");
    pty.expect("to move").press("a12\x1b[13;1:1u\x1b[13;1:3u").press("?").expect("What you can do");
    pty.press("\x1b").expect("South played A12").expect("move 2");
}

#[test]
fn the_mouse_previews_and_sows() {
    let home = Home::new();
    let mut pty = start(&home, "play --speed instant");
    pty.expect("A1: 5 laps")
        .press("\x1b[<35;57;13M")
        .expect("B8: ")
        .press("\x1b[<0;57;13M")
        .expect("South played B8");
}

#[test]
fn a_broken_or_read_only_settings_file_stops_nothing_and_stays_as_it_is() {
    for (text, is_read_only) in [("theme = [", false), ("speed = 'instant'", true)] {
        let home = Home::new();
        let path = home.root().join("settings.toml");
        fs::write(&path, text).unwrap();
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(is_read_only);
        fs::set_permissions(&path, permissions).unwrap();
        let mut pty = start(&home, "play");
        pty.expect("to move")
            .press("?")
            .expect("What you can do")
            .press("preview\r")
            .expect("not remembered")
            .press("\t")
            .expect("A2: 2 stones");
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn a_list_on_standard_input_is_shown_up_to_its_fault() {
    let home = Home::new();
    let mut shell =
        command("sh", &home.root(), "-c 'echo A1 C1 A1 | \"$0\" replay - --speed instant'");
    shell.arg(HUS);
    Pty::start(shell)
        .expect("· 2 moves")
        .expect("move 3 (A1) is illegal")
        .press("l")
        .expect("South played A1");
}

#[test]
fn a_game_that_still_counts_gets_no_help_from_replay_but_a_study_of_it_does() {
    let home = Home::new();
    home.feed("play --plain --north level1", "a1").ok();
    let game = &home.games()[0];
    for (name, words) in [("game-1", "counts for the ladder"), ("study-1", "Hint 1 of 3")] {
        fs::write(home.root().join(format!("games/{name}.toml")), game).unwrap();
        let mut pty = start(&home, &format!("replay games/{name}.toml --speed instant"));
        pty.expect("Replay · ").press("i").expect(words);
    }
}

#[test]
fn a_review_of_a_list_with_an_illegal_move_shows_the_fault() {
    let home = Home::new();
    fs::write(home.root().join("list.txt"), "A1 C1 A1").unwrap();
    start(&home, "review list.txt").expect("Review · ").expect("(A1) is illegal");
}

#[test]
fn keys_that_cannot_be_read_are_reported() {
    let home = Home::new();
    // The input is the terminal, but it is open only for writing.
    let mut shell = command("sh", &home.root(), "-c 'exec \"$0\" play 0> $(tty)'");
    shell.arg(HUS);
    let mut pty = Pty::start(shell);
    pty.expect("cannot read keys").expect_restored();
    assert_eq!(pty.exit_code(), 1);
}

#[test]
fn a_limit_on_the_size_of_files_is_a_failed_save_like_any_other() {
    let home = Home::new();
    let mut shell =
        command("sh", &home.root(), "-c 'ulimit -f 0; exec \"$0\" play --speed instant'");
    shell.arg(HUS);
    let mut pty = Pty::start(shell);
    pty.expect("to move").press("\r").expect("Not saved").press("q").expect_restored();
    assert_eq!(pty.expect("4×8: A1").exit_code(), 1);
}

#[test]
fn a_review_gives_no_help_with_the_latest_game_while_it_counts_for_the_ladder() {
    let home = Home::new();
    home.feed("play --plain --north level1", "a1").ok();
    start(&home, "review").expect("Replay").press("i").expect("ladder");
}
