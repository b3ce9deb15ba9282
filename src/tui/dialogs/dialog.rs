//! The [`Dialog`] trait, and the window that most dialogs are drawn in.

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

/// A window over the top screen. An open dialog receives all keys and clicks, but the screen under
/// it still receives ticks.
pub trait Dialog {
    fn update(&mut self, input: Input, cx: &mut Context) -> Option<Effect>;

    fn view(&self, canvas: &mut Canvas, area: Rect);

    fn letters(&self) -> Letters {
        Letters::Keys
    }

    /// Whether to capture the mouse. If not, the player can use it to select text in the terminal.
    fn wants_mouse(&self) -> bool {
        true
    }

    /// Returns the action that this dialog asks the player to confirm, or `None` if it is another
    /// kind of dialog.
    fn confirms(&self) -> Option<Action> {
        None
    }

    /// Called when the player presses a quit key. Returns `true` if the dialog shows a warning and
    /// the program should keep running.
    fn warn_of_quitting(&mut self) -> bool {
        false
    }
}

/// Draws a window containing `messages`. Returns two areas for the caller to fill: `spare` lines
/// above the messages, and a line below them for buttons.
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
