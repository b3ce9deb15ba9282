//! The dialog that asks for a note or a title.

use hus_language::{messages, t};
use ratatui::layout::Rect;

use super::dialog::{Dialog, draw_window};
use crate::{
    tui::{
        input::{Action, Input, KeyHint, Letters},
        model::{Context, Effect},
        style::Tone,
        widgets::{canvas::Canvas, text_field::TextField},
    },
    wording::study::Prompt,
};

/// The longest text that can be typed, in characters. A longer text from a file can still be read
/// and shortened.
const LONGEST_TEXT: usize = 2000;
const LINES: u16 = 6;

pub struct AskText {
    prompt: Prompt,
    field: TextField,
    original: String,
    is_warned: bool,
}

impl AskText {
    pub fn new(prompt: Prompt, text: &str) -> AskText {
        let field = TextField::new(text, LONGEST_TEXT);
        AskText { prompt, original: field.text().into(), field, is_warned: false }
    }
}

impl Dialog for AskText {
    fn update(&mut self, input: Input, _: &mut Context) -> Option<Effect> {
        self.is_warned &= !input.is_press();
        match input {
            Input::Action(Action::Back) => Some(Effect::Close(None)),
            Input::Action(Action::Select) => {
                Some(Effect::Close(Some(Input::Typed(self.field.take()))))
            }
            _ => {
                self.field.update(&input);
                None
            }
        }
    }

    fn view(&self, canvas: &mut Canvas, area: Rect) {
        let advice = if self.is_warned {
            [Tone::Accent.says(t!(study_text_is_not_kept))]
        } else {
            [Tone::Faint.says(self.prompt.advice)]
        };
        let lines = LINES.min(area.height / 3);
        let (text, foot) = draw_window(canvas, area, &self.prompt.title, lines, &advice);
        for (row, parts) in text.rows().zip(self.field.in_lines(text.width, text.height)) {
            canvas.line(row, &parts);
        }
        let key = KeyHint::new;
        canvas.buttons(
            foot,
            &[
                key(&[Action::Select], messages::key_save),
                key(&[Action::Back], messages::key_cancel),
            ],
        );
    }

    fn letters(&self) -> Letters {
        Letters::Text
    }

    fn warn_of_quitting(&mut self) -> bool {
        self.is_warned = !self.is_warned && self.field.text() != self.original;
        self.is_warned
    }
}
