//! Large digits and capitals, for counts and for the end of a game.

use ratatui::{layout::Rect, style::Color};

use super::pixels::Pixels;

const ROWS: usize = 5;
const DIGITS: [&str; ROWS] = [
    "### ##. ### ### #.# ### ### ### ### ###",
    "#.# .#. ..# ..# #.# #.. #.. ..# #.# #.#",
    "#.# .#. ### .## ### ### ### ..# ### ###",
    "#.# .#. #.. ..# ..# ..# #.# ..# #.# ..#",
    "### ### ### ### ..# ### ### ..# ### ###",
];
const A_TO_M: [&str; ROWS] = [
    ".##. ###. .### ###. #### #### .### #..# ### ...# #..# #... #...#",
    "#..# #..# #... #..# #... #... #... #..# .#. ...# #.#. #... ##.##",
    "#### ###. #... #..# ###. ###. #.## #### .#. ...# ##.. #... #.#.#",
    "#..# #..# #... #..# #... #... #..# #..# .#. #..# #.#. #... #...#",
    "#..# ###. .### ###. #### #... .### #..# ### .##. #..# #### #...#",
];
const N_TO_Z: [&str; ROWS] = [
    "#..# .##. ###. .##. ###. .### ##### #..# #...# #...# #...# #...# ####",
    "##.# #..# #..# #..# #..# #... ..#.. #..# #...# #...# .#.#. .#.#. ...#",
    "#.## #..# ###. #..# ###. .##. ..#.. #..# #...# #.#.# ..#.. ..#.. .##.",
    "#..# #..# #... #.#. #.#. ...# ..#.. #..# .#.#. ##.## .#.#. ..#.. #...",
    "#..# .##. #... .#.# #..# ###. ..#.. .##. ..#.. #...# #...# ..#.. ####",
];
const A_UMLAUT: [&str; ROWS] = ["#..#", ".##.", "#..#", "####", "#..#"];
const O_UMLAUT: [&str; ROWS] = ["#..#", ".##.", "#..#", "#..#", ".##."];
const U_UMLAUT: [&str; ROWS] = ["#..#", "....", "#..#", "#..#", ".##."];
const SPACE: [&str; ROWS] = [".."; ROWS];

/// The size, in pixels, of one dot of a letter.
#[derive(Clone, Copy, PartialEq)]
pub struct Dot {
    pub width: u16,
    pub height: u16,
}

impl Dot {
    /// Returns the sizes, largest first. ASCII has no partial blocks, so there a dot must be a
    /// whole number of cells.
    pub fn sizes(is_ascii: bool) -> impl Iterator<Item = Dot> + Clone {
        let all =
            [(4, 2), (3, 2), (2, 2), (2, 1), (1, 1)].map(|(width, height)| Dot { width, height });
        all.into_iter().filter(move |dot| !is_ascii || dot.width % 2 == 0 && dot.height % 2 == 0)
    }

    /// Returns the height of the letters in lines, including a margin of one dot above them.
    pub fn lines(self) -> u16 {
        self.height * (ROWS as u16 + 1) / 2
    }
}

pub struct Lettering {
    letters: Vec<[&'static str; ROWS]>,
    pub dot: Dot,
}

impl Lettering {
    /// Returns `None` if `text` has anything but digits, spaces, the letters A to Z, and Ä, Ö and Ü.
    pub fn of(text: &str, dot: Dot) -> Option<Lettering> {
        Some(Lettering { letters: text.chars().map(letter).collect::<Option<_>>()?, dot })
    }

    /// Returns the width in cells.
    pub fn width(&self) -> u16 {
        let dots: usize = self.letters.iter().map(|rows| rows[0].len() + 1).sum();
        (dots.saturating_sub(1) as u16 * self.dot.width).div_ceil(2)
    }

    /// Draws the text. (`left`, `top`) is in pixels, and the letters start one dot below `top`.
    pub fn draw(&self, pixels: &mut Pixels, mut left: u16, top: u16, colour: Color) {
        let Dot { width, height } = self.dot;
        for rows in &self.letters {
            for (y, row) in (1..).zip(rows) {
                for (x, _) in (0..).zip(row.chars()).filter(|&(_, dot)| dot == '#') {
                    pixels
                        .fill(Rect::new(left + x * width, top + y * height, width, height), colour);
                }
            }
            left += (rows[0].len() as u16 + 1) * width;
        }
    }
}

fn letter(letter: char) -> Option<[&'static str; ROWS]> {
    let letter = letter.to_uppercase().next().filter(|_| letter != 'ß')?;
    let (table, first) = match letter {
        '0'..='9' => (DIGITS, '0'),
        'A'..='M' => (A_TO_M, 'A'),
        'N'..='Z' => (N_TO_Z, 'N'),
        'Ä' => (A_UMLAUT, letter),
        'Ö' => (O_UMLAUT, letter),
        'Ü' => (U_UMLAUT, letter),
        ' ' => (SPACE, letter),
        _ => return None,
    };
    let index = letter as usize - first as usize;
    Some(table.map(|row| row.split(' ').nth(index).expect("the table has every letter")))
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn every_letter_is_a_rectangle_and_unlike_the_others() {
        let letters = Vec::from_iter(('0'..='9').chain('a'..='z').map(|c| letter(c).unwrap()));
        assert!(letters.iter().all(|rows| rows.iter().map(|row| row.len()).all_equal()));
        assert!(letters.iter().all_unique());
        assert!(Lettering::of("Zoë", Dot { width: 2, height: 1 }).is_none());
    }
}
