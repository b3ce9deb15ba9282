//! Making, accepting and declining offers. At most one offer is pending at a time.

use hus_rules::{Outcome, Side, Strength};

use super::{
    messages::{Offer, OfferKind, Presence, Refusal, Role},
    state::{FailedOffer, Table},
};
use crate::player::Player;

/// How many times a player in a hosted game can make the same kind of offer between two moves. An
/// offer that was declined cannot be repeated at all, unless it is for a rematch.
const MOST_TRIES: usize = 3;

impl Table {
    /// Returns the pending offer, if any.
    pub fn offer(&self) -> Option<Offer> {
        self.offers.pending
    }

    /// Returns the pending offer, if `role` is the one who must answer it.
    pub fn offer_to(&self, role: Role) -> Option<Offer> {
        self.offer().filter(|offer| self.is_seated(role, offer.by.opponent()))
    }

    /// Returns a pending draw offer that a bot must answer, with that bot's strength.
    pub fn offer_to_bot(&self) -> Option<(Offer, Strength)> {
        let offer = self.offer()?;
        match self.players[offer.by.opponent().index()] {
            Player::Bot(strength) => Some((offer, strength)),
            Player::Human | Player::Ugi(_) => None,
        }
    }

    /// Checks whether `from` may make an offer of this `kind` now.
    pub fn check_offer(&self, from: Side, kind: OfferKind) -> Result<(), Refusal> {
        use OfferKind::*;

        let can_reopen = self.game.is_declared();
        let can_pause = !self.is_paused && (self.is_timed() || !self.has_person());
        match kind {
            Resignation => Err(Refusal::NoOffer),
            Rematch if !self.is_over() => Err(Refusal::NotOver),
            Draw | Hints | Pause if self.is_over() => Err(Refusal::GAME_OVER),
            TakeBack if self.is_over() && self.is_hosted() => Err(Refusal::GAME_OVER),
            TakeBack if self.last_move_of(from).is_none() && !can_reopen => {
                Err(Refusal::NothingToUndo)
            }
            Pause if !can_pause => Err(Refusal::NoRunningClock),
            Hints if self.has_agreed_hints => Err(Refusal::HintsAreOn),
            _ if self.is_hosted() && self.same_offer_to(from, kind).is_none() => {
                self.check_may_ask(from, kind)
            }
            _ => Ok(()),
        }
    }

    /// Applies the extra limits of a hosted game, which stop a player from pestering the other with
    /// offers.
    fn check_may_ask(&self, from: Side, kind: OfferKind) -> Result<(), Refusal> {
        let own = || self.offers.failed.iter().filter(|failed| failed.by == from);
        let same = || own().filter(|failed| failed.kind == kind);
        let is_declined = same().any(|failed| !failed.is_withdrawn) && kind != OfferKind::Rematch;
        match self.offer() {
            _ if self.guest() != Some(Presence::Here) => Err(Refusal::GuestIsAway),
            Some(offer) if offer.by == from => Err(Refusal::AwaitingAnswer),
            Some(_) => Err(Refusal::AnswerFirst),
            None if is_declined || same().count() >= MOST_TRIES => Err(Refusal::AlreadyOffered),
            // After a withdrawal, a different offer is refused until the next move. Otherwise a key
            // press meant for the withdrawn offer could accept the new one.
            None if own().any(|failed| failed.is_withdrawn && failed.kind != kind) => {
                Err(Refusal::WithdrewAnother)
            }
            None => Ok(()),
        }
    }

    /// Returns the opponent's pending offer if it is of this `kind`, in which case both sides want
    /// the same thing. Take-backs never match, because each side would undo a different move.
    fn same_offer_to(&self, side: Side, kind: OfferKind) -> Option<Offer> {
        let is_same = |offer: &Offer| (offer.by, offer.kind) == (side.opponent(), kind);
        self.offer().filter(|offer| is_same(offer) && kind != OfferKind::TakeBack)
    }

    pub(super) fn make_offer(&mut self, from: Side, kind: OfferKind) -> Result<(), Refusal> {
        self.check_offer(from, kind)?;
        if let Some(same) = self.same_offer_to(from, kind) {
            return self.accept(from, same);
        }
        if !self.is_hosted() && kind != OfferKind::Draw {
            return self.grant(from, kind);
        }
        let offer = self.new_offer(from, kind);
        self.offers.pending = Some(offer);
        match self.players[from.opponent().index()] {
            // UGI has no way to offer a draw to an outside engine, so the offer is declined for it.
            Player::Ugi(_) => self.decline(from.opponent(), offer),
            Player::Human | Player::Bot(_) => Ok(()),
        }
    }

    fn new_offer(&mut self, by: Side, kind: OfferKind) -> Offer {
        self.offers.made += 1;
        Offer { number: self.offers.made, by, kind }
    }

    /// Makes a bot's offer to resign. If the bot also offered with its previous move, the offer
    /// keeps its number, so that it is announced only once.
    pub(super) fn offer_resignation(&mut self, bot: Side) {
        let length = self.game.moves().len();
        if !self.is_over() {
            let renewed = self.offers.resignation.filter(|&(_, at)| at + 2 == length);
            let offer = renewed
                .map_or_else(|| self.new_offer(bot, OfferKind::Resignation), |(offer, _)| offer);
            (self.offers.pending, self.offers.resignation) = (Some(offer), Some((offer, length)));
        }
    }

    /// Keeps a player's offer pending after their own move. A take-back is withdrawn instead,
    /// because it referred to their previous move.
    pub(super) fn keep_offer_past_own_move(&mut self, offer: Offer) {
        self.offers.pending = Some(offer);
        if offer.kind == OfferKind::TakeBack {
            self.drop_offer(true);
        }
    }

    pub(super) fn accept(&mut self, from: Side, offer: Offer) -> Result<(), Refusal> {
        if self.offer() != Some(offer) || offer.by == from {
            return Err(Refusal::NoOffer);
        }
        self.offers.pending = None;
        self.offers.failed.clear();
        self.grant(offer.by, offer.kind)
    }

    pub(super) fn decline(&mut self, from: Side, offer: Offer) -> Result<(), Refusal> {
        if self.offer() != Some(offer) {
            return Err(Refusal::NoOffer);
        }
        self.drop_offer(from == offer.by);
        Ok(())
    }

    pub(super) fn drop_offer(&mut self, is_withdrawn: bool) {
        if let Some(Offer { by, kind, .. }) = self.offers.pending.take() {
            self.offers.failed.push(FailedOffer { by, kind, is_withdrawn });
        }
    }

    fn grant(&mut self, offerer: Side, kind: OfferKind) -> Result<(), Refusal> {
        match kind {
            OfferKind::TakeBack => self.take_back(offerer),
            OfferKind::Draw => self.end(Outcome::Agreement)?,
            OfferKind::Hints => self.has_agreed_hints = true,
            OfferKind::Pause => self.set_paused(true),
            OfferKind::Rematch => self.agree_to_rematch(),
            OfferKind::Resignation => self.end(Outcome::Resignation(offerer.opponent()))?,
        }
        Ok(())
    }
}
