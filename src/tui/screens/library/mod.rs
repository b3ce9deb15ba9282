//! The library screen, which lists either the saved games or the deleted ones. Above the saved
//! games it offers to open a file, or to explore from the start.

mod search;
mod view;

use std::path::{Path, PathBuf};

use hus_language::{messages, t};
use hus_record::{ReadError, Record};
use hus_rules::Rules;
use hus_table::{Command, OfferKind, Table};
use itertools::Itertools;
use ratatui::layout::Rect;
use strum::VariantArray;

use self::search::Keywords;
use super::{
    form::{with_next_row_length, with_next_variant},
    screen::{Screen, close_on_back},
};
use crate::{
    errors::InFull,
    export::Export,
    store::{
        GameFile, HeadToHead, Home,
        library::{self, Entry, Section},
    },
    tui::{
        input::{Action, COPY, Input, KeyHint, LEFT_RIGHT, Letters, PICK},
        model::{Context, DialogRequest, Effect, Route, Task, Viewing, finished, open},
        style::Tone,
        widgets::{
            canvas::Canvas,
            list::{Choice, List},
            text_field::TextField,
        },
    },
    wording::{self, confirm, library as words, series, study},
};

const LONGEST_SEARCH: usize = 100;
/// A game of more moves than this opens without its review, which would take long to make.
const LONGEST_REVIEWED: usize = 1000;

type Loaded = (Vec<(Entry, Keywords)>, HeadToHead);

/// A row above the saved games.
#[derive(Clone, Copy, PartialEq, VariantArray)]
enum Tool {
    Open,
    Explore,
    /// The row length of the board to explore.
    Holes,
}

#[derive(Default)]
pub struct Library {
    /// The rules to explore under.
    rules: Rules,
    section: Section,
    entries: Vec<(Entry, Keywords)>,
    head_to_head: HeadToHead,
    loading: Option<Task<Loaded>>,
    /// The indices in `entries` of the games that match the search. Only these are listed.
    found: Vec<usize>,
    search: Option<TextField>,
    /// Whether the search field has the keyboard focus.
    is_typing: bool,
    /// The selection among the tools and then the games that are found.
    list: List,
    /// The file that the open delete or title dialog applies to. It is stored because the selection
    /// may move while the dialog is open.
    awaiting_confirmation: Option<PathBuf>,
    /// The new paths of the games deleted since this screen was opened, latest last, for undo.
    just_deleted: Vec<PathBuf>,
}

impl Library {
    pub fn new(cx: &Context) -> Library {
        Library { rules: cx.rules, list: List::at(Tool::VARIANTS.len()), ..Library::default() }
    }

