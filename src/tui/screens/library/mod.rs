//! The saved games, and the deleted ones.

mod view;

use std::path::{Path, PathBuf};

use ratatui::layout::Rect;

use super::screen::{Screen, handle_common_keys};
use crate::{
    store::{
        Home,
        library::{self, Entry, Section},
    },
    tui::{
        input::{Action, BACK, Input, KeyHint, PAGES, PICK},
        model::{Context, Effect, Question, Route, Task, Viewing, finished},
        style::Tone,
        widgets::{
            canvas::{Canvas, middle},
            list::{Choice, List},
        },
    },
    wording::{confirm, keys, screens::library as words},
};

#[derive(Default)]
pub struct Library {
    section: Section,
    entries: Vec<Entry>,
    loading: Option<Task<Vec<Entry>>>,
    list: List,
    /// The file that the question on screen is about. The selection may move while it is open.
    to_delete: Option<PathBuf>,
    /// Where the games deleted on this visit now are, latest last.
    just_deleted: Vec<PathBuf>,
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

    fn act(&mut self, action: Action, cx: &mut Context) -> Option<Effect> {
        if !cx.allows(&self.key_hints(cx), &Input::Action(action)) {
            return None;
        }
        match (self.section, action) {
            (Section::Saved, Action::Select) if self.can_resume() => self.resume(cx),
            (Section::Saved, Action::Undo) => move_to(Section::Saved, self.just_deleted.pop()?, cx),
            (Section::Saved, Action::Switch) => self.turn_to(Section::Deleted, cx),
            (Section::Deleted, Action::Select | Action::Undo) => {
                move_to(Section::Saved, self.entry()?.path.clone()?, cx)
            }
            (Section::Deleted, Action::Switch | Action::Back) => self.turn_to(Section::Saved, cx),
            (_, Action::Select | Action::Watch | Action::Review) => {
                let entry = self.entry()?;
                let fault = entry.record.as_ref().err().map(ToString::to_string);
                let (record, review) = (entry.readable()?.clone(), action == Action::Review);
                cx.after_files(move |_, _| {
                    Ok(Effect::Open(Viewing { fault, review, ..Viewing::of(record) }.into()))
                })
            }
            (_, Action::Save) => cx.save_as(self.entry()?.readable()?.clone()),
            (section, Action::Delete) => {
                self.to_delete = self.entry()?.path.clone();
                let (path, record) = (self.to_delete.as_ref()?, self.entry()?.readable());
                let question = confirm::delete(section, path, record);
                Some(Effect::Ask(Question::Confirm { question, action }))
            }
            _ => handle_common_keys(&Input::Action(action)),
        }
    }

    /// Reads the file again, in case it has changed since it was listed.
    fn resume(&self, cx: &mut Context) -> Option<Effect> {
        let path = self.entry()?.path.clone()?;
        cx.after_files(move |home, stop| {
            stop.check()?;
            Ok(match library::resume(home, &path) {
                Ok((record, file)) => Effect::Open(Route::resumed_game(home, &record, file)),
                Err(error) => Effect::Notify(Tone::Bad.says(error)),
            })
        })
    }

    fn delete(&mut self, cx: &Context) -> Option<Effect> {
        let path = self.to_delete.take()?;
        match self.section {
            Section::Saved => move_to(Section::Deleted, path, cx),
            Section::Deleted => {
                change_file(path, cx, |_, path| library::delete_for_good(path).map(|()| None))
            }
        }
    }

    fn follow_move(&mut self, from: PathBuf, to: Option<(Section, PathBuf)>, cx: &mut Context) {
        self.entries.retain(|entry| entry.path.as_ref() != Some(&from));
        self.just_deleted.retain(|path| *path != from);
        self.list = List::at(self.list.selected.min(self.entries.len().saturating_sub(1)));
        // A list that is still being read may have the game where it was.
        let has_arrived = to.as_ref().is_some_and(|(section, _)| *section == self.section);
        if has_arrived || self.loading.is_some() {
            self.load(cx);
        }
        match to {
            Some((Section::Deleted, path)) => {
                self.just_deleted.push(path);
                cx.tell(words::DELETED);
            }
            Some((Section::Saved, _)) => cx.tell(words::BROUGHT_BACK),
            None => {}
        }
    }

