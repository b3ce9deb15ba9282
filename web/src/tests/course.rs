use hus_language::Language;
use hus_table::coach::lessons::{Course, FrontEnd, StepId, Text};

use super::*;

fn steps() -> impl Iterator<Item = StepId> {
    StepId::all().filter(|it| it.lesson().course == Course::Rules)
}

#[test]
fn the_course_is_resumed_where_it_was_left_and_ends_at_the_first_bot() {
    let mut browser = Browser::new();
    browser.press("Learn the rules");
    for (index, step) in steps().enumerate() {
        browser.play(&step.step().answer.to_string()).sees("✓ Yes.");
        if step.next().is_some() && step.ends_lesson() {
            browser = browser.reopened();
            assert_eq!(browser.press("Go on learning").view.route, Route::Lesson(index + 1));
        } else if step.next().is_some() {
            browser.press("Next");
        }
    }
    browser.press("Play a bot").sees("Guineafowl runs").reopened().sees("Learn the rules again");
}

#[test]
fn a_wrong_try_is_sown_and_explained_and_finishes_nothing() {
    let mut browser = Browser::new();
    browser.send(Event::Go(Route::Lesson(2))).send(Event::Tap("B4".into())).sees("B4: 2 stones.");
    assert!(browser.view.marks.laps.is_empty(), "the preview would give the answer away");
    browser.send(Event::Tap("B4".into())).send(Event::Sown).sees("Not yet").sees("B4: 0");
    assert!(browser.stored.is_empty());
    browser.press("Try again").sees("B4: 2").press("Hint").sees("Play B2.");
}

#[test]
fn no_lesson_speaks_of_the_terminals_keys() {
    for code in Language::shipped_codes() {
        for (step, text) in itertools::iproduct!(steps(), [Text::Task, Text::Praise, Text::Nudge]) {
            let text =
                Language::shipped_or_english(code).during(|| step.text(text, FrontEnd::Page));
            for word in
                ["Enter", "arrow keys", "cursor", "press ", "Cursor", "Taste", "wyser", "druk "]
            {
                assert!(!text.contains(word), "{text}");
            }
        }
    }
}
