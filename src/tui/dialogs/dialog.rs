//! What every dialog is and does.

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect,
};

use crate::tui::{
    input::{Action, Input, Letters},
    model::{Context, Effect},
    style::Message,
    widgets::canvas::{Canvas, WINDOW_MARGIN},
};

const WIDTH: u16 = 60;

/// While one is open it gets the keys and clicks. Time still passes for the screen under it.
pub trait Dialog {
    fn update(&mut self, input: Input, cx: &mut Context) -> Option<Effect>;

    fn view(&self, canvas: &mut Canvas, area: Rect);

    fn letters(&self) -> Letters {
        Letters::Keys
    }

    /// If not, the terminal gets the mouse back, to select text with.
    fn wants_mouse(&self) -> bool {
        true
    }

    /// The action, if it only asks whether that is meant.
    fn confirms(&self) -> Option<Action> {
        None
    }

    /// Called on a key that quits. Returns whether it shows a warning instead.
    fn warn_of_quitting(&mut self) -> bool {
        false
    }
}

/// Draws a window with `messages` in it. Returns the `spare` lines left above them, and the line
/// below them for buttons.
pub fn draw_window(
    canvas: &mut Canvas,
    area: Rect,
    title: &str,
    spare: u16,
    messages: &[Message],
) -> (Rect, Rect) {
    let width = WIDTH.min(area.width - 2 * WINDOW_MARGIN.horizontal);
    let lines: usize = messages.iter().map(|message| message.wrapped(width).len()).sum();
    let inside = canvas.window(area, title, width, spare + lines as u16 + 2);
    let [above, text, _, foot] =
        Layout::vertical([Length(spare), Fill(1), Length(1), Length(1)]).areas(inside);
    canvas.paragraphs(text, messages);
    (above, foot)
}
