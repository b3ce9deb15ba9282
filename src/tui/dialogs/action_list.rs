//! The searchable list of everything that can be done on the screen, with each action's shortcut.

use hus_language::{Phrase, t};
use itertools::Itertools;
use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect,
};

use super::dialog::Dialog;
use crate::{
    text::for_search,
    tui::{
        input::{Action, Input, KeyHint, Letters, Target},
        model::{Context, Effect},
        style::Tone,
        widgets::{
            canvas::Canvas,
            list::{Choice, List},
            text_field::TextField,
        },
    },
};

const WIDTH: u16 = 74;
const NAME_WIDTH: u16 = 23;
const KEY_WIDTH: u16 = 5;
const LONGEST_SEARCH: usize = 40;

pub struct ActionList {
    hints: Vec<KeyHint>,
    search: TextField,
    /// `None` until the player types or moves, so that a question typed at a friend ("ok?", Enter)
    /// chooses nothing.
    list: Option<List>,
}

impl ActionList {
    /// Lists the enabled actions, and then those that are refused with a reason. Those without a
    /// description, such as choosing and sowing, are only for the footer.
    pub fn new(hints: Vec<KeyHint>) -> ActionList {
        let hints = hints
            .into_iter()
            .filter(|hint| hint.label.about().is_some())
            .filter(|hint| hint.works() || hint.refusal().is_some())
            .sorted_by_key(|hint| !hint.works())
            .unique_by(|hint| hint.label)
            .collect();
        ActionList { hints, search: TextField::new("", LONGEST_SEARCH), list: None }
    }

    /// Returns the actions that match the search. A match of the key comes first, then matches of
    /// the name, and then matches of the description.
    fn found(&self) -> Vec<&KeyHint> {
        let search = for_search(self.search.text().trim());
        let is_in = |text: &str| {
            let text = for_search(text);
            let has = |typed| text.split_whitespace().any(|word| word.starts_with(typed));
            search.split_whitespace().all(has)
        };
        let matches = |hint: &&KeyHint| {
            is_in(&format!("{} {} {}", hint.label.text(), about(hint), hint.actions[0].key()))
        };
        let rank = |hint: &&KeyHint| {
            (search.is_empty() || hint.actions[0].key() != search, !is_in(hint.label.text()))
        };
        self.hints.iter().filter(matches).sorted_by_key(rank).collect()
    }
}

impl Dialog for ActionList {
    fn update(&mut self, input: Input, _: &mut Context) -> Option<Effect> {
        match input {
            Input::Action(Action::Back | Action::Actions) => return Some(Effect::Close(None)),
            Input::Action(Action::Select) if self.list.is_none() => {
                return Some(Effect::Close(None));
            }
            Input::Char('?') if self.search.text().is_empty() => return Some(Effect::Close(None)),
            Input::Action(Action::Down | Action::NextItem) if self.list.is_none() => {
                self.list = Some(List::default())
            }
            _ if self.search.update(&input) => {
                self.list = (!self.search.text().trim().is_empty()).then(List::default)
            }
            _ => {
                let actions = Vec::from_iter(self.found().iter().map(|hint| hint.actions[0]));
                let choice = self.list.get_or_insert_default().update(&input, actions.len());
                if let Some(Choice::Chosen(index)) = choice {
                    return Some(Effect::Close(Some(Input::Action(actions[index]))));
                }
            }
        }
        None
    }

    fn view(&self, canvas: &mut Canvas, area: Rect) {
        let inside = canvas.window(area, t!(actions_title), WIDTH, self.hints.len() as u16 + 2);
        let [field, gap, rows] = Layout::vertical([Length(1), Length(1), Fill(1)]).areas(inside);
        let mut search = self.search.labelled(t!(actions_search), field.width);
        if self.search.text().is_empty() {
            search.push(Tone::Faint.says(format!(" {}", t!(actions_advice))));
        }
        canvas.line(field, &search);

        let (found, unmoved) = (self.found(), List::default());
        let visible =
            self.list.as_ref().unwrap_or(&unmoved).visible(found.len(), rows.height.into());
        if found.is_empty() {
            canvas.write(rows, &Tone::Faint.says(t!(actions_no_match)));
        } else if visible.len() < found.len() {
            canvas.centred(
                gap,
                &Tone::Faint.says(t!(actions_more, count = found.len() - visible.len())),
            );
        }
        let columns = Layout::horizontal([Length(NAME_WIDTH), Length(KEY_WIDTH), Fill(1)]);
        for (index, row) in visible.zip(rows.rows()) {
            let (hint, [name, key, rest]) = (found[index], columns.clone().spacing(1).areas(row));
            match self.list.as_ref().filter(|list| list.selected == index) {
                Some(list) => list.draw_label(canvas, name, index, hint.label.text()),
                None => {
                    let tone = if hint.works() { Tone::Plain } else { Tone::Faint };
                    canvas.write(name, &tone.says(format!("  {}", hint.label.text())));
                }
            }
            canvas.write(key, &Tone::Accent.says(hint.actions[0].key()));
            canvas.write(rest, &Tone::Faint.says(about(hint)));
            canvas.target(row, Target::Item(index));
        }
    }

    fn letters(&self) -> Letters {
        Letters::Text
    }
}

fn about(hint: &KeyHint) -> &'static str {
    hint.label.about().map_or("", Phrase::text)
}
