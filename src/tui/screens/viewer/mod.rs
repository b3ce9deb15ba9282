//! The viewer: one screen for stepping through a game, trying other moves and writing notes. The
//! review and the analysis are layers on it.

mod editing;
mod keys;
mod model;
mod review;
mod trying;
mod update;
mod view;

use std::time::Duration;

pub use model::Viewer;
use ratatui::layout::Rect;

use super::screen::Screen;
use crate::{
    tui::{
        input::{Input, KeyHint},
        model::{Context, Effect},
        widgets::canvas::Canvas,
    },
    wording,
};

impl Screen for Viewer {
    fn title(&self) -> String {
        view::title(self)
    }

    fn key_hints(&self, cx: &Context) -> Vec<KeyHint> {
        keys::hints(self, cx)
    }

    fn update(&mut self, input: Input, cx: &mut Context) -> Option<Effect> {
        update::update(self, input, cx)
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        view::draw(self, canvas, area, cx);
    }

    fn tick_interval(&self) -> Option<Duration> {
        let until_next_move = self.autoplay.map(|rested| update::REST.saturating_sub(rested));
        self.board.tick_interval().or(until_next_move)
    }

    fn reads_pastes(&self) -> bool {
        true
    }

    fn close(self: Box<Self>) -> Vec<String> {
        // If the game is at a table, the game screen under this one reports any failure to save.
        let Some(saver) = self.table.is_none().then_some(&self.saver) else { return Vec::new() };
        wording::saving::troubles(&saver.finish(), &saver.take_notices())
    }
}
