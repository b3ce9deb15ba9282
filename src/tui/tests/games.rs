//! Playing, saving and replaying local games, and setting up a position.

use std::{fs, time::Duration};

use hus_rules::{Game, Rules, Side, Variant};

use super::driver::{Driver, record};
use crate::{
    store::settings::{Settings, Speed},
    tui::Route,
};

fn people() -> Driver {
    Driver::game(Game::new(Rules::default()), ["human"; 2])
}

#[test]
fn two_teams_play_a_whole_game_from_the_menu_and_a_rematch_changes_sides() {
    let mut driver = Driver::open(Route::Menu);
    driver
        .press("{New game}⏎{Rules=Owela}{Holes in a row=6}{name}Ana, Quin{North}{name}Ben⏎")
        .sees("Owela 4×6 · move 1")
        .sees("Ana to move");
    driver.press("⏎⏎").sees("Quin to move");
    while driver.sees_one_of(&["rematch", "to move"]) == 1 {
        driver.press("⏎");
    }
    driver
        .sees("had no hole with two")
        .press("v")
        .sees("Review")
        .press("⎋n")
        .sees("South · Ben")
        .sees("move 1");
    let [saved] = &driver.saved()[..] else { panic!("the rematch has no move yet") };
    assert!(saved.outcome().is_some() && saved.name(Side::South) == Some("Ana, Quin"));
}

#[test]
fn a_typed_hole_is_sown_or_refused_but_never_replaced_by_the_cursor() {
    let mut driver = people();
    driver
        .press("a12⏎")
        .sees("A12 is not on this board")
        .press("5⏎")
        .sees("not a hole")
        .press("c1⏎")
        .sees("North's");
    driver.press("B7⌫6⏎").sees("South played B6").sees("move 2");
}

#[test]
fn undo_against_a_bot_returns_to_the_persons_turn() {
    let mut driver = Driver::game(Game::new(Rules::default()), ["human", "greedy"]);
    driver.press("⏎").sees("Hyena played").press("u").sees("move 1").press("r").sees("move 3");
}

#[test]
fn the_screen_does_not_wait_for_a_bot_and_an_undone_question_is_not_answered() {
    let mut driver = Driver::game(Game::new(Rules::new(Variant::Tournament)), ["human", "best"]);
    driver.app.cx.settings.thinking_ms = 3_600_000;
    driver.press("⏎").sees("You played A1").sees("thinking").press("u").settle().sees("move 1");
    assert_eq!(driver.app.tick_interval(), None, "an idle screen asks for no frames");
}

#[test]
fn a_click_on_a_move_that_was_undone_since_the_last_frame_is_harmless() {
    let mut driver = people();
    let click = driver.press("⏎⏎").pointing_at("2. C1");
    driver.press("uu").app.handle(click);
    driver.sees("Explore · ");
}

#[test]
fn a_lone_person_playing_north_sits_at_the_bottom() {
    let text = Driver::game(Game::new(Rules::default()), ["random", "human"])
        .sees("Guineafowl played")
        .text();
    assert!(text.find("South") < text.find("North"));
}

#[test]
fn resigning_asks_first_and_counts_against_the_bot() {
    let mut driver = Driver::game(Game::new(Rules::default()), ["human", "level1"]);
    driver
        .press("g")
        .sees("give up this game")
        .press("⎋")
        .sees("to move")
        .press("g←⏎")
        .sees("Meerkat won: you resigned");
    driver.sees("Your first rating is");
}

#[test]
fn any_key_skips_an_animation_and_enter_does_no_more_than_that() {
    let mut driver = people();
    driver.app.cx.settings.speed = Speed::Normal;
    driver.press("⏎").app.tick(Duration::from_millis(400));
    driver
        .sees("Lap 1: sowing 2 stones from A1")
        .sees("In the hand: 2")
        .press("⏎")
        .sees("South played A1")
        .sees("· move 2");
    driver.press("m").sees("Lap 1").press("→").sees("C2: ");
}

#[test]
fn enter_pauses_two_bots_in_the_middle_of_a_move() {
    let mut driver = Driver::open(Route::Menu);
    driver.app.cx.settings.speed = Speed::Normal;
    driver.press("{New game}⏎{South=Guineafowl}{North=Guineafowl}⏎").sees("Lap 1").press("⏎");
    for _ in 0..3 {
        driver.settle().app.tick(Duration::from_secs(10));
    }
    driver.sees("paused").sees("move 2").press("⏎").sees("Lap 1");
}

