//! Screens in windows of every size.

use hus_engine::cores;
use hus_rules::{Game, HOLES, Position, Rules, Side};
use ratatui::layout::Rect;

use super::{driver::Driver, gallery::SCREENS};

/// Drawing must not panic, show a control character, or leave the window blank.
fn draw_at(driver: &mut Driver, (width, height): (u16, u16)) {
    let frame = driver.app.frame(Rect::new(0, 0, width, height));
    assert!(frame.content.iter().all(|cell| !cell.symbol().contains(char::is_control)));
    let is_blank = frame.content.iter().all(|cell| cell.symbol() == " ");
    assert!(width < 3 || height == 0 || !is_blank, "blank at {width}×{height}");
}

/// Draws at the widths and heights at which a layout changes. Each width meets every third height,
/// and the ignored test below tries far more.
pub fn check_awkward_sizes(driver: &mut Driver) {
    let widths = [0, 1, 2, 29, 30, 31, 35, 41, 50, 59, 60, 79, 80, 133];
    let heights = [0, 1, 2, 9, 10, 11, 12, 13, 15, 17, 20, 23, 24, 31];
    for (index, width) in widths.into_iter().enumerate() {
        for &height in heights[index % 3..].iter().step_by(3) {
            draw_at(driver, (width, height));
        }
    }
    [(30, 10), (480, 10), (30, 154), (240, 70)].into_iter().for_each(|size| draw_at(driver, size));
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
    // Use plain threads, because the reviews on these screens need rayon's pool to be free.
    std::thread::scope(|threads| {
        for chunk in sizes.chunks(sizes.len().div_ceil(cores())) {
            threads.spawn(move || {
                for (_, open) in SCREENS {
                    let mut driver = open();
                    chunk.iter().for_each(|&size| draw_at(&mut driver, size));
                }
            });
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
        assert!(["A", "B", "C", "D"].iter().all(|name| !row(name).is_empty()), "{text}");
        let rulers = text.lines().filter(|line| line.contains("──"));
        let words = rulers.flat_map(|line| line.split(|c: char| !c.is_ascii_digit()));
        assert!(words.filter_map(|word| word.parse::<usize>().ok()).eq(1..=holes), "{text}");
    }
}
