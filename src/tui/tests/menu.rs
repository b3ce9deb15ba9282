//! Where the menu opens.

use hus_table::coach::lessons::Course;

use super::driver::Driver;
use crate::{store::progress::Achievement, tui::Route};

#[test]
fn a_learner_is_offered_the_next_lesson_and_then_the_first_opponent() {
    let mut driver = Driver::open(Route::Menu);
    for lesson in Course::Rules.lessons() {
        driver.sees("▸ Learn").app.cx.achieve(Achievement::Lesson(lesson.id.clone()));
        driver.app.open(Route::Menu);
    }
    driver.sees("▸ Practise").sees("against Hyena").sees("lesson 9 of 17");
}

#[test]
fn a_player_is_offered_the_unfinished_game_by_name_or_more_of_what_they_played_last() {
    let mut driver = Driver::open(Route::Menu);
    driver.press("{New game}⏎{name}Ana⏎⏎⎋").sees("▸ Resume").sees("Ana v North");
    let mut driver = driver.restart();
    driver.sees("▸ Resume").press("{Practise}⏎⏎").sees("to move").press("⏎g←⏎");

    let mut driver = driver.restart();
    driver.sees("▸ Practise").sees("Ana v North").press("{Resume}⏎").sees("South · Ana");
    driver.press("g←⏎");
    assert!(!driver.restart().sees("▸ New game").text().contains("Resume"));
}

#[test]
fn the_cursor_stays_on_the_item_that_was_opened() {
    let mut driver = Driver::open(Route::Menu);
    driver.press("{New game}⏎⏎⏎⎋{Puzzles}⏎⎋").sees("▸ Puzzles");
}
