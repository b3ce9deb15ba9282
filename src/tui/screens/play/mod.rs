//! The screen of a game in progress. Local players, the host, the guest and watchers all use it.

mod board;
mod invitation;
mod keys;
mod model;
mod update;
mod view;
mod welcome;

use std::time::Duration;

use hus_language::t;
use hus_table::Command;
use model::Page;
pub use model::Play;
use ratatui::layout::Rect;

use super::screen::Screen;
use crate::{
    tui::{
        input::{Input, KeyHint, Letters},
        model::{Context, Effect},
        widgets::{canvas::Canvas, clock::ClockFace},
    },
    wording::{self, confirm::Confirmation, table as words},
};

impl Screen for Play {
    fn title(&self) -> String {
        let title = match self.page {
            Page::Invitation { .. } => t!(invite_title).into(),
            Page::Welcome(_) => t!(menu_title).into(),
            Page::Game => view::title(self),
        };
        words::with_watchers(title, self.watchers)
    }

    fn window_title(&self) -> Option<String> {
        words::window_title(&self.table, self.role())
    }

    fn key_hints(&self, cx: &Context) -> Vec<KeyHint> {
        match self.page {
            Page::Invitation { .. } => invitation::key_hints(self),
            Page::Welcome(_) => welcome::key_hints(),
            Page::Game => keys::hints(self, cx),
        }
    }

    fn update(&mut self, input: Input, cx: &mut Context) -> Option<Effect> {
        update::update(self, input, cx)
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        match &self.page {
            Page::Invitation { .. } => invitation::draw(self, canvas, area),
            Page::Welcome(name) => welcome::draw(self, name, canvas, area),
            Page::Game => view::draw(self, canvas, area, cx),
        }
    }

    /// While another screen is on top, a program keeps thinking and may play one move. Its next
    /// move waits until the player has come back to this screen.
    fn update_covered(&mut self, cx: &mut Context) {
        let events = self.catch_up(cx);
        self.notify_while_covered(&events, cx);
        self.hold_the_clock(false, cx);
        if !self.has_unseen_move {
            self.has_unseen_move = self.play_programs_move(cx);
        }
    }

    fn tick_interval(&self) -> Option<Duration> {
        let pulse = self.table.awaits_program().then_some(view::THINKING_PULSE);
        self.board.input.tick_interval().or(pulse)
    }

    fn clock(&self) -> Option<ClockFace> {
        ClockFace::of(&self.table).filter(|_| self.table.is_timed())
    }

    fn hides_clock(&self) -> bool {
        !matches!(self.page, Page::Game)
    }

    /// Pauses a running clock, unless it is the turn of a player at another machine.
    fn pause_clock(&mut self, cx: &mut Context) {
        if self.table.is_timed() && !self.table.is_paused() && self.controls_clock() {
            self.send(Command::Pause, cx);
        }
    }

    fn letters(&self) -> Letters {
        if let Page::Welcome(_) = self.page { Letters::Text } else { Letters::Keys }
    }

    fn reads_pastes(&self) -> bool {
        let awaits_next_game = self.table.is_over() && self.table.plays_both_sides_here();
        matches!(self.page, Page::Game) && (self.is_my_turn() || awaits_next_game)
    }

    fn is_hosted(&self) -> bool {
        self.table.is_hosted()
    }

    fn expects_typed_words(&self) -> bool {
        matches!(self.page, Page::Game) && self.table.is_hosted() && self.is_choosing()
    }

    fn wants_mouse(&self) -> bool {
        !matches!(self.page, Page::Invitation { .. })
    }

    fn question_before_quitting(&self) -> Option<Confirmation> {
        self.question_before_leaving()
    }

    fn close(self: Box<Self>) -> Vec<String> {
        let Some(runner) = &self.runner else { return Vec::new() };
        wording::saving::troubles(&runner.finish(), &runner.saver().take_notices())
    }
}
