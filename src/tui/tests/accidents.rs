//! Accidental keys, pastes and double clicks, and that the player's games survive them.

use std::{fs, time::Duration};

use hus_rules::{Game, Rules, Variant};
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers, MouseEvent};

use super::driver::Driver;
use crate::{
    store::progress::Progress,
    tui::{Route, input::Event},
};

fn against(opponent: &str) -> Driver {
    Driver::game(Game::new(Rules::default()), ["human", opponent])
}

/// The list of saved games, with one in it.
fn library() -> Driver {
    let mut driver = against("human");
    driver.press("⏎⏎⎋{Saved games}⏎").sees("Saved games · 1");
    driver
}

fn has_resigned(driver: &mut Driver) -> bool {
    driver.text().contains("you resigned")
}

#[test]
fn only_a_click_or_a_chosen_button_agrees_whatever_was_typed_before() {
    for stray in ["y", "y⏎", "5⏎", "ood game", "⏎⏎", "  ", "h⏎", "\t⏎", "←o ⏎", "←→⏎", "n"]
    {
        assert!(!has_resigned(against("level1").press("g").press(stray)), "{stray}");
    }
    for yes in ["g←⏎", "tfg←⏎", "g5⏎←⏎", "gy←⏎", "good←⏎", "goo⎋g←⏎"] {
        assert!(has_resigned(against("level1").press(yes)), "{yes}");
    }
    assert!(has_resigned(against("level1").press("g").click("← give up")));
    assert!(!has_resigned(against("level1").press("g").paste("y")));
}

#[test]
fn a_paste_fills_a_field_or_is_read_as_moves_and_is_never_keys() {
    library().paste("fix it").sees("no game or position").sees("Saved games · 1");
    Driver::open(Route::Settings).paste("fix it").sees("nothing here takes it");
    against("level1").paste("good game").sees("The paste was left out").sees("move 1");
    against("level1").paste("A1 C1 A2").sees("Only the first pasted move");

    let mut driver = against("human");
    driver.paste("A1 C1 A1").sees("move 3 (A1) is illegal").sees("· move 1");
    assert_eq!(driver.paste("1. A1 C1 # fine\r2. a2\r").sees("move 4").saved()[0].length(), 3);

    let mut driver = Driver::open(Route::Menu);
    driver
        .press("{New game}⏎{name}")
        .paste("Ana\r\nQuin\x1b\n")
        .press("⏎")
        .sees("South · Ana Quin ");
    let position = "0,2,0,0/1,0,0,0/2,0,0,0/0,0,0,2 s";
    driver.press("⎋{New game}⏎{More choices}⏎{Set up}⏎").paste(position).sees(position);
    Driver::open(Route::Lesson(Default::default())).paste("hello").sees("not a hole");
}

#[test]
fn a_deleted_game_comes_back_until_it_is_deleted_for_good() {
    let mut driver = library();
    let game = driver.saved();
    driver.press("x←⏎").sees("Saved games · 0").press("u").sees("Saved games · 1");
    assert_eq!(driver.saved(), game);

    driver.press("{20}x←⏎").sees("Saved games · 0").press("⎋⏎«deleted»").sees("Deleted games · 1");
    driver.press("⏎").sees("Deleted games · 0").press("⎋").sees("Saved games · 1");
    assert_eq!(driver.saved(), game);

    driver
        .press("x←⏎«deleted»")
        .sees("Deleted games · 1")
        .press("x")
        .sees("cannot be undone")
        .press("←⏎");
    driver.sees("no deleted games").press("⎋u").sees("choose deleted games");
    assert_eq!(fs::read_dir(driver.home().games().join("deleted")).unwrap().count(), 0);
}

#[test]
fn bringing_a_game_back_replaces_nothing() {
    let mut driver = library();
    let path = fs::read_dir(driver.home().games()).unwrap().next().unwrap().unwrap().path();
    driver.press("x←⏎");
    fs::write(&path, "B5").unwrap();
    driver.press("u").sees("Saved games · 2");
    assert_eq!(fs::read_to_string(path).unwrap(), "B5");
}

#[test]
fn undo_leaves_a_finished_game_whole_and_a_move_from_inside_it_makes_a_new_one() {
    let mut driver = against("human");
    while driver.sees_one_of(&["rematch", "to move"]) == 1 {
        driver.press("⏎");
    }
    let finished = driver.saved();
    assert_eq!(driver.press("uuuuu").sees("The result stands").saved(), finished);
    let both = driver.press("⏎").saved();
    assert!(both.len() == 2 && both.contains(&finished[0]), "{both:?}");
}

