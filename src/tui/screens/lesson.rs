//! The list of lessons, and working through one.

use std::time::Duration;

use ratatui::layout::Rect;

use super::{BACK, Effect, PICK, SETTINGS, Screen, open, play::Play, usual};
use crate::{
    bot::Strength,
    coach::lessons::{LESSONS, Step},
    record::Details,
    rules::{Rules, Story},
    store::progress::Achievement,
    tui::{
        canvas::{Canvas, Tone, centre, rows},
        context::Context,
        input::{Input, Target},
        keys::{Action, Offer},
        list::{Choice, List, Row},
        stage::Stage,
        table::{AGAIN, ALSO_CHOOSING, Aids, CHOOSING, FLIP, Table},
    },
};

pub struct Lessons {
    list: List,
}

impl Lessons {
    pub fn new(cx: &Context) -> Lessons {
        Lessons {
            list: List::at(
                LESSONS
                    .iter()
                    .take_while(|lesson| cx.progress.lessons.contains(&lesson.id))
                    .count(),
            ),
        }
    }
}

fn first_game(cx: &mut Context) -> Play {
    let game = Play::against(Strength::Random, Rules::default(), cx);
    cx.tell(
        "A whole game now, against the easiest bot. Press i for a hint, u to take a move back.",
    );
    game
}

impl Screen for Lessons {
    fn title(&self) -> String {
        "Learn".into()
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        vec![PICK, Offer(&[Action::Select], "begin"), BACK]
    }

    fn update(&mut self, input: Input, cx: &mut Context) -> Option<Effect> {
        if input == Input::Shown {
            *self = Lessons::new(cx);
        }
        match self.list.update(&input, LESSONS.len() + 1) {
            Some(Choice::Chosen(index)) if index < LESSONS.len() => open(Lesson::new(index, 0)),
            Some(Choice::Chosen(_)) => open(first_game(cx)),
            _ => usual(&input),
        }
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let row = |(number, lesson): (usize, &crate::coach::lessons::Lesson)| {
            Row::item(
                format!("{}. {}", number + 1, lesson.title),
                if cx.progress.lessons.contains(&lesson.id) { "✓ done" } else { "" },
            )
        };
        let items = Vec::from_iter(
            LESSONS.iter().enumerate().map(row).chain([Row::item("Your first game", "")]),
        );
        let [words, list] = rows(centre(area, 64, items.len() as u16 + 3), [3, u16::MAX]);
        canvas.paragraphs(words, &[Tone::Plain.says("The whole game in about ten minutes. You play every step on the board, and nothing can go wrong.")]);
        self.list.view(canvas, list, &items);
    }
}

struct Lesson {
    index: usize,
    step: usize,
    table: Table,
    /// The learner's try, which stays on the board until they go on.
    tried: Option<Story>,
}

impl Lesson {
    fn new(index: usize, step: usize) -> Lesson {
        let data = &LESSONS[index].steps[step];
        let mut table = Table::new(&data.position);
        table.cursor = data.first_cursor();
        Lesson { index, step, table, tried: None }
    }

    fn step(&self) -> &'static Step {
        &LESSONS[self.index].steps[self.step]
    }

    fn is_met(&self) -> bool {
        self.tried.as_ref().is_some_and(|story| self.step().objection(story).is_none())
    }

    fn is_last_step(&self) -> bool {
        self.step + 1 == LESSONS[self.index].steps.len()
    }

    fn go_on(&mut self, cx: &mut Context) -> Option<Effect> {
        *self = match (self.is_last_step(), self.index + 1) {
            (false, _) => Lesson::new(self.index, self.step + 1),
            (true, next) if next < LESSONS.len() => Lesson::new(next, 0),
            (true, _) => return Some(Effect::Replace(Box::new(first_game(cx)))),
        };
        None
    }
}

impl Screen for Lesson {
    fn title(&self) -> String {
        let lesson = &LESSONS[self.index];
        format!(
            "Lesson {} of {} · {} · step {} of {}",
            self.index + 1,
            LESSONS.len(),
            lesson.title,
            self.step + 1,
            lesson.steps.len()
        )
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        match self.tried {
            None => [
                &CHOOSING[..],
                &[Offer(&[Action::Hint], "show me"), BACK, FLIP, SETTINGS],
                &ALSO_CHOOSING,
            ]
            .concat(),
            Some(_) => vec![
                Offer(&[Action::Select], if self.is_met() { "go on" } else { "try again" }),
                AGAIN,
                BACK,
                Offer(&[Action::Undo], "undo"),
                FLIP,
                SETTINGS,
            ],
        }
    }

    fn update(&mut self, input: Input, cx: &mut Context) -> Option<Effect> {
        let (input, step) = (self.table.filter(input, cx)?, self.step());
        match (&self.tried, &input) {
            (None, Input::Action(Action::Hint)) => self.table.cursor = step.answer,
            (None, _) if let Some(hole) = self.table.choose(&input, &step.position, cx) => {
                self.tried = Story::of(&step.rules(), &step.position, hole).ok();
                self.table.show(self.tried.clone()?, cx.settings.speed);
                if self.is_met() && self.is_last_step() {
                    cx.achieve(&Achievement::Lesson(LESSONS[self.index].id.clone()));
                }
            }
            (Some(_), Input::Action(Action::Select) | Input::Click(Target::Hole(_)))
                if self.is_met() =>
            {
                return self.go_on(cx);
            }
            (
                Some(_),
                Input::Action(Action::Select | Action::Undo) | Input::Click(Target::Hole(_)),
            ) => *self = Lesson::new(self.index, self.step),
            (Some(_), Input::Action(Action::Again)) => self.table.show_again(self.tried.clone()),
            _ => {}
        }
        usual(&input)
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let step = self.step();
        let shown = self.table.moving_scene().unwrap_or_else(|| match &self.tried {
            None => {
                let aids = Aids { preview: step.preview, threats: false };
                let (mut scene, mut words) =
                    self.table.choosing_scene(&step.rules(), step.position, None, aids);
                scene.threatened = step.threatened();
                // The task must stay, so a refusal takes the place of the line about the cursor.
                words = canvas.notice.take().map_or(words, |notice| vec![notice]);
                words.push(Tone::Plain.says(&step.task));
                (scene, words)
            }
            Some(story) => {
                let words = match step.objection(story) {
                    None => vec![Tone::Good.says("✓ Yes."), Tone::Plain.says(&step.praise)],
                    Some(objection) => vec![
                        Tone::Bad.says(format!("Not yet. {objection}")),
                        Tone::Plain.says(&step.nudge),
                    ],
                };
                (self.table.still_scene(story.after, Some(story.clone())), words)
            }
        });
        let details = Details { names: [Some("you".into()), None], ..Details::default() };
        let lines =
            1 + Tone::Plain.says(&step.task).wrapped(78.min(area.width - 2)).len().max(4) as u16;
        Stage { lines_for_words: lines..=lines, ..Stage::new(shown, &details) }.draw(canvas, area);
    }

    fn pace(&self) -> Option<Duration> {
        self.table.pace()
    }
}
