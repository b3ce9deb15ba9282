//! The list of lessons.

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect,
};

use super::{
    form::beside_board,
    screen::{Screen, handle_common_keys},
};
use crate::{
    coach::lessons::LESSONS,
    rules::{Position, Rules},
    tui::{
        input::{Action, BACK, Input, KeyHint, PICK},
        model::{Context, Effect, open},
        style::Tone,
        widgets::{
            board::Scene,
            canvas::Canvas,
            list::{Choice, List, Row},
        },
    },
    wording::{keys, screens::lessons as words},
};

const WIDTH: u16 = 48;
const INTRODUCTION_LINES: u16 = 4;

#[derive(Default)]
pub struct Lessons {
    list: List,
}

impl Screen for Lessons {
    fn title(&self) -> String {
        words::TITLE.into()
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        vec![PICK, KeyHint::new(&[Action::Select], keys::BEGIN), BACK]
    }

    fn update(&mut self, input: Input, cx: &mut Context) -> Option<Effect> {
        if input == Input::Shown {
            let done = LESSONS.iter().take_while(|lesson| cx.progress.lessons.contains(&lesson.id));
            self.list = List::at(done.count());
        }
        match self.list.update(&input, LESSONS.len() + 1) {
            Some(Choice::Chosen(index)) => open(cx.lesson_or_first_game(index)),
            _ => handle_common_keys(&input),
        }
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let mut rows = Vec::new();
        for (number, lesson) in (1..).zip(LESSONS.iter()) {
            let remark = if cx.progress.lessons.contains(&lesson.id) { words::DONE } else { "" };
            rows.push(Row::item(format!("{number}. {}", lesson.title), remark));
        }
        rows.push(Row::item(words::FIRST_GAME, ""));
        let (position, caption) = match LESSONS.get(self.list.selected) {
            Some(lesson) => (
                lesson.steps[0].position,
                [&lesson.title, &lesson.steps[0].task].map(String::as_str),
            ),
            None => {
                (Position::start(&Rules::default()), [words::FIRST_GAME, words::ABOUT_FIRST_GAME])
            }
        };
        let caption = [Tone::Strong.says(caption[0]), Tone::Plain.says(caption[1])];
        let size = (WIDTH, INTRODUCTION_LINES + rows.len() as u16);
        let area = beside_board(canvas, area, size, &Scene::of(position), &caption);
        let [introduction, list] =
            Layout::vertical([Length(INTRODUCTION_LINES), Fill(1)]).areas(area);
        canvas.paragraphs(introduction, &[Tone::Plain.says(words::INTRODUCTION)]);
        self.list.view(canvas, list, &rows);
    }
}