#[test]
fn preview_and_threats_are_switched_and_remembered() {
    let mut driver = Driver::game(record("A1").game(), ["human"; 2]);
    driver.app.cx.settings.hints_between_people = true;
    assert!(driver.text().contains("▼ end") && !driver.text().contains('!'));
    let text = driver.press("«preview»t").text();
    assert!(!text.contains("▼ end") && text.contains("could capture"), "{text}");
    let (remembered, _) = Settings::load(&driver.home());
    assert_eq!(
        (remembered.preview, remembered.threats, remembered.speed),
        (false, true, Speed::Normal)
    );
}

#[test]
fn saving_as_asks_before_it_replaces_and_then_keeps_the_file_up_to_date() {
    let mut driver = people();
    let path = driver.folder.path().join("mine.toml");
    fs::write(&path, "precious").unwrap();
    driver.press(&format!("⏎s{}⏎⏎", path.display())).sees("Replace it?");
    assert_eq!(fs::read_to_string(&path).unwrap(), "precious");
    driver.press("←⏎").sees("Saved to").press("⏎⎋");
    assert!(fs::read_to_string(&path).unwrap().contains("A1 C1"));
}

#[test]
fn a_failed_save_is_shown_and_leaving_needs_a_yes() {
    let mut driver = people();
    fs::write(driver.home().games(), "in the way").unwrap();
    driver
        .press("⏎")
        .sees("Not saved")
        .press("⏎")
        .sees("move 3")
        .press("⎋")
        .sees("Leave it anyway?");
    assert!(driver.app.close().unwrap_err().to_string().ends_with("A1 C1"));
}

#[test]
fn the_viewer_steps_by_move_and_by_lap_and_plays_itself() {
    let mut driver = Driver::replay("A1 C1 A2");
    driver.press("→++").sees("Lap 2: 3 stones to A6").press("-").sees("Lap 1: ").sees("1 of 3");
    driver
        .press("⇲")
        .sees("3 of 3")
        .press("←")
        .sees("2 of 3")
        .click("1. A1")
        .sees("1 of 3")
        .press(".");
    (0..3).for_each(|_| driver.app.tick(Duration::from_secs(1)));
    assert_eq!(driver.sees("3 of 3").app.tick_interval(), None);
}

#[test]
fn the_library_lists_a_damaged_file_and_resumes_plays_on_and_deletes() {
    let mut driver = people();
    driver.press("⏎⏎⎋");
    let damaged = driver.home().games().join("damaged.toml");
    fs::write(&damaged, "date = 2000-01-01\nmoves = 7 7\n[").unwrap();
    driver
        .click("Saved games")
        .sees("Damaged: line")
        .sees("Example")
        .click("South v North")
        .sees("move 3")
        .press("⏎⎋")
        .sees("3 moves");
    driver.press("v→«play on»⏎").sees("move 2").press("⏎⎋⎋").sees("Saved games · 3");
    assert!(
        driver.saved().iter().any(|game| game.length() == 3 && game.name(Side::South).is_none()),
        "the original is as it was"
    );
    driver.click("damaged.toml").press("x⎋");
    assert!(damaged.exists());
    driver.press("x←⏎").sees("Saved games · 2");
    assert!(!damaged.exists());
}

#[test]
fn the_editor_sets_up_a_position_to_play_from() {
    let mut driver = Driver::open(Route::Menu);
    driver
        .press("{New game}⏎{More choices}⏎{Set up}⏎«shorter»«shorter»«clear»12↑↑↑→«add»«add»")
        .sees("0,2,0,0/0,0,0,0/0,0,0,0/12,0,0,0 s 0")
        .press("→999")
        .sees("at most 255");
    driver.press("uu«who»⏎⏎").sees("4×4 · move 1").sees("D2: 1 lap, ends in C1");
}

#[test]
fn a_name_can_be_corrected_in_the_middle() {
    let mut driver = Driver::open(Route::Menu);
    driver.press("{New game}⏎{name}Zoa東←←⌫n⇲!⏎").sees("South · Zna東");
}

#[test]
fn a_key_that_is_not_listed_does_nothing_or_says_why() {
    let mut driver = people();
    let before = driver.text();
    assert_eq!(driver.press("nvm").text(), before);
    driver.press("u").sees("There is no move to take back.");
    assert!(!driver.text().contains("u undo") && driver.press("⏎").text().contains("u undo"));
}
