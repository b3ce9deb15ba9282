//! Frames as escape codes.
//!
//! The usual backend is not used for this, because it writes even the sixteen basic colours as
//! 256-colour codes, and under `NO_COLOR` writes resets that take away the cursor's reverse video.

use std::fmt::Write;

use hus_rules::text::printable;
use ratatui::{
    buffer::{Buffer, Cell},
    layout::Rect,
    style::{Color, Modifier},
};

use crate::runner::WindowSize;

/// For a terminal that does not know its size, such as one on a serial line.
const USUAL_SIZE: (u16, u16) = (80, 24);

/// The area to draw, which is at most `largest` whatever size the terminal claims.
pub fn area(WindowSize { columns, lines }: WindowSize, largest: (u16, u16)) -> Rect {
    let bounded = |claimed: u32, usual, largest: u16| match claimed {
        0 => usual,
        _ => claimed.min(largest.into()) as u16,
    };
    Rect::new(
        0,
        0,
        bounded(columns, USUAL_SIZE.0, largest.0),
        bounded(lines, USUAL_SIZE.1, largest.1),
    )
}

/// What turns the `shown` frame into the `next`. If nothing is known to be shown, all of it.
pub fn changes(shown: Option<&Buffer>, next: &Buffer) -> String {
    let (mut codes, blank);
    let shown = match shown.filter(|shown| shown.area == next.area) {
        Some(shown) => {
            codes = String::new();
            shown
        }
        None => {
            (codes, blank) = (String::from("\x1b[2J"), Buffer::empty(next.area));
            &blank
        }
    };
    let (mut cursor, mut style) = (None, None);
    for (x, y, cell) in shown.diff_iter(next) {
        if cursor.replace((x + 1, y)) != Some((x, y)) {
            _ = write!(codes, "\x1b[{};{}H", y + 1, x + 1);
        }
        if style.replace(cell.style()) != Some(cell.style()) {
            set_style(&mut codes, cell);
        }
        codes.push_str(cell.symbol());
    }
    if style.is_some() { codes + "\x1b[0m" } else { codes }
}

fn set_style(codes: &mut String, cell: &Cell) {
    codes.push_str("\x1b[0");
    for (modifier, code) in
        [(Modifier::BOLD, ";1"), (Modifier::UNDERLINED, ";4"), (Modifier::REVERSED, ";7")]
    {
        codes.push_str(if cell.modifier.contains(modifier) { code } else { "" });
    }
    for (colour, base) in [(cell.fg, 30), (cell.bg, 40)] {
        _ = match colour {
            Color::Rgb(r, g, b) => write!(codes, ";{};2;{r};{g};{b}", base + 8),
            Color::Indexed(index) => write!(codes, ";{};5;{index}", base + 8),
            named => {
                basic_offset(named).map_or(Ok(()), |offset| write!(codes, ";{}", base + offset))
            }
        };
    }
    codes.push('m');
}

fn basic_offset(colour: Color) -> Option<usize> {
    use Color::*;
    let plain = [Black, Red, Green, Yellow, Blue, Magenta, Cyan, Gray];
    let bright =
        [DarkGray, LightRed, LightGreen, LightYellow, LightBlue, LightMagenta, LightCyan, White];
    let among = |colours: [Color; 8]| colours.iter().position(|&named| named == colour);
    among(plain).or(among(bright).map(|index| 60 + index))
}

const BELL: &str = "\x07";
const SAVE_TITLE: &str = "\x1b[22;2t";
/// A terminal that keeps no stack of titles is left with an empty one, and then shows its own.
const RESTORE_TITLE: &str = "\x1b]2;\x1b\\\x1b[23;2t";

/// The title that the terminal has been given, if any.
#[derive(Default)]
pub struct Alerts(Option<String>);

impl Alerts {
    /// What makes the terminal ring if it should, and show `title` or else the one that it had.
    pub fn codes(&mut self, rings: bool, title: Option<String>) -> String {
        let set = |title: &str| format!("\x1b]2;{}\x1b\\", printable(title));
        let codes = match (&self.0, &title) {
            (shown, wanted) if shown == wanted => String::new(),
            (None, Some(title)) => format!("{SAVE_TITLE}{}", set(title)),
            (_, Some(title)) => set(title),
            (_, None) => RESTORE_TITLE.into(),
        };
        self.0 = title;
        if rings { codes + BELL } else { codes }
    }
}
