//! Previewing a move before it is played, and what fits on screen at different window sizes.

use hus_rules::{Game, Rules};
use hus_table::coach::{
    lessons::{LESSONS, StepId},
    puzzles::{Collection, PuzzleSession, Theme},
};
use itertools::Itertools;
use ratatui::{
    crossterm::event::{MouseEvent, MouseEventKind},
    layout::Rect,
};

use super::{
    driver::{Driver, SCREEN},
    review::ROUT,
};
use crate::tui::{Route, input::Event};

/// The manual's worked move: A5 has three laps, and captures twice.
const WORKED: &str = "2,3,2,2,1,2/0,2,0,0,2,0/0,1,0,0,1,0/2,0,0,0,3,0 s";
const LARGE: Rect = Rect::new(0, 0, 160, 48);

fn worked() -> Driver {
    Driver::game(Game::from_position(Rules::default(), WORKED.parse().unwrap()), ["human"; 2])
}

/// The numbers in the pits, from the top left.
fn counts(driver: &mut Driver) -> Vec<u32> {
    let text = driver.text();
    let rows = text
        .lines()
        .skip(2)
        .take_while(|line| !line.contains("South"))
        .filter(|line| !line.contains('─'));
    // The panel begins under its heading.
    let heading = text.lines().nth(1).unwrap();
    let width = heading[..heading.find("Moves").unwrap()].chars().count();
    rows.map(|line| String::from_iter(line.chars().take(width)))
        .join(" ")
        .split(|c: char| !c.is_ascii_digit())
        .filter_map(|word| word.parse().ok())
        .collect()
}

fn first_of(collection: Collection) -> Route {
    Route::Puzzle(PuzzleSession::beginning_with(collection.puzzles().next().unwrap()))
}

#[test]
fn a_key_steps_through_the_laps_and_plays_nothing() {
    let mut driver = worked();
    driver.press("\t+").sees("as lap 1 of 3").sees("capture 3 from C5 and D5");
    assert_eq!(driver.text().matches('×').count(), 1 + 2, "the title's, and one column");
    driver.press("+").sees("as lap 2 of 3").press("+").sees("after the whole move");
    assert_eq!(counts(&mut driver), [2, 2, 2, 2, 1, 2, 1, 1, 2, 1, 3, 1, 1, 1, 1]);
    driver.press("+").sees("A5: 3 laps").press("-").sees("after the whole move");
    driver.press("⎋").sees("A5: 3 laps").sees("move 1");
    driver.press("++←").sees("A1: ").press("→").sees("A5: 3 laps");
    assert!(driver.let_files_finish().saved().is_empty());

    driver.press("++⏎").sees("South played A5");
}

#[test]
fn the_laps_give_nothing_away_where_the_preview_is_off() {
    let mut driver = worked();
    driver.press("\t+«preview»").sees("A5: 3 stones").press("+").sees("choose preview");
    assert!(!driver.text().contains("Lap 1"));
    for route in [
        first_of(Collection::WinIn(1)),
        first_of(Collection::Theme(Theme::BigCapture)),
        Route::Lesson(StepId::default()),
    ] {
        assert!(!Driver::open(route).press("+").text().contains("Lap 1"));
    }
}

#[test]
fn the_same_keys_step_through_a_preview_on_every_screen_that_has_one() {
    let review = |keys| {
        let mut driver = Driver::review(ROUT);
        driver.press(keys).settle();
        driver
    };
    let puzzle = Driver::open(first_of(Collection::WinIn(2)));
    let mut lesson = Driver::open(Route::Lesson(StepId::start_of(2)));
    lesson.press("i⏎⏎");
    // The four reviews show a sound move, the reply to a mistake, the player's attempt to do better,
    // and the answer.
    for mut driver in [puzzle, lesson, review("→→"), review("↓↓"), review("↓↓⏎"), review("↓↓iii")]
    {
        let before = driver.text();
        driver.press("+").sees("Lap 1: ").sees("Preview of ");
        assert_eq!(driver.press("⎋").text(), before);
        assert_eq!(driver.press("-").sees("after the whole move").press("+").text(), before);
    }
}

#[test]
fn with_the_setting_a_first_click_previews_and_a_second_sows() {
    let mut driver = worked();
    driver.app.cx.settings.click_twice = true;
    // The cursor starts on A1, whose first click must not sow it either.
    let [first, fifth] = ["2→0", "●●●"].map(|words| driver.clicks_on(words).pop().unwrap());
    driver.app.handle(Event::Mouse(first));
    driver.sees("A1: 1 lap").sees("move 1").app.handle(Event::Mouse(fifth));
    // Hovering neither moves the cursor nor counts as a first click.
    driver.app.handle(Event::Mouse(MouseEvent { kind: MouseEventKind::Moved, ..first }));
    driver.sees("A5: 3 laps").sees("move 1").app.handle(Event::Mouse(first));
    driver.sees("A1: 1 lap").sees("move 1").app.handle(Event::Mouse(first));
    driver.sees("South played A1");

    let mut driver = worked();
    driver.sees("A1: ").app.handle(Event::Mouse(fifth));
    driver.sees("South played A5");
}

#[test]
fn a_large_window_has_the_analysis_and_the_moves_together() {
    for holes in [8, 24, 32] {
        let mut driver = Driver::replay(&format!("moves = 'A1 C1'\n[rules]\nholes = {holes}"));
        let text = driver.press("→→e").sees("Chance").text_in(LARGE);
        assert!(text.contains("Chance") && text.contains("2. C1"), "{text}");
    }
}

#[test]
fn no_title_of_a_lesson_is_cut() {
    let mut driver = Driver::open(Route::Lessons);
    for area in [SCREEN, LARGE] {
        let text = driver.text_in(area);
        assert!(LESSONS.iter().all(|lesson| text.contains(lesson.title())), "{text}");
    }
}

#[test]
fn the_end_of_a_game_is_told_at_every_size_and_has_a_headline_from_80_by_24() {
    let mut driver = worked();
    driver.press("a5⏎g←⏎").sees("In 1 move, the biggest capture was 8 stones, by South in move 1.");
    for (width, height) in [(30, 10), (50, 16), (80, 24), (240, 70)] {
        let text = driver.text_in(Rect::new(0, 0, width, height));
        assert_eq!(text.matches("South won").count(), 1, "{text}");
    }
    let with_card = driver.text();
    let without = driver.press("→").text();
    let changed = with_card.lines().zip(without.lines()).positions(|(one, other)| one != other);
    let (changed, centre) =
        (changed.collect_vec(), without.lines().position(|it| it.contains('─')));
    assert!(changed.len() >= 4 && Some(changed[0]) > centre, "the winner's half:\n{with_card}");
}
