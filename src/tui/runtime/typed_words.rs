//! Detects a player typing words to a friend as if the game had a chat, so that a key among the
//! words does not sow a hole or act as a shortcut. Timing is not used.

use ratatui::crossterm::event::{KeyCode, KeyEvent};

use crate::tui::input::Action;

/// Keys that move the cursor, step through its move, or change how the board is shown.
const CURSOR_KEYS: &str = "hjkl+=-tf";
/// The most bytes of typed text to keep. Only the last few letters are needed to recognise words.
const LONGEST_KEPT: usize = 40;

/// The characters typed since the last key that was not text, such as Enter or an arrow.
#[derive(Default)]
pub struct TypedWords(String);

impl TypedWords {
    /// Records `key`, and returns whether it is an Enter, Space, comma or shortcut that is part of
    /// typed words. Must be called for every key.
    pub fn is_part_of_words(&mut self, key: KeyEvent) -> bool {
        let is_in_words = match key.code {
            // `i` then Enter asks for a hint and plays it, whereas `i` then Space is the word "I".
            KeyCode::Enter => !is_a_choice(self.0.trim_start_matches(['i', 'I'])),
            KeyCode::Char(' ') => !is_a_choice(&self.0),
            // A second comma is meant as the key for the settings.
            KeyCode::Char(',') => !is_a_choice(&self.0) && !self.0.ends_with(','),
            // Two shortcuts often follow each other, so it takes two letters to begin a word. A key
            // that is pressed again is meant as a shortcut.
            KeyCode::Char(letter) if letter.is_alphabetic() && Action::of(key.code).is_some() => {
                self.0.chars().count() >= 2 && !is_a_choice(&self.0) && !self.0.ends_with(letter)
            }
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

/// Whether `typed` looks like choosing a hole: it has only cursor keys (or is empty), or it has no
/// spaces and ends with a hole's name.
fn is_a_choice(typed: &str) -> bool {
    let typed = typed.to_lowercase();
    let before_number = typed.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let names_a_hole = before_number != typed && before_number.ends_with(['a', 'b', 'c', 'd']);
    typed.chars().all(|letter| CURSOR_KEYS.contains(letter)) || names_a_hole && !typed.contains(' ')
}
