//! Practice, and fair openings.

use std::time::Duration;

use hus_rules::{Game, Rules, Strength};

use super::driver::Driver;
use crate::{
    store::{progress::Progress, settings::Speed},
    tui::Route,
};

/// A position that North has lost, but in which South needs two more moves to win.
pub const ROUT: &str = "0,0,0,0,0,0,2,2/0,0,0,0,0,0,0,0/3,3,3,3,3,3,3,3/2,2,2,2,2,2,2,2 n 20";

fn practising() -> Driver {
    let mut driver = Driver::open(Route::Practice);
    driver.press("⏎").sees("to move");
    driver
}

#[test]
fn practice_deals_a_fair_opening_and_changes_sides_after_each_game() {
    let mut driver = practising();
    driver.sees("South · you").sees("North · Guineafowl").sees("opening");
    driver.press("u").sees("There is no move to take back");
    driver.press("g←⏎").sees("Guineafowl won: you resigned").sees("0 won, 1 lost");
    driver.press("n").sees("North · you").sees("to move").press("g←⏎").sees("0 won, 2 lost");
    driver.press("⎋").sees("You play South against Guineafowl").sees("LL·");
    let saved = driver.saved();
    assert!(saved.len() == 2 && saved.iter().all(|game| game.opening_length() >= 5));
}

#[test]
fn an_opening_is_shown_move_by_move_until_a_key_skips_it_and_is_not_a_game_in_the_library() {
    let mut driver = Driver::open(Route::Menu);
    driver.app.cx.settings.speed = Speed::Normal;
    driver
        .press("{New game}⏎")
        .sees("favours North")
        .sees("With best play North wins")
        .press("{Opening=fair}");
    assert!(!driver.sees("‹ fair ›").text().contains("favours"));
    driver.press("⏎").sees("being played: move 1 of").app.tick(Duration::from_secs(5));
    driver.sees("being played: move 2 of").press("⏎").sees("An opening was played");
    assert!(driver.saved().is_empty());
    driver.press("⏎⏎u").sees("An opening was played").press("u").sees("no move to take back");
}

#[test]
fn the_player_can_choose_everything_and_is_told_of_a_lost_seat_and_a_small_board() {
    let mut driver = Driver::open(Route::Practice);
    driver
        .click("Jackal")
        .sees("Jackal always looks")
        .press("{Opening=usual}")
        .sees("South is a proved loss");
    assert!(
        !driver.press("{Your side=North}").sees("You play North").text().contains("proved loss")
    );
    driver.press("{Holes in a row=6}").sees("fewer than 8 holes").sees("North is a proved loss");
    driver.press("⏎").sees("ǁHūs 4×6 · move 2").sees("C1: ").sees("North is a proved loss");
    driver.press("g←⏎").sees("does not count").press("n").sees("South · Jackal");
}

#[test]
fn every_kind_of_help_takes_the_game_off_the_ladder() {
    for keys in ["i", "e", "u"] {
        let mut driver = Driver::game(Game::new(Rules::default()), ["human", "level1"]);
        driver.press("⏎").sees("Meerkat played").press(keys);
        driver.press("g←⏎").sees("you resigned").sees("hints or take-backs");
        let progress = Progress::load(&driver.let_files_finish().home()).unwrap();
        assert_eq!((progress.history().len(), progress.results(Strength::Level1)), (1, vec![]));
    }
    let mut driver = Driver::game(Game::new(Rules::default()), ["human", "level1"]);
    driver.press("⏎").sees("Meerkat played").press("tve").sees("ask for a hint in it");
    driver.press("⎋g←⏎").sees("0 won, 1 lost");
}

#[test]
fn a_lost_bot_offers_to_resign_and_the_player_may_accept_or_play_it_out() {
    let rout = || {
        Driver::game(
            Game::from_position(Rules::default(), ROUT.parse().unwrap()),
            ["human", "level2"],
        )
    };
    rout()
        .sees("Springbok is losing, and offers to resign")
        .press("y")
        .sees("You won: Springbok resigned");
    for key in ["g", "«draw»"] {
        let text = rout().sees("offers to resign").press(key).sees("Are you sure?").text();
        assert!(!text.contains("play it out"), "{text}");
    }
    let mut driver = rout();
    driver.sees("accept the win");
    while driver.sees_one_of(&["You won: Springbok had no", "to move"]) == 1 {
        driver.press("i").sees("Hint: ").press("⏎");
    }
    let mut level = Driver::game(Game::new(Rules::default()), ["human", "level2"]);
    assert!(!level.press("⏎").sees("Springbok played").press("y").text().contains("won"));
}

#[test]
fn the_viewer_gives_no_help_with_a_game_that_still_counts() {
    let mut driver = Driver::game(Game::new(Rules::default()), ["human", "level1"]);
    driver.press("⏎").sees("Meerkat played").press("v«play on»").sees("counts for the ladder");
    driver.press("⎋⎋{Saved games}⏎").sees("unfinished").press("v").sees("Replay · ");
    driver.press("i").sees("counts for the ladder");
}
