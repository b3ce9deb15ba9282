//! Keeping words that are typed at a friend from sowing a hole or opening the settings. No timing is involved.

use ratatui::crossterm::event::{KeyCode, KeyEvent};

/// Keys that move the cursor, step through its move, or change how the board is shown.
const CURSOR_KEYS: &str = "hjkl+=-tfp";
/// Only the last few letters are needed to judge them.
const LONGEST_KEPT: usize = 40;

/// The letters that have been typed since any other key.
#[derive(Default)]
pub struct TypedWords(String);

impl TypedWords {
    /// Takes each key. Returns whether it is an Enter, a Space or a comma that is part of typed words.
    pub fn is_part_of_words(&mut self, key: KeyEvent) -> bool {
        let is_in_words = match key.code {
            // The key for a hint is a choice before Enter, and the word "I" before a space.
            KeyCode::Enter => !is_a_choice(self.0.trim_start_matches(['i', 'I'])),
            KeyCode::Char(' ') => !is_a_choice(&self.0),
            // A second comma is meant as the key for the settings.
            KeyCode::Char(',') => !is_a_choice(&self.0) && !self.0.ends_with(','),
            _ => false,
        };
        match key.code {
            KeyCode::Char(letter) if letter != ' ' || is_in_words => self.0.push(letter),
            KeyCode::Backspace => _ = self.0.pop(),
            _ => self.0.clear(),
        }
        if self.0.len() > LONGEST_KEPT {
            self.0.remove(0);
        }
        is_in_words
    }
}

/// Whether the letters are a way of choosing a hole: cursor keys, or the hole's name.
fn is_a_choice(typed: &str) -> bool {
    let typed = typed.to_lowercase();
    let before_number = typed.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let names_a_hole = before_number != typed && before_number.ends_with(['a', 'b', 'c', 'd']);
    typed.chars().all(|letter| CURSOR_KEYS.contains(letter)) || names_a_hole && !typed.contains(' ')
}
