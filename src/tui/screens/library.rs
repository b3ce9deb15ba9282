//! The saved games.

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Margin, Rect,
};

use super::screen::{Screen, handle_common_keys};
use crate::{
    store::{
        files,
        library::{self, Entry},
    },
    tui::{
        input::{Action, BACK, Input, KeyHint, PAGES, PICK, Target},
        model::{Context, Effect, Question, Route, Task, Viewing, finished, open},
        style::{Message, Tone},
        widgets::{
            board::Scene,
            canvas::{Canvas, middle},
            list::{Choice, List},
        },
    },
    wording::{self, keys, screens::library as words},
};

const LIST_WIDTH: u16 = 44;
const LINES_PER_ENTRY: u16 = 2;

#[derive(Default)]
pub struct Library {
    entries: Vec<Entry>,
    loading: Option<Task<Vec<Entry>>>,
    list: List,
}

impl Library {
    fn entry(&self) -> Option<&Entry> {
        self.entries.get(self.list.selected)
    }

    fn can_resume(&self) -> bool {
        self.entry().is_some_and(|entry| {
            entry.path.is_some()
                && entry.record.as_ref().is_ok_and(|record| record.outcome().is_none())
        })
    }

    fn act(&self, action: Action, cx: &mut Context) -> Option<Effect> {
        if !cx.allows(&self.key_hints(cx), &Input::Action(action)) {
            return None;
        }
        match action {
            Action::Select if self.can_resume() => self.resume(cx),
            Action::Select | Action::Watch | Action::Review => {
                let entry = self.entry()?;
                let fault = entry.record.as_ref().err().map(ToString::to_string);
                let review = action == Action::Review;
                open(Viewing { fault, review, ..Viewing::of(entry.readable()?.clone()) })
            }
            Action::Save => cx.save_as(self.entry()?.readable()?.clone()),
            Action::Delete => {
                let question =
                    words::delete(self.entry()?.path.as_ref()?, self.entry()?.readable());
                Some(Effect::Ask(Question::Confirm { question, action }))
            }
            _ => handle_common_keys(&Input::Action(action)),
        }
    }

    /// Reads the file again, in case it has changed since it was listed.
    fn resume(&self, cx: &Context) -> Option<Effect> {
        let path = self.entry()?.path.clone()?;
        cx.after_files(move |home, stop| {
            stop.check()?;
            Ok(match library::resume(home, &path) {
                Ok((record, file)) => Effect::Open(Route::resumed_game(home, &record, file)),
                Err(error) => Effect::Notify(Tone::Bad.says(error)),
            })
        })
    }

    fn delete(&self, cx: &Context) -> Option<Effect> {
        let path = self.entry()?.path.clone()?;
        cx.after_writing(move || match library::delete(&path) {
            Ok(()) => Effect::Reply(Input::Deleted(path)),
            Err(error) => Effect::Notify(Tone::Bad.says(format!("{error:#}"))),
        })
    }

    /// Keeps the same game selected.
    fn replace_entries(&mut self, entries: Vec<Entry>) {
        let same = self.entry().and_then(|was| {
            entries
                .iter()
                .position(|entry| entry.path == was.path && entry.details() == was.details())
        });
        (self.entries, self.list) = (entries, List::at(same.unwrap_or(0)));
    }

    fn draw_list(&self, canvas: &mut Canvas, area: Rect) {
        let visible = self.list.visible(self.entries.len(), (area.height / LINES_PER_ENTRY).into());
        let mut rows = area.rows();
        for index in visible {
            let (Some(top), Some(bottom)) = (rows.next(), rows.next()) else { break };
            let (entry, (mark, tone)) = (&self.entries[index], self.list.look(index));
            let (heading, summary, summary_tone) = match &entry.record {
                Ok(record) => {
                    (words::heading(record, entry.date), words::summary(record), Tone::Faint)
                }
                Err(error) => {
                    let name =
                        entry.path.as_ref().and_then(|path| path.file_name()).unwrap_or_default();
                    (name.to_string_lossy().into(), words::damaged(error), Tone::Bad)
                }
            };
            canvas.paint(top, canvas.palette.tone(tone));
            canvas.write(top, &tone.says(format!("{mark} {heading}")));
            canvas.write(bottom, &summary_tone.says(format!("  {summary}")));
            canvas.target(top.union(bottom), Target::Item(index));
        }
    }
}

