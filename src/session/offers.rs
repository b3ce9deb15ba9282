//! Offers to resign, and of a draw.

use super::{
    messages::{Event, Refusal},
    state::Session,
};
use crate::{
    bot::accepts_draw,
    game::Outcome,
    player::Player,
    rules::{IllegalMove, Side},
};

impl Session {
    /// The side of a bot whose offer to resign stands.
    pub fn resignation_offered(&self) -> Option<Side> {
        let stands = self.offered_at == Some(self.game.moves().len()) && self.awaits_person();
        stands.then(|| self.turn().opponent())
    }

    pub(super) fn offer_resignation(&mut self, from: Side) -> Option<Event> {
        let length = self.game.moves().len();
        let is_renewed = self.offered_at.replace(length).is_some_and(|at| at + 2 == length);
        (!is_renewed && self.awaits_person()).then_some(Event::ResignationOffered(from))
    }

    pub(super) fn accept_resignation(&mut self, from: Side) -> Result<Vec<Event>, Refusal> {
        if self.resignation_offered() != Some(from.opponent()) {
            return Err(Refusal::NoOffer);
        }
        self.end(Outcome::Resignation(from))
    }

    /// The side whose offer of a draw stands.
    pub fn draw_offered(&self) -> Option<Side> {
        self.draw_offer.filter(|_| !self.is_over())
    }

    /// UGI has no way to ask an outside engine, so it never does.
    pub(super) fn program_accepts_draw(&self, side: Side) -> bool {
        let Player::Bot(strength) = self.players[side.index()] else { return false };
        !self.is_over() && accepts_draw(strength, &self.game, side)
    }

    /// For an offer that a program has not accepted.
    pub(super) fn offer_draw(&mut self, from: Side) -> Result<Event, Refusal> {
        if self.is_over() {
            return Err(Refusal::Illegal(IllegalMove::GameOver));
        }
        if self.is_program(from.opponent()) {
            return Ok(Event::DrawDeclined(from.opponent()));
        }
        self.draw_offer = Some(from);
        Ok(Event::DrawOffered(from))
    }

    pub(super) fn accept_draw(&mut self, from: Side) -> Result<Vec<Event>, Refusal> {
        self.take_draw_offered_to(from)?;
        self.end(Outcome::Agreement)
    }

    pub(super) fn decline_draw(&mut self, from: Side) -> Result<Event, Refusal> {
        self.take_draw_offered_to(from)?;
        Ok(Event::DrawDeclined(from))
    }

    fn take_draw_offered_to(&mut self, side: Side) -> Result<(), Refusal> {
        if self.draw_offered() != Some(side.opponent()) {
            return Err(Refusal::NoOffer);
        }
        self.draw_offer = None;
        Ok(())
    }
}
