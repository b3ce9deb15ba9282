//! Snapshot tests of the screens. After a deliberate change, update the snapshots by running
//! `INSTA_UPDATE=always cargo test tui::` and read the diff.
//!
//! Every screen of the gallery has a snapshot of its text. Only the screens listed here also have
//! one of their colours, because such a snapshot is long and hard to read.

use std::fmt::Write;

use itertools::Itertools;
use ratatui::{
    buffer::{Buffer, Cell},
    layout::Rect,
    style::{Color, Modifier},
};

use super::{
    driver::{Driver, SCREEN},
    gallery,
};

const LARGE: Rect = Rect::new(0, 0, 160, 48);

macro_rules! styled {
    ($($test:ident: $screen:ident in $area:expr;)*) => {$(
        #[test]
        fn $test() {
            let frame = gallery::screen(stringify!($screen)).app.frame($area);
            compare("styled", stringify!($test), &with_styles(&frame));
        }
    )*};
}

styled! {
    menu: menu in SCREEN;
    new_game_name: new_game_name in SCREEN;
    play: play in SCREEN;
    play_threats: play_threats in SCREEN;
    play_lap: play_lap in SCREEN;
    play_over: play_over in SCREEN;
    confirm: confirm in SCREEN;
    clock_short: clock_short in SCREEN;
    practice_with_games: practice_with_games in SCREEN;
    library: library in SCREEN;
    lesson_met: lesson_met in SCREEN;
    review_start: review_start in SCREEN;
    review: review in SCREEN;
    side_line: side_line in SCREEN;
    sowing_32_holes: sowing_32_holes in SCREEN;
    hosted_guest: hosted_guest in SCREEN;
    play_large: play in LARGE;
    play_over_large: play_over in LARGE;
    review_large: review in LARGE;
    analysis_large: analysis in LARGE;
}

/// Compares the text of a screen with its snapshot, in a small window and a large one.
pub fn check_text(name: &str, driver: &mut Driver) {
    let text = [SCREEN, LARGE].map(|area| {
        let lines =
            driver.text_in(area).lines().map(|line| format!("|{}", line.trim_end())).join("\n");
        format!("{}×{}\n{lines}", area.width, area.height)
    });
    compare("text", name, &text.join("\n\n"));
}

fn compare(folder: &str, name: &str, found: &str) {
    let mut settings = insta::Settings::new();
    settings.set_snapshot_path(format!("snapshots/{folder}"));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(|| insta::assert_snapshot!(name, found));
}

/// Renders `frame` for a snapshot: its text, then a grid with a letter for each cell's style, then
/// a legend of those letters.
fn with_styles(frame: &Buffer) -> String {
    let style = |cell: &Cell| (cell.fg, cell.bg, cell.modifier);
    let mut styles = vec![(Color::Reset, Color::Reset, Modifier::empty())];
    let (mut text, mut letters) = (String::new(), String::new());
    for row in frame.content.chunks(frame.area.width.into()) {
        let mut row_letters = String::new();
        for cell in row {
            if !styles.contains(&style(cell)) {
                styles.push(style(cell));
            }
            row_letters.push(letter(styles.iter().position(|&seen| seen == style(cell)).unwrap()));
        }
        writeln!(text, "|{}", String::from_iter(row.iter().map(Cell::symbol)).trim_end()).unwrap();
        writeln!(letters, "|{}", row_letters.trim_end()).unwrap();
    }
    let mut legend = String::new();
    for (index, (fg, bg, modifier)) in styles.iter().enumerate().skip(1) {
        writeln!(legend, "{} {fg} on {bg} {modifier:?}", letter(index)).unwrap();
    }
    format!("{text}\n{letters}\n{}", legend.replace(" NONE", ""))
}

fn letter(index: usize) -> char {
    let mut letters = [' '].into_iter().chain('a'..='z').chain('A'..='Z').chain('À'..='ɏ');
    letters.nth(index).expect("a screen has fewer styles than there are letters")
}
