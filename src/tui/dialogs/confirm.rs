//! A question with a yes or a no for an answer.

use ratatui::layout::Rect;

use super::dialog::{Dialog, draw_window, yes_or_no};
use crate::{
    tui::{
        input::{Action, Input, KeyHint},
        model::{Context, Effect},
        style::Tone,
        widgets::canvas::Canvas,
    },
    wording::{keys, screens::confirm as words},
};

pub struct Confirm {
    pub question: String,
    pub action: Action,
}

impl Dialog for Confirm {
    fn update(&mut self, input: Input, _: &mut Context) -> Option<Effect> {
        Some(Effect::Close(yes_or_no(&input)?.then_some(Input::Confirmed(self.action))))
    }

    fn view(&self, canvas: &mut Canvas, area: Rect) {
        let buttons =
            [KeyHint::new(&[Action::Select], keys::YES), KeyHint::new(&[Action::Back], keys::NO)];
        draw_window(canvas, area, words::TITLE, 0, Tone::Plain.says(&self.question), &buttons);
    }
}
