//! The window that lists a screen's keys, and what the marks on the board mean.

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect,
};

use super::dialog::Dialog;
use crate::{
    tui::{
        input::{Action, BACK, Input, KeyHint, QUIT, Target},
        model::{Context, Effect},
        style::Tone,
        widgets::canvas::{Canvas, WINDOW_MARGIN},
    },
    wording::screens::help as words,
};

const COLUMN_WIDTH: u16 = 38;
const KEY_WIDTH: u16 = 10;
/// More keys than this go in two columns, if there is room.
const MOST_IN_ONE_COLUMN: usize = 8;

/// A key or a mark, and what it means.
type Entry = (String, &'static str);

pub struct Help {
    keys: Vec<Entry>,
    marks: Vec<Entry>,
}

impl Help {
    pub fn new(mut hints: Vec<KeyHint>) -> Help {
        let has = |hints: &[KeyHint], actions: &[Action]| {
            hints.iter().any(|hint| hint.actions == actions)
        };
        for everywhere in [BACK, QUIT] {
            if !has(&hints, everywhere.actions) {
                hints.push(everywhere);
            }
        }
        let marks = if has(&hints, &[Action::Flip]) { &words::MARKS[..] } else { &[] };
        Help {
            keys: hints.iter().map(|hint| (hint.keys(), hint.label)).collect(),
            marks: marks.iter().map(|&(mark, meaning)| (mark.into(), meaning)).collect(),
        }
    }
}

impl Dialog for Help {
    fn update(&mut self, input: Input, _: &mut Context) -> Option<Effect> {
        input.is_press().then_some(Effect::Close(None))
    }

    fn view(&self, canvas: &mut Canvas, area: Rect) {
        let is_wide = area.width >= 2 * (COLUMN_WIDTH + WINDOW_MARGIN.horizontal);
        let columns: u16 = if is_wide && self.keys.len() > MOST_IN_ONE_COLUMN { 2 } else { 1 };
        let [key_lines, mark_lines] =
            [&self.keys, &self.marks].map(|entries| (entries.len() as u16).div_ceil(columns));
        let gap = mark_lines.min(1);
        let inside = canvas.window(
            area,
            words::TITLE,
            COLUMN_WIDTH * columns,
            key_lines + 1 + gap + mark_lines,
        );
        // In a short window the keys come first.
        let [keys, rest] = Layout::vertical([Length(key_lines), Fill(1)]).areas(inside);
        let [aside, marks] = Layout::vertical([Length(1 + gap), Fill(1)]).areas(rest);
        draw_table(canvas, keys, &self.keys, key_lines);
        canvas.centred(aside, &Tone::Faint.says(words::OTHER_KEYS));
        draw_table(canvas, marks, &self.marks, mark_lines);
        canvas.target(area, Target::Action(Action::Back));
    }
}

/// `lines` entries in each column.
fn draw_table(canvas: &mut Canvas, area: Rect, entries: &[Entry], lines: u16) {
    let columns: [Rect; 2] = Layout::horizontal([Length(COLUMN_WIDTH), Fill(1)]).areas(area);
    for (column, entries) in columns.into_iter().zip(entries.chunks(lines.max(1).into())) {
        let [signs, meanings] = Layout::horizontal([Length(KEY_WIDTH), Fill(1)]).areas(column);
        for (row, (sign, meaning)) in column.rows().zip(entries) {
            canvas.write(signs.intersection(row), &Tone::Accent.says(sign));
            canvas.write(meanings.intersection(row), &Tone::Plain.says(meaning));
        }
    }
}