    fn tools(&self) -> &'static [Tool] {
        if self.section == Section::Saved && self.search.is_none() { Tool::VARIANTS } else { &[] }
    }

    fn rows(&self) -> usize {
        self.tools().len() + self.found.len()
    }

    fn tool(&self) -> Option<Tool> {
        self.tools().get(self.list.selected).copied()
    }

    /// Selects the game at `index` among those that are found.
    fn select_game(&mut self, index: usize) {
        self.list = List::at(self.tools().len() + index);
    }

    fn entry(&self) -> Option<&Entry> {
        self.found
            .get(self.list.selected.checked_sub(self.tools().len())?)
            .map(|&index| &self.entries[index].0)
    }

    fn found(&self) -> impl Iterator<Item = &Entry> {
        self.found.iter().map(|&index| &self.entries[index].0)
    }

    fn find(&mut self) {
        let query = search::split(self.search.as_ref().map_or("", TextField::text));
        self.found = self.entries.iter().positions(|(_, words)| words.match_all(&query)).collect();
    }

    /// Passes `input` to the search field. Returns whether the search consumed it.
    fn type_in_search(&mut self, input: &Input) -> bool {
        let Some(search) = &mut self.search else { return false };
        match input {
            Input::Action(Action::Back) => (self.search, self.is_typing) = (None, false),
            Input::Action(Action::Select) if self.is_typing => {
                self.is_typing = false;
                return true;
            }
            _ if self.is_typing && search.update(input) => {}
            _ => return false,
        }
        self.select_game(0);
        self.find();
        true
    }

    fn can_resume(&self) -> bool {
        self.entry().is_some_and(|entry| {
            entry.path.is_some()
                && !entry.is_study()
                && entry.record.as_ref().is_ok_and(|record| record.outcome().is_none())
        })
    }

    /// Returns the selected game if a rematch of it can be started: it is a finished, saved game,
    /// and has no rematch yet.
    fn rematch_candidate(&self) -> Option<&Record> {
        let entry = self.entry().filter(|entry| entry.path.is_some() && !entry.is_study())?;
        let is_last = !self.entries.iter().any(|(other, _)| entry.comes_before(other));
        let record = entry.record.as_ref().ok()?;
        (self.section == Section::Saved && is_last && record.outcome().is_some()).then_some(record)
    }

    fn about_series(&self) -> Vec<String> {
        let Some(record) = self.entry().and_then(Entry::readable) else { return Vec::new() };
        let details = &record.details;
        let standing = if self.rematch_candidate().is_some() {
            series::who_leads_and_key
        } else {
            series::who_leads
        };
        let in_series = record.outcome().and_then(|outcome| standing(details, outcome));
        let in_all = self
            .head_to_head
            .beyond_series(details)
            .map(|score| series::head_to_head(details, score));
        in_series.into_iter().chain(in_all).collect()
    }

    fn rematch(&self, cx: &mut Context) -> Option<Effect> {
        let record = self.rematch_candidate()?.clone();
        cx.after_files(move |_, _| {
            let (table, rematch) =
                (Table::resume(&record, fastrand::u64(..)), Command::Offer(OfferKind::Rematch));
            Ok(Effect::Open(Route::game(table, GameFile::default(), Some(rematch))))
        })
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Option<Effect> {
        if !cx.allows(&self.key_hints(cx), &Input::Action(action)) {
            return None;
        }
        match (self.section, action) {
            (Section::Saved, Action::Select) if self.can_resume() => self.resume(cx),
            (Section::Saved, Action::Next) => self.rematch(cx),
            (Section::Saved, Action::Undo) => move_to(Section::Saved, self.just_deleted.pop()?, cx),
            (Section::Saved, Action::DeletedGames) => self.show_section(Section::Deleted, cx),
            (Section::Deleted, Action::Select | Action::Undo) => {
                move_to(Section::Saved, self.entry()?.path.clone()?, cx)
            }
            (Section::Deleted, Action::Back) => self.show_section(Section::Saved, cx),
            (_, Action::Select | Action::Review) => self.view_game(cx),
            (_, Action::Save) => {
                let entry = self.entry()?;
                let fault = entry.record.as_ref().err().map(ReadError::fault);
                cx.save_as(Export { fault, ..Export::of(entry.readable()?.clone()) }, None)
            }
            (_, Action::Copy) => {
                let record = self.entry()?.readable()?.clone();
                cx.copy(*record.rules(), *record.end(), move || record.to_move_text())
            }
            (_, Action::Search) => {
                self.search.get_or_insert_with(|| TextField::new("", LONGEST_SEARCH));
                self.select_game(0);
                self.is_typing = true;
                None
            }
            (_, Action::Title) => {
                self.awaiting_confirmation = self.entry()?.path.clone();
                let text = self.entry()?.details()?.title.clone().unwrap_or_default();
                Some(Effect::Ask(DialogRequest::Text { prompt: study::title_prompt(), text }))
            }
            (section, Action::Delete) => {
                self.awaiting_confirmation = self.entry()?.path.clone();
                let question = confirm::delete(section, self.entry()?);
                Some(Effect::Ask(DialogRequest::Confirm { question, action }))
            }
            _ => close_on_back(&Input::Action(action)),
        }
    }

    /// Opens the selected game in the viewer. A saved game is opened from its file rather than from
    /// the listed record, so that notes can be saved to that file.
    fn view_game(&self, cx: &mut Context) -> Option<Effect> {
        let Entry { path, record, .. } = self.entry()?.clone();
        let review = self.entry()?.readable().is_some_and(|it| it.length() <= LONGEST_REVIEWED);
        let path = path.filter(|_| self.section == Section::Saved);
        let is_unfinished = self.can_resume();
        cx.after_files(move |home, _| {
            let route = match path {
                Some(path) => Route::to_file(home, &path, review),
                None => Route::to_game(home, None, record.map(Viewing::of), review),
            };
            Ok(match route {
                Ok(route) if is_unfinished => Effect::Open(route.without_coach_on_the_ladder()),
                Ok(route) => Effect::Open(route),
                Err(error) => Effect::Notify(Tone::Bad.says(error)),
            })
        })
    }

    fn retitle(&mut self, title: String, cx: &Context) -> Option<Effect> {
        let path = self.awaiting_confirmation.take()?;
        cx.after_writing(move |home| match library::retitle(home, &path, &title) {
            Ok(notices) => {
                Effect::Reply(Input::Retitled(notices.first().map(wording::saving::notice)))
            }
            Err(error) => Effect::Notify(Tone::Bad.says(error.in_full())),
        })
    }

    /// Resumes the selected game. Its file is read again, in case it has changed since it was
    /// listed.
    fn resume(&self, cx: &mut Context) -> Option<Effect> {
        let path = self.entry()?.path.clone()?;
        cx.after_files(move |home, stop| {
            stop.check()?;
            Ok(match library::resume(home, &path) {
                Ok((record, file)) => Effect::Open(Route::resumed_game(&record, file)),
                Err(error) => Effect::Notify(Tone::Bad.says(error)),
            })
        })
    }

    fn delete(&mut self, cx: &Context) -> Option<Effect> {
        let path = self.awaiting_confirmation.take()?;
        match self.section {
            Section::Saved => move_to(Section::Deleted, path, cx),
            Section::Deleted => change_file(path, cx, |home, path| {
                library::delete_for_good(home, path).map(|()| None)
            }),
        }
    }

    /// Updates the list after the file `from` was moved, or deleted permanently if `to` is `None`.
    fn on_file_moved(&mut self, from: PathBuf, to: Option<(Section, PathBuf)>, cx: &mut Context) {
        self.entries.retain(|(entry, _)| entry.path.as_ref() != Some(&from));
        self.find();
        self.just_deleted.retain(|path| *path != from);
        self.list = List::at(self.list.selected.min(self.rows().saturating_sub(1)));
        // Reload if the game moved into this section, or if a load is in progress, since that load
        // may still list the game at its old path.
        let has_arrived = to.as_ref().is_some_and(|(section, _)| *section == self.section);
        if has_arrived || self.loading.is_some() {
            self.load(cx);
        }
        match to {
            Some((Section::Deleted, path)) => {
                self.just_deleted.push(path);
                cx.notify(t!(library_deleted));
            }
            Some((Section::Saved, _)) => cx.notify(t!(library_brought_back)),
            None => {}
        }
    }

    fn show_section(&mut self, section: Section, cx: &mut Context) -> Option<Effect> {
        (self.section, self.entries, self.found) = (section, Vec::new(), Vec::new());
        self.select_game(0);
        self.load(cx);
        None
    }

    fn load(&mut self, cx: &mut Context) {
        let section = self.section;
        self.loading = Some(cx.tasks.read(move |home, stop| {
            let examples = library::examples().filter(|_| section == Section::Saved);
            let games = library::list(home, section, stop)?;
            let head_to_head = if section == Section::Saved {
                HeadToHead::of(&games)
            } else {
                HeadToHead::default()
            };
            let with_keywords = |entry| {
                let keywords = Keywords::of(&entry);
                (entry, keywords)
            };
            Ok((games.into_iter().chain(examples).map(with_keywords).collect(), head_to_head))
        }));
    }

    /// Replaces the entries, keeping the same tool or game selected if it is still listed.
    fn replace_entries(&mut self, entries: Vec<(Entry, Keywords)>) {
        let was = self.entry().cloned();
        self.entries = entries;
        self.find();
        // Example games have no path, so they are compared by their details.
        let is_same = |entry: &Entry| {
            was.as_ref().is_some_and(|was| {
                entry.path == was.path && (was.path.is_some() || entry.details() == was.details())
            })
        };
        let same = self.found().position(is_same);
        if self.tool().is_none() {
            self.select_game(same.unwrap_or(0));
        }
    }
}

