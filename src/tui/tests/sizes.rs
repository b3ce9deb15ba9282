use hus_engine::cores;
use hus_rules::{Game, HOLES, Position, Rules, Side};
use ratatui::layout::Rect;

use super::{driver::Driver, gallery::every_screen};

fn draw_at(sizes: &[(u16, u16)]) {
    for (name, mut driver) in every_screen() {
        for &(width, height) in sizes {
            let frame = driver.app.frame(Rect::new(0, 0, width, height));
            assert!(frame.content.iter().all(|cell| !cell.symbol().contains(char::is_control)));
            assert!(
                width < 3 || height == 0 || frame.content.iter().any(|cell| cell.symbol() != " "),
                "{name} at {width}×{height}"
            );
        }
    }
}

#[test]
fn every_screen_draws_at_the_awkward_sizes() {
    let widths = [0, 1, 2, 29, 30, 31, 35, 41, 50, 59, 60, 79, 80, 133, 480];
    let heights = [0, 1, 2, 9, 10, 11, 12, 13, 15, 17, 20, 23, 24, 31, 154];
    draw_at(&Vec::from_iter(
        widths.iter().flat_map(|&width| heights.map(|height| (width, height))),
    ));
}

#[test]
#[ignore = "slow: run with cargo test --release -- --ignored deep"]
fn deep_every_screen_draws_at_every_small_size_and_a_lattice_of_large_ones() {
    let is_tried = |&(width, height): &(u16, u16)| {
        width <= 120 && height <= 44 || (width + 17 * height) % 97 == 0
    };
    let sizes = Vec::from_iter(
        (0..=480).flat_map(|width| (0..=154).map(move |height| (width, height))).filter(is_tried),
    );
    // Not on rayon's threads, which the reviews on these screens need.
    std::thread::scope(|threads| {
        for chunk in sizes.chunks(sizes.len().div_ceil(cores())) {
            threads.spawn(|| draw_at(chunk));
        }
    });
}

#[test]
fn at_80_by_24_every_count_of_every_board_can_be_read_apart() {
    for holes in HOLES.step_by(2) {
        // As many two-digit counts side by side as the limit on stones allows.
        let mut position = Position::empty(holes, Side::South, 0);
        let counts = (10..25).zip(
            position.all_holes().filter(|hole| hole.row() == 3).skip(holes.saturating_sub(14)),
        );
        let expected: Vec<u32> = counts
            .filter_map(|(stones, hole)| position.set(hole, stones).then_some(stones))
            .collect();
        position.set(position.hole(0), 2);
        let text =
            Driver::game(Game::from_position(Rules::default(), position), ["human"; 2]).text();
        let row = |name: &str| {
            String::from_iter(text.lines().filter(|line| line.trim_start().starts_with(name)))
        };
        let board = text
            .lines()
            .skip(2)
            .take_while(|line| !line.contains("A1: "))
            .filter(|line| !line.contains('─'));
        let numbers: Vec<u32> = board
            .flat_map(|line| line.split(|c: char| !c.is_ascii_digit()))
            .filter_map(|word| word.parse().ok())
            .collect();
        assert!(expected.iter().all(|stones| numbers.contains(stones)), "{text}");
        assert!(
            text.contains(&format!("{holes}"))
                && ["A", "B", "C", "D"].iter().all(|name| !row(name).is_empty()),
            "{text}"
        );
    }
}
