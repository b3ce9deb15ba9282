//! The hosted game itself.

use std::{sync::Arc, time::Duration};

use jiff::civil::Date;

use super::messages::{Denial, Offer, Person, Presence, Request};
use crate::{
    player::Player,
    record::{MoveTree, Record, Team},
    rules::{Hole, IllegalMove, Side},
    session::{Command, Refusal, Session},
    text::clipped,
};

/// In characters, and again in columns.
pub const LONGEST_NAME: usize = 24;
/// How often the same offer can be made between two moves. Once, if it is declined during a game.
const MOST_TRIES: usize = 3;

#[derive(Clone)]
pub struct HostedGame {
    session: Session,
    /// How many games this invitation has had before this one.
    pub(super) games_before: usize,
    guest: Presence,
    /// How often the guest has sat down.
    pub(super) arrivals: u32,
    /// Whether their last connection took the seat from one that was still answering.
    has_displaced_guest: bool,
    offer: Option<(Person, Offer)>,
    /// Since the last move. They limit how often the other player can be asked.
    pub(super) failed_offers: Vec<FailedOffer>,
    has_hints: bool,
    /// Whether the mover's screen is still sowing the move before.
    is_sowing: bool,
}

/// An offer that came to nothing.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct FailedOffer {
    pub offerer: Person,
    pub offer: Offer,
    /// The offerer themself, if they withdrew it.
    pub ended_by: Person,
}

impl FailedOffer {
    fn withdrawn((offerer, offer): (Person, Offer)) -> FailedOffer {
        FailedOffer { offerer, offer, ended_by: offerer }
    }
}

impl HostedGame {
    /// People take both seats, so that no guest's move can start a program.
    pub fn new(mut session: Session, host_side: Side) -> HostedGame {
        session.seat([Some(Player::Human), Some(Player::Human)]);
        session.details.host_side = Some(host_side);
        // The mover may not be at the board yet.
        session.is_paused = session.is_timed();
        HostedGame {
            session,
            games_before: 0,
            guest: Presence::Invited,
            arrivals: 0,
            has_displaced_guest: false,
            offer: None,
            failed_offers: Vec::new(),
            has_hints: false,
            is_sowing: false,
        }
    }

    /// Goes on with a record. The host has `side`, or else the side that they had, or else South.
    pub fn resume(record: &Record, side: Option<Side>, seed: u64) -> HostedGame {
        let side = side.or(record.details.host_side).unwrap_or(Side::South);
        HostedGame::new(Session::resume(record, seed), side)
    }

    /// Before play starts. A name that the side has already stays.
    pub fn name_host(&mut self, name: Option<Team>) {
        let side = self.side_of(Person::Host);
        let own = &mut self.session.details.names[side.index()];
        *own = own.take().or(name);
    }

