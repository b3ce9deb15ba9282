//! The viewer: stepping through a game, with or without its review.

mod keys;
mod model;
mod update;
mod view;

use std::time::Duration;

pub use model::Replay;
use ratatui::layout::Rect;

use super::screen::Screen;
use crate::{
    tui::{
        input::{Input, KeyHint},
        model::{Context, Effect},
        widgets::canvas::Canvas,
    },
    wording::screens::replay as words,
};

impl Screen for Replay {
    fn title(&self) -> String {
        words::title(self.wants_review, self.game.rules(), self.at, self.length())
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        keys::hints(self)
    }

    fn update(&mut self, input: Input, cx: &mut Context) -> Option<Effect> {
        update::update(self, input, cx)
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, _: &Context) {
        view::draw(self, canvas, area);
    }

    fn tick_interval(&self) -> Option<Duration> {
        self.board
            .tick_interval()
            .or(self.autoplay.map(|rested| update::REST.saturating_sub(rested)))
    }
}
