//! The list of lessons.

use hus_language::{messages, t};
use hus_rules::{Position, Rules};
use hus_table::coach::lessons::{Course, FrontEnd, LESSONS, StepId, Text};
use ratatui::layout::Rect;

use super::{
    form::beside_board,
    screen::{Screen, close_on_back},
};
use crate::{
    tui::{
        input::{Action, BACK, Input, KeyHint, PICK},
        model::{Context, Effect, Route, open},
        style::Tone,
        widgets::{
            board::Scene,
            canvas::Canvas,
            list::{Choice, List, Row},
        },
    },
    wording::lessons as words,
};

const WIDTH: u16 = 48;
const HEADINGS: u16 = 2;

/// The list of lessons. Row 0 opens the introduction to the game (`Route::Story`), so row `n` is
/// `LESSONS[n - 1]`. The last row opens the rules.
#[derive(Default)]
pub struct Lessons {
    list: List,
}

impl Screen for Lessons {
    fn title(&self) -> String {
        t!(learn_title).into()
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        vec![PICK, KeyHint::new(&[Action::Select], messages::key_begin), BACK]
    }

    fn update(&mut self, input: Input, cx: &mut Context) -> Option<Effect> {
        if input == Input::Shown {
            let next =
                StepId::to_resume(&cx.progress.lessons).filter(|_| !cx.progress.lessons.is_empty());
            self.list = List::at(next.map_or(0, |step_id| step_id.lesson + 1));
        }
        match self.list.update(&input, LESSONS.len() + 2) {
            Some(Choice::Chosen(0)) => open(Route::Story),
            Some(Choice::Chosen(number)) if number > LESSONS.len() => open(Route::About),
            Some(Choice::Chosen(number)) => open(Route::Lesson(StepId::start_of(number - 1))),
            _ => close_on_back(&input),
        }
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let mut course = Course::Rules;
        let mut rows = vec![Row::item(t!(learn_story), "").under(Some(words::course(course)))];
        for (index, lesson) in LESSONS.iter().enumerate() {
            let remark = if cx.progress.lessons.contains(&lesson.id) { t!(learn_done) } else { "" };
            let heading = (lesson.course != course).then(|| words::course(lesson.course));
            rows.push(Row::item(words::numbered(index), remark).under(heading));
            course = lesson.course;
        }
        rows.push(Row::item(t!(learn_rules), ""));
        let lesson = self.list.selected.checked_sub(1).filter(|&index| index < LESSONS.len());
        let start = Position::start(&Rules::default());
        let (position, title, about) = match lesson.map(StepId::start_of) {
            Some(step_id) => (
                step_id.step().position,
                step_id.lesson().title(),
                step_id.text(Text::Task, FrontEnd::Screen),
            ),
            None if self.list.selected == 0 => (start, t!(learn_story), t!(learn_about_story)),
            None => (start, t!(learn_rules), t!(learn_about_rules)),
        };
        let caption = [Tone::Strong.says(title), Tone::Plain.says(about)];
        let size = (WIDTH, HEADINGS + rows.len() as u16);
        let area = beside_board(canvas, area, size, &Scene::of(position), &caption);
        self.list.view(canvas, area, &rows);
    }
}
