//! The lessons, line by line.

use std::io;

use hus_record::Details;
use hus_rules::{Game, MoveTrace, Side};
use hus_table::coach::lessons::{Course, LESSONS, Medium, Place};

use super::{
    dialogue::{Dialogue, Typed},
    questions::{Subject, parse_number},
};
use crate::{
    store::{
        progress::{Achievement, Progress},
        settings::BoardStyle,
    },
    wording,
    wording::{
        plain as words,
        plain::{Number, Rejection},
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
    place: Place,
    /// The step's position, and its answer once that has been played.
    game: Game,
}

/// What a typed line asks for.
enum Request {
    Try(Box<MoveTrace>),
    Go(Place),
    Say(String),
    Practise,
    Nothing,
}

/// Begins at the lesson that is next, and for a newcomer with the story.
pub fn learn(dialogue: &mut Dialogue, progress: Progress) -> io::Result<AfterLessons> {
    dialogue.say(words::HOW_TO_GET_HELP)?;
    if progress.lessons.is_empty() {
        dialogue.say(&wording::questions::story())?;
    }
    let place = Place::to_resume(&progress.lessons).unwrap_or_default();
    let mut lessons = PlainLessons { dialogue, progress, place, game: game_at(place) };
    lessons.go_to(place)?;
    lessons.run()
}

fn game_at(place: Place) -> Game {
    Game::from_position(place.step().rules(), place.step().position)
}

impl PlainLessons<'_, '_> {
    fn run(&mut self) -> io::Result<AfterLessons> {
        loop {
            let (step, details) = (self.place.step(), Details::default());
            let subject = Subject {
                own_side: Side::South,
                allows_preview: step.preview,
                allows_threats: step.threats,
                ..Subject::new(&self.game, &details, words::LESSON_COMMANDS)
            };
            let Some(typed) = self.dialogue.ask(&subject)? else { return Ok(AfterLessons::Quit) };
            match self.read(&typed, &subject) {
                Ok(Request::Try(trace)) => self.judge(&trace)?,
                Ok(Request::Go(place)) => self.go_to(place)?,
                Ok(Request::Say(words)) => self.dialogue.say(&words)?,
                Ok(Request::Practise) => return Ok(AfterLessons::Practise),
                Ok(Request::Nothing) => {}
                Err(rejection) => self.dialogue.refuse(&rejection)?,
            }
        }
    }

    fn read(&self, typed: &Typed, subject: &Subject) -> Result<Request, Rejection> {
        let (mut places, is_met) = (Place::all(), self.is_met());
        let goes_on = is_met && self.place.next().is_some();
        Ok(match typed.word.as_str() {
            "" if !goes_on => Request::Nothing,
            "" | "n" | "next" | "skip" => Request::Go(
                places.find(|&place| place > self.place).ok_or(Rejection::NothingFurther)?,
            ),
            "back" | "previous" => Request::Go(
                places.rfind(|&place| place < self.place).ok_or(Rejection::NothingEarlier)?,
            ),
            "lessons" => Request::Say(words::list_of_lessons(&self.progress)),
            "lesson" => Request::Go(Place::start_of(
                parse_number(&typed.rest, Number::Lesson, 1..=LESSONS.len())? - 1,
            )),
            "practise" | "practice" => Request::Practise,
            _ if is_met => Request::Say(self.task()),
            "task" => Request::Say(self.task()),
            "i" | "hint" => Request::Say(wording::puzzles::hint(self.place.step().answer)),
            _ => Request::Try(Box::new(subject.typed_move(&typed.line)?)),
        })
    }

    fn is_met(&self) -> bool {
        !self.game.moves().is_empty()
    }

    /// What the learner is to do now.
    fn task(&self) -> String {
        match self.place.next() {
            _ if !self.is_met() => self.place.step().task.on(Medium::Plain),
            Some(_) => words::GO_ON.into(),
            None => words::after_course(self.place.lesson().course).into(),
        }
    }

    /// The task comes before the board, so that the listener knows what to listen for.
    fn go_to(&mut self, place: Place) -> io::Result<()> {
        (self.place, self.game) = (place, game_at(place));
        let step = place.step();
        self.dialogue.say(&format!("{} {}", words::step_title(place), self.task()))?;
        if step.is_only_sowing() && self.dialogue.style == BoardStyle::Words {
            return self.dialogue.say(&wording::questions::rows_of(&step.position, Side::South));
        }
        self.dialogue.offer_board(&step.position)
    }

    fn judge(&mut self, trace: &MoveTrace) -> io::Result<()> {
        let (step, lesson) = (self.place.step(), self.place.lesson());
        if let Some(objection) = step.objection(trace) {
            let objection = wording::lessons::objection(trace.hole, &objection);
            return self.dialogue.say(&format!("{objection} {}", step.nudge.on(Medium::Plain)));
        }
        // The laps take the place of the stones that the screen shows moving.
        if lesson.course == Course::Rules && !step.preview && trace.laps.len() > 1 {
            self.dialogue.say(&wording::questions::laps(trace))?;
        }
        self.dialogue.say(&words::praise(&step.praise.on(Medium::Plain)))?;
        if self.place.ends_lesson() {
            self.dialogue.achieve(&mut self.progress, &Achievement::Lesson(lesson.id.clone()));
        }
        _ = self.game.play(trace.hole);
        self.dialogue.say(&self.task())
    }
}
