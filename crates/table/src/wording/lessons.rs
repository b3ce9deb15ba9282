//! The labels of the courses and lessons, and the feedback on a learner's move.

use hus_language::t;
use hus_rules::Hole;

use super::{coach::allows, moves::columns};
use crate::coach::{
    lessons::{Course, LESSONS, StepId, WrongAnswer},
    principles::Principle,
};

pub fn course(course: Course) -> &'static str {
    match course {
        Course::Rules => t!(learn_course_rules),
        Course::Strategy => t!(learn_course_strategy),
    }
}

/// "3. Laps", for the lesson at `index`.
pub fn numbered(index: usize) -> String {
    format!("{}. {}", index + 1, LESSONS[index].title())
}

pub fn step_title(step_id: StepId) -> String {
    let (title, steps) = (step_id.lesson().title(), step_id.lesson().steps.len());
    let (lesson, step) = (step_id.lesson + 1, step_id.step + 1);
    t!(lesson_title, number = lesson, all = LESSONS.len(), title, step, steps)
}

/// The message after a course's last step. It is shown on the practice screen, which opens next.
pub fn after_course(course: Course) -> &'static str {
    match course {
        Course::Rules => t!(lesson_rules_course_done),
        Course::Strategy => t!(lesson_strategy_course_done),
    }
}

/// What was wrong with trying `hole` in a lesson.
pub fn wrong_answer(hole: Hole, wrong_answer: &WrongAnswer) -> String {
    let reason = match wrong_answer {
        WrongAnswer::WrongHole => t!(wrong_hole, hole),
        WrongAnswer::EndsElsewhere { last, wanted } => {
            t!(wrong_ends_elsewhere, hole, last, target = wanted)
        }
        WrongAnswer::TooFewLaps { laps, last } => t!(wrong_too_few_laps, hole, laps = *laps, last),
        WrongAnswer::CapturesTooFew { capture, wanted } => {
            let (stones, columns) = (capture.stones, columns(capture));
            t!(wrong_captures_too_few, hole, stones, columns, count = wanted)
        }
        WrongAnswer::EndsInEmptyHole { last } => t!(wrong_ends_in_empty_hole, hole, last),
        WrongAnswer::NothingOpposite { landing, inner } => {
            t!(wrong_nothing_opposite, hole, landing, inner)
        }
        WrongAnswer::OuterHoleEmpty { landing, outer } => {
            t!(wrong_outer_hole_empty, hole, landing, outer)
        }
        WrongAnswer::Allows(reply) => allows(hole, reply),
        WrongAnswer::FallsShort { principle, count, wanted } => {
            falls_short(hole, *principle, *count, *wanted)
        }
        WrongAnswer::OpponentCanMove(reply) => t!(wrong_opponent_can_move, hole, reply),
    };
    t!(wrong_not_yet, reason)
}

fn falls_short(hole: Hole, principle: Principle, count: u32, wanted: u32) -> String {
    let has = match principle {
        Principle::Capture if count == 0 => t!(why_captures_nothing, hole),
        Principle::Capture => t!(wrong_captures, hole, count),
        Principle::Guard | Principle::Shield | Principle::Decline => {
            t!(wrong_gives_up, hole, count)
        }
        Principle::FillTheFront => t!(wrong_few_filled, hole, count),
        Principle::BigHolesBehind => t!(wrong_piled_up, hole, count),
        Principle::MovesInHand => t!(wrong_few_playable, hole, count),
        Principle::TakeAim => t!(wrong_few_aimed, hole, count),
    };
    [has, t!(wrong_best_makes_it, count = wanted)].join(" ")
}