    /// The notes and side lines of a saved game are the host's own.
    pub fn without_notes(mut self) -> HostedGame {
        if self.session.tree.is_annotated() {
            self.session.tree = Arc::new(MoveTree::of_game(self.session.game().moves()));
        }
        self
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn side_of(&self, person: Person) -> Side {
        let host = self.session.details.host_side.expect("it is set, and a rematch keeps it");
        if person == Person::Host { host } else { host.opponent() }
    }

    pub fn name_of(&self, person: Person) -> Option<&Team> {
        self.session.details.names[self.side_of(person).index()].as_ref()
    }

    pub fn is_turn_of(&self, person: Person) -> bool {
        !self.session.is_over() && self.session.turn() == self.side_of(person)
    }

    pub fn guest(&self) -> Presence {
        self.guest
    }

    /// The offer that stands, and who made it.
    pub fn offer(&self) -> Option<(Person, Offer)> {
        self.offer
    }

    pub fn offer_to(&self, person: Person) -> Option<Offer> {
        self.offer.filter(|&(offerer, _)| offerer != person).map(|(_, offer)| offer)
    }

    pub fn has_hints(&self) -> bool {
        self.has_hints
    }

    pub fn is_sowing(&self) -> bool {
        self.is_sowing
    }

    pub fn running_clock(&self) -> Option<Side> {
        self.session.running_clock().filter(|_| !self.is_sowing)
    }

    /// Returns whether a flag has fallen.
    pub fn pass_time(&mut self, elapsed: Duration) -> bool {
        let has_fallen = !self.is_sowing && !self.session.pass_time(elapsed).is_empty();
        if has_fallen {
            self.clear_offers();
        }
        has_fallen
    }

    pub fn has_displaced_guest(&self) -> bool {
        self.has_displaced_guest
    }

    /// Another connection is about to take the guest's seat.
    pub fn expect_guest(&mut self) {
        self.has_displaced_guest = self.guest == Presence::Here;
        self.set_guest(Presence::Gone);
    }

    /// Says how the guest's connection is. Only [`Request::SitDown`] gives them their seat.
    pub fn set_guest(&mut self, presence: Presence) {
        if matches!(self.guest, Presence::Here | Presence::Silent) {
            self.guest = presence;
        }
        // Nobody agrees to anything with an empty seat.
        if self.guest == Presence::Gone {
            let offer = self.offer.take().filter(|&(offerer, _)| offerer == Person::Guest);
            self.failed_offers.extend(offer.map(FailedOffer::withdrawn));
            self.is_sowing &= self.is_turn_of(Person::Host);
        }
        self.pause_for_absent_guest();
    }

    /// Does what `from` asks. A denial changes nothing.
    pub fn apply(&mut self, from: Person, request: Request, today: Date) -> Result<(), Denial> {
        let side = self.side_of(from);
        match request {
            Request::SitDown if from == Person::Host => {}
            Request::SitDown => (self.guest, self.arrivals) = (Presence::Here, self.arrivals + 1),
            Request::Name(name) => self.give_name(from, &name)?,
            Request::Play(hole) => self.play(from, hole)?,
            Request::Resign => {
                self.session.apply(side, Command::Resign)?;
                self.clear_offers();
            }
            Request::Offer(offer) => self.make_offer(from, offer, today)?,
            Request::Accept(offer) => self.accept(from, offer, today)?,
            Request::Decline => {
                let (offerer, offer) = self.offer.take().ok_or(Refusal::NoOffer)?;
                self.failed_offers.push(FailedOffer { offerer, offer, ended_by: from });
            }
            Request::Pause | Request::Unpause | Request::Sowing(_)
                if !self.session.is_timed() || !self.is_turn_of(from) =>
            {
                return Err(Denial::NotYourClock);
            }
            Request::Pause => self.session.is_paused = true,
            Request::Unpause => self.session.is_paused = false,
            Request::Sowing(is_sowing) => self.is_sowing = is_sowing,
        }
        self.pause_for_absent_guest();
        Ok(())
    }

    fn give_name(&mut self, person: Person, name: &Team) -> Result<(), Denial> {
        let start = String::from_iter(name.as_str().chars().take(LONGEST_NAME));
        let name = clipped(&start, LONGEST_NAME);
        let is_same = |other: &Team| other.as_str().to_lowercase() == name.trim().to_lowercase();
        if self.name_of(person).is_some() {
            return Err(Denial::AlreadyNamed);
        } else if self.session.is_over() {
            return Err(Refusal::Illegal(IllegalMove::GameOver).into());
        } else if self.name_of(person.other()).is_some_and(is_same) {
            return Err(Denial::NameIsTaken);
        }
        let side = self.side_of(person);
        self.session.details.names[side.index()] = Team::named(&name);
        Ok(())
    }

    /// The mover's own offer outlasts their move, unless it is about the move before.
    fn play(&mut self, from: Person, hole: Hole) -> Result<(), Denial> {
        self.session.apply(self.side_of(from), Command::Play(hole))?;
        let own = self.offer.filter(|&(offerer, _)| offerer == from && !self.session.is_over());
        self.clear_offers();
        self.is_sowing = false;
        match own {
            Some(own @ (_, Offer::TakeBack)) => {
                self.failed_offers.push(FailedOffer::withdrawn(own))
            }
            own => self.offer = own,
        }
        Ok(())
    }

    fn pause_for_absent_guest(&mut self) {
        let is_missed = self.guest != Presence::Here && self.is_turn_of(Person::Guest);
        self.session.is_paused |= is_missed && self.session.is_timed();
    }

    fn clear_offers(&mut self) {
        self.offer = None;
        self.failed_offers.clear();
    }

    /// Why `from` cannot make `offer` now, if they cannot.
    pub fn check_offer(&self, from: Person, offer: Offer) -> Result<(), Denial> {
        let count = |ended_by| {
            let failed = FailedOffer { offerer: from, offer, ended_by };
            self.failed_offers.iter().filter(|&&old| old == failed).count()
        };
        let is_declined = count(from.other()) > 0 && offer != Offer::Rematch;
        let is_spent = is_declined || count(from) + count(from.other()) >= MOST_TRIES;
        // Or a yes that was meant for one offer could be made to answer another.
        let has_withdrawn_another = self
            .failed_offers
            .iter()
            .any(|old| (old.offerer, old.ended_by) == (from, from) && old.offer != offer);
        match (offer, self.offer) {
            (Offer::Rematch, _) if !self.session.is_over() => Err(Denial::NotOver),
            (Offer::TakeBack | Offer::Draw | Offer::Hints, _) if self.session.is_over() => {
                Err(Refusal::Illegal(IllegalMove::GameOver).into())
            }
            (Offer::TakeBack, _) if self.last_move_of(from).is_none() => {
                Err(Refusal::NothingToUndo.into())
            }
            (Offer::Pause, _) if self.session.running_clock().is_none() => {
                Err(Denial::NoRunningClock)
            }
            (Offer::Hints, _) if self.has_hints => Err(Denial::HintsAreOn),
            _ if self.would_accept(from, offer) => Ok(()),
            _ if self.guest != Presence::Here => Err(Denial::GuestIsAway),
            (_, Some((offerer, _))) if offerer == from => Err(Denial::AwaitingAnswer),
            (_, Some(_)) => Err(Denial::AnswerFirst),
            _ if is_spent => Err(Denial::AlreadyOffered),
            _ if has_withdrawn_another => Err(Denial::WithdrewAnother),
            _ => Ok(()),
        }
    }

    fn would_accept(&self, from: Person, offer: Offer) -> bool {
        offer != Offer::TakeBack && self.offer_to(from) == Some(offer)
    }

    fn make_offer(&mut self, from: Person, offer: Offer, today: Date) -> Result<(), Denial> {
        self.check_offer(from, offer)?;
        if self.would_accept(from, offer) {
            return self.accept(from, offer, today);
        }
        self.offer = Some((from, offer));
        Ok(())
    }

    /// The index of the move that `person` could ask to take back.
    pub fn last_move_of(&self, person: Person) -> Option<usize> {
        let (game, side) = (self.session.game(), self.side_of(person));
        let last = game.moves().iter().rposition(|hole| hole.owner() == side);
        last.filter(|&index| index >= game.opening_length())
    }

    fn accept(&mut self, from: Person, offer: Offer, today: Date) -> Result<(), Denial> {
        if self.offer_to(from) != Some(offer) {
            return Err(Refusal::NoOffer.into());
        }
        let offerers_side = self.side_of(from.other());
        match offer {
            Offer::TakeBack => {
                let kept = self.last_move_of(from.other()).ok_or(Refusal::NothingToUndo)?;
                while self.session.game().moves().len() > kept {
                    self.session.apply(offerers_side, Command::Undo)?;
                }
                self.is_sowing = false;
            }
            Offer::Draw => {
                self.session.apply(offerers_side, Command::OfferDraw)?;
                self.session.apply(offerers_side.opponent(), Command::AcceptDraw)?;
            }
            Offer::Hints => self.has_hints = true,
            Offer::Pause => self.session.is_paused = true,
            Offer::Rematch => {
                let host_side = self.side_of(Person::Guest);
                *self = HostedGame {
                    games_before: self.games_before + 1,
                    guest: self.guest,
                    arrivals: self.arrivals,
                    ..HostedGame::new(self.session.rematch(today), host_side)
                };
            }
        }
        self.clear_offers();
        Ok(())
    }
}
