//! A list with one item selected: menus, forms and the library.

use std::ops::Range;

use ratatui::layout::Rect;

use super::{
    canvas::{Canvas, Tone, columns},
    input::{Input, Target},
    keys::Action,
};

const PAGE: usize = 10;
const LABEL_WIDTH: u16 = 24;

#[derive(Default)]
pub struct List {
    pub selected: usize,
    /// The item that scrolling keeps in view. The mouse does not move it, or the list would run
    /// away from under the pointer.
    anchor: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Chosen(usize),
    Stepped(usize, isize),
}

pub struct Row {
    label: String,
    value: Value,
}

enum Value {
    Remark {
        text: String,
        is_urged: bool,
    },
    /// One of several, which the arrows go through.
    Choice(String),
    Text {
        typed: String,
        placeholder: &'static str,
    },
}

impl Row {
    pub fn item(label: impl ToString, remark: impl ToString) -> Row {
        Row {
            label: label.to_string(),
            value: Value::Remark { text: remark.to_string(), is_urged: false },
        }
    }

    /// Makes an item's remark stand out.
    pub fn urged(mut self) -> Row {
        if let Value::Remark { is_urged, .. } = &mut self.value {
            *is_urged = true;
        }
        self
    }

    pub fn choice(label: impl ToString, value: impl ToString) -> Row {
        Row { label: label.to_string(), value: Value::Choice(value.to_string()) }
    }

    pub fn text(label: &str, typed: &str, placeholder: &'static str) -> Row {
        Row { label: label.into(), value: Value::Text { typed: typed.into(), placeholder } }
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
            Input::Action(Action::Down | Action::Switch) => (now + 1) % length,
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

    pub fn visible(&self, length: usize, room: usize) -> Range<usize> {
        window(self.anchor, length, room)
    }

    /// The mark and tone that set the selected item apart.
    pub fn look(&self, index: usize) -> (&'static str, Tone) {
        if index == self.selected { ("▸", Tone::Selected) } else { (" ", Tone::Plain) }
    }

    pub fn view(&self, canvas: &mut Canvas, area: Rect, rows: &[Row]) {
        let widest =
            rows.iter().map(|row| Tone::Plain.says(&row.label).width() + 3).max().unwrap_or(0);
        let width = widest.min(LABEL_WIDTH.max(area.width / 2));
        for (line, index) in area.rows().zip(self.visible(rows.len(), area.height.into())) {
            let ((mark, tone), [label, _, value]) =
                (self.look(index), columns(line, [width, 2, u16::MAX]));
            canvas.target(line, Target::Item(index));
            canvas.paint(label, canvas.palette.tone(tone));
            canvas.write(label, &tone.says(format!("{mark} {}", rows[index].label)));
            let is_selected = index == self.selected;
            match &rows[index].value {
                Value::Remark { text, is_urged } => {
                    let tone = if *is_urged {
                        Tone::Accent
                    } else if is_selected {
                        Tone::Plain
                    } else {
                        Tone::Faint
                    };
                    canvas.write(value, &tone.says(text));
                }
                Value::Choice(choice) => {
                    let arrows = if is_selected { Tone::Accent } else { Tone::Faint };
                    canvas.target(value, Target::Step(index, 1));
                    canvas.target(columns(value, [2])[0], Target::Step(index, -1));
                    let rest = canvas.write(value, &arrows.says("‹ "));
                    let rest = canvas.write(rest, &Tone::Strong.says(choice));
                    canvas.write(rest, &arrows.says(" ›"));
                }
                Value::Text { typed, placeholder } => {
                    let rest = canvas.write(value, &Tone::Strong.says(format!("  {typed}")));
                    let rest =
                        canvas.write(rest, &Tone::Accent.says(if is_selected { "_" } else { "" }));
                    canvas.write(
                        rest,
                        &Tone::Faint.says(if typed.is_empty() { placeholder } else { "" }),
                    );
                }
            }
        }
    }
}

/// As many of `length` items as there is `room` for, around `focus`.
pub fn window(focus: usize, length: usize, room: usize) -> Range<usize> {
    let start = focus.saturating_sub(room / 2).min(length.saturating_sub(room));
    start..length.min(start + room)
}

/// Applies a typed letter or a backspace to `text`.
pub fn edit(text: &mut String, input: &Input, longest: usize) {
    match *input {
        Input::Char(letter) if text.chars().count() < longest && !letter.is_control() => {
            text.push(letter)
        }
        Input::Action(Action::Erase) => _ = text.pop(),
        _ => {}
    }
}

/// The item `step` places after `current`, round the end.
pub fn cycled<T: PartialEq + Clone>(items: &[T], current: &T, step: isize) -> T {
    let now = items.iter().position(|item| item == current).unwrap_or(0);
    items[(now as isize + step).rem_euclid(items.len() as isize) as usize].clone()
}
