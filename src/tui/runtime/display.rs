//! Converts frames, the bell and the window title to escape codes.
//!
//! Ratatui's crossterm backend is not used, because it writes even the sixteen basic colours as
//! 256-colour codes, and under `NO_COLOR` it writes resets that remove the cursor's reverse video.

use std::fmt::Write;

use hus_rules::text::printable;
use ratatui::{
    buffer::{Buffer, Cell},
    layout::Rect,
    style::{Color, Modifier},
};

use crate::runner::WindowSize;

/// The size assumed for a terminal that reports none, such as one on a serial line.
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

/// Returns the escape codes that turn the `shown` frame into `next`. If `shown` is `None` or has
/// another size, they clear the screen and draw all of `next`.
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
/// Clears the title, then pops the saved one. A terminal with no title stack is left with an empty
/// title, and so shows its default.
const RESTORE_TITLE: &str = "\x1b]2;\x1b\\\x1b[23;2t";

/// Produces the escape codes for the bell and the window title. Holds the title that was last set,
/// if any.
#[derive(Default)]
pub struct Alerts(Option<String>);

impl Alerts {
    /// Returns the escape codes that ring the bell if `rings`, and set the window's title to
    /// `title`. A `title` of `None` restores the original.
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
