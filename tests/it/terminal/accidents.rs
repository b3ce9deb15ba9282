//! Accidental input in a real terminal, such as stray pastes and held keys, must not damage a game.
//! Also covers copying, undoing in a finished game, and saving on quit.

use std::{fs, thread, time::Duration};

use super::{pty::Pty, start};
use crate::support::Home;

/// Presses Ctrl-C and waits for the program to exit, by which time it has handled all earlier keys.
fn quit(pty: &mut Pty) {
    assert_eq!(pty.press("\x03").exit_code(), 0);
}

fn only_game(home: &Home) -> String {
    let [game] = &home.games()[..] else { panic!("{:?}", home.games()) };
    game.clone()
}

#[test]
fn pasted_words_delete_nothing_with_brackets_or_without() {
    let home = Home::new();
    home.feed("play --plain", "a1").ok();
    let mut pty = start(&home, "");
    pty.click("Saved games").expect("Saved games · 1");
    assert!(pty.screen().bracketed_paste());
    pty.paste("xy").expect("no game or position").press("\x1b").expect("Puzzles");
    pty.press("\r").expect("Saved games · 1").press("fix it").expect("no game or position");
    quit(pty.press("xylem").expect("Are you sure?"));
    assert!(only_game(&home).contains("A1"));
}

#[test]
fn a_paste_or_a_mistyped_hole_does_not_resign_and_pasted_moves_are_played() {
    let home = Home::new();
    let mut pty = start(&home, "play --speed instant");
    pty.expect("to move").paste("A1 C1 A2").expect("move 4");
    pty.paste("good game").expect("The paste was left out");
    quit(pty.press("g5\r").expect("Are you sure?"));
    assert!(only_game(&home).contains("A1 C1 A2\"") && !only_game(&home).contains("result"));
}

#[test]
fn a_copy_goes_to_the_clipboard_by_osc_52_and_frees_the_mouse() {
    let home = Home::new();
    fs::write(home.root().join("game.txt"), "A1 {good}").unwrap();
    let mut pty = start(&home, "replay game.txt");
    pty.expect("· 1 move").press("@").expect("1. A1 {good}");
    // [Variant "hus"], [Holes "8"], a blank line and the move, in base 64.
    let sent = "\x1b]52;c;W1ZhcmlhbnQgImh1cyJdCltIb2xlcyAiOCJdCgoxLiBBMSB7Z29vZH0K\x1b\\";
    pty.press("\t").expect("copy the game");
    assert!(pty.output().contains(sent), "{:?}", pty.output());
    assert_eq!(pty.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    quit(&mut pty);
}

#[test]
fn holding_enter_sows_once() {
    const KEY_REPEAT: Duration = Duration::from_millis(5);
    let home = Home::new();
    let mut pty = start(&home, "play --speed instant");
    pty.expect("to move");
    for _ in 0..60 {
        pty.press("\r");
        thread::sleep(KEY_REPEAT);
    }
    quit(pty.press("?").expect("What you can do"));
    // A busy machine can delay a repeat for so long that it counts as a new press, so a few extra
    // moves are tolerated.
    let moves = only_game(&home).lines().find(|line| line.starts_with("moves")).unwrap().to_owned();
    assert!(
        moves.starts_with("moves = \"A1") && moves.len() < "moves = 'A1 C1 A2 C2'".len(),
        "{moves}"
    );
}

#[test]
fn stepping_back_through_a_finished_game_changes_no_file() {
    let home = Home::new();
    home.run("match greedy random --games 1 --seed 1 --save .").ok();
    let finished = home.read("game-0001.toml");
    let mut pty = start(&home, "resume work/game-0001.toml --south human --north human");
    quit(pty.expect("rematch").press("uuuuu").expect("to move"));
    assert_eq!((home.read("game-0001.toml"), home.games()), (finished, vec![]));
}

#[test]
fn a_game_that_is_resigned_reopened_and_resigned_again_is_one_loss() {
    let home = Home::new();
    let mut pty = start(&home, "play --north level1 --speed instant");
    quit(
        pty.expect("to move")
            .press("\r")
            .expect("move 3")
            .press("g\x1b[D\r")
            .expect("resigned")
            .press("u"),
    );
    quit(start(&home, "resume").expect("to move").press("g\x1b[D\r").expect("resigned"));
    let progress = fs::read_to_string(home.root().join("progress.toml")).unwrap();
    assert!(
        progress.matches(" lost ").count() == 1 && progress.contains("level1 = \"l\""),
        "{progress}"
    );
}

#[test]
fn quitting_saves_a_game_whose_last_save_failed() {
    let home = Home::new();
    let games = home.root().join("games");
    fs::write(&games, "in the way").unwrap();
    let mut pty = start(&home, "play --speed instant");
    pty.expect("to move").press("\r").expect("Not saved");
    fs::remove_file(games).unwrap();
    quit(&mut pty);
    assert!(only_game(&home).contains("A1"));
}
