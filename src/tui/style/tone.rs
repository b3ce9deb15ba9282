//! Text shown outside the board, and its tone: a kind of emphasis that the palette turns into a
//! style.

use hus_language::InWords;
use hus_rules::{Side, text::printable};
use unicode_width::UnicodeWidthStr;

use crate::tui::input::Target;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Plain,
    Faint,
    Strong,
    Accent,
    Good,
    Bad,
    Selected,
    Side(Side),
}

/// A piece of text with a tone and an optional click target. [`Tone::says`] makes the text safe to
/// print on a terminal.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub tone: Tone,
    pub text: String,
    pub target: Option<Target>,
}

impl Tone {
    pub fn says(self, text: impl InWords) -> Message {
        Message { tone: self, text: printable(&text.in_words()), target: None }
    }
}

impl Message {
    pub fn on_click(self, target: Target) -> Message {
        Message { target: Some(target), ..self }
    }

    pub fn width(&self) -> u16 {
        self.text.width().min(u16::MAX.into()) as u16
    }

    pub fn wrapped(&self, width: u16) -> Vec<Message> {
        textwrap::wrap(&self.text, usize::from(width.max(1)))
            .iter()
            .map(|line| self.tone.says(&**line))
            .collect()
    }
}
