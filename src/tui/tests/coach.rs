//! Lessons, puzzles, hints and live analysis.

use hus_rules::{Game, Rules};
use hus_table::coach::{
    lessons::{Course, FrontEnd, LESSONS, StepId, Text},
    puzzles::{Attempt, Collection, Puzzle, Theme},
};
use itertools::Itertools;

use super::{driver::Driver, review::ROUT};
use crate::{store::progress::Progress, tui::Route};

/// Works through `course`, playing a wrong move and then the right one at every step.
fn take(course: Course, driver: &mut Driver) {
    for step_id in StepId::all().filter(|it| it.lesson().course == course) {
        let (step, text) = (step_id.step(), |text| step_id.text(text, FrontEnd::Screen));
        let wrong = step.position.legal_moves().find(|&hole| hole != step.answer).unwrap();
        sees_all(driver, text(Text::Task));
        driver.press(&format!("{wrong}⏎")).sees("Not yet.");
        sees_all(driver, text(Text::Nudge));
        driver.press(&format!("⏎{}⏎", step.answer)).sees("Yes.");
        sees_all(driver, text(Text::Praise));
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
    driver.sees("You know the rules").sees("against Hyena").press("⏎").sees("move");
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
    let right = Attempt::new(puzzle).find_hint(&Default::default()).unwrap().hole;
    let wrong = puzzle.position.legal_moves().find(|&hole| hole != right).unwrap();
    let mut driver = Driver::open(Route::Puzzles);
    driver.click("Win in 2").press(&format!("{wrong}⏎")).sees("try again");
    driver.press(&format!("⏎{right}⏎")).sees("Solved: from here, any move wins");
    let solved = Progress::load(&driver.let_files_finish().home()).unwrap().puzzles.solved;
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
        .sees("Hint 1 of 3: Look for a move that leaves North nothing")
        .press("i")
        .sees("starts in row A")
        .press("i")
        .sees("Hint: A3 wins at once")
        .press("e")
        .sees("A3  100%");
    Driver::game(game(), ["human"; 2])
        .press("i")
        .sees("Hints are off")
        .press("e")
        .sees("Hints are off")
        .press("⏎vv")
        .sees("Hints are off");
}

#[test]
fn the_analysis_has_one_scale_and_gives_proofs_on_request() {
    let mut driver = Driver::game(Game::new(Rules::default()), ["human", "random"]);
    assert!(!driver.press("e").sees("Chance to win").sees("%").text().contains("loses"));
    assert!(!driver.press("«proofs»").sees("With best play").sees("loses").text().contains('%'));
}

#[test]
fn a_hint_names_the_move_only_at_its_last_step_and_can_then_be_played_out() {
    let position = "0,0,1,1,3,0/1,5,2,3,3,2/0,1,0,0,4,1/4,0,0,1,4,0 s 20".parse().unwrap();
    let game = Game::from_position(Rules::default().fitted_to(6), position);
    let mut driver = Driver::game(game, ["human", "random"]);
    driver.press("i").sees("Look at what North could capture");
    let text = driver.press("i").sees("Mind your column").text();
    assert!(!text.contains("B5 is best") && !text.contains("w why"), "{text}");
    driver
        .press("i")
        .sees("Hint: B5 is best")
        .sees("B5: ")
        .press("w")
        .sees("Why B5 is better than");
}

#[test]
fn a_wrong_try_is_explained_and_a_hint_follows_it_at_once() {
    let mut driver = Driver::open(Route::Puzzles);
    driver
        .click("Decline the bait")
        .sees("Puzzle 441")
        .press("a7⏎")
        .sees("Not yet. A7 leaves 2 holes aimed");
    driver.press("w").sees("Why B7 is better than A7").press("⎋i").sees("Hint 1 of 3");
    driver.press("ii").sees("B7 is best").press("⏎").sees("Yes, B7");
}

#[test]
fn the_counting_drill_takes_any_hole_as_an_answer() {
    let first = Collection::Counting.next_puzzle(&Default::default(), Default::default(), &[]);
    let Puzzle { rules, position, .. } = first.as_ref().unwrap();
    let hole = first.as_ref().and_then(Puzzle::move_to_count).unwrap();
    let last = position.play(rules, hole).unwrap().1.last;
    let mut driver = Driver::open(Route::Puzzles);
    assert!(!driver.press("{Counting}⏎").sees("1 of 6").text().contains("ends in"));
    driver.press(&format!("{last}⏎")).sees(&format!("Yes, {last}")).press("⏎").sees("2 of 6");
    driver.press("c1⏎").sees("North's").press("⎋").sees("1 counted right");
}

#[test]
fn the_threat_view_counts_holes_only_once_the_lessons_have_explained_them() {
    let mut driver = Driver::game(Game::new(Rules::default()), ["human", "random"]);
    assert!(!driver.press("t").sees("After A1").text().contains("aimed"));
    driver.app.cx.progress.lessons.insert("aim".into());
    driver.sees("inner holes filled (").sees("After A1");
}
