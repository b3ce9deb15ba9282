//! The dialog that copies a game or a position to the clipboard. It also shows the text, to select
//! by hand if the terminal ignores the request.

use hus_language::{messages, t};
use itertools::Itertools;
use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect,
};

use super::dialog::Dialog;
use crate::tui::{
    input::{Action, BACK, Input, KeyHint, LEFT_RIGHT, UP_DOWN},
    model::{Context, Effect},
    style::Tone,
    widgets::canvas::Canvas,
};

/// The longest text to copy, in bytes. Many terminals silently drop or truncate a longer one.
const LONGEST_TEXT: usize = 64 << 10;
/// How far one key press scrolls, in bytes: about a line.
const SCROLL_STEP: usize = 80;

pub struct CopyText {
    game: String,
    position: String,
    is_position: bool,
    /// The scroll offset. It is in bytes and not lines, so that it does not depend on the window's
    /// width.
    scrolled: usize,
}

impl CopyText {
    pub fn new(game: String, position: String, cx: &mut Context) -> CopyText {
        let dialog = CopyText { game, position, is_position: false, scrolled: 0 };
        cx.copied = dialog.text().map(String::from);
        dialog
    }

    /// Returns the text of the game or the position, whichever is selected, or `None` if it is too
    /// long to copy.
    fn text(&self) -> Option<&str> {
        let text = if self.is_position { &self.position } else { &self.game };
        (text.len() <= LONGEST_TEXT).then_some(text)
    }
}

impl Dialog for CopyText {
    fn update(&mut self, input: Input, cx: &mut Context) -> Option<Effect> {
        let Input::Action(action) = input else { return None };
        match action {
            Action::Left | Action::Right | Action::NextItem => {
                (self.is_position, self.scrolled) = (!self.is_position, 0);
                cx.copied = self.text().map(String::from);
            }
            Action::Up => self.scrolled = self.scrolled.saturating_sub(SCROLL_STEP),
            Action::Down if self.scrolled + SCROLL_STEP < self.text()?.len() => {
                self.scrolled += SCROLL_STEP
            }
            Action::Back | Action::Select => return Some(Effect::Close(None)),
            _ => {}
        }
        None
    }

    /// Fills the whole window with no border, so that a mouse selection picks up only the text.
    fn view(&self, canvas: &mut Canvas, area: Rect) {
        canvas.clear(area);
        let (heading, advice) = match self.text() {
            Some(_) if self.is_position => (t!(copy_position), t!(copy_if_not)),
            Some(_) => (t!(copy_game), t!(copy_if_not)),
            None => (t!(copy_too_long), t!(copy_export_instead)),
        };
        let above = [Tone::Good.says(heading), Tone::Faint.says(advice)];
        let height =
            above.iter().map(|message| message.wrapped(area.width).len() as u16).sum::<u16>();
        let [top, body, foot] =
            Layout::vertical([Length(height + 1), Fill(1), Length(1)]).areas(area);
        canvas.paragraphs(top, &above);

        // Add spaces so that a long position can wrap between its counts. It still parses if it is
        // pasted back.
        let breakable = |line: &str| {
            let is_long_position = line.starts_with("[Start") && line.len() > area.width.into();
            if is_long_position { line.replace(',', ", ") } else { line.into() }
        };
        let text = self
            .text()
            .unwrap_or_default()
            .lines()
            .filter(|line| !line.is_empty())
            .map(breakable)
            .join(" ");
        let lines = Tone::Plain.says(&text).wrapped(area.width);
        let hidden = lines.len().saturating_sub(body.height.into());
        let first = hidden.min(self.scrolled * lines.len() / text.len().max(1));
        for (row, line) in body.rows().zip(&lines[first..]) {
            canvas.write(row, line);
        }
        let other =
            if self.is_position { messages::key_copy_game } else { messages::key_copy_position };
        let mut hints = vec![KeyHint::new(LEFT_RIGHT, other), BACK];
        hints.extend((hidden > 0).then_some(KeyHint::new(UP_DOWN, messages::key_scroll)));
        canvas.buttons(foot, &hints);
    }

    fn wants_mouse(&self) -> bool {
        false
    }
}
