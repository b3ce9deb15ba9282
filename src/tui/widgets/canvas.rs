//! The frame being drawn. Mouse targets are recorded by the same code that draws them, so that what
//! is clickable always matches what is visible.

use hus_language::t;
use hus_rules::text::clipped;
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Margin, Position, Rect,
    },
    style::{Color, Modifier, Style},
    text::Span,
    widgets::{Block, BorderType, Clear, Widget},
};

use crate::tui::{
    input::{KeyHint, Target},
    style::{Message, Palette, Tone},
};

/// A window's border, and the space inside it.
pub const WINDOW_MARGIN: Margin = Margin::new(2, 1);

pub struct Canvas {
    buffer: Buffer,
    targets: Vec<(Rect, Target)>,
    pub palette: Palette,
    /// The notice to show. A screen that has its own place for it takes it from here. Otherwise
    /// [`Canvas::leftover_notice`] shows it.
    pub notice: Option<Message>,
    /// Whether the screen did not fit, and drew only a message saying so.
    pub is_too_small: bool,
    /// Whether a dialog is open. It receives the keys, and will be drawn over the screen.
    pub is_under_a_dialog: bool,
    /// The texts that were cut short or left out for lack of room.
    pub cut: Vec<String>,
}

impl Canvas {
    pub fn new(area: Rect, palette: Palette, notice: Option<Message>) -> Canvas {
        let buffer = Buffer::empty(area);
        Canvas {
            buffer,
            targets: Vec::new(),
            palette,
            notice,
            is_too_small: false,
            is_under_a_dialog: false,
            cut: Vec::new(),
        }
    }

    pub fn finish(mut self) -> (Buffer, Vec<(Rect, Target)>) {
        self.palette.adapt(&mut self.buffer);
        (self.buffer, self.targets)
    }

    pub fn target(&mut self, area: Rect, target: Target) {
        self.targets.push((area, target));
    }

    /// Writes `text` at a cell. Anything outside the frame is clipped.
    pub fn put(&mut self, x: u16, y: u16, text: &str, style: Style) {
        if self.buffer.area.contains((x, y).into()) {
            self.buffer.set_string(x, y, text, style);
        }
    }

    /// Puts the pieces one after another.
    pub fn put_all(&mut self, mut x: u16, y: u16, pieces: &[(impl AsRef<str>, Style)]) {
        for (text, style) in pieces {
            self.put(x, y, text.as_ref(), *style);
            x += cells(text.as_ref());
        }
    }

