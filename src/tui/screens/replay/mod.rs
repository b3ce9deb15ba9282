//! The viewer: stepping through a game, with or without its review, and studying it.

mod editing;
mod keys;
mod model;
mod summary;
mod trying;
mod update;
mod view;

use std::time::Duration;

pub use model::Replay;
use ratatui::layout::Rect;

use super::screen::Screen;
use crate::{
    tui::{
        input::{Action, Input, KeyHint},
        model::{Context, Effect},
        widgets::canvas::Canvas,
    },
    wording::{
        self,
        confirm::{self, Confirmation},
        screens::replay as words,
    },
};

impl Screen for Replay {
    fn title(&self) -> String {
        if self.summarised().is_some() {
            return words::summary_title(self.game().rules(), self.length());
        }
        if self.study.is_in_side_line() || self.length() == 0 {
            return wording::study::title_in_side_line(
                self.length() > 0,
                self.game().rules(),
                self.at(),
            );
        }
        let title = words::title(self.wants_review, self.game().rules(), self.at(), self.length());
        if self.fault.is_some() { words::cut_short(&title) } else { title }
    }

    fn key_hints(&self, cx: &Context) -> Vec<KeyHint> {
        if self.summarised().is_some() {
            summary::key_hints(self, cx)
        } else {
            keys::hints(self, cx)
        }
    }

    fn update(&mut self, input: Input, cx: &mut Context) -> Option<Effect> {
        editing::report_save(self, cx);
        if input.is_press() && input != Input::Action(Action::Back) {
            self.is_warned = false;
        }
        match self.summarised().cloned() {
            _ if input == Input::Confirmed(Action::Back) => Some(Effect::Close(None)),
            Some(review) => summary::update(self, review, input, cx),
            None => update::update(self, input, cx),
        }
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        match self.summarised() {
            Some(review) => summary::draw(self, review, canvas, area),
            None => view::draw(self, canvas, area, cx),
        }
    }

    fn tick_interval(&self) -> Option<Duration> {
        let until_next_move = self.autoplay.map(|rested| update::REST.saturating_sub(rested));
        self.board.tick_interval().or(until_next_move).filter(|_| self.summarised().is_none())
    }

    fn reads_pastes(&self) -> bool {
        self.summarised().is_none()
    }

    fn question_before_quitting(&self) -> Option<Confirmation> {
        self.has_unkept_lines().then(confirm::quit_with_tried_moves)
    }

    fn quit_agreed(&mut self, cx: &mut Context) {
        editing::keep(self, cx);
    }

    fn close(self: Box<Self>) -> Vec<String> {
        // If the game is at a table, the game screen under this one reports any failure to save.
        let Some(saver) = self.table.is_none().then_some(&self.saver) else { return Vec::new() };
        wording::saving::troubles(&saver.finish(), &saver.take_notices())
    }
}
