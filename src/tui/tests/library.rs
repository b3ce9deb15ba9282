//! Searching the saved games, and giving one a title.

use std::fs;

use super::driver::Driver;
use crate::tui::Route;

const GAMES: [&str; 3] = [
    "date = 2026-01-03\nsouth = 'Ana'\nnorth = 'Ben'\nresult = 'south'\nmoves = 'A1'",
    "date = 2026-01-02\nsouth = 'Ana'\nnorth = 'Cleo'\nresult = 'north'\nmoves = 'A1'\n[rules]\nvariant = 'damara'\nholes = 24",
    "date = 2025-12-01\nsouth = 'Dan'\nnorth = 'Ben'\nresult = 'draw'\nmoves = 'A1'\n[rules]\nholes = 4",
];

fn library() -> Driver {
    let mut driver = Driver::open(Route::Menu);
    fs::create_dir(driver.home().games()).unwrap();
    for (index, text) in GAMES.into_iter().enumerate() {
        fs::write(driver.home().games().join(format!("{index}.toml")), text).unwrap();
    }
    driver.press("{Saved games}⏎").sees("Saved games · 3").sees("1 move · Cleo won");
    driver
}

#[test]
fn of_two_players_with_one_name_the_winner_goes_by_the_side() {
    let mut driver = Driver::open(Route::Menu);
    fs::create_dir(driver.home().games()).unwrap();
    fs::write(driver.home().games().join("0.toml"), GAMES[1].replace("Cleo", "Ana")).unwrap();
    driver.press("{Saved games}⏎").sees("Ana v Ana").sees("1 move · North won");
}

#[test]
fn games_are_found_by_name_board_date_and_result() {
    let mut driver = library();
    for (query, found) in [
        ("an", [true, true, false]),
        ("BEN ana", [true, false, false]),
        ("ana won", [true, false, false]),
        ("ana lost", [false, true, false]),
        ("north won", [false, true, false]),
        ("draw", [false, false, true]),
        ("damara", [false, true, false]),
        ("hus 4x8", [true, false, false]),
        ("4", [false, false, true]),
        ("2026-01", [true, true, false]),
        ("zebra", [false; 3]),
    ] {
        let text = driver.press("/").press(query).text();
        assert_eq!(
            ["Ana v Ben", "Ana v Cleo", "Dan v Ben"].map(|pair| text.contains(pair)),
            found,
            "{query}"
        );
        driver.press("⎋");
    }
}

#[test]
fn keys_act_on_the_game_that_was_found() {
    let mut driver = library();
    driver.press("/dan⏎«title»Club final⏎").sees("2025-12-01 Club final").press("⎋/club⏎x←⏎");
    driver.sees("No game matches").press("⎋").sees("Ana v Cleo");
    assert!(
        driver.saved().len() == 2 && driver.saved().iter().all(|game| game.details.title.is_none())
    );
}
