use super::driver::Driver;
use crate::{
    coach::{lessons::LESSONS, puzzles::PUZZLES},
    game::Game,
    rules::Rules,
    store::progress::Progress,
    tui::Route,
};

#[test]
fn every_lesson_explains_a_wrong_try_and_they_end_in_a_game() {
    let mut driver = Driver::open(Route::Lessons);
    driver.press("⏎");
    for step in LESSONS.iter().flat_map(|lesson| &lesson.steps) {
        let wrong = step.position.legal_moves().find(|&hole| hole != step.answer).unwrap();
        driver.sees(step.task.rsplit(' ').next().unwrap());
        driver
            .press(&format!("{wrong}⏎"))
            .sees("Not yet.")
            .press(&format!("⏎{}⏎", step.answer))
            .sees("Yes.")
            .press("⏎");
    }
    driver.sees("random").sees("move 1");
    assert_eq!(Progress::load(&driver.home()).unwrap().lessons.len(), LESSONS.len());
}

#[test]
fn a_puzzle_refutes_a_wrong_move_and_remembers_a_solution() {
    let puzzle = PUZZLES.iter().find(|puzzle| puzzle.win_in == 2).unwrap();
    let right = puzzle.solutions()[0];
    let wrong = puzzle.position.legal_moves().find(|&hole| hole != right).unwrap();
    let mut driver = Driver::open(Route::Puzzles);
    driver
        .press(&format!("↓⏎{wrong}⏎"))
        .sees("try again")
        .press(&format!("⏎{right}⏎"))
        .sees("Win now");
    while !driver.text().contains("and wins") {
        driver.press("\t");
    }
    driver.press("⏎").sees("Solved");
    assert_eq!(Vec::from_iter(Progress::load(&driver.home()).unwrap().puzzles), [puzzle.id]);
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
        .sees("A3 wins in 1");
    Driver::game(game(), ["human"; 2])
        .press("i")
        .sees("Hints are off")
        .press("e")
        .sees("Hints are off")
        .press("⏎wv")
        .sees("Hints are off");
}

#[test]
fn the_live_panel_says_what_is_proved_beside_the_estimate() {
    Driver::game(Game::new(Rules::default()), ["human", "random"]).press("e").sees("% loses");
}
