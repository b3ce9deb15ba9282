//! The two courses, and the learner's place in them.

use std::{collections::BTreeSet, sync::LazyLock};

use serde::Deserialize;

use super::step::Step;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Course {
    Rules,
    Strategy,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// Progress is stored by id, so it never changes.
    pub id: String,
    pub course: Course,
    pub title: String,
    #[serde(rename = "step")]
    pub steps: Vec<Step>,
}

/// The first course, and then the second.
pub static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct File {
        lesson: Vec<Lesson>,
    }
    let files = [
        include_str!("../../../assets/lessons/rules.toml"),
        include_str!("../../../assets/lessons/strategy.toml"),
    ];
    let read = |text| toml::from_str::<File>(text).expect("the embedded lessons are valid").lesson;
    files.into_iter().flat_map(read).collect()
});

impl Course {
    pub fn lessons(self) -> impl Iterator<Item = &'static Lesson> {
        LESSONS.iter().filter(move |lesson| lesson.course == self)
    }

    /// `done` has the ids of finished lessons.
    pub fn is_finished(self, done: &BTreeSet<String>) -> bool {
        self.lessons().all(|lesson| done.contains(&lesson.id))
    }

    pub fn is_begun(self, done: &BTreeSet<String>) -> bool {
        self.lessons().any(|lesson| done.contains(&lesson.id))
    }
}

/// One step of one lesson. Both are indices.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct StepId {
    pub lesson: usize,
    pub step: usize,
}

impl StepId {
    /// In order.
    pub fn all() -> impl DoubleEndedIterator<Item = StepId> {
        let steps_of = |lesson: usize| {
            (0..LESSONS[lesson].steps.len()).map(move |step| StepId { lesson, step })
        };
        (0..LESSONS.len()).flat_map(steps_of)
    }

    pub fn start_of(lesson: usize) -> StepId {
        StepId { lesson, step: 0 }
    }

    /// Where to go on: the first unfinished lesson after the latest finished one, or else before it.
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

    /// None at the end of a course.
    pub fn next(self) -> Option<StepId> {
        StepId::all()
            .find(|&step_id| step_id > self)
            .filter(|next| next.lesson().course == self.lesson().course)
    }
}