fn move_to(section: Section, path: PathBuf, cx: &Context) -> Option<Effect> {
    change_file(path, cx, move |home, path| {
        Ok(Some((section, library::move_to(home, section, path)?)))
    })
}

/// Runs `change` on a file in the background, and then sends the screen `Input::Moved`. `change`
/// returns the file's new section and path, or `None` if it deleted the file.
fn change_file(
    path: PathBuf,
    cx: &Context,
    change: impl FnOnce(&Home, &Path) -> anyhow::Result<Option<(Section, PathBuf)>> + Send + 'static,
) -> Option<Effect> {
    cx.after_writing(move |home| match change(home, &path) {
        Ok(moved) => Effect::Reply(Input::Moved(path, moved)),
        Err(error) => Effect::Notify(Tone::Bad.says(error.in_full())),
    })
}

impl Screen for Library {
    fn title(&self) -> String {
        words::title(
            self.section,
            self.entries.iter().filter(|(entry, _)| entry.path.is_some()).count(),
        )
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        if self.is_typing {
            let done = KeyHint::new(&[Action::Select], messages::key_done);
            return vec![PICK, done, KeyHint::new(&[Action::Back], messages::key_show_all)];
        }
        let entry = self.entry();
        let has_fault = entry.is_some_and(|entry| entry.record.is_err());
        let is_unreadable = entry.is_some_and(|entry| entry.readable().is_none());
        let is_example = entry.is_some_and(|entry| entry.path.is_none());
        let reading = |actions, label| {
            KeyHint::new(actions, label)
                .when(entry.is_some())
                .unless(is_unreadable, t!(library_unreadable))
        };
        let is_saved = self.section == Section::Saved;
        let (key, listed) = (KeyHint::new, KeyHint::listed);
        let select = match self.tool() {
            Some(Tool::Open) => key(&[Action::Select], messages::key_open),
            Some(_) => key(&[Action::Select], messages::key_explore),
            None if !is_saved => {
                key(&[Action::Select], messages::key_bring_back).when(entry.is_some())
            }
            None => reading(
                &[Action::Select],
                if self.can_resume() { messages::key_resume } else { messages::key_review },
            ),
        };
        let delete =
            if is_saved { messages::key_delete_game } else { messages::key_delete_for_good };
        vec![
            PICK.when(self.rows() > 0),
            select,
            key(LEFT_RIGHT, messages::key_change)
                .when(self.tool().is_some_and(|tool| tool != Tool::Open)),
            reading(&[Action::Review], messages::key_review)
                .in_footer_when(is_saved && self.can_resume()),
            key(&[Action::Undo], messages::key_bring_back)
                .in_footer_when(is_saved)
                .unless(is_saved && self.just_deleted.is_empty(), t!(library_nothing_just_deleted)),
            key(&[Action::Search], messages::key_search),
            reading(&[Action::Save], messages::key_send).in_footer_when(is_saved),
            key(&[Action::Delete], delete)
                .in_footer_when(!is_saved)
                .when(entry.is_some())
                .unless(is_example, t!(library_examples_stay)),
            key(
                &[Action::Back],
                if self.search.is_some() { messages::key_show_all } else { messages::key_back },
            ),
            COPY.when(entry.is_some()).unless(is_unreadable, t!(library_unreadable)),
            listed(&[Action::Title], messages::key_title)
                .when(entry.is_some() && is_saved)
                .unless(is_example || has_fault, t!(library_no_title)),
            listed(&[Action::Next], messages::key_next_game)
                .when(self.rematch_candidate().is_some()),
            listed(&[Action::DeletedGames], messages::key_deleted_games).when(is_saved),
        ]
    }

