//! The yes-or-no dialog that is shown before an action that cannot be undone.

use hus_language::t;
use ratatui::layout::{Constraint::Length, Rect};

use super::dialog::{Dialog, draw_window};
use crate::{
    tui::{
        input::{Action, Input, Letters, Target},
        model::{Context, Effect},
        style::Tone,
        widgets::canvas::{Canvas, line_width},
    },
    wording::confirm::Confirmation,
};

/// A yes-or-no question. To answer yes, the player must click the button, or select it with an
/// arrow and press Enter. No letter means yes, so typed words cannot agree by accident. Neither
/// button is selected at first, so Enter alone does nothing.
pub struct Confirm {
    words: Confirmation,
    chosen: Option<bool>,
    has_had_stray_key: bool,
}

impl Confirm {
    pub fn new(words: Confirmation) -> Confirm {
        Confirm { words, chosen: None, has_had_stray_key: false }
    }

    /// Handles `input`, and returns the answer if the player has now given one.
    pub fn answer(&mut self, input: &Input) -> Option<bool> {
        match *input {
            Input::Click(Target::Answer(answer)) => return Some(answer),
            Input::Action(Action::Back) => return Some(false),
            Input::Action(Action::Select) if self.chosen.is_some() => return self.chosen,
            Input::Action(Action::Left) => self.chosen = Some(true),
            Input::Action(Action::Right) => self.chosen = Some(false),
            Input::Char(_) => (self.chosen, self.has_had_stray_key) = (None, true),
            _ => self.has_had_stray_key |= input.is_press(),
        }
        None
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let how = if self.has_had_stray_key { Tone::Accent } else { Tone::Plain };
        let advice = t!(confirm_how_to_answer, action = self.words.yes);
        let lines = [Tone::Strong.says(&self.words.question), how.says(advice)];
        let (_, foot) = draw_window(canvas, area, t!(confirm_title), 0, &lines);
        let button = |answer: bool, key: &str, label: &str| {
            let parts = if self.chosen == Some(answer) {
                [format!("▸ {key}"), format!(" {label} ")].map(|text| Tone::Selected.says(text))
            } else {
                [Tone::Accent.says(format!("  {key}")), Tone::Plain.says(format!(" {label} "))]
            };
            parts.map(|part| part.on_click(Target::Answer(answer)))
        };
        let parts = [button(true, "←", self.words.yes), button(false, "→", self.words.no)].concat();
        canvas.line(foot.centered_horizontally(Length(line_width(&parts))), &parts);
    }
}

/// A dialog that asks for confirmation of an action. On a yes, the screen is sent
/// `Input::Confirmed(action)`.
pub struct ConfirmAction(pub Confirm, pub Action);

impl Dialog for ConfirmAction {
    fn confirms(&self) -> Option<Action> {
        Some(self.1)
    }

    fn update(&mut self, input: Input, _: &mut Context) -> Option<Effect> {
        Some(Effect::Close(self.0.answer(&input)?.then_some(Input::Confirmed(self.1))))
    }

    fn view(&self, canvas: &mut Canvas, area: Rect) {
        self.0.draw(canvas, area);
    }

    fn letters(&self) -> Letters {
        Letters::Answers
    }
}
