//! Work that runs off the UI thread: file access, and programs' moves.

use std::{
    fs,
    sync::mpsc::{self, Sender},
    time::Duration,
};

use hus_rules::{Game, Rules};
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::driver::Driver;
use crate::{
    store::{progress::Progress, settings::Settings},
    tui::{Route, input::Event},
};

/// Blocks the file thread, as a stalled disk would, until the returned sender is dropped.
fn stall_files(driver: &Driver) -> Sender<()> {
    let (release, released) = mpsc::channel();
    driver.app.cx.tasks.write(move |_| {
        _ = released.recv();
        Ok(())
    });
    release
}

fn with_a_saved_game() -> Driver {
    let driver = Driver::open(Route::Menu);
    fs::create_dir(driver.home().games()).unwrap();
    fs::write(driver.home().games().join("game.toml"), "A1 C1").unwrap();
    driver.restart()
}

#[test]
fn play_goes_on_while_the_disk_stalls_and_everything_is_written_afterwards() {
    let mut driver = Driver::game(Game::new(Rules::default()), ["human", "level1"]);
    let stalled = stall_files(&driver);
    driver.press_ahead("t⏎").sees("Meerkat played").press_ahead("g←⏎").sees("Your first rating is");
    driver.press_ahead("v").sees("Review").press_ahead(",{Board}→").sees("sand");
    assert_eq!(fs::read_dir(driver.folder.path()).unwrap().count(), 0);

    drop(stalled);
    let (home, saved) = (driver.home(), driver.let_files_finish().saved());
    assert!(saved[0].outcome().is_some() && Settings::load(&home).0.threats);
    assert!(!Progress::load(&home).unwrap().is_empty());
}

#[test]
fn nothing_is_read_or_deleted_until_the_file_thread_is_free() {
    for (before, keys, afterwards) in [
        ("", "{Resume}⏎", "move 3"),
        ("", "{Saved games}⏎", "Saved games · 1"),
        ("{Saved games}⏎", "⏎", "move 3"),
        ("{Saved games}⏎", "x←⏎", "Saved games · 0"),
        ("{Saved games}⏎", "s", "hus-game.toml"),
        ("{Resume}⏎", "⎋", "Puzzles"),
    ] {
        let mut driver = with_a_saved_game();
        driver.press(before).settle();
        let stalled = stall_files(&driver);
        assert!(!driver.press_ahead(keys).settle().text().contains(afterwards), "{keys}");
        assert_eq!(driver.saved().len(), 1);
        drop(stalled);
        driver.sees(afterwards);
    }
}

#[test]
fn keys_typed_during_a_wait_go_to_the_screen_that_follows_it() {
    let mut driver = with_a_saved_game();
    let stalled = stall_files(&driver);
    driver.press_ahead("{Resume}⏎a2⏎");
    drop(stalled);
    driver.sees("South played A2");
}

#[test]
fn ctrl_c_during_a_short_wait_goes_to_the_screen_that_follows_it() {
    let mut driver = with_a_saved_game();
    let stalled = stall_files(&driver);
    driver.press_ahead("{Resume}⏎");
    driver.app.handle(Event::Key(KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL)));
    assert!(driver.app.is_running());
    drop(stalled);
    assert!(!driver.let_files_finish().app.is_running());
}

#[test]
fn a_long_wait_says_so_and_can_be_left() {
    let mut driver = with_a_saved_game();
    let stalled = stall_files(&driver);
    driver.press_ahead("{Resume}⏎⏎").app.tick(Duration::from_secs(1));
    driver.sees("Still working").press_ahead("⎋");
    drop(stalled);
    let text = driver.let_files_finish().settle().text();
    assert!(text.contains("Puzzles") && !text.contains("Waiting"), "{text}");

    let _stalled = stall_files(&driver);
    driver.press_ahead("⏎").app.tick(Duration::from_secs(1));
    driver.app.handle(Event::Key(KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL)));
    assert!(!driver.app.is_running());
}

#[test]
fn neither_saving_nor_quitting_waits_for_a_long_read() {
    let mut driver = Driver::game(Game::new(Rules::default()), ["human"; 2]);
    let (_release, released) = mpsc::channel::<()>();
    let _reading = driver.app.cx.tasks.read(move |_, _| Ok(released.recv()));
    driver.press_ahead("⏎");
    let games = driver.home().games();
    driver.app.close().unwrap();
    assert_eq!(fs::read_dir(games).unwrap().count(), 1);
}

#[test]
fn a_slow_save_as_keeps_its_letters_and_says_what_came_of_the_write() {
    let mut driver = Driver::game(Game::new(Rules::default()), ["human"; 2]);
    let path = driver.folder.path().join("quiz.toml");
    let stalled = stall_files(&driver);
    driver.press_ahead("⏎s").app.tick(Duration::from_secs(1));
    driver.press_ahead(&path.to_string_lossy());
    drop(stalled);
    driver.let_files_finish().sees("quiz.toml_");

    let stalled = stall_files(&driver);
    driver.press_ahead("⏎").app.tick(Duration::from_secs(1));
    assert!(driver.sees("finish writing").press_ahead("⎋").app.is_waiting());
    drop(stalled);
    driver.let_files_finish();
    assert!(fs::read_to_string(path).unwrap().contains("A1"));
}

#[test]
fn a_bot_answers_while_the_settings_are_open() {
    let mut driver = Driver::game(Game::new(Rules::default()), ["human", "level3"]);
    driver.press("⏎,").settle().let_files_finish().sees("Sowing speed");
    assert_eq!(driver.saved()[0].length(), 2);
    driver.press("⎋").sees("Jackal played");
}

#[test]
fn two_bots_do_not_finish_their_game_out_of_sight() {
    let mut driver = Driver::game(Game::new(Rules::default()), ["level3"; 2]);
    // The move that is being searched for is still played. How many moves came before it depends on
    // the threads' timing.
    let played = driver.press(",").settle().let_files_finish().saved()[0].length();
    for _ in 0..10 {
        driver.settle();
    }
    let game = driver.let_files_finish().saved().remove(0);
    assert_eq!((game.length(), game.outcome()), (played, None));
    driver.press("⎋").sees("rematch");
}
