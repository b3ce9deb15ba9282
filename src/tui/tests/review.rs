//! The review: its summary, its key moments, and going through every move.

use std::time::Duration;

use super::driver::Driver;
use crate::store::settings::Speed;

pub const ROUT: &str = "south = 'Ana'\nnorth = 'Ben'\nmoves = 'A5 C2 B8 C1 A1 C5 A8 D2'";

fn summary() -> Driver {
    let mut driver = Driver::replay(ROUT, true);
    driver.sees("Go through every move");
    driver
}

#[test]
fn a_review_opens_on_the_key_moments_and_keeps_their_answers_back() {
    let text =
        summary().sees("Ana: 2 mistakes").sees("It let Ben capture 17 with C1").sees("50%").text();
    assert!(!text.contains("A8") && text.find("Ana: ") < text.find("Ben: "), "{text}");
}

#[test]
fn a_key_moment_plays_the_move_and_its_punishment_and_lets_the_better_move_be_found() {
    let mut driver = summary();
    driver.app.cx.settings.speed = Speed::Normal;
    driver.press("{3. B8}⏎").sees("Ana played B8.").app.tick(Duration::from_secs(5));
    driver.sees("The best reply for Ben is C1.").app.tick(Duration::from_secs(5));
    driver.sees("B8 was a mistake").sees("Ana's chance was 1%");
    assert!(!driver.press("⏎").sees("Find a better move").text().contains("A8"));
    driver.press("⏎").sees("B8 is the move that was played");
    driver.press("b5⏎").sees("B5 gives a winning chance of 1%").press("b1⏎").sees("B1 is empty");
    driver.press("a8⏎").sees("Yes: A8 is the best move").press("⏎").sees("the last key moment");
}

#[test]
fn a_key_moment_gives_its_answer_when_asked_and_can_be_played_on() {
    let mut driver = summary();
    driver.click("1. A5").sees("Key moment 1 of 2").press("i").sees("Better was B5");
    driver.press("⏎").sees("Key moment 2 of 2").press("[n").sees("move 3");
    driver.press("o⏎a8⏎").sees("A8").sees("Springbok played");
}

#[test]
fn the_verdict_the_panel_and_the_better_move_tell_one_story() {
    let mut driver = summary();
    driver
        .press("→n")
        .sees("3. B8 was a mistake. It let Ben capture 17")
        .sees("Better was A8.")
        .sees("A8 was better");
    let text = driver.press("e").text();
    let first_in_panel = text.lines().skip_while(|line| !line.contains("Win %")).nth(1).unwrap();
    assert!(first_in_panel.contains("A8     8%  loses"), "{text}");
    driver.press("\t").sees("played B8").press("⎋").sees("Go through every move");
    driver.press("v").sees("Replay");
}

#[test]
fn the_words_say_you_and_that_a_move_still_wins() {
    let game = "south = 'level1'\nnorth_player = 'human'\nmoves = 'A5 C3'";
    let mut driver = Driver::replay(game, true);
    driver
        .sees("You: 1 inaccuracy")
        .press("⏎")
        .sees("but it still wins by force")
        .sees("Your chance was");
}
