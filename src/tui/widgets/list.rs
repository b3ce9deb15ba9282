//! A list with one item selected: menus, forms and the library.

use std::ops::Range;

use hus_language::InWords;
use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect,
};

use super::{canvas::Canvas, text_field::TextField};
use crate::tui::{
    input::{Action, Input, Target},
    style::{Message, Tone},
};

const PAGE: usize = 10;
const LABEL_WIDTH: u16 = 24;
/// The selection mark and a space before a label, and a space after it.
const LABEL_PADDING: u16 = 3;
/// The gap between a label and its value. Typed text is indented by it again, to line up with the
/// text after a choice's "‹ ".
const GAP: &str = "  ";

#[derive(Default)]
pub struct List {
    pub selected: usize,
    /// The item that scrolling keeps in view. Hovering and clicking do not change it, or the list
    /// would scroll away from under the pointer.
    anchor: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Chosen(usize),
    /// The item's index, and -1 or 1 to step its value back or forward.
    Stepped(usize, isize),
}

pub struct Row<'a> {
    label: String,
    value: Value<'a>,
    /// A heading on the line above the row. It cannot be selected.
    heading: Option<&'static str>,
}

enum Value<'a> {
    Remark(String),
    /// One of several values, which Left and Right cycle through.
    Choice {
        text: String,
        note: String,
    },
    Text {
        field: &'a TextField,
        placeholder: &'static str,
    },
}

impl<'a> Row<'a> {
    pub fn item(label: impl InWords, remark: impl InWords) -> Row<'a> {
        Row { label: label.in_words(), value: Value::Remark(remark.in_words()), heading: None }
    }

    pub fn choice(label: impl InWords, value: impl InWords) -> Row<'a> {
        Row {
            label: label.in_words(),
            value: Value::Choice { text: value.in_words(), note: String::new() },
            heading: None,
        }
    }

    /// Adds a note after the value, if this row is a choice.
    pub fn noted(mut self, words: String) -> Row<'a> {
        if let Value::Choice { note, .. } = &mut self.value {
            *note = format!("{GAP}{words}");
        }
        self
    }

    pub fn text(label: &str, field: &'a TextField, placeholder: &'static str) -> Row<'a> {
        Row { label: label.into(), value: Value::Text { field, placeholder }, heading: None }
    }

    pub fn under(self, heading: Option<&'static str>) -> Row<'a> {
        Row { heading, ..self }
    }
}

impl List {
    pub fn at(selected: usize) -> List {
        List { selected, anchor: selected }
    }

    pub fn update(&mut self, input: &Input, length: usize) -> Option<Choice> {
        let last = length.checked_sub(1)?;
        let now = self.selected.min(last);
        let next = match *input {
            Input::Action(Action::Up) => now.checked_sub(1).unwrap_or(last),
            Input::Action(Action::Down | Action::NextItem) => (now + 1) % length,
            Input::Action(Action::First) => 0,
            Input::Action(Action::Last) => last,
            Input::Action(Action::PageUp) => now.saturating_sub(PAGE),
            Input::Action(Action::PageDown) => now + PAGE,
            Input::Scroll(step) => self.anchor.saturating_add_signed(step),
            Input::Hover(Target::Item(index))
            | Input::Click(Target::Item(index) | Target::Step(index, _)) => index,
            _ => now,
        };
        self.selected = next.min(last);
        if matches!(input, Input::Action(_) | Input::Scroll(_)) {
            self.anchor = self.selected;
        }
        match *input {
            Input::Action(Action::Select) | Input::Click(Target::Item(_)) => {
                Some(Choice::Chosen(self.selected))
            }
            Input::Action(Action::Left) => Some(Choice::Stepped(self.selected, -1)),
            Input::Action(Action::Right) => Some(Choice::Stepped(self.selected, 1)),
            Input::Click(Target::Step(_, step)) => Some(Choice::Stepped(self.selected, step)),
            _ => None,
        }
    }

    pub fn anchor(&self) -> usize {
        self.anchor
    }

    pub fn visible(&self, length: usize, room: usize) -> Range<usize> {
        window(self.anchor, length, room)
    }

    /// Draws the label of the item at `index`, with a marker and a highlight if it is selected.
    pub fn draw_label(&self, canvas: &mut Canvas, area: Rect, index: usize, label: &str) {
        let (mark, tone) =
            if index == self.selected { ("▸", Tone::Selected) } else { (" ", Tone::Plain) };
        canvas.paint(area, canvas.palette.tone(tone));
        canvas.write(area, &tone.says(format!("{mark} {label}")));
    }

    pub fn view(&self, canvas: &mut Canvas, area: Rect, rows: &[Row]) {
        let widest = rows.iter().map(|row| Tone::Plain.says(&row.label).width()).max().unwrap_or(0);
        let width = (widest + LABEL_PADDING).min(LABEL_WIDTH.max(area.width * 3 / 4));
        let [labels, rest] = Layout::horizontal([Length(width), Fill(1)]).areas(area);
        let [_, values] = Layout::horizontal([Length(GAP.len() as u16), Fill(1)]).areas(rest);
        let mut lines = Vec::new();
        for (index, row) in rows.iter().enumerate() {
            lines.extend(row.heading.map(|heading| (index, Some(heading))));
            lines.push((index, None));
        }
        let anchor = lines.iter().rposition(|&(index, _)| index <= self.anchor).unwrap_or(0);
        let visible = &lines[window(anchor, lines.len(), area.height.into())];
        for (line, &(index, heading)) in area.rows().zip(visible) {
            if let Some(heading) = heading {
                canvas.write(line, &Tone::Accent.says(heading));
                continue;
            }
            let (label, value) = (labels.intersection(line), values.intersection(line));
            canvas.target(line, Target::Item(index));
            self.draw_label(canvas, label, index, &rows[index].label);
            if let Value::Choice { .. } = rows[index].value {
                canvas.target(value, Target::Step(index, 1));
            }
            canvas.line(value, &self.value_parts(&rows[index].value, index, value.width));
        }
    }

    fn value_parts(&self, value: &Value, index: usize, width: u16) -> Vec<Message> {
        let is_selected = index == self.selected;
        match value {
            Value::Remark(text) if is_selected => vec![Tone::Plain.says(text)],
            Value::Remark(text) => vec![Tone::Faint.says(text)],
            Value::Choice { text, note } => {
                let arrows = if is_selected { Tone::Accent } else { Tone::Faint };
                let back = arrows.says("‹ ").on_click(Target::Step(index, -1));
                vec![back, Tone::Strong.says(text), arrows.says(" ›"), Tone::Accent.says(note)]
            }
            Value::Text { field, placeholder } => {
                let mut parts = vec![Tone::Strong.says(GAP)];
                if is_selected {
                    parts.extend(field.with_cursor(width.saturating_sub(GAP.len() as u16)));
                } else {
                    parts.push(Tone::Strong.says(field.text()));
                }
                if field.text().is_empty() {
                    parts.push(Tone::Faint.says(placeholder));
                }
                parts
            }
        }
    }
}

/// Returns the range of at most `room` out of `length` items to show, centred on `focus` if
/// possible.
pub fn window(focus: usize, length: usize, room: usize) -> Range<usize> {
    let start = focus.saturating_sub(room / 2).min(length.saturating_sub(room));
    start..length.min(start + room)
}
