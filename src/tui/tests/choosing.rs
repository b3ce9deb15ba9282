//! Choosing a move: the arrows, typing, and the list of playable holes.

use std::collections::BTreeSet;

use hus_rules::{Game, Hole, Rules, Side, sample_positions};
use hus_table::coach::principles::Preview;
use ratatui::{
    crossterm::event::{MouseEvent, MouseEventKind},
    layout::Rect,
};

use super::driver::{Driver, record};
use crate::tui::input::Event;

fn people(moves: &str) -> Driver {
    Driver::game(record(moves).game(), ["human"; 2])
}

/// Returns the hole that the line under the board previews.
fn cursor(driver: &mut Driver) -> Hole {
    let text = driver.text();
    let mut names = text.lines().filter_map(|line| line.trim_start().split_once(": "));
    names
        .find_map(|(name, _)| name.parse().ok())
        .unwrap_or_else(|| panic!("no preview in:\n{text}"))
}

#[test]
fn arrows_go_the_way_they_point_and_pass_over_holes_that_cannot_be_played() {
    // South can play B6, B7, A2, A5, A7 and A8.
    let mut driver = people("A1 C1");
    for (key, hole) in
        [("→", "A5"), ("l", "A7"), ("↑", "B7"), ("←", "B6"), ("←", "A5"), ("⇲", "A8")]
    {
        assert_eq!(cursor(driver.press(key)).to_string(), hole, "{key}");
    }
    driver.press("f→").sees("A7: ").press("j").sees("B7: ").press(" ").sees("South played B7");
}

#[test]
fn the_arrows_and_tab_each_reach_every_playable_hole_and_no_other() {
    for (rules, position) in sample_positions(3, 6).into_iter().step_by(5) {
        let game = Game::from_position(rules, position);
        let playable = BTreeSet::from_iter(game.legal_moves());
        if playable.is_empty() {
            continue;
        }
        for keys in ["\t", "←→↑↓"] {
            let mut driver = Driver::game(game.clone(), ["human"; 2]);
            let (mut reached, mut to_visit) = (BTreeSet::new(), vec![cursor(&mut driver)]);
            while let Some(hole) = to_visit.pop() {
                if reached.insert(hole) {
                    let step = |key| cursor(driver.press(&format!("{hole}{key}")));
                    to_visit.extend(keys.chars().map(step));
                }
            }
            assert_eq!(reached, playable, "{keys} in {position}");
        }
    }
}

#[test]
fn one_hole_can_be_typed_after_another() {
    people("A1").press("c4").sees("C4: ").press("d3").sees("D3: ").press("⏎").sees("played D3");
}

#[test]
fn the_list_says_what_each_hole_takes_and_gives_as_the_preview_does() {
    let game = record("A1").game();
    let text = people("A1").press("t").text_in(Rect::new(0, 0, 120, 36));
    let rows = text.lines().skip_while(|line| !line.contains("Hole Takes Gives")).skip(1);
    let rows = Vec::from_iter(rows.map(|row| Vec::from_iter(row.split_whitespace())));
    for preview in Preview::of_every_move(game.rules(), game.position()) {
        let shown = |stones: u32| if stones == 0 { "·".into() } else { stones.to_string() };
        let gives = preview.reply.as_ref().map_or(0, |reply| reply.stones());
        let row =
            [preview.trace.hole.to_string(), shown(preview.trace.summary.captured), shown(gives)];
        assert!(
            rows.iter().any(|words| words.ends_with(&row.each_ref().map(|it| &**it))),
            "{row:?}\n{text}"
        );
    }
}

#[test]
fn the_cursor_follows_the_mouse_in_the_list_and_a_click_sows() {
    let mut driver = people("A1");
    let click = driver.clicks_on("D3   ")[0];
    driver.app.handle(Event::Mouse(MouseEvent { kind: MouseEventKind::Moved, ..click }));
    driver.sees("D3: ").app.handle(Event::Mouse(click));
    driver.sees("North played D3");
}

#[test]
fn the_list_gives_nothing_away_while_the_preview_is_off_or_the_clock_is_paused() {
    assert!(!people("A1").sees("Hole Takes").press("«preview»").text().contains("Takes"));
    assert!(!super::clock::timed_game().press(".").text().contains("Takes"));
}

#[test]
fn a_long_list_turns_its_page_with_the_cursor() {
    let mut position = hus_rules::Position::empty(8, Side::South, 0);
    position.all_holes().for_each(|hole| _ = position.set(hole, 2));
    let mut driver = Driver::game(Game::from_position(Rules::default(), position), ["human"; 2]);
    assert!(!driver.sees("and 5 more").text().contains("A8  "));
    driver.press("⇲").sees("A8  ").sees("and 11 more");
}

#[test]
fn threats_that_are_on_for_practice_are_off_between_two_people_until_asked_for() {
    let mut driver = Driver::game(Game::new(Rules::default()), ["human", "random"]);
    driver.press("t").sees("Gives").press("⎋{New game}⏎⏎").sees("to move");
    assert!(!driver.text().contains("could capture"));
    driver.press("t").sees("could capture").press("t");
    assert!(driver.app.cx.settings.threats);
}

#[test]
fn the_list_comes_back_when_the_analysis_is_no_longer_allowed() {
    let mut driver = people("A1");
    driver.app.cx.settings.hints_between_people = true;
    driver.press("e").sees("Chance to win").app.cx.settings.hints_between_people = false;
    driver.sees("Hole Takes");
}

#[test]
fn under_a_long_board_the_list_is_a_line() {
    let mut driver = people("moves = 'A1 C1'\n[rules]\nholes = 12");
    driver.sees("Takes: B8 5  B11 5").press("t").sees("Takes/gives: B8 5/").sees("could capture");
    people("moves = ''\n[rules]\nholes = 32").press("t").sees("A1: ").sees("could capture");
}
