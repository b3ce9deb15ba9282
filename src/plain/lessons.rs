//! The lessons, line by line.

use std::io;

use hus_language::t;
use hus_record::Details;
use hus_rules::{Game, MoveTrace, Side};
use hus_table::coach::lessons::{Course, FrontEnd, LESSONS, StepId, Text};

use super::{
    dialogue::{Dialogue, Typed},
    questions::{QuestionContext, parse_number},
};
use crate::{
    store::{
        progress::{Achievement, Progress},
        settings::BoardStyle,
    },
    wording::{
        self,
        help::Mode,
        plain as words,
        plain::{InputError, Number},
    },
};

/// How the learner left the lessons.
#[derive(Clone, Copy, PartialEq)]
pub enum AfterLessons {
    Quit,
    Practise,
}

struct PlainLessons<'a, 'b> {
    dialogue: &'a mut Dialogue<'b>,
    progress: Progress,
    step_id: StepId,
    /// A game that starts at the step's position. It has one move once the learner has played a
    /// correct answer.
    game: Game,
}

/// What a typed line asks for.
enum Request {
    Try(Box<MoveTrace>),
    Go(StepId),
    Say(String),
    Practise,
    Nothing,
}

/// Runs the lessons, starting at the next unfinished one. A learner who has finished no lesson is
/// first shown the game's story.
pub fn learn(dialogue: &mut Dialogue, progress: Progress) -> io::Result<AfterLessons> {
    dialogue.say(t!(plain_how_to_get_help))?;
    if progress.lessons.is_empty() {
        dialogue.say(&wording::pages::without_headings(wording::pages::story()))?;
    }
    let step_id = StepId::to_resume(&progress.lessons).unwrap_or_default();
    let mut lessons = PlainLessons { dialogue, progress, step_id, game: game_at(step_id) };
    lessons.go_to(step_id)?;
    lessons.run()
}

fn game_at(step_id: StepId) -> Game {
    Game::from_position(step_id.step().rules(), step_id.step().position)
}

impl PlainLessons<'_, '_> {
    fn run(&mut self) -> io::Result<AfterLessons> {
        loop {
            let (step, details) = (self.step_id.step(), Details::default());
            let context = QuestionContext {
                own_side: Side::South,
                allows_preview: step.preview,
                allows_threats: step.threats,
                ..QuestionContext::new(&self.game, &details, Mode::Lesson)
            };
            let Some(typed) = self.dialogue.ask(&context)? else { return Ok(AfterLessons::Quit) };
            match self.read(&typed, &context) {
                Ok(Request::Try(trace)) => self.judge(&trace)?,
                Ok(Request::Go(step_id)) => self.go_to(step_id)?,
                Ok(Request::Say(words)) => self.dialogue.say(&words)?,
                Ok(Request::Practise) => return Ok(AfterLessons::Practise),
                Ok(Request::Nothing) => {}
                Err(input_error) => self.dialogue.refuse(&input_error)?,
            }
        }
    }

    fn read(&self, typed: &Typed, context: &QuestionContext) -> Result<Request, InputError> {
        let (mut steps, is_answered) = (StepId::all(), self.is_answered());
        let goes_on = is_answered && self.step_id.next().is_some();
        Ok(match typed.word.as_str() {
            "" if !goes_on => Request::Nothing,
            "" | "n" | "next" | "skip" => Request::Go(
                steps.find(|&step_id| step_id > self.step_id).ok_or(InputError::NothingFurther)?,
            ),
            "back" | "previous" => Request::Go(
                steps.rfind(|&step_id| step_id < self.step_id).ok_or(InputError::NothingEarlier)?,
            ),
            "lessons" => Request::Say(words::list_of_lessons(&self.progress)),
            "lesson" => Request::Go(StepId::start_of(
                parse_number(&typed.rest, Number::Lesson, 1..=LESSONS.len())? - 1,
            )),
            "practise" | "practice" => Request::Practise,
            _ if is_answered => Request::Say(self.task()),
            "task" => Request::Say(self.task()),
            "i" | "hint" => Request::Say(t!(lesson_hint, hole = self.step_id.step().answer)),
            _ => Request::Try(Box::new(context.typed_move(&typed.line)?)),
        })
    }

    /// Whether the learner has played a correct answer to the current step.
    fn is_answered(&self) -> bool {
        !self.game.moves().is_empty()
    }

    /// Returns the current instruction: the step's task, or how to continue once the task is done.
    fn task(&self) -> String {
        match self.step_id.next() {
            _ if !self.is_answered() => self.step_id.text(Text::Task, FrontEnd::Plain).into(),
            Some(_) => t!(plain_go_on).into(),
            None => words::after_course(self.step_id.lesson().course).into(),
        }
    }

    /// Starts a step. The task is printed before the board, so that a screen reader user knows what
    /// to listen for.
    fn go_to(&mut self, step_id: StepId) -> io::Result<()> {
        (self.step_id, self.game) = (step_id, game_at(step_id));
        let step = step_id.step();
        self.dialogue.say(&format!("{} {}", words::step_title(step_id), self.task()))?;
        if step.is_only_sowing() && self.dialogue.style == BoardStyle::Words {
            return self.dialogue.say(&wording::questions::rows_of(&step.position, Side::South));
        }
        self.dialogue.say_board_unless_off(&step.position)
    }

    fn judge(&mut self, trace: &MoveTrace) -> io::Result<()> {
        let (step, lesson) = (self.step_id.step(), self.step_id.lesson());
        if let Some(wrong_answer) = step.wrong_answer(trace) {
            let wrong_answer = wording::lessons::wrong_answer(trace.hole, &wrong_answer);
            return self.dialogue.say(&format!(
                "{wrong_answer} {}",
                self.step_id.text(Text::Nudge, FrontEnd::Plain)
            ));
        }
        // Describe each lap, as a substitute for the sowing animation of the full-screen interface.
        if lesson.course == Course::Rules && !step.preview && trace.laps.len() > 1 {
            self.dialogue.say(&wording::questions::laps(trace))?;
        }
        self.dialogue.say(&words::praise(self.step_id.text(Text::Praise, FrontEnd::Plain)))?;
        if self.step_id.ends_lesson() {
            self.dialogue.achieve(&mut self.progress, &Achievement::Lesson(lesson.id.clone()));
        }
        _ = self.game.play(trace.hole);
        self.dialogue.say(&self.task())
    }
}