    fn update(&mut self, input: Input, cx: &mut Context) -> Option<Effect> {
        if let Some((entries, head_to_head)) = finished(&mut self.loading) {
            self.head_to_head = head_to_head;
            self.replace_entries(entries);
        }
        if self.type_in_search(&input) {
            return None;
        }
        // While the games are being read the selection stays where it is, on the first of them.
        let rows = self.rows().max(self.tools().len() + 1);
        match (self.list.update(&input, rows), self.tool()) {
            (Some(Choice::Chosen(_)), Some(Tool::Open)) => return open(Route::Open),
            (Some(Choice::Chosen(_)), Some(_)) => return open(Viewing::of_start(self.rules)),
            (Some(Choice::Chosen(_)), None) => {
                self.is_typing = false;
                return self.act(Action::Select, cx);
            }
            (Some(Choice::Stepped(_, step)), Some(Tool::Explore)) => {
                self.rules = with_next_variant(self.rules, step)
            }
            (Some(Choice::Stepped(_, step)), Some(Tool::Holes)) => {
                self.rules = with_next_row_length(self.rules, step)
            }
            _ => {}
        }
        match input {
            Input::Action(action) => return self.act(action, cx),
            Input::Confirmed(Action::Delete) => return self.delete(cx),
            Input::Typed(title) => return self.retitle(title, cx),
            Input::Paste(text) => return cx.open_paste(text),
            Input::Moved(from, to) => self.on_file_moved(from, to, cx),
            Input::Retitled(notice) => {
                notice.into_iter().for_each(|notice| cx.warn(notice));
                self.load(cx);
            }
            Input::Shown => self.load(cx),
            Input::Hidden => self.loading = None,
            _ => {}
        }
        None
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, _: &Context) {
        view::draw(self, canvas, area);
    }

    fn letters(&self) -> Letters {
        if self.is_typing { Letters::Text } else { Letters::Keys }
    }

    fn reads_pastes(&self) -> bool {
        true
    }
}
