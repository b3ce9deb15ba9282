//! A line of text being typed.

use itertools::Itertools;
use tui_input::InputRequest;
use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

use crate::tui::{
    input::{Action, Input},
    style::{Message, Tone},
};

pub struct TextField {
    input: tui_input::Input,
    /// In characters.
    longest: usize,
}

impl TextField {
    pub fn new(text: &str, longest: usize) -> TextField {
        TextField { input: text.into(), longest }
    }

    pub fn text(&self) -> &str {
        self.input.value()
    }

    pub fn take(&mut self) -> String {
        self.input.value_and_reset()
    }

    /// Returns whether `input` was one of the keys that edit text.
    pub fn update(&mut self, input: &Input) -> bool {
        let is_full = self.text().chars().count() >= self.longest;
        let request = match *input {
            Input::Paste(ref text) => {
                let line = text.split(['\r', '\n', '\t']).filter(|part| !part.is_empty()).join(" ");
                for letter in line.chars().take(self.longest) {
                    self.update(&Input::Char(letter));
                }
                return true;
            }
            Input::Char(letter) if is_full || letter.is_control() => return true,
            Input::Char(letter) => InputRequest::InsertChar(letter),
            Input::Action(Action::Erase) => InputRequest::DeletePrevChar,
            Input::Action(Action::Delete) => InputRequest::DeleteNextChar,
            Input::Action(Action::Left) => InputRequest::GoToPrevChar,
            Input::Action(Action::Right) => InputRequest::GoToNextChar,
            Input::Action(Action::First) => InputRequest::GoToStart,
            Input::Action(Action::Last) => InputRequest::GoToEnd,
            _ => return false,
        };
        self.input.handle(request);
        true
    }

    /// The text with its cursor, scrolled so that the cursor is within `width` columns.
    pub fn with_cursor(&self, width: u16) -> [Message; 3] {
        let split = self.text().char_indices().nth(self.input.cursor()).map(|(at, _)| at);
        let (before, rest) = self.text().split_at(split.unwrap_or(self.text().len()));
        let (under, after) = rest.split_at(rest.chars().next().map_or(0, char::len_utf8));
        let room = usize::from(width).saturating_sub(under.width().max(1));
        let cursor =
            if under.is_empty() { Tone::Accent.says("_") } else { Tone::Selected.says(under) };
        [Tone::Strong.says(before.unicode_truncate_start(room).0), cursor, Tone::Strong.says(after)]
    }
}
