//! The review, as a layer on the viewer.

use itertools::Itertools;

use super::driver::Driver;

pub const ROUT: &str = "south = 'Ana'\nnorth = 'Ben'\nmoves = 'A5 C2 B8 C1 A1 C5 A8 D2'";

#[test]
fn a_review_says_where_the_game_turned_and_the_arrows_go_to_its_key_moments() {
    let mut driver = Driver::review(ROUT);
    driver.sees("Ana: 2 mistakes. Ben: no mistakes.").sees("turned at move 1, A5");
    driver.press("↓").sees("key moment 1 of 2").sees("The game turned here. A5 was a mistake.");
    driver.press("↓").sees("move 3 of 8").sees("3. Ana played B8").sees("best reply C1");
    let text = driver.sees("B8 was a mistake. It let Ben capture 17 with C1").text();
    assert!(!text.contains("Better was"), "{text}");
    driver.press("↓").sees("no later key moment").press("↑").sees("move 1 of 8");
    assert!(!driver.press("v").sees("Replay · ").text().contains("mistake"));
}

#[test]
fn a_key_moment_that_is_asked_for_early_is_shown_when_the_review_is_ready() {
    for keys in ["v↓", "v⏎"] {
        Driver::replay(ROUT).press_ahead(keys).sees("key moment 1 of 2");
    }
}

#[test]
fn enter_at_the_start_goes_straight_to_the_losers_worst_move() {
    let mut driver = Driver::review("moves = 'A5 C3 B8 D1'\nresult = 'south'");
    let text = driver.press("⏎").sees("The game turned here.").text();
    assert!(text.contains("D1 was a blunder") && !text.contains("key moment 1 of"), "{text}");
}

#[test]
fn the_result_is_told_beside_the_last_verdict_in_a_small_window() {
    let text = Driver::review(ROUT).press("⇲").text_in(ratatui::layout::Rect::new(0, 0, 40, 14));
    assert!(text.contains("D2 wins the game. Ben won"), "{text}");
}

#[test]
fn each_try_at_a_key_moment_is_judged_and_saved() {
    let mut driver = Driver::review(ROUT);
    driver.press("↓↓⏎").sees("Find a better move").sees("move 3 of 8");
    driver.press("b5⏎").sees("B5 gives a winning chance of 1%").sees("Enter try another");
    driver.press("⏎b1⏎").sees("B1 is empty").press("a8⏎").sees("Yes: A8 is the best move");
    let text = driver.press("#mine⏎").sees("Note: mine").text();
    assert!(text.contains("Yes: A8") && !text.contains("It captures"), "{text}");
    driver.press("⎋").sees("key moment 2 of 2");
    assert!(driver.saved()[0].to_move_text().contains("3. B8 (3. B5) (3. A8 {mine})"));
}

#[test]
fn a_key_moment_gives_its_answer_when_asked_and_can_be_played_on() {
    let mut driver = Driver::review(ROUT);
    driver.click("1. A5").press("i").sees("Better was B5").sees("B5: ").press("⎋↓⏎");
    driver.press("«play on»⏎a8⏎").sees("Springbok played");
}

#[test]
fn a_move_in_place_of_a_sound_one_is_compared_with_it() {
    Driver::review(ROUT).press("→→c1⏎").sees("C1 gives a winning chance of").sees("game's C2 gave");
}

#[test]
fn the_answer_is_first_in_the_analysis() {
    let text = Driver::review(ROUT).press("↓↓ie").sees("Better was A8").text();
    let first_in_list = text.lines().skip_while(|line| !line.contains("Win %")).nth(1).unwrap();
    assert!(first_in_list.contains("A8   8% loses"), "{text}");
}

#[test]
fn the_words_say_you_and_that_a_move_still_wins() {
    let mut driver = Driver::review("south = 'level1'\nnorth_player = 'human'\nmoves = 'A5 C3'");
    driver.sees("You: 1 inaccuracy").press("⇲").sees("but it still wins by force").sees("Your");
}

#[test]
fn the_explanation_gives_way_to_neither_a_note_nor_a_notice() {
    let names = "south = 'Anastasia Nghifikwa-Amutenya'\nnorth = 'Benediktus van der Westhuizen'";
    for holes in ["", "\n[rules]\nholes = 12"] {
        let moves = if holes.is_empty() { "A5 C2 B8 C1" } else { "A1 C1 A2 C2" };
        let mut driver = Driver::review(&format!("{names}\nmoves = '{moves}'{holes}"));
        driver.press("↓");
        for keys in ["", "x", &format!("#{}⏎", "long ".repeat(99)), "e"] {
            let text = driver.press(keys).let_files_finish().text().split_whitespace().join(" ");
            assert!(text.contains(" was a") && text.contains(". It "), "{text}");
        }
    }
}
