//! Practice, and fair openings.

use std::time::Duration;

use hus_record::Aid;
use hus_rules::{Game, Rules};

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
fn a_newcomer_plays_from_the_usual_start_and_each_result_moves_the_rating() {
    let mut driver = practising();
    driver.sees("North · you").sees("South · Hyena").sees("move 2");
    driver
        .press("g←⏎")
        .sees("Hyena won: you resigned")
        .sees("Your first rating is")
        .sees("Next is");
    driver.press("n").sees("South · Hyena").sees("to move").press("g←⏎").sees("rating fell from");
    driver.press("⎋").sees("You play North against Guineafowl").sees("after 2 games");
    let saved = driver.saved();
    assert!(saved.len() == 2 && saved.iter().all(|game| game.opening_length() == 0));
}

#[test]
fn each_press_changes_the_side_where_one_side_is_proved_to_win() {
    let mut driver = Driver::open(Route::Practice);
    driver.press("↓↓↓↓↓").sees("▸ Your side").sees("‹ North ›  the side that wins");
    for key in ["→", "←"] {
        driver.press(key).sees("‹ South ›").press(key).sees("‹ North ›  the side that wins");
    }
}

#[test]
fn an_unfinished_game_is_offered_first() {
    let mut driver = practising();
    driver.sees("North · you  to move").press("⏎").sees("move 4").press("⎋").sees("▸ Resume");
    driver.press("⏎").sees("move 4");
}

#[test]
fn a_lost_game_leads_to_a_lesson_and_then_to_retrying_its_mistakes() {
    let mut driver = Driver::open(Route::Menu);
    std::fs::create_dir_all(driver.home().games()).unwrap();
    let game = format!("south_player = 'human'\n{}", super::review::ROUT);
    std::fs::write(driver.home().games().join("rout.toml"), game).unwrap();
    driver.press("{Practise}⏎").sees("Take the lesson").press("↓⏎").sees("step 1 of");
    while driver.text().contains("Lesson ") {
        driver.press("i⏎⏎");
    }
    driver.sees("Retry ").press("⏎").sees("you played");
}

#[test]
fn a_result_keeps_the_aids_that_the_game_was_played_with() {
    for (keys, aid) in [("t", Aid::Threats), ("", Aid::Preview), ("«preview»", Aid::None)] {
        let mut driver = Driver::game(Game::new(Rules::default()), ["human", "level1"]);
        driver.press(keys).press("⏎").sees("Meerkat played").press("g←⏎").sees("first rating");
        let progress = Progress::load(&driver.let_files_finish().home()).unwrap();
        assert_eq!(progress.ladder.rated_games()[0].0.aid, aid);
    }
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
        .let_files_finish()
        .click("Jackal")
        .sees("Jackal always looks")
        .press("{Opening=usual}")
        .sees("You play North")
        .sees("wins this start")
        .press("{Your side=South}")
        .sees("South is a proved loss");
    assert!(
        !driver.press("{Your side=North}").sees("You play North").text().contains("proved loss")
    );
    driver.press("{Holes in a row=6}").sees("fewer than 8 holes").sees("You play South");
    driver.press("{Your side=North}").sees("North is a proved loss");
    driver.press("⏎").sees("ǁHūs 4×6 · move 2").sees("C1: ").sees("North is a proved loss");
    driver.press("g←⏎").sees("does not count").press("n").sees("South · Jackal");
}

#[test]
fn every_kind_of_help_takes_the_game_off_the_ladder() {
    for keys in ["i", "e", "u"] {
        let mut driver = Driver::game(Game::new(Rules::default()), ["human", "level1"]);
        driver.press("⏎").sees("Meerkat played").press(keys);
        driver.press("g←⏎").sees("you resigned").sees("or a take-back");
        let progress = Progress::load(&driver.let_files_finish().home()).unwrap();
        assert_eq!((progress.has_played(), progress.ladder.rating()), (true, None));
    }
    let mut driver = Driver::game(Game::new(Rules::default()), ["human", "level1"]);
    driver.press("⏎").sees("Meerkat played").press("tve").sees("ask for a hint in it");
    driver.press("⎋g←⏎").sees("Your first rating is");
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
        driver.press("iii").sees("Hint: ").press("⏎");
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
