//! An editable line of text.

use itertools::Itertools;
use tui_input::InputRequest;
use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

use crate::tui::{
    input::{Action, Input},
    style::{Message, Tone},
};

pub const LONGEST_PATH: usize = 1024;

pub struct TextField {
    input: tui_input::Input,
    /// The maximum length, in characters.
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
            Input::Action(Action::Clear) => InputRequest::DeleteLine,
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

    /// Returns the text before, under and after the cursor, scrolled so that the cursor is within
    /// `width` columns.
    pub fn with_cursor(&self, width: u16) -> [Message; 3] {
        with_cursor(self.text(), self.cursor_offset(), width)
    }

    /// Like [`TextField::with_cursor`], with a label before the text.
    pub fn labelled(&self, label: &str, width: u16) -> Vec<Message> {
        let label = Tone::Plain.says(format!("{label} "));
        let text = self.with_cursor(width.saturating_sub(label.width()));
        [label].into_iter().chain(text).collect()
    }

    /// Wraps the text at spaces, and returns at most `height` lines, which include the cursor's
    /// line.
    pub fn in_lines(&self, width: u16, height: u16) -> Vec<Vec<Message>> {
        let (text, cursor) = (self.text(), self.cursor_offset());
        // A column stays free for the cursor.
        let room = usize::from(width).saturating_sub(1).max(2);
        let mut lines = Vec::new();
        let mut start = 0;
        while start < text.len() || lines.is_empty() {
            let fitting = text[start..].unicode_truncate(room).0;
            let is_last = start + fitting.len() == text.len() || fitting.is_empty();
            let after_word = fitting.rfind(' ').map_or(fitting.len(), |space| space + 1);
            let end = if is_last { text.len() } else { start + after_word };
            lines.push(start..end);
            start = end;
        }
        let current = lines.iter().rposition(|line| line.start <= cursor).unwrap_or(0);
        let line = |index: usize| {
            let (words, start) = (&text[lines[index].clone()], lines[index].start);
            if index == current {
                with_cursor(words, cursor - start, width).into()
            } else {
                vec![Tone::Strong.says(words)]
            }
        };
        let first = (current + 1).saturating_sub(height.into());
        (first..lines.len()).take(height.into()).map(line).collect()
    }

    /// Returns the cursor's offset in bytes.
    fn cursor_offset(&self) -> usize {
        self.text().char_indices().nth(self.input.cursor()).map_or(self.text().len(), |(at, _)| at)
    }
}

fn with_cursor(text: &str, offset: usize, width: u16) -> [Message; 3] {
    let (before, rest) = text.split_at(offset);
    let (under, after) = rest.split_at(rest.chars().next().map_or(0, char::len_utf8));
    let room = usize::from(width).saturating_sub(under.width().max(1));
    let cursor = if under.is_empty() { Tone::Accent.says("_") } else { Tone::Selected.says(under) };
    [Tone::Strong.says(before.unicode_truncate_start(room).0), cursor, Tone::Strong.says(after)]
}