#[test]
fn sowing_over_undone_moves_keeps_them_as_a_side_line() {
    let mut driver =
        Driver::game(Game::new(Rules::with_holes(Variant::Hus, 16).unwrap()), ["human"; 2]);
    driver.press(&"⏎".repeat(12)).press(&"u".repeat(12)).press("a2⏎").sees("· move 2");
    let [saved] = &driver.saved()[..] else { panic!("one game") };
    assert_eq!((saved.length(), saved.tree().listed().count()), (1, 13));
}

#[test]
fn two_bots_wait_over_undone_moves_when_resumed() {
    let driver = Driver::open(Route::Menu);
    let text = "south = 'random'\nnorth = 'random'\nmoves = '(A1 C4 A13 D3)'\n[rules]\nholes = 16";
    fs::create_dir(driver.home().games()).unwrap();
    fs::write(driver.home().games().join("bots.toml"), text).unwrap();
    let mut driver = driver.restart();
    driver.press("{Resume}⏎").sees("paused").press("r");
    driver.sees("· move 2");
}

#[test]
fn a_resignation_taken_back_is_kept_to_resume_but_stepping_further_back_leaves_nothing() {
    for (keys, games) in [("u⎋", 2), ("uuu⎋", 1)] {
        assert_eq!(against("human").press("⏎⏎⏎g←⏎").press(keys).saved().len(), games, "{keys}");
    }
}

#[test]
fn the_second_half_of_a_double_click_does_not_land_on_the_next_screen() {
    let mut driver = library();
    let Event::Mouse(click) = driver.pointing_at("South v North") else { unreachable!() };
    // This cell is on a game in the list and, once that game opens, on a hole that can be played.
    let click = MouseEvent { column: 42, row: 12, ..click };
    let first = fs::read_dir(driver.home().games()).unwrap().next().unwrap().unwrap().path();
    for copy in 0..8 {
        fs::copy(&first, driver.home().games().join(format!("2000-01-01-{copy}.toml"))).unwrap();
    }
    driver.press("⎋⏎").sees("Saved games · 9");
    for (pause, expected) in [(0, "move 3"), (150, "move 3"), (1000, "move 4")] {
        driver.app.tick(Duration::from_millis(pause));
        driver.app.handle(Event::Mouse(click));
        assert!(driver.let_files_finish().text().contains(expected), "{}", driver.text());
    }
}

#[test]
fn a_save_that_failed_is_tried_again_on_leaving() {
    for leaves_first in [true, false] {
        let mut driver = against("level1");
        let (home, progress) = (driver.home(), driver.folder.path().join("progress.toml"));
        fs::write(home.games(), "in the way").unwrap();
        fs::create_dir(&progress).unwrap();
        driver.press("⏎").sees("move 3").press("g←⏎").sees("Not saved");
        fs::remove_file(home.games()).unwrap();
        fs::remove_dir(&progress).unwrap();
        if leaves_first {
            driver.press("⎋").sees("Puzzles");
        }
        assert_eq!(driver.app.close().unwrap(), None);
        assert_eq!(fs::read_dir(home.games()).unwrap().count(), 1);
        assert_eq!(Progress::load(&home).unwrap().ladder.rated_games().len(), 1);
    }
}

#[test]
fn progress_that_still_cannot_be_written_is_reported_on_quitting() {
    let mut driver = against("level1");
    fs::create_dir(driver.folder.path().join("progress.toml")).unwrap();
    driver.press("g←⏎");
    assert!(driver.app.close().unwrap().unwrap().contains("progress not remembered"));
}

#[test]
fn letters_of_another_alphabet_get_a_note_except_in_a_name() {
    against("human").press("г").sees("Latin letters").press("gн").sees("Latin letters");
    against("human").press("ф1⏎").sees("Latin letters");
    Driver::open(Route::Menu).press("{New game}⏎{name}Аня⏎").sees("South · Аня");
}

#[test]
fn ctrl_c_quits_with_caps_lock_on() {
    let mut driver = against("human");
    driver.app.handle(Event::Key(KeyEvent::new(KeyCode::Char('C'), KeyModifiers::CONTROL)));
    assert!(!driver.app.is_running());
}

#[test]
fn playing_on_against_a_bot_leaves_the_last_move_with_the_person_who_played_it() {
    let mut driver = Driver::replay("south = 'Ana'\nnorth = 'Ben'\nmoves = 'A1 C1 A2'");
    driver.press("→«play on»⏎").sees("South · Springbok").sees("Ana played A1");
    driver.press("⏎").sees("Springbok played");
}

#[test]
fn ctrl_u_clears_a_text_field() {
    let mut driver = Driver::open(Route::Menu);
    driver.press("{New game}⏎{name}Ana");
    driver.app.handle(Event::Key(KeyEvent::new(KeyCode::Char('u'), KeyModifiers::CONTROL)));
    driver.press("Ben⏎").sees("South · Ben");
}
