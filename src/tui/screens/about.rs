//! A screen of scrolling text: either a summary of the rules with the game's background, or only
//! the introductory story.

use std::cell::Cell;

use hus_language::{messages, t};
use hus_table::coach::lessons::StepId;
use ratatui::layout::{Margin, Rect};

use super::{
    form::{beside_board, sample_move},
    screen::{Screen, close_on_back},
};
use crate::{
    tui::{
        input::{Action, BACK, Input, KeyHint, RULES, UP_DOWN},
        model::{Context, Effect, Route},
        style::Tone,
        widgets::{board::Scene, canvas::Canvas},
    },
    wording::{
        moves,
        pages::{self, Block},
    },
};

const TEXT_WIDTH: u16 = 76;
const PAGE_LINES: isize = 15;
const WHEEL_LINES: isize = 3;

#[derive(Default)]
pub struct About {
    /// Whether only the story is shown. At its end, Enter opens the first lesson.
    is_story: bool,
    /// The index of the first visible line.
    top: usize,
    /// The largest value of `top`. `view` sets it, because it depends on the size of the window.
    last_top: Cell<usize>,
}

impl About {
    pub fn story() -> About {
        About { is_story: true, ..About::default() }
    }

    fn leads_on(&self) -> bool {
        self.is_story && self.top >= self.last_top.get()
    }

    fn blocks(&self) -> Vec<Block> {
        if self.is_story {
            pages::story().into()
        } else {
            [&pages::rules(None)[..], &pages::variants(), &pages::story(), &pages::history()]
                .concat()
        }
    }
}

impl Screen for About {
    fn title(&self) -> String {
        if self.is_story {
            t!(about_story_title).into()
        } else {
            t!(about_title, version = env!("CARGO_PKG_VERSION"))
        }
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        vec![
            KeyHint::new(&[Action::Select], messages::key_first_lesson).when(self.leads_on()),
            KeyHint::new(UP_DOWN, messages::key_scroll).when(!self.leads_on()),
            BACK,
            RULES.when(self.is_story),
        ]
    }

    fn update(&mut self, input: Input, _: &mut Context) -> Option<Effect> {
        let step = match input {
            Input::Action(Action::Select) if self.leads_on() => {
                return Some(Effect::Replace(Route::Lesson(StepId::default())));
            }
            Input::Action(Action::Up) => -1,
            Input::Action(Action::Down) => 1,
            Input::Action(Action::PageUp) => -PAGE_LINES,
            Input::Action(Action::PageDown | Action::Select) => PAGE_LINES,
            Input::Action(Action::First) => isize::MIN,
            Input::Action(Action::Last) => isize::MAX,
            Input::Scroll(step) => WHEEL_LINES * step,
            _ => return close_on_back(&input),
        };
        self.top = self.top.saturating_add_signed(step).min(self.last_top.get());
        None
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let (area, sample) = (area.inner(Margin::new(1, 1)), sample_move());
        let caption = [Tone::Accent.says(moves::preview(&sample))];
        let area = beside_board(
            canvas,
            area,
            (TEXT_WIDTH, area.height),
            &Scene::of_move(sample),
            &caption,
        );
        let paragraph = |block| match block {
            Block::Heading(text) => vec![Tone::Plain.says(""), Tone::Accent.says(text)],
            Block::Paragraph(text) => vec![Tone::Plain.says(text)],
        };
        // The first heading needs no blank line above it.
        let paragraphs = self.blocks().into_iter().flat_map(paragraph).skip(1);
        let lines = Vec::from_iter(paragraphs.flat_map(|paragraph| paragraph.wrapped(area.width)));
        self.last_top.set(lines.len().saturating_sub(area.height.into()));
        canvas.paragraphs(area, &lines[self.top.min(self.last_top.get())..]);
        if self.top < self.last_top.get() {
            canvas.centred(
                Rect { y: area.bottom(), height: 1, ..area },
                &Tone::Faint.says(t!(about_more)),
            );
        }
    }
}
