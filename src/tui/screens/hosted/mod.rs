//! The screen of a hosted game, for the host, the guest and the watchers.

mod invitation;
mod keys;
mod model;
mod update;
mod view;
mod welcome;

use std::time::Duration;

pub use model::Hosted;
use model::Page;
use ratatui::layout::Rect;

use super::screen::Screen;
use crate::{
    session::hosted::Request,
    tui::{
        input::{Input, KeyHint, Letters},
        model::{Context, Effect},
        widgets::{canvas::Canvas, clock::ClockFace},
    },
    wording::{self, confirm::Confirmation, hosting as words},
};

impl Screen for Hosted {
    fn title(&self) -> String {
        let title = match self.page {
            Page::Invitation { .. } => words::INVITE_A_FRIEND.into(),
            Page::Welcome(_) => wording::screens::menu::TITLE.into(),
            Page::Game => self.view.title(self.game.session()),
        };
        words::with_watchers(title, self.watchers)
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
        match (&self.page, &self.hosting) {
            (Page::Invitation { .. }, Some(hosting)) => {
                invitation::draw(self, hosting, canvas, area)
            }
            (Page::Welcome(name), _) => welcome::draw(self, name, canvas, area),
            _ => view::draw(self, canvas, area, cx),
        }
    }

    fn update_covered(&mut self, _: Duration, cx: &mut Context) {
        let news = self.catch_up(cx);
        self.tell_from_behind(&news, cx);
        self.hold_the_clock(false, cx);
    }

    fn tick_interval(&self) -> Option<Duration> {
        self.view.board.tick_interval()
    }

    fn clock(&self) -> Option<ClockFace> {
        let session = self.game.session();
        ClockFace::of(session, self.game.running_clock()).filter(|_| session.is_timed())
    }

    fn hides_clock(&self) -> bool {
        !matches!(self.page, Page::Game)
    }

    /// It has no effect on the other player's time.
    fn pause_clock(&mut self, cx: &mut Context) {
        if self.is_my_turn() && self.game.session().running_clock().is_some() {
            self.send(Request::Pause, cx);
        }
    }

    fn letters(&self) -> Letters {
        if let Page::Welcome(_) = self.page { Letters::Text } else { Letters::Keys }
    }

    fn reads_pastes(&self) -> bool {
        matches!(self.page, Page::Game) && self.is_my_turn()
    }

    fn wants_mouse(&self) -> bool {
        !matches!(self.page, Page::Invitation { .. })
    }

    fn question_before_quitting(&self) -> Option<Confirmation> {
        self.question_before_leaving()
    }

    fn close(self: Box<Self>) -> Vec<String> {
        let unsaved = self.hosting.iter().flat_map(|hosting| hosting.room.finish());
        unsaved.map(|unsaved| wording::game::unsaved(&unsaved)).collect()
    }
}
