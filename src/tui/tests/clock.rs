//! The game clock on screen. Time passes only when a test advances it.

use std::time::Duration;

use hus_rules::{Outcome, Side};
use hus_table::Table;
use ratatui::layout::Rect;

use super::driver::{Driver, record};
use crate::{
    store::settings::Speed,
    tui::{Route, style::ColourDepth},
};

/// A new game between Ana and Ben, with a minute each and two seconds a move.
pub fn timed_game() -> Driver {
    let game = record("south = 'Ana'\nnorth = 'Ben'\nclock = '1+2'\nmoves = ''");
    Driver::open(Route::new_game(Table::resume(&game, 1)))
}

pub fn after(driver: &mut Driver, seconds: u64) -> &mut Driver {
    for _ in 0..seconds {
        driver.jump(Duration::from_secs(1));
    }
    driver
}

/// Returns the clock times shown beside South's and North's names.
fn times(driver: &mut Driver) -> [String; 2] {
    let text = driver.text();
    ["South · ", "North · "].map(|side| {
        let line = text.lines().find(|line| line.contains(side)).unwrap();
        line.split_whitespace().find(|word| word.contains(':')).unwrap().into()
    })
}

#[test]
fn both_times_are_shown_and_a_short_one_is_marked_without_colour() {
    let mut driver = timed_game();
    driver.app.cx.terminal.depth = ColourDepth::None;
    assert_eq!(times(after(&mut driver, 49)), ["0:11", "1:00"]);
    assert_eq!(times(after(&mut driver, 1).sees("hurry")), ["!0:10", "1:00"]);
    assert_eq!(times(after(driver.press("a1⏎"), 5)), ["0:12", "0:55"]);
}

#[test]
fn a_running_clock_asks_for_one_frame_a_second_and_a_paused_one_for_none() {
    let mut driver = timed_game();
    assert_eq!(driver.app.tick_interval(), Some(Duration::from_secs(1)));
    driver.jump(Duration::from_millis(300));
    assert_eq!(driver.press(",").app.tick_interval(), Some(Duration::from_millis(700)));
    assert_eq!(driver.press("⎋.").app.tick_interval(), None);
}

#[test]
fn a_window_too_small_for_the_board_pauses_the_clock() {
    let mut driver = timed_game();
    assert!(after(&mut driver, 5).text_in(Rect::new(0, 0, 28, 10)).contains("Too small"));
    assert_eq!(times(after(&mut driver, 100).sees("paused")), ["0:55", "1:00"]);
}

#[test]
fn a_narrow_window_has_each_name_beside_its_time() {
    for (width, height) in [(30, 10), (40, 14), (50, 16), (60, 12)] {
        let text = timed_game().text_in(Rect::new(0, 0, width, height));
        for name in ["Ana", "Ben"] {
            assert!(
                text.lines().any(|line| line.contains(name) && line.contains("1:00")),
                "{text}"
            );
        }
    }
}

#[test]
fn a_question_about_the_game_closes_when_the_flag_falls() {
    for (key, question) in [("«draw»", "agree to a draw"), ("g", "give up")] {
        let mut driver = timed_game();
        let text = after(driver.press(key).sees(question), 60).sees("ran out of time").text();
        assert!(!text.contains(question), "{text}");
    }
}

#[test]
fn animation_is_charged_to_nobody_unless_they_ask_for_it_again() {
    let mut driver = timed_game();
    driver.app.cx.settings.speed = Speed::Slow;
    after(driver.press("a1⏎"), 2).sees("sowing");
    while driver.text().contains("sowing") {
        after(&mut driver, 1);
    }
    assert_eq!(times(driver.sees("to move")), ["1:02", "1:00"]);
    assert_eq!(times(after(&mut driver, 3)), ["1:02", "0:57"]);
    assert_eq!(times(after(driver.press("m"), 2).sees("sowing")), ["1:02", "0:55"]);
}

#[test]
fn a_pause_hides_the_preview_and_the_key_that_ends_it_sows_nothing() {
    for key in ["⏎", ".", "→"] {
        let mut driver = timed_game();
        let paused = after(driver.press("."), 500).sees("clock is paused").text();
        assert!(!paused.contains("laps, ends in"), "{paused}");
        assert_eq!(times(after(driver.press(key).sees("A1: 5 laps"), 1)), ["0:59", "1:00"]);
    }
    timed_game().press(".a1⏎").sees("Ana played A1");
}

#[test]
fn the_clock_runs_and_stays_in_view_under_a_dialog_or_another_screen() {
    let mut driver = timed_game();
    after(driver.press("?"), 5).sees("S 0:55 N 1:00");
    after(driver.press("⎋,"), 50).sees("Settings").sees("S !0:05 N 1:00");
    after(&mut driver, 5).sees("Ben won: Ana ran out of time");
    assert_eq!(driver.let_files_finish().saved()[0].outcome(), Some(Outcome::Time(Side::North)));
}

#[test]
fn a_stop_without_warning_pauses_the_clock_but_a_late_frame_does_not() {
    let (mut driver, second) = (timed_game(), Duration::from_secs(1));
    driver.jump(2 * second).jump(600 * second);
    assert_eq!(times(driver.sees("paused")), ["0:58", "1:00"]);
}

#[test]
fn leaving_keeps_the_times_and_resuming_waits_for_the_players() {
    let mut driver = timed_game();
    after(after(&mut driver, 10).press("a1⏎"), 20).press("⎋");
    after(after(&mut driver, 500).press("{Resume}⏎"), 500).sees("clock is paused");
    assert_eq!(times(&mut driver), ["0:52", "0:40"]);
}

#[test]
fn the_replay_shows_the_times_as_they_were() {
    let mut driver = timed_game();
    after(after(after(&mut driver, 10).press("a1⏎"), 20).press("c1⏎"), 60).press("vv");
    let mut shown = vec![times(driver.sees("Replay"))];
    shown.push(times(driver.press("→").sees("(0:52 left)")));
    shown.push(times(driver.press("→")));
    assert_eq!(shown, [["1:00", "1:00"], ["0:52", "1:00"], ["!0:00", "0:42"]]);
}

#[test]
fn a_game_that_is_played_on_top_of_another_pauses_it() {
    let mut driver = timed_game();
    driver.app.cx.settings.hints_between_people = true;
    after(driver.press("a1⏎v«play on»⏎").sees("to move"), 500).press("⎋⎋");
    assert_eq!(times(driver.sees("paused")), ["1:02", "1:00"]);
}
