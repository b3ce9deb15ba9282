//! The screen of a game at this keyboard.

mod keys;
mod model;
mod update;
mod view;

use std::time::Duration;

pub use model::Play;
use ratatui::layout::Rect;

use super::screen::Screen;
use crate::{
    session::Command,
    store::SaveWorker,
    tui::{
        input::{Input, KeyHint},
        model::{Context, Effect},
        widgets::{canvas::Canvas, clock::ClockFace},
    },
    wording,
};

impl Screen for Play {
    fn title(&self) -> String {
        self.view.title(&self.session)
    }

    fn key_hints(&self, cx: &Context) -> Vec<KeyHint> {
        keys::hints(self, cx)
    }

    fn update(&mut self, input: Input, cx: &mut Context) -> Option<Effect> {
        let may_end_unasked = matches!(input, Input::Tick(_)) && !self.session.is_over();
        let effect = update::update(self, input, cx);
        // A fallen flag or a program's move leaves nothing to give up or to agree.
        let has_ended_unasked = may_end_unasked && self.session.is_over();
        effect.or(has_ended_unasked.then_some(Effect::WithdrawConfirmation))
    }

    fn view(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        view::draw(self, canvas, area, cx);
    }

    /// A program goes on thinking, and its move is played. A second waits until that has been seen.
    fn update_covered(&mut self, elapsed: Duration, cx: &mut Context) {
        self.take_notes();
        if self.pass_time(elapsed, cx)
            && let Some(outcome) = self.session.game().outcome()
        {
            cx.warn(wording::game::outcome(outcome, self.session.details()));
        }
        if !self.has_unseen_move {
            self.has_unseen_move = self.take_programs_move(cx);
        }
    }

    fn tick_interval(&self) -> Option<Duration> {
        self.view.board.tick_interval().or(self.thinking.as_ref().map(|_| view::THINKING_PULSE))
    }

    fn clock(&self) -> Option<ClockFace> {
        ClockFace::of(&self.session, self.session.running_clock())
            .filter(|_| self.session.is_timed())
    }

    fn pause_clock(&mut self, cx: &mut Context) {
        if self.session.running_clock().is_some() {
            self.send(Command::Pause, cx);
        }
    }

    fn reads_pastes(&self) -> bool {
        self.session.awaits_person()
    }

    fn close(mut self: Box<Self>) -> Vec<String> {
        self.take_notes();
        self.save_on_leaving();
        let unsaved = self.savers().filter_map(SaveWorker::finish);
        unsaved.map(|unsaved| wording::game::unsaved(&unsaved)).collect()
    }
}
