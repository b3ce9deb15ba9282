//! The board keeps its size and place, and the title has the number of the move in view.

use std::time::Duration;

use hus_rules::{Game, Rules, Variant};
use ratatui::layout::Rect;

use super::driver::Driver;
use crate::store::settings::Speed;

const WINDOWS: [(u16, u16); 4] = [(60, 20), (80, 24), (120, 36), (160, 48)];

/// Returns the cells of the board's centre lines in each window. Its size and place decide them.
fn centre_lines(driver: &mut Driver) -> [Vec<(u16, u16)>; 4] {
    WINDOWS.map(|(width, height)| {
        let frame = driver.app.frame(Rect::new(0, 0, width, height));
        let is_on_wood = |cell: &ratatui::buffer::Cell| cell.bg != ratatui::style::Color::Reset;
        let cells = frame
            .area
            .positions()
            .filter(|&at| frame[at].symbol() == "─" && is_on_wood(&frame[at]));
        let cells = Vec::from_iter(cells.map(|at| (at.x, at.y)));
        vec![cells[0], cells[cells.len() - 1]]
    })
}

#[track_caller]
fn stays_still(driver: &mut Driver, steps: &[&str]) {
    let at_first = centre_lines(driver);
    for keys in steps {
        assert_eq!(centre_lines(driver.press(keys)), at_first, "{keys}:\n{}", driver.text());
    }
}

#[test]
fn through_a_game_and_its_replay() {
    for holes in [8, 12, 32] {
        let game = Game::new(Rules::with_holes(Variant::Hus, holes).unwrap());
        let mut driver = Driver::game(game, ["human"; 2]);
        driver.app.cx.settings.hints_between_people = true;
        stays_still(&mut driver, &["⏎", "t", "e", "⏎", "e", "+", "«preview»", "g←⏎", "→"]);
        driver.press("vv");
        stays_still(&mut driver, &["→", "#a note⏎", "e", "⏎", "→⏎", "⎋", "e", "⎋", "⇲"]);
    }
}

#[test]
fn when_the_review_comes_and_goes() {
    stays_still(&mut Driver::review(super::review::ROUT), &["↓", "v", "v", "⏎", "i", "⏎"]);
}

#[test]
fn the_title_has_the_number_of_the_move_that_is_being_sown() {
    let mut driver = Driver::game(Game::new(Rules::default()), ["human"; 2]);
    driver.app.cx.settings.speed = Speed::Normal;
    driver.press("⏎").sees("Lap 1").sees("· move 1").app.tick(Duration::from_secs(9));
    driver.sees("South played A1").sees("· move 2");
}
