//! The two courses, their lessons, and the learner's progress through them.

use std::{collections::BTreeSet, sync::LazyLock};

use serde::Deserialize;

use super::step::Step;
use crate::coach::principles::Principle;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Course {
    Rules,
    Strategy,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// Progress is stored under this id, so it must never change.
    pub id: String,
    pub course: Course,

    #[serde(rename = "step")]
    pub steps: Vec<Step>,
}

/// Every lesson in order: the rules course, and then the strategy course.
pub static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct File {
        lesson: Vec<Lesson>,
    }
    let read = |text| toml::from_str::<File>(text).expect("the embedded lessons are valid").lesson;
    FILES.into_iter().flat_map(read).collect()
});

const FILES: [&str; 2] = [
    include_str!("../../../assets/lessons/rules.toml"),
    include_str!("../../../assets/lessons/strategy.toml"),
];

/// Counts the lessons without parsing them, which would delay the menu's first frame.
pub fn lesson_count() -> usize {
    FILES.iter().flat_map(|file| file.lines()).filter(|&line| line == "[[lesson]]").count()
}

impl Course {
    pub fn lessons(self) -> impl Iterator<Item = &'static Lesson> {
        LESSONS.iter().filter(move |lesson| lesson.course == self)
    }

    /// Whether every lesson of the course is in `done`, the ids of the finished lessons.
    pub fn is_finished(self, done: &BTreeSet<String>) -> bool {
        self.lessons().all(|lesson| done.contains(&lesson.id))
    }

    pub fn is_begun(self, done: &BTreeSet<String>) -> bool {
        self.lessons().any(|lesson| done.contains(&lesson.id))
    }
}

/// Identifies one step, by an index into [`LESSONS`] and an index into that lesson's steps.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct StepId {
    pub lesson: usize,
    pub step: usize,
}

impl StepId {
    /// Returns every step of every lesson, in order.
    pub fn all() -> impl DoubleEndedIterator<Item = StepId> {
        let steps_of = |lesson: usize| {
            (0..LESSONS[lesson].steps.len()).map(move |step| StepId { lesson, step })
        };
        (0..LESSONS.len()).flat_map(steps_of)
    }

    pub fn start_of(lesson: usize) -> StepId {
        StepId { lesson, step: 0 }
    }

    /// Returns the start of the lesson that teaches `principle`.
    pub fn teaching(principle: Principle) -> StepId {
        let lesson = LESSONS.iter().position(|it| it.steps[0].principle() == Some(principle));
        StepId::start_of(lesson.expect("every principle has a lesson"))
    }

    /// Returns the start of the first unfinished lesson after the furthest finished one, wrapping
    /// round to earlier lessons. Returns `None` if all are finished.
    pub fn to_resume(done: &BTreeSet<String>) -> Option<StepId> {
        let is_done = |&index: &usize| done.contains(&LESSONS[index].id);
        let after = (0..LESSONS.len()).rfind(is_done).map_or(0, |latest| latest + 1);
        (after..LESSONS.len()).chain(0..after).find(|index| !is_done(index)).map(StepId::start_of)
    }

    pub fn lesson(self) -> &'static Lesson {
        &LESSONS[self.lesson]
    }

    pub fn step(self) -> &'static Step {
        &self.lesson().steps[self.step]
    }

    pub fn ends_lesson(self) -> bool {
        self.step + 1 == self.lesson().steps.len()
    }

    /// Returns the next step, which may be in the next lesson, or `None` at the end of a course.
    pub fn next(self) -> Option<StepId> {
        StepId::all()
            .find(|&step_id| step_id > self)
            .filter(|next| next.lesson().course == self.lesson().course)
    }
}
