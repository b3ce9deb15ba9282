//! What every dialog is and does.

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect,
};

use crate::tui::{
    input::{Action, Input, KeyHint},
    model::{Context, Effect},
    style::Message,
    widgets::canvas::{Canvas, WINDOW_MARGIN},
};

const WIDTH: u16 = 60;

/// While one is open it gets the keys and clicks. Time still passes for the screen under it.
pub trait Dialog {
    fn update(&mut self, input: Input, cx: &mut Context) -> Option<Effect>;

    fn view(&self, canvas: &mut Canvas, area: Rect);

    /// Whether letters are text just now, rather than keys.
    fn takes_text(&self) -> bool {
        false
    }
}

pub fn yes_or_no(input: &Input) -> Option<bool> {
    match input {
        Input::Action(Action::Select | Action::Yes) => Some(true),
        // The key `n` arrives as `Next`.
        Input::Action(Action::Back | Action::Next) => Some(false),
        _ => None,
    }
}

/// Draws a window with `message` over `buttons`. Returns the `spare` lines left above the message.
pub fn draw_window(
    canvas: &mut Canvas,
    area: Rect,
    title: &str,
    spare: u16,
    message: Message,
    buttons: &[KeyHint],
) -> Rect {
    let width = WIDTH.min(area.width - 2 * WINDOW_MARGIN.horizontal);
    let lines = message.wrapped(width).len() as u16;
    let inside = canvas.window(area, title, width, spare + lines + 2);
    let [above, text, _, foot] =
        Layout::vertical([Length(spare), Fill(1), Length(1), Length(1)]).areas(inside);
    canvas.paragraphs(text, &[message]);
    canvas.buttons(foot, buttons);
    above
}
