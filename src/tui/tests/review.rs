//! The review, as a layer on the viewer.

use itertools::Itertools;

use super::driver::Driver;

pub const ROUT: &str = "south = 'Ana'\nnorth = 'Ben'\nmoves = 'A5 C2 B8 C1 A1 C5 A8 D2'";

#[test]
fn a_review_says_where_the_game_turned_and_the_arrows_go_to_its_key_moments() {
    let mut driver = Driver::review(ROUT);
    driver.sees("Ana: 2 mistakes. Ben: no mistakes.").sees("main key moment is move");
    driver.press("↓").sees("key moment 1 of 2").sees("A5 was a mistake. Ana's chance:");
    driver.press("↓").sees("move 3 of 8").sees("best reply C1");
    let text = driver.sees("B8 was a mistake.").sees("The better move").text();
    assert!(!text.contains("A8 leaves") && !text.contains("best play"), "{text}");
    driver.press("↓").sees("no later key moment").press("↑").sees("move 1 of 8");
    assert!(!driver.press("v").sees("Replay · ").text().contains("mistake"));
}

#[test]
fn a_move_that_only_a_proof_shows_to_be_best_is_said_to_be_proved() {
    let proved = |hole| format!("{hole} is best, because it is proved to win");
    // B2 has a higher chance than B3.
    let line = "[Holes \"12\"] B7 D10 B8 D7 A2 C8 B3";
    Driver::review(line).press("⇲").sees(&proved("B3"));
    Driver::replay(line).press("⇲←iii").sees("B3 is proved to win, though A12 may tempt you");
    Driver::replay(line).press("iii").sees(&proved("B7"));
}

#[test]
fn moves_that_do_not_fit_in_a_row_are_marked_as_left_out() {
    let game = super::driver::record("[Holes \"12\"] B7").game();
    let mut driver = Driver::game(game, ["best", "human"]);
    let row = |driver: &mut Driver, label: &str| {
        driver.text().lines().find(|line| line.contains(label)).unwrap().trim().to_owned()
    };
    let last_page = row(driver.press("eC1").sees("C1 5%"), "Chance:");
    assert!(last_page.starts_with("Chance: C3 53%  …"), "{last_page}");
    let first_page = row(driver.press("C3"), "Chance:");
    assert!(first_page.starts_with("Chance: C3") && first_page.ends_with('…'), "{first_page}");

    let start = row(driver.press("iii").sees("C3 is best").press("w").sees("Worse"), "Worse");
    assert!(start.contains("Worse   D9") && start.ends_with("… 7 down"), "{start}");
    let narrow = driver.text_in(ratatui::layout::Rect::new(0, 0, 30, 36));
    assert!(narrow.contains("Worse   D9 +3   … 7 down"), "{narrow}");
    let end = row(driver.press("⇲"), "Worse");
    assert!(end.contains("Worse … ") && end.matches('…').count() == 1, "{end}");
}

#[test]
fn a_key_moment_that_is_asked_for_early_is_shown_when_the_review_is_ready() {
    for keys in ["v↓", "v⏎"] {
        Driver::replay(ROUT).press_ahead(keys).sees("· key moment").sees("was a mistake");
    }
}

#[test]
fn enter_at_the_start_goes_straight_to_the_losers_main_moment() {
    let mut driver = Driver::review("moves = 'A5 C3 B8 D1'\nresult = 'south'");
    let text = driver.press("⏎").sees("· key moment").text();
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
    driver
        .press("b5⏎")
        .sees("Not yet: B5 gives a chance of 1%")
        .sees("The better move")
        .sees("Enter try another");
    driver.press("⏎b1⏎").sees("B1 is empty").press("a8⏎").sees("Yes: A8 is the best move");
    let text = driver.press("#mine⏎").sees("Note: mine").text();
    assert!(text.contains("Yes: A8") && !text.contains("B8 le"), "{text}");
    driver.press("⎋").sees("key moment 2 of 2");
    assert!(driver.saved()[0].to_move_text().contains("3. B8 (3. B5) (3. A8 {mine})"));
}

#[test]
fn a_key_moment_gives_its_answer_when_asked_and_can_be_played_on() {
    let mut driver = Driver::review(ROUT);
    driver.click("1. A5").press("iii").sees("B5 is best").sees("B5: ").press("⎋↓⏎");
    driver.press("«play on»⏎a8⏎").sees("Springbok played");
}

#[test]
fn a_move_in_place_of_a_sound_one_is_compared_with_it() {
    Driver::review(ROUT).press("→→c1⏎").sees("C1 gives a chance of").sees("game's C2 gave");
}

#[test]
fn the_answer_is_first_in_the_analysis() {
    let text = Driver::review(ROUT).press("↓↓iiie").sees("A8 is best").text();
    let first_in_list =
        text.lines().skip_while(|line| !line.contains("Chance to win")).nth(1).unwrap();
    assert!(first_in_list.contains("A8    8%"), "{text}");
}

#[test]
fn the_words_say_you() {
    let mut driver = Driver::review("south = 'level1'\nnorth_player = 'human'\nmoves = 'A5 C3'");
    driver.sees("You: 1 inaccuracy").press("⇲").sees("Your chance:");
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
            assert!(text.contains(" was a") && text.contains("The better move"), "{text}");
        }
    }
}

#[test]
fn a_key_moment_plays_out_both_moves_and_leads_to_its_lesson() {
    let mut driver = Driver::review(ROUT);
    driver.press("↓↓w").sees("Why A8 is better than B8").sees("South plays B8").sees("▸ Worse");
    driver
        .press("→")
        .sees("North plays C1, and takes 17")
        .press("+")
        .sees("Lap 1: ")
        .press("↓")
        .sees("▸ Better");
    driver.press("←").sees("South plays A8").press("⇲").sees("After A8, South has");
    driver.click("C1 +17").sees("▸ Worse").sees("North plays C1");
    let wide = driver.text_in(ratatui::layout::Rect::new(0, 0, 130, 40));
    assert!(wide.lines().any(|it| it.contains("Worse: B8") && it.contains("Better: A8")), "{wide}");
    driver
        .press("o")
        .sees("Lesson ")
        .press("⎋")
        .sees("Why A8")
        .press("⎋")
        .sees("key moment 2 of 2");
}

#[test]
fn enter_alone_goes_through_one_line_then_the_other_and_back_to_the_review() {
    let (mut driver, mut endings) = (Driver::review(ROUT), Vec::new());
    driver.press("↓↓w").sees("Why A8");
    while driver.text().contains("Why A8") {
        endings.extend(["After B8", "After A8"].into_iter().find(|it| driver.text().contains(it)));
        driver.press("⏎");
    }
    assert_eq!(endings, ["After B8", "After A8"]);
}