/// The game's last position, over its title, result and file.
fn draw_details(canvas: &mut Canvas, area: Rect, entry: &Entry) {
    let mut board_lines = 0;
    if let Some(record) = entry.readable() {
        let scene = Scene::of(*record.end());
        let rooms = [area.height * 2 / 3, area.height].map(|height| Rect { height, ..area });
        if let Some(layout) = rooms.into_iter().find_map(|room| scene.layout(room)) {
            scene.draw(canvas, &layout.moved_to(area.x, area.y));
            board_lines = layout.area.height + 1;
        }
    }
    let title = entry.details().and_then(|details| details.title.as_ref());
    let mut lines: Vec<Message> = title.map(|title| Tone::Strong.says(title)).into_iter().collect();
    lines.extend(match &entry.record {
        Ok(record) => record
            .outcome()
            .map(|outcome| Tone::Plain.says(wording::game::outcome(outcome, &record.details))),
        Err(error) => Some(Tone::Bad.says(error)),
    });
    lines.extend(entry.path.as_ref().map(|path| Tone::Faint.says(files::shown(path))));
    let [_, text] = Layout::vertical([Length(board_lines), Fill(1)]).areas(area);
    canvas.paragraphs(text, &lines);
}

impl Screen for Library {
    fn title(&self) -> String {
        words::title(self.entries.iter().filter(|entry| entry.path.is_some()).count())
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        let entry = self.entry();
        let is_unreadable = entry.is_some_and(|entry| entry.readable().is_none());
        let is_example = entry.is_some_and(|entry| entry.path.is_none());
        let reading =
            |actions, label| KeyHint::new(actions, label).unless(is_unreadable, words::UNREADABLE);
        vec![
            reading(&[Action::Select], if self.can_resume() { keys::RESUME } else { keys::REPLAY }),
            reading(&[Action::Watch], keys::REPLAY).listed_when(self.can_resume()),
            reading(&[Action::Review], keys::REVIEW),
            reading(&[Action::Save], keys::EXPORT),
            KeyHint::new(&[Action::Delete], keys::DELETE)
                .when(entry.is_some())
                .unless(is_example, words::EXAMPLES_STAY),
            BACK,
            PICK,
            KeyHint::new(PAGES, keys::TEN_GAMES),
        ]
    }

    fn update(&mut self, input: Input, cx: &mut Context) -> Option<Effect> {
        if let Some(entries) = finished(&mut self.loading) {
            self.replace_entries(entries);
        }
        if let Some(Choice::Chosen(_)) = self.list.update(&input, self.entries.len()) {
            return self.act(Action::Select, cx);
        }
        match input {
            Input::Action(action) => return self.act(action, cx),
            Input::Confirmed(Action::Delete) => return self.delete(cx),
            Input::Deleted(path) => self.entries.retain(|entry| entry.path.as_ref() != Some(&path)),
            Input::Shown => {
                self.loading = Some(cx.tasks.on_files(|home, stop| {
                    Ok(library::saved(home, stop)?.into_iter().chain(library::examples()).collect())
                }));
            }
            Input::Hidden => self.loading = None,
            _ => {}
        }
        None
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let Some(entry) = self.entry() else {
            return canvas.centred(middle(area, area.width, 1), &Tone::Faint.says(words::READING));
        };
        let area = area.inner(Margin::new(1, 1));
        let list_width = LIST_WIDTH.clamp(area.width / 3, area.width * 2 / 3);
        let [list, details] =
            Layout::horizontal([Length(list_width), Fill(1)]).spacing(1).areas(area);
        self.draw_list(canvas, list);
        draw_details(canvas, details, entry);
    }
}
