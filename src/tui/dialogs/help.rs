//! The window that lists a screen's keys, and what the marks on the board mean.

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect,
};
use strum::VariantArray;

use super::dialog::Dialog;
use crate::{
    tui::{
        input::{Action, BACK, Input, KeyHint, QUIT, Target},
        model::{Context, Effect},
        style::Tone,
        widgets::{
            board::legend,
            canvas::{Canvas, WINDOW_MARGIN},
        },
    },
    wording::screens::{help as words, help::Mark},
};

const COLUMN_WIDTH: u16 = 38;
const KEY_WIDTH: u16 = 9;
/// More keys than this go in two columns, if there is room.
const MOST_IN_ONE_COLUMN: usize = 8;

pub struct Help {
    keys: Vec<KeyHint>,
    marks: &'static [Mark],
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
        let marks = if has(&hints, &[Action::Flip]) { Mark::VARIANTS } else { &[] };
        Help { keys: hints, marks }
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
            [self.keys.len(), self.marks.len()].map(|entries| (entries as u16).div_ceil(columns));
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
        for (hint, [sign, meaning]) in table(keys, &self.keys, key_lines) {
            canvas.write(sign, &Tone::Accent.says(hint.keys()));
            canvas.write(meaning, &Tone::Plain.says(hint.label));
        }
        canvas.centred(aside, &Tone::Faint.says(words::OTHER_KEYS));
        for (&mark, [sign, meaning]) in table(marks, self.marks, mark_lines) {
            legend::draw_sample(canvas, sign, mark);
            canvas.write(meaning, &Tone::Plain.says(words::meaning(mark)));
        }
        canvas.target(area, Target::Action(Action::Back));
    }
}

/// Lays out `entries` in up to two columns of `lines` rows. Returns each entry with the areas for
/// its key or mark and for its meaning.
fn table<T>(area: Rect, entries: &[T], lines: u16) -> Vec<(&T, [Rect; 2])> {
    let columns: [Rect; 2] = Layout::horizontal([Length(COLUMN_WIDTH), Fill(1)]).areas(area);
    let parts = Layout::horizontal([Length(KEY_WIDTH), Fill(1)]).spacing(1);
    let mut placed = Vec::new();
    for (column, entries) in columns.into_iter().zip(entries.chunks(lines.max(1).into())) {
        placed.extend(entries.iter().zip(column.rows().map(|row| parts.areas(row))));
    }
    placed
}
