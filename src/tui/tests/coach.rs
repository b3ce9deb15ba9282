//! Lessons, puzzles, hints and live analysis.

use hus_rules::{Game, Rules};
use hus_table::coach::{
    lessons::{Course, FrontEnd, LESSONS},
    puzzles::{Attempt, Collection, Theme},
};
use itertools::Itertools;

use super::{driver::Driver, review::ROUT};
use crate::{store::progress::Progress, tui::Route};

/// Works through `course`, playing a wrong move and then the right one at every step.
fn take(course: Course, driver: &mut Driver) {
    for step in course.lessons().flat_map(|lesson| &lesson.steps) {
        let wrong = step.position.legal_moves().find(|&hole| hole != step.answer).unwrap();
        sees_all(driver, &step.task.on(FrontEnd::Screen));
        driver.press(&format!("{wrong}⏎")).sees("Not yet.");
        sees_all(driver, &step.nudge.on(FrontEnd::Screen));
        driver.press(&format!("⏎{}⏎", step.answer)).sees("Yes.");
        sees_all(driver, &step.praise.on(FrontEnd::Screen));
        driver.press("⏎");
    }
}

/// Asserts that all of `text` is on screen, ignoring line wrapping.
#[track_caller]
fn sees_all(driver: &mut Driver, text: &str) {
    let screen = driver.text();
    assert!(screen.split_whitespace().join(" ").contains(text), "no {text:?} in:\n{screen}");
}

#[test]
fn a_newcomer_is_led_through_the_story_and_the_rules_to_practice() {
    let mut driver = Driver::open(Route::Menu);
    driver.sees("▸ Learn").press("⏎").sees("cows").sees("click").sees("no longer one").press("⏎");
    take(Course::Rules, &mut driver);
    driver.sees("You know the rules").sees("against Guineafowl").press("⏎").sees("move");
}

#[test]
fn the_second_course_explains_every_wrong_try_and_is_remembered() {
    let mut driver = Driver::open(Route::Lessons);
    driver.click("9. ");
    take(Course::Strategy, &mut driver);
    driver.sees("Practise against a bot");
    let remembered = Progress::load(&driver.home()).unwrap().lessons;
    assert!(Course::Strategy.is_finished(&remembered) && remembered.len() < LESSONS.len());
}

#[test]
fn a_puzzle_refutes_a_wrong_move_and_remembers_a_solution() {
    let puzzle = Collection::WinIn(2).puzzles().next().unwrap();
    let right = Attempt::new(puzzle).find_hint(&Default::default()).unwrap().unwrap();
    let wrong = puzzle.position.legal_moves().find(|&hole| hole != right).unwrap();
    let mut driver = Driver::open(Route::Puzzles);
    driver.click("Win in 2").press(&format!("{wrong}⏎")).sees("try again");
    driver.press(&format!("⏎{right}⏎")).sees("Win now");
    while !driver.text().contains("and wins") {
        driver.press("\t");
    }
    driver.press("⏎").sees("Solved");
    let solved = Progress::load(&driver.home()).unwrap().puzzles.solved;
    assert_eq!(Vec::from_iter(solved), [puzzle.id().unwrap()]);
}

#[test]
fn a_themed_puzzle_counts_only_at_the_first_try_and_the_grade_rises() {
    let mut puzzles = Collection::Theme(Theme::Defence).puzzles();
    let mut driver = Driver::open(Route::Puzzles);
    driver.click("only defence").sees("North threatens").press("⏎").sees("Not yet. After");
    driver
        .press(&format!("⏎{}⏎", puzzles.next().unwrap().answers()[0]))
        .sees("first try")
        .press("⏎");
    for puzzle in puzzles.take(2) {
        driver
            .sees("grade 1")
            .press(&format!("{}⏎", puzzle.answers()[0]))
            .sees("Solved")
            .press("⏎");
    }
    driver.sees("grade 2").press("⎋").sees("2 of 100 solved");
}

#[test]
fn my_mistakes_come_from_a_saved_game_and_a_missed_one_comes_back() {
    let mut driver = Driver::open(Route::Puzzles);
    driver.press("{My mistakes}⏎").sees("No mistakes yet");
    std::fs::create_dir_all(driver.home().games()).unwrap();
    std::fs::write(
        driver.home().games().join("rout.toml"),
        format!("south_player = 'human'\n{ROUT}"),
    )
    .unwrap();
    driver.press("⏎").sees("As South, you played").press("⏎").sees("the move that you played");

    let mistakes = Progress::load(&driver.home()).unwrap().puzzles.mistakes;
    assert!(mistakes.len() > 1);
    driver.press("n");
    for (_, mistake) in &mistakes[1..] {
        driver.press(&format!("{}⏎", mistake.better[0])).sees("Solved").press("⏎");
    }
    driver.sees("That was the last").sees("1 to learn").press("⏎");
    driver.sees(&format!("you played {}", mistakes[0].1.played));
}

#[test]
fn hints_and_analysis_are_given_against_a_bot_but_not_between_people() {
    let game = || {
        Game::from_position(Rules::default(), "0,0,0,3/0,0,0,2/0,0,0,1/2,0,2,0 s".parse().unwrap())
    };
    Driver::game(game(), ["human", "random"])
        .press("i")
        .sees("Hint: A3 captures 5")
        .press("e")
        .sees("A3  wins in 1");
    Driver::game(game(), ["human"; 2])
        .press("i")
        .sees("Hints are off")
        .press("e")
        .sees("Hints are off")
        .press("⏎vv")
        .sees("Hints are off");
}

#[test]
fn the_live_panel_says_what_is_proved_beside_the_estimate() {
    Driver::game(Game::new(Rules::default()), ["human", "random"]).press("e").sees("% loses");
}
