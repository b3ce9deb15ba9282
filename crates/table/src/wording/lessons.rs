//! The labels of the courses and lessons, and the feedback on a learner's move.

use hus_rules::Hole;

use super::{coach::allows, moves::columns, numbers::counted};
use crate::coach::{
    lessons::{Course, LESSONS, StepId, WrongAnswer},
    principles::Principle,
};

pub const TITLE: &str = "Learn";
pub const STORY: &str = "The story";
pub const ABOUT_STORY: &str = "The cows, the click and the myth.";
pub const RULES: &str = "The rules on a page";
pub const ABOUT_RULES: &str = "With the variants, and where the game comes from.";
pub const DONE: &str = "✓ done";
pub const RIGHT: &str = "✓ Yes.";

pub fn course(course: Course) -> &'static str {
    match course {
        Course::Rules => "The rules, in ten minutes",
        Course::Strategy => "Playing well, in twenty",
    }
}

/// "3. Laps", for the lesson at `index`.
pub fn numbered(index: usize) -> String {
    format!("{}. {}", index + 1, LESSONS[index].title)
}

pub fn step_title(step_id: StepId) -> String {
    let (title, steps) = (&step_id.lesson().title, step_id.lesson().steps.len());
    let (lesson, step) = (step_id.lesson + 1, step_id.step + 1);
    format!("Lesson {lesson} of {} · {title} · step {step} of {steps}", LESSONS.len())
}

/// The message after a course's last step. It is shown on the practice screen, which opens next.
pub fn after_course(course: Course) -> &'static str {
    match course {
        Course::Rules => {
            "You know the rules. Play a game or two, then go back to Learn to play well."
        }
        Course::Strategy => "That was the last lesson. In a game, press t to see the threats.",
    }
}

pub fn hint(answer: Hole) -> String {
    format!("Play {answer}.")
}

/// What was wrong with trying `hole` in a lesson.
pub fn wrong_answer(hole: Hole, wrong_answer: &WrongAnswer) -> String {
    let reason = match wrong_answer {
        WrongAnswer::WrongHole => format!("That was {hole}."),
        WrongAnswer::EndsElsewhere { last, wanted } => {
            format!("{hole} ends in {last}, not {wanted}.")
        }
        WrongAnswer::TooFewLaps { laps, last } => {
            format!("{hole} ends after {}, because {last} was empty.", counted(*laps, "lap"))
        }
        WrongAnswer::CapturesTooFew { capture, wanted } => {
            let (stones, columns) = (capture.stones, columns(capture));
            format!("{hole} captures {stones} from {columns}, but you can take {wanted}.")
        }
        WrongAnswer::EndsInEmptyHole { last } => {
            format!("{hole} captures nothing: it ends in {last}, which was empty.")
        }
        WrongAnswer::NothingOpposite { landing, inner } => {
            format!(
                "{hole} captures nothing: it lands in {landing}, but {inner} opposite is empty."
            )
        }
        WrongAnswer::OuterHoleEmpty { landing, outer } => format!(
            "{hole} captures nothing: it lands in {landing}, but {outer} is empty, and Owela needs both holes."
        ),
        WrongAnswer::Allows(reply) => allows(hole, reply),
        WrongAnswer::FallsShort { principle, count, wanted } => {
            falls_short(hole, *principle, *count, *wanted)
        }
        WrongAnswer::OpponentCanMove(reply) => {
            format!("After {hole}, North can still play {reply}.")
        }
    };
    format!("Not yet. {reason}")
}

fn falls_short(hole: Hole, principle: Principle, count: u32, wanted: u32) -> String {
    let has = match principle {
        Principle::Capture if count == 0 => "captures nothing".into(),
        Principle::Capture => format!("captures {count}"),
        Principle::Guard | Principle::Shield | Principle::Decline => format!("gives up {count}"),
        Principle::FillTheFront => {
            format!("leaves {} filled and safe", counted(count, "inner hole"))
        }
        Principle::BigHolesBehind => {
            format!("leaves {} in row B beyond two to a hole", counted(count, "stone"))
        }
        Principle::MovesInHand => format!("leaves {} in row A", counted(count, "playable hole")),
        Principle::TakeAim => format!("leaves {} aimed", counted(count, "hole")),
    };
    format!("{hole} {has}. The best move makes that {wanted}.")
}
