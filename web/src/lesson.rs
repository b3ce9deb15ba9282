//! A step of the rules course.

use hus_language::{InWords, t};
use hus_page::{Board, Icon, Layout};
use hus_rules::{Game, Side};
use hus_table::{
    coach::lessons::{Course, FrontEnd, StepId, Text},
    wording::lessons::wrong_answer,
};
use maud::{Markup, Render, html};

use crate::{
    chooser::{Aids, Chooser},
    context::Context,
    event::{Event, Route},
    new_game::Opponent,
    view::{Marks, back_button, button, main_button, own_seat},
};

pub struct Lesson {
    /// The step's index in [`steps`].
    index: usize,
    step_id: StepId,
    /// Starts at the step's position, and has one move once the learner has tried one.
    game: Game,
    chooser: Chooser,
    has_hint: bool,
}

fn steps() -> impl Iterator<Item = StepId> {
    StepId::all().filter(|it| it.lesson().course == Course::Rules)
}

/// Returns the first step that the learner has yet to take, or `None` once they have taken them all.
pub fn next_to_take(cx: &Context) -> Option<usize> {
    let done = cx.storage.lessons();
    steps().position(|it| !done.contains(&it.lesson().id))
}

impl Lesson {
    pub fn new(index: usize) -> Option<Lesson> {
        let step_id = steps().nth(index)?;
        let game = Game::from_position(step_id.step().rules(), step_id.step().position);
        Some(Lesson { index, step_id, game, chooser: Chooser::Idle, has_hint: false })
    }

    pub fn route(&self) -> Route {
        Route::Lesson(self.index)
    }

    pub fn handle(&mut self, event: Event, cx: &mut Context) {
        let is_open = self.game.moves().is_empty();
        match event {
            Event::Tap(_) | Event::Sown if self.chooser.is_sowing() => self.chooser.finish_sowing(),
            Event::Tap(_) | Event::Point(_) if !is_open && self.fault().is_none() => {}
            // After a wrong try, a tap on the board puts the stones back.
            Event::Tap(_) | Event::Point(_) | Event::Undo if !is_open => self.try_again(),
            Event::Point(hole) => {
                hole.parse().into_iter().for_each(|it| self.chooser.point(&self.game, it))
            }
            Event::Tap(hole) => {
                let Ok(hole) = hole.parse() else { return };
                if self.chooser.tap(&self.game, hole) && self.game.play(hole).is_ok() {
                    self.chooser = Chooser::Sowing;
                    if self.fault().is_none() && self.step_id.ends_lesson() {
                        cx.storage.finish_lesson(&self.step_id.lesson().id);
                    }
                }
            }
            Event::SowAgain if !is_open => self.chooser = Chooser::Sowing,
            Event::Hint => {
                self.try_again();
                self.has_hint = true;
            }
            _ => {}
        }
    }

    fn try_again(&mut self) {
        self.game.undo();
        self.chooser = Chooser::Idle;
    }

    /// Says what is wrong with the learner's try, if they have made one and it is wrong.
    fn fault(&self) -> Option<String> {
        let trace = self.game.last_trace()?;
        Some(wrong_answer(trace.hole, &self.step_id.step().wrong_answer(&trace)?))
    }

    fn aids(&self) -> Aids {
        let step = self.step_id.step();
        Aids { preview: step.preview, threats: step.threats }
    }

    pub fn marks(&self) -> Marks {
        let is_open = self.game.moves().is_empty();
        self.chooser
            .marks(&self.game, Aids { threats: self.aids().threats && is_open, ..self.aids() })
    }

    pub fn view(&self) -> Markup {
        let is_open = self.game.moves().is_empty();
        let board = Board {
            position: self.chooser.position(&self.game),
            seats: [own_seat(Side::South), Side::North.in_words()],
            near: Side::South,
            mover: (is_open || self.chooser.is_sowing()).then_some(Side::South),
            playable: Some(if is_open { self.game.legal_moves() } else { Vec::new() }),
        };
        Layout {
            back: Some(back_button()),
            title: self.step_id.lesson().title(),
            subtitle: &t!(
                page_lesson_step,
                rules = self.game.rules(),
                step = self.index + 1,
                steps = steps().count()
            ),
            board,
            caption: self.caption(),
            graph: None,
            buttons: self.buttons(),
        }
        .render()
    }

    fn is_judged(&self) -> bool {
        !self.game.moves().is_empty() && !self.chooser.is_sowing()
    }

    fn caption(&self) -> Markup {
        let text = |text| self.step_id.text(text, FrontEnd::Page);
        let (choice, task) = (self.chooser.words(self.aids()), html! { p { (text(Text::Task)) } });
        let hint = html! { @if self.has_hint { p { b { (t!(lesson_hint, hole = self.step_id.step().answer)) } } } };
        match (self.is_judged(), self.fault(), choice) {
            (true, Some(fault), _) => {
                html! { div #words { p.notice { (fault) } p { (text(Text::Nudge)) } } }
            }
            (true, None, _) => html! {
                div #words {
                    p { b.done { (t!(lesson_right)) } " " (text(Text::Praise)) }
                    @if self.step_id.next().is_none() { p { b { (t!(page_course_done)) } } }
                }
            },
            // The task is left out of `#words`, so that a screen reader does not repeat it for each hole.
            (false, _, Some(choice)) => html! { div #words { (choice) } (hint) (task) },
            (false, _, None) => html! { div #words { (hint) (task) } },
        }
    }

    fn buttons(&self) -> Markup {
        let go = |index| Event::Go(Route::Lesson(index));
        let (label, onwards) = match self.step_id.next() {
            Some(_) => (t!(page_next), go(self.index + 1)),
            None => (t!(page_play_bot), Event::Go(Route::NewGame(Opponent::Bot))),
        };
        let is_right = self.is_judged() && self.fault().is_none();
        // Skip has a place of its own, so that a double tap on Next never skips a step.
        html! {
            (button(Icon::Previous, t!(page_previous), self.index.checked_sub(1).map(go)))
            (button(Icon::Last, t!(page_skip), (!is_right).then(|| onwards.clone())))
            @if is_right {
                (button(Icon::Again, t!(page_sow_again), Some(Event::SowAgain)))
                (main_button(Icon::Next, label, onwards))
            } @else {
                (button(Icon::Bulb, t!(page_hint), Some(Event::Hint)))
                @if self.is_judged() {
                    (main_button(Icon::Undo, t!(page_try_again), Event::Undo))
                } @else {
                    (button(Icon::Next, t!(page_next), None))
                }
            }
        }
    }
}