    fn turn_to(&mut self, section: Section, cx: &mut Context) -> Option<Effect> {
        (self.section, self.entries) = (section, Vec::new());
        self.load(cx);
        None
    }

    fn load(&mut self, cx: &mut Context) {
        let section = self.section;
        self.loading = Some(cx.tasks.read(move |home, stop| {
            let examples = library::examples().filter(|_| section == Section::Saved);
            Ok(library::list(home, section, stop)?.into_iter().chain(examples).collect())
        }));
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
}

fn move_to(section: Section, path: PathBuf, cx: &Context) -> Option<Effect> {
    change_file(path, cx, move |home, path| {
        Ok(Some((section, library::move_to(home, section, path)?)))
    })
}

/// `change` returns where the file then is.
fn change_file(
    path: PathBuf,
    cx: &Context,
    change: impl FnOnce(&Home, &Path) -> anyhow::Result<Option<(Section, PathBuf)>> + Send + 'static,
) -> Option<Effect> {
    cx.after_writing(move |home| match change(home, &path) {
        Ok(moved) => Effect::Reply(Input::Moved(path, moved)),
        Err(error) => Effect::Notify(Tone::Bad.says(format!("{error:#}"))),
    })
}

impl Screen for Library {
    fn title(&self) -> String {
        words::title(self.section, self.entries.iter().filter(|entry| entry.path.is_some()).count())
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        let entry = self.entry();
        let is_unreadable = entry.is_some_and(|entry| entry.readable().is_none());
        let is_example = entry.is_some_and(|entry| entry.path.is_none());
        let reading = |actions, label| {
            KeyHint::new(actions, label)
                .when(entry.is_some())
                .unless(is_unreadable, words::UNREADABLE)
        };
        let is_saved = self.section == Section::Saved;
        let open = if self.can_resume() { keys::RESUME } else { keys::REPLAY };
        let (delete, other_section) = match self.section {
            Section::Saved => (keys::DELETE, keys::DELETED_GAMES),
            Section::Deleted => (keys::DELETE_FOR_GOOD, keys::SAVED_GAMES),
        };
        vec![
            KeyHint::new(&[Action::Undo], keys::BRING_BACK)
                .when(is_saved)
                .unless(self.just_deleted.is_empty(), words::NOTHING_JUST_DELETED),
            KeyHint::new(&[Action::Select], keys::BRING_BACK).when(!is_saved && entry.is_some()),
            KeyHint::new(&[Action::Undo], keys::BRING_BACK).when(!is_saved).listed_when(false),
            reading(&[Action::Select], open).when(is_saved),
            reading(&[Action::Watch], keys::REPLAY).listed_when(self.can_resume() || !is_saved),
            reading(&[Action::Review], keys::REVIEW).listed_when(is_saved),
            KeyHint::new(&[Action::Delete], delete)
                .when(entry.is_some())
                .unless(is_example, words::EXAMPLES_STAY),
            KeyHint::new(&[Action::Switch], other_section),
            BACK,
            reading(&[Action::Save], keys::EXPORT),
            PICK.when(entry.is_some()),
            KeyHint::new(PAGES, keys::TEN_GAMES).when(entry.is_some()),
        ]
    }

    fn update(&mut self, input: Input, cx: &mut Context) -> Option<Effect> {
        if let Some(entries) = finished(&mut self.loading) {
            self.replace_entries(entries);
        }
        if input != Input::Action(Action::Switch)
            && let Some(Choice::Chosen(_)) = self.list.update(&input, self.entries.len())
        {
            return self.act(Action::Select, cx);
        }
        match input {
            Input::Action(action) => return self.act(action, cx),
            Input::Confirmed(Action::Delete) => return self.delete(cx),
            Input::Moved(from, to) => self.follow_move(from, to, cx),
            Input::Shown => self.load(cx),
            Input::Hidden => self.loading = None,
            _ => {}
        }
        None
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, _: &Context) {
        if self.entries.is_empty() {
            let text = if self.loading.is_some() { words::READING } else { words::NONE_DELETED };
            return canvas.centred(middle(area, area.width, 1), &Tone::Faint.says(text));
        }
        view::draw(canvas, area, &self.entries, &self.list);
    }
}
