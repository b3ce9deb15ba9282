use hus_engine::{SearchRoot, Stop};
use hus_rules::MoveTrace;
use itertools::{Itertools, iproduct};
use rayon::prelude::*;
use strum::VariantArray;

use super::*;
use crate::coach::{
    hint::Hint,
    principles::{Preview, Principle},
};

fn steps() -> impl Iterator<Item = &'static Step> {
    LESSONS.iter().flat_map(|lesson| &lesson.steps)
}

#[test]
fn every_step_is_met_by_its_answer_alone_and_can_be_got_wrong() {
    for step in steps() {
        let rules = step.rules();
        let (right, wrong): (Vec<_>, Vec<_>) = MoveTrace::of_every_move(&rules, &step.position)
            .partition(|trace| step.wrong_answer(trace).is_none());
        assert_eq!(Vec::from_iter(right.iter().map(|trace| trace.hole)), [step.answer], "{step:?}");
        assert!(!wrong.is_empty(), "{step:?}");
    }
}

#[test]
fn the_second_course_teaches_every_principle() {
    let lessons = Vec::from_iter(Course::Strategy.lessons());
    let taught = Vec::from_iter(lessons.iter().filter_map(|lesson| lesson.steps[0].principle()));
    assert!(lessons.len() >= 6 && Principle::VARIANTS.iter().all(|one| taught.contains(one)));
    assert!(LESSONS.iter().map(|lesson| &lesson.id).all_unique());
}

#[test]
fn a_wrong_try_is_never_judged_by_a_principle_that_is_still_to_be_taught() {
    let mut taught = Vec::new();
    for step in steps() {
        taught.extend(step.principle());
        for trace in MoveTrace::of_every_move(&step.rules(), &step.position) {
            if let Some(WrongAnswer::FallsShort { principle, count, wanted }) =
                step.wrong_answer(&trace)
            {
                assert!(
                    taught.contains(&principle) && count != wanted,
                    "{} in {step:?}",
                    trace.hole
                );
            }
        }
    }
}

#[test]
fn the_principles_and_the_engine_both_choose_each_answer_of_the_second_course() {
    let taught = Vec::from_iter(steps().filter(|step| step.principle().is_some()));
    taught.par_iter().for_each(|&step| {
        let previews = Preview::of_every_move(&step.rules(), &step.position);
        let best = previews.iter().max_set_by_key(|preview| preview.total());
        assert_eq!(
            Vec::from_iter(best.iter().map(|one| one.trace.hole)),
            [step.answer],
            "{step:?}"
        );

        let hint = Hint::find(&SearchRoot::new(step.rules(), step.position), &Stop::default());
        assert_eq!(hint.unwrap().hole, step.answer, "{step:?}");
    });
}

#[test]
fn a_listener_is_never_told_of_keys_or_marks() {
    for step in StepId::all() {
        for text in Text::VARIANTS.iter().map(|&text| step.text(text, FrontEnd::Plain)) {
            let for_the_eye = ["arrow", "cursor", "click it", "ress ", "drawn", "dotted", "×", "!"];
            assert!(
                !text.is_empty() && !for_the_eye.iter().any(|word| text.contains(word)),
                "{text}"
            );
        }
    }
}

#[test]
fn the_learner_goes_on_after_the_latest_finished_lesson_and_stops_at_a_courses_end() {
    let resumed = |ids: &[&str]| StepId::to_resume(&ids.iter().map(|&id| id.into()).collect());
    assert_eq!(resumed(&[]), Some(StepId::start_of(0)));
    assert_eq!(resumed(&["sowing", "winning"]), Some(StepId::start_of(8)));
    assert_eq!(resumed(&[&LESSONS.last().unwrap().id]), Some(StepId::start_of(0)));
    assert_eq!(resumed(&Vec::from_iter(LESSONS.iter().map(|lesson| lesson.id.as_str()))), None);
    let places = std::iter::successors(Some(StepId::default()), |step_id| step_id.next());
    assert_eq!(places.last().unwrap().lesson().id, "winning");
}

#[test]
fn the_quick_count_agrees_with_the_parsed_lessons() {
    assert_eq!(super::lesson_count(), LESSONS.len());
}

#[test]
fn every_message_of_a_step_belongs_to_a_step() {
    let ways = iproduct!(
        StepId::all(),
        Text::VARIANTS,
        [FrontEnd::Screen, FrontEnd::Plain, FrontEnd::Page]
    );
    let used = ways.map(|(step, &text, front_end)| step.text(text, front_end)).collect_vec();
    let template = hus_language::template("xx");
    let messages =
        template.lines().filter_map(|line| line.strip_prefix("lesson_")?.split_once(" = "));
    for (id, text) in messages.filter(|(id, _)| id.contains(|it: char| it.is_ascii_digit())) {
        assert!(used.contains(&text), "{id}");
    }
}
