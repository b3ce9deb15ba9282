//! What every screen looks like. After a deliberate change: `INSTA_UPDATE=always cargo test`.

use std::fmt::Write;

use ratatui::{
    buffer::{Buffer, Cell},
    layout::Rect,
    style::{Color, Modifier},
};

use super::gallery::every_screen;

#[test]
fn every_screen_looks_as_it_did() {
    for (name, mut driver) in every_screen() {
        for (width, height) in [(80, 24), (160, 48)] {
            let frame = driver.app.frame(Rect::new(0, 0, width, height));
            insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
                insta::assert_snapshot!(format!("{name}_{width}x{height}"), described(&frame));
            });
        }
    }
}

/// The text, then a letter for each cell's style, then what each letter stands for.
fn described(frame: &Buffer) -> String {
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
