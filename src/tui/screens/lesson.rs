//! The screen for working through the steps of a lesson.

use std::time::Duration;

use hus_language::{messages, t};
use hus_record::Team;
use hus_rules::MoveTrace;
use hus_table::coach::{
    lessons::{FrontEnd, Step, StepId, Text},
    threats,
};
use ratatui::layout::Rect;

use super::screen::{Screen, close_on_back};
use crate::{
    store::progress::Achievement,
    tui::{
        input::{Action, BACK, Input, KeyHint, Target},
        model::{Context, Effect, Route},
        style::{Message, Tone},
        widgets::{
            board::Scene,
            board_input::{
                AGAIN, BoardInput, CHOOSE, FLIP, LEGEND, NEXT_LAP, Overlays, PREVIOUS_LAP, SOW,
            },
            board_screen::{BoardScreen, PanelRoom, text_width},
            canvas::Canvas,
        },
    },
    wording::lessons as words,
};

/// The minimum number of text lines under the board. The lesson's longest task may need more.
const FEWEST_LINES: u16 = 5;

pub struct Lesson {
    step_id: StepId,
    board: BoardInput,
    /// The move that the learner tried. Its result stays on the board until they continue.
    tried: Option<MoveTrace>,
    /// Whether the screen closes after this lesson.
    is_alone: bool,
}

impl Lesson {
    pub fn new(step_id: StepId) -> Lesson {
        let mut board = BoardInput::new(&step_id.step().position);
        board.point_at(step_id.step().first_cursor());
        Lesson { step_id, board, tried: None, is_alone: false }
    }

    pub fn alone(step_id: StepId) -> Lesson {
        Lesson { is_alone: true, ..Lesson::new(step_id) }
    }

    fn go_to(&mut self, step_id: StepId) {
        *self = Lesson { is_alone: self.is_alone, ..Lesson::new(step_id) };
    }

    fn step(&self) -> &'static Step {
        self.step_id.step()
    }

    fn is_met(&self) -> bool {
        self.tried.as_ref().is_some_and(|trace| self.step().wrong_answer(trace).is_none())
    }

    fn choose(&mut self, input: &Input, cx: &mut Context) {
        let step = self.step();
        if *input == Input::Action(Action::Hint) {
            self.board.point_at(step.answer);
        } else if let Input::Action(action @ (Action::NextLap | Action::PreviousLap)) = *input
            && step.preview
        {
            self.board.step_laps(action, &step.rules(), &step.position, self.board.cursor());
        } else if let Some(hole) = self.board.choose(input, &step.position, None, cx)
            && let Ok(trace) = MoveTrace::of(&step.rules(), &step.position, hole)
        {
            self.board.show(trace.clone(), cx.settings.speed);
            self.tried = Some(trace);
            if self.is_met() && self.step_id.ends_lesson() {
                cx.achieve(Achievement::Lesson(self.step_id.lesson().id.clone()));
            }
        }
    }

    fn overlays(&self) -> Overlays {
        let step = self.step();
        Overlays {
            preview: step.preview,
            threats: step.preview && step.threats,
            counts: step.counts,
        }
    }

    fn task_scene(&self) -> (Scene, Vec<Message>) {
        let (step, overlays) = (self.step(), self.overlays());
        let (mut scene, mut lines) =
            self.board.choosing_scene(&step.rules(), step.position, None, overlays);
        if scene.sowing.is_none() && step.threats && !step.preview {
            scene.threatened = threats::endangered(&step.rules(), &step.position.passed());
        }
        lines.push(says(self.step_id, Text::Task));
        (scene, lines)
    }

    fn tried_scene(&self, trace: &MoveTrace) -> (Scene, Vec<Message>) {
        let step = self.step();
        let lines = match step.wrong_answer(trace) {
            None => vec![Tone::Good.says(t!(lesson_right)), says(self.step_id, Text::Praise)],
            Some(wrong_answer) => vec![
                Tone::Bad.says(words::wrong_answer(trace.hole, &wrong_answer)),
                says(self.step_id, Text::Nudge),
            ],
        };
        (self.board.still_scene(trace.after, Some(trace.clone())), lines)
    }
}

fn says(step_id: StepId, text: Text) -> Message {
    Tone::Plain.says(step_id.text(text, FrontEnd::Screen))
}

impl Screen for Lesson {
    fn title(&self) -> String {
        words::step_title(self.step_id)
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        let is_choosing = self.tried.is_none();
        let go_on = if self.is_met() { messages::key_next_step } else { messages::key_try_again };
        vec![
            CHOOSE.when(is_choosing),
            if is_choosing { SOW } else { KeyHint::new(&[Action::Select], go_on) },
            KeyHint::new(&[Action::Hint], messages::key_show_me).when(is_choosing),
            BACK,
            NEXT_LAP.when(is_choosing && self.step().preview),
            PREVIOUS_LAP.when(is_choosing && self.step().preview),
            AGAIN.when(!is_choosing),
            KeyHint::listed(&[Action::Undo], messages::key_undo).when(!is_choosing),
            FLIP,
            LEGEND,
        ]
    }

    fn update(&mut self, input: Input, cx: &mut Context) -> Option<Effect> {
        let input = self.board.filter(input, cx)?;
        let goes_on =
            matches!(input, Input::Action(Action::Select) | Input::Click(Target::Hole(_)));
        if self.tried.is_none() {
            self.choose(&input, cx);
        } else if goes_on && self.is_met() && self.is_alone && self.step_id.ends_lesson() {
            return Some(Effect::Close(None));
        } else if goes_on && self.is_met() {
            let Some(next) = self.step_id.next() else {
                cx.notify(words::after_course(self.step_id.lesson().course));
                return Some(Effect::Replace(Route::Practice));
            };
            self.go_to(next);
        } else if goes_on || input == Input::Action(Action::Undo) {
            self.go_to(self.step_id);
        } else if input == Input::Action(Action::Again) {
            self.board.show_again(self.tried.clone());
        }
        close_on_back(&input)
    }

    fn reads_pastes(&self) -> bool {
        self.tried.is_none()
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let shown = self.board.moving_scene().unwrap_or_else(|| match &self.tried {
            None => self.task_scene(),
            Some(trace) => self.tried_scene(trace),
        });
        let lines_of = |step_id: StepId| {
            let (step, task) =
                (step_id.step(), says(step_id, Text::Task).wrapped(text_width(area)));
            1 + u16::from(step.preview && step.threats) + u16::from(step.counts) + task.len() as u16
        };
        let text_lines = StepId::all()
            .filter(|it| it.lesson == self.step_id.lesson)
            .map(lines_of)
            .fold(FEWEST_LINES, u16::max);
        let (step, names) = (self.step(), [Team::named(t!(name_own_seat)), None]);
        let choices = self.board.choices(step.rules(), &step.position, self.overlays());
        let choices = choices.filter(|_| self.tried.is_none());
        let has_choices = self.step_id.lesson().steps.iter().any(|step| step.preview);
        let panel = if has_choices { PanelRoom::Spare } else { PanelRoom::None };
        BoardScreen { text_lines, panel, choices, ..BoardScreen::new(shown, &names) }
            .draw(canvas, area);
    }

    fn tick_interval(&self) -> Option<Duration> {
        self.board.tick_interval()
    }
}
