//! The Open screen, which opens a file that is typed or picked from a list, or a pasted game.

use hus_language::{messages, t};
use hus_rules::text::with_full_stop;
use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Margin, Rect,
};

use super::screen::{Screen, close_on_back};
use crate::{
    store::{Home, files, names_in},
    tui::{
        input::{Action, BACK, Input, KeyHint, Letters, PICK},
        model::{Context, Effect, Route, Task, finished},
        style::Tone,
        widgets::{
            canvas::Canvas,
            list::{Choice, List, Row},
            text_field::{LONGEST_PATH, TextField},
        },
    },
};

const WIDEST: u16 = 76;

pub struct OpenGame {
    path: TextField,
    /// The folder part of the typed path. `names` holds its contents, once they have been read.
    folder: Option<String>,
    names: Vec<String>,
    loading: Option<Task<Vec<String>>>,
    list: List,
}

impl OpenGame {
    pub fn new() -> OpenGame {
        let path = TextField::new("", LONGEST_PATH);
        OpenGame { path, folder: None, names: Vec::new(), loading: None, list: List::default() }
    }

    /// Splits the typed path into the folder, including its last slash, and the text after it.
    fn typed(&self) -> (&str, &str) {
        let text = self.path.text();
        text.split_at(text.rfind(std::path::is_separator).map_or(0, |slash| slash + 1))
    }

    fn matches(&self) -> Vec<&String> {
        let wanted = self.typed().1.to_lowercase();
        self.names.iter().filter(|name| name.to_lowercase().contains(&wanted)).collect()
    }

    fn follow_folder(&mut self, cx: &mut Context) {
        let folder = self.typed().0.to_owned();
        if self.folder.as_ref() != Some(&folder) {
            let path = files::typed_path(if folder.is_empty() { "." } else { &folder });
            self.loading = Some(cx.tasks.read(move |_, stop| names_in(&path, stop)));
            (self.folder, self.names) = (Some(folder), Vec::new());
        }
        if let Some(names) = finished(&mut self.loading) {
            self.names = names;
        }
    }

    /// Opens the selected name. If Enter was pressed with the first row selected, and the typed
    /// path itself exists, opens the typed path instead.
    fn open_chosen(&self, is_clicked: bool, cx: &mut Context) -> Option<Effect> {
        let (folder, name) = self.typed();
        let listed = self.matches().get(self.list.selected).map(|name| format!("{folder}{name}"));
        let typed = self.path.text().trim().to_owned();
        let may_be_whole = !name.is_empty() && self.list.selected == 0 && !is_clicked;
        cx.after_files(move |home, _| {
            let is_whole = may_be_whole && files::typed_path(&typed).exists();
            Ok(open(home, &listed.filter(|_| !is_whole).unwrap_or(typed)))
        })
    }

    fn take_paste(&self, text: String, cx: &mut Context) -> Option<Effect> {
        if text.trim().contains(['\n', '\r']) {
            return cx.open_paste(text);
        }
        let longer = format!("{}{}", self.path.text(), text.trim());
        cx.after_files(move |home, _| {
            // When a file is dropped on a terminal, its path is pasted with shell quoting.
            let unquoted = shlex::split(&text).filter(|words| words.len() == 1).unwrap_or_default();
            let file = unquoted
                .into_iter()
                .chain([longer.clone()])
                .find(|name| files::typed_path(name).is_file());
            Ok(match (file, Route::to_text(home, &text)) {
                (Some(file), _) => Effect::Reply(Input::Typed(file)),
                (None, Ok(route)) => Effect::Open(route),
                (None, Err(_)) => Effect::Reply(Input::Typed(longer)),
            })
        })
    }
}

/// Enters the folder or opens the file called `name`. If neither exists, parses `name` as a game.
fn open(home: &Home, name: &str) -> Effect {
    let path = files::typed_path(name);
    if path.is_dir() {
        return Effect::Reply(Input::Typed(format!("{}/", name.trim_end_matches('/'))));
    }
    let route = if path.symlink_metadata().is_ok() {
        Route::to_file(home, &path, false)
            .map_err(|error| with_full_stop(format!("{}: {error}", files::shown(&path))))
    } else {
        Route::to_text(home, name).map_err(|_| t!(open_no_such_file, path = files::shown(&path)))
    };
    route.map_or_else(|problem| Effect::Notify(Tone::Bad.says(problem)), Effect::Open)
}

impl Screen for OpenGame {
    fn title(&self) -> String {
        t!(open_title).into()
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        vec![PICK, KeyHint::new(&[Action::Select], messages::key_open), BACK]
    }

    fn update(&mut self, input: Input, cx: &mut Context) -> Option<Effect> {
        let mut effect = None;
        match input {
            Input::Paste(text) => effect = self.take_paste(text, cx),
            Input::Typed(path) => {
                (self.path, self.list) = (TextField::new(&path, LONGEST_PATH), List::default())
            }
            Input::Shown => self.folder = None,
            _ if self.path.update(&input) => self.list = List::default(),
            _ => {
                let choice = self.list.update(&input, self.matches().len().max(1));
                effect = match choice {
                    Some(Choice::Chosen(_)) => {
                        self.open_chosen(matches!(input, Input::Click(_)), cx)
                    }
                    _ => close_on_back(&input),
                }
            }
        }
        self.follow_folder(cx);
        effect
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let area = area.inner(Margin::new(1, 1)).centered_horizontally(Length(WIDEST));
        let [advice, field, list] =
            Layout::vertical([Length(1), Length(1), Fill(1)]).spacing(1).areas(area);
        canvas.write(advice, &Tone::Faint.says(t!(open_advice)));
        canvas.line(field, &self.path.labelled(t!(open_file), field.width));
        let rows = Vec::from_iter(self.matches().into_iter().map(|name| Row::item(name, "")));
        if rows.is_empty() && self.loading.is_none() {
            canvas.paragraphs(list, &[Tone::Faint.says(t!(open_no_match))]);
        }
        self.list.view(canvas, list, &rows);
    }

    fn letters(&self) -> Letters {
        Letters::Text
    }
}
