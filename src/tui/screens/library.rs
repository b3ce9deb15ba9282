//! The saved games.

use ratatui::layout::Rect;

use super::{BACK, Effect, PICK, Screen, open, play::Play, replay::Replay, usual};
use crate::{
    record::Record,
    store::{
        files,
        library::{self, Entry},
    },
    text::counted,
    tui::{
        board::Scene,
        canvas::{Canvas, Tone, centre, columns, rows},
        context::Context,
        dialog::Dialog,
        input::{Input, Target},
        keys::{Action, Offer},
        list::{Choice, List},
        worker::{Task, finished},
    },
};

const LIST_WIDTH: u16 = 44;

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
        let entry = self.entry()?;
        let fault = entry.record.as_ref().err().map(ToString::to_string);
        match (action, &entry.path, entry.readable()) {
            (Action::Delete, None, _) => {
                cx.tell("The examples are part of the program, and cannot be deleted.")
            }
            (Action::Delete, Some(path), record) => {
                let what = record.map_or(files::shown(path), |record| {
                    format!("{} ({})", record.details.pairing(), counted(record.length(), "move"))
                });
                return Some(Effect::Ask(Dialog::Confirm {
                    question: format!("Delete {what} for good?"),
                    action,
                }));
            }
            (Action::Select, Some(path), _) if self.can_resume() => {
                match library::resume(&cx.home, path) {
                    Ok((record, file)) => return open(Play::resume(&record, Some(file), cx)),
                    Err(error) => cx.warn(error),
                }
            }
            (Action::Select | Action::Watch | Action::Review, _, Some(record)) => {
                return open(Replay::new(record, fault, action == Action::Review));
            }
            (Action::Save, _, Some(record)) => return Some(Effect::Ask(Dialog::save_as(record))),
            (Action::Select | Action::Watch | Action::Review | Action::Save, _, None) => {
                cx.warn("Nothing of this file can be read.")
            }
            _ => {}
        }
        None
    }

    fn delete(&mut self, cx: &mut Context) {
        let Some(path) = self.entry().and_then(|entry| entry.path.as_ref()) else { return };
        match library::delete(path) {
            Ok(()) => _ = self.entries.remove(self.list.selected),
            Err(error) => cx.warn(format!("{error:#}")),
        }
    }

    fn draw_list(&self, canvas: &mut Canvas, area: Rect) {
        for (place, index) in
            self.list.visible(self.entries.len(), usize::from(area.height / 2)).enumerate()
        {
            let ([first, second], (mark, tone)) =
                (summary(&self.entries[index]), self.list.look(index));
            let [_, top, bottom] = rows(area, [2 * place as u16, 1, 1]);
            canvas.paint(top, canvas.palette.tone(tone));
            canvas.write(top, &tone.says(format!("{mark} {first}")));
            canvas.write(
                bottom,
                &if self.entries[index].record.is_ok() { Tone::Faint } else { Tone::Bad }
                    .says(format!("  {second}")),
            );
            canvas.target(top.union(bottom), Target::Item(index));
        }
    }
}

/// An entry's two lines.
fn summary(entry: &Entry) -> [String; 2] {
    let record: &Record = match &entry.record {
        Ok(record) => record,
        Err(error) => {
            let name = entry.path.as_ref().and_then(|path| path.file_name()).unwrap_or_default();
            return [name.to_string_lossy().into(), format!("Damaged: {error}")];
        }
    };
    let date = entry.date.map_or("Bot game: ".into(), |date| date.to_string());
    let result = record.outcome().map_or("unfinished".into(), |outcome| {
        outcome.winner().map_or("drawn".into(), |side| format!("{side} won"))
    });
    [
        format!("{date} {}", record.details.pairing()),
        format!("{} · {} · {result}", record.rules(), counted(record.length(), "move")),
    ]
}

impl Screen for Library {
    fn title(&self) -> String {
        format!(
            "Saved games · {}",
            self.entries.iter().filter(|entry| entry.path.is_some()).count()
        )
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        let offers = [
            Some(Offer(&[Action::Select], if self.can_resume() { "resume" } else { "replay" })),
            Offer(&[Action::Watch], "replay").when(self.can_resume()),
            Some(Offer(&[Action::Review], "review")),
            Some(Offer(&[Action::Save], "export")),
            Offer(&[Action::Delete], "delete")
                .when(self.entry().is_some_and(|entry| entry.path.is_some())),
            Some(BACK),
            Some(PICK),
            Some(Offer(&[Action::PageUp, Action::PageDown], "ten games")),
        ];
        offers.into_iter().flatten().collect()
    }

    fn update(&mut self, input: Input, cx: &mut Context) -> Option<Effect> {
        if let Some(entries) = finished(&mut self.loading) {
            let same = self.entry().and_then(|was| {
                entries
                    .iter()
                    .position(|entry| entry.path == was.path && entry.details() == was.details())
            });
            (self.entries, self.list) = (entries, List::at(same.unwrap_or(0)));
        }
        match (self.list.update(&input, self.entries.len()), &input) {
            (Some(Choice::Chosen(_)), _) => return self.act(Action::Select, cx),
            (_, Input::Action(action)) => return self.act(*action, cx).or(usual(&input)),
            (_, Input::Confirmed(Action::Delete)) => self.delete(cx),
            (_, Input::Shown) => {
                let home = cx.home.clone();
                self.loading = Some(cx.workers.start(move |_, answer| {
                    answer(library::saved(&home).into_iter().chain(library::examples()).collect())
                }));
            }
            _ => {}
        }
        None
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let Some(entry) = self.entry() else {
            return canvas
                .centred(centre(area, area.width, 1), &Tone::Faint.says("Reading the games…"));
        };
        let area = centre(area, area.width - 2, area.height - 2);
        let [list, _, side] =
            columns(area, [LIST_WIDTH.min(area.width * 2 / 3).max(area.width / 3), 1, u16::MAX]);
        self.draw_list(canvas, list);
        let mut words = Vec::new();
        words.extend(
            entry
                .readable()
                .and_then(|record| record.details.title.as_ref())
                .map(|title| Tone::Strong.says(title)),
        );
        words.extend(match &entry.record {
            Ok(record) => record.outcome().map(|outcome| {
                Tone::Plain.says(outcome.describe(|side| record.details.name(side)) + ".")
            }),
            Err(error) => Some(Tone::Bad.says(error)),
        });
        words.extend(entry.path.as_ref().map(|path| Tone::Faint.says(files::shown(path))));

        let scene = entry.readable().map(|record| Scene::of(*record.end()));
        let room = [side.height * 2 / 3, side.height].map(|height| Rect { height, ..side });
        let layout =
            scene.as_ref().and_then(|scene| room.into_iter().find_map(|room| scene.layout(room)));
        if let (Some(scene), Some(layout)) = (&scene, layout) {
            scene.draw(canvas, &layout.moved_to(side.x, side.y));
        }
        canvas.paragraphs(
            rows(side, [layout.map_or(0, |layout| layout.area.height + 1), u16::MAX])[1],
            &words,
        );
    }
}