    /// `letter` must be one cell wide.
    pub fn put_char(&mut self, x: u16, y: u16, letter: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.set_char(letter).set_style(style);
        }
    }

    pub fn background(&self, cell: Position) -> Color {
        self.buffer.cell(cell).map_or(Color::Reset, |cell| cell.bg)
    }

    /// Sets the foreground to `ink` and toggles reverse video, which is visible even without
    /// colours.
    pub fn invert(&mut self, area: Rect, ink: Color) {
        for cell in area.intersection(self.buffer.area).positions() {
            self.buffer[cell].set_fg(ink).modifier.toggle(Modifier::REVERSED);
        }
    }

    pub fn paint(&mut self, area: Rect, style: Style) {
        self.buffer.set_style(area, style);
    }

    /// Writes at the top left of `area`.
    pub fn write(&mut self, area: Rect, message: &Message) {
        self.line(area, std::slice::from_ref(message));
    }

    /// Writes the parts one after another. The one that does not fit is cut, with an ellipsis.
    pub fn line(&mut self, area: Rect, parts: &[Message]) {
        let mut x = area.x;
        for part in parts.iter().filter(|_| !area.is_empty()) {
            let place = Rect::new(x, area.y, part.width().min(area.right() - x), 1);
            if place.width < part.width() && !part.text.trim().is_empty() {
                self.cut.push(part.text.clone());
            }
            let span =
                Span::styled(clipped(&part.text, place.width.into()), self.palette.tone(part.tone));
            self.buffer.set_span(place.x, place.y, &span, place.width);
            self.targets.extend(part.target.map(|target| (place, target)));
            x = place.right();
        }
    }

    pub fn centred(&mut self, area: Rect, message: &Message) {
        self.write(area.centered_horizontally(Length(message.width())), message);
    }

    /// Wraps each message onto lines of its own.
    pub fn paragraphs(&mut self, area: Rect, messages: &[Message]) {
        let mut lines = messages.iter().flat_map(|message| message.wrapped(area.width));
        for (row, line) in area.rows().zip(&mut lines) {
            self.write(row, &line);
        }
        self.cut.extend(lines.next().map(|line| line.text));
    }

    /// Draws a centred row of clickable key hints.
    pub fn buttons(&mut self, area: Rect, hints: &[KeyHint]) {
        let parts = button_parts(hints);
        let indent = area.width.saturating_sub(line_width(&parts)) / 2;
        self.line(Rect { x: area.x + indent, width: area.width - indent, ..area }, &parts);
    }

    /// Clears `area` and removes all mouse targets, so that only what is drawn next can be clicked.
    pub fn clear(&mut self, area: Rect) {
        self.targets.clear();
        self.erase(area);
    }

    /// Blanks `area`, and leaves the mouse targets as they are.
    pub fn erase(&mut self, area: Rect) {
        Clear.render(area, &mut self.buffer);
    }

    /// Draws an empty bordered box in the middle of `area`, and removes all earlier mouse targets.
    /// Returns the area inside the box.
    pub fn window(&mut self, area: Rect, title: &str, width: u16, height: u16) -> Rect {
        let Margin { horizontal, vertical } = WINDOW_MARGIN;
        let window = middle(area, width + 2 * horizontal, height + 2 * vertical);
        // The blank column at each side keeps what is behind the box away from its border.
        self.clear(window.outer(Margin::new(1, 0)).intersection(area));
        if cells(title) + 2 * horizontal > window.width {
            self.cut.push(title.into());
        }
        let border = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(self.palette.tone(Tone::Accent));
        border.title(format!(" {title} ")).render(window, &mut self.buffer);
        window.inner(WINDOW_MARGIN)
    }

    pub fn too_small(&mut self, area: Rect, (width, height): (u16, u16)) {
        self.is_too_small = true;
        self.paragraphs(
            area,
            &[Tone::Plain.says(t!(screen_too_small, size = format!("{width}×{height}")))],
        );
    }

    /// Shows the notice at the foot of `area`, unless the screen has shown it.
    pub fn leftover_notice(&mut self, area: Rect) {
        let Some(notice) = self.notice.take() else { return };
        let lines = notice.wrapped(area.width.saturating_sub(2));
        let [_, foot] = Layout::vertical([Fill(1), Length(lines.len() as u16)]).areas(area);
        self.erase(foot);
        for (row, line) in foot.rows().zip(&lines) {
            self.centred(row, line);
        }
    }
}

/// Returns the width of text in which every character takes one cell, as on the board.
pub fn cells(text: &str) -> u16 {
    text.chars().count() as u16
}

pub fn line_width(parts: &[Message]) -> u16 {
    parts.iter().map(Message::width).sum()
}

/// The width of a row of [`Canvas::buttons`].
pub fn buttons_width(hints: &[KeyHint]) -> u16 {
    line_width(&button_parts(hints))
}

/// Returns the parts of a row of buttons. Each key is clickable, and clicking a label acts as the
/// last of its keys.
fn button_parts(hints: &[KeyHint]) -> Vec<Message> {
    let mut parts = Vec::new();
    for hint in hints {
        if !parts.is_empty() {
            parts.push(Tone::Plain.says("  "));
        }
        for &action in hint.actions {
            parts.push(Tone::Accent.says(action.key()).on_click(Target::Action(action)));
        }
        let target = hint.actions.last().map(|&action| Target::Action(action));
        parts.push(Message { target, ..Tone::Plain.says(format!(" {}", hint.label.text())) });
    }
    parts
}

/// Like `Rect::centered`, but if the spare lines are odd in number, the extra one goes below.
pub fn middle(area: Rect, width: u16, height: u16) -> Rect {
    let odd = area.height.saturating_sub(height) % 2;
    Rect { height: area.height - odd, ..area }.centered(Length(width), Length(height))
}

/// Returns the two parts of a progress bar: `filled` squares, and dots for the rest of `width`.
pub fn bar(filled: usize, width: usize) -> [String; 2] {
    ["■".repeat(filled), "·".repeat(width.saturating_sub(filled))]
}
