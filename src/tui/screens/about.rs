//! The rules in brief, and the game's background.

use std::cell::Cell;

use ratatui::layout::Rect;

use super::{BACK, Effect, Screen, usual};
use crate::tui::{
    canvas::{Canvas, Tone, centre},
    context::Context,
    input::Input,
    keys::{Action, Offer, UP_DOWN},
};

const TEXT: &str = include_str!("../../../assets/about.md");

#[derive(Default)]
pub struct About {
    top: usize,
    /// How far the text can scroll, which depends on the size at which it was last drawn.
    last_top: Cell<usize>,
}

impl Screen for About {
    fn title(&self) -> String {
        concat!("Rules and about · hus ", env!("CARGO_PKG_VERSION")).into()
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        vec![
            Offer(UP_DOWN, "scroll"),
            Offer(&[Action::PageUp, Action::PageDown], "by the page"),
            BACK,
        ]
    }

    fn update(&mut self, input: Input, _: &mut Context) -> Option<Effect> {
        let step = match input {
            Input::Action(Action::Up) => -1,
            Input::Action(Action::Down) => 1,
            Input::Action(Action::PageUp) => -15,
            Input::Action(Action::PageDown | Action::Select) => 15,
            Input::Action(Action::First) => isize::MIN,
            Input::Action(Action::Last) => isize::MAX,
            Input::Scroll(step) => 3 * step,
            _ => return usual(&input),
        };
        self.top = self.top.saturating_add_signed(step).min(self.last_top.get());
        None
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let area = centre(area, 76.min(area.width - 2), area.height - 2);
        let paragraph = |line: &str| {
            line.strip_prefix("# ")
                .map_or(Tone::Plain.says(line), |heading| Tone::Accent.says(heading))
        };
        let lines: Vec<_> =
            TEXT.lines().flat_map(|line| paragraph(line).wrapped(area.width)).collect();
        self.last_top.set(lines.len().saturating_sub(area.height.into()));
        canvas.paragraphs(area, &lines[self.top.min(self.last_top.get())..]);
        if self.top < self.last_top.get() {
            canvas
                .centred(Rect { y: area.bottom(), height: 1, ..area }, &Tone::Faint.says("↓ more"));
        }
    }
}
