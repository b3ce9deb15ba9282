//! Events: what has changed between two snapshots of a table.
//!
//! There is no event queue. Each front end keeps the snapshot that it last saw, and compares it
//! with the current one. So nothing piles up for a slow front end, and one that has missed any
//! number of changes still catches up.

use std::sync::Arc;

use hus_rules::{Outcome, Side};

use super::{
    messages::{Offer, OfferKind, Presence, Role},
    state::Table,
};
use crate::coach::practice::ScoredGame;

/// A change at a table. [`Table::events_since`] reports changes in the order of these variants.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Named(Side),
    /// The guest has sat down for the first time.
    Arrived,
    /// The guest has reconnected, disconnected or stopped responding.
    Guest(Presence),
    /// The table has started its next game.
    NewGame,
    /// A finished game has been reopened by an undo. The original stays as it was saved, and play
    /// continues as a new game with its own file.
    Branched,
    /// The game has gone back to this many moves.
    TakenBack(usize),
    /// The move at this index has been played.
    Played(usize),
    /// The outside engine on this side has not declared the options for these rules. It is allowed
    /// to play anyway.
    OptionsMissing(Side),
    Ended,
    /// A person's game against a bot has ended and should be added to their results. This happens
    /// at most once per game.
    Scored(ScoredGame),
    /// The person who plays a bot has had help for the first time.
    Helped,
    HintsAgreed,
    /// The host may now claim the game.
    Abandoned,
    /// This side has declined the other's offer.
    Declined(Side, OfferKind),
    /// This side has withdrawn its own offer.
    Withdrawn(Side),
    Offered(Offer),
    Paused,
    Unpaused,
}

impl Event {
    /// Whether the event changes the game's moves or result.
    pub fn changes_game(self) -> bool {
        use Event::*;
        matches!(self, NewGame | Branched | TakenBack(_) | Played(_) | Ended)
    }
}

impl Table {
    /// Returns what has changed since `earlier`, which is an older snapshot of this table.
    pub fn events_since(&self, earlier: &Table) -> Vec<Event> {
        let same_game = Some(earlier).filter(|earlier| earlier.games_before == self.games_before);
        let has_begun =
            |is_so: &dyn Fn(&Table) -> bool| is_so(self) && !same_game.is_some_and(is_so);
        let names = |table: &Table, side: Side| table.details.names[side.index()].clone();
        let is_named =
            |&side: &Side| same_game.is_some_and(|it| names(it, side) != names(self, side));
        let lacks_options = |&side: &Side| has_begun(&|it| !it.missing_options(side).is_empty());

        let mut events = Vec::from_iter(Side::BOTH.into_iter().filter(is_named).map(Event::Named));
        events.extend(self.guest_since(earlier));
        events.extend(self.moves_since(same_game));
        events.extend(Side::BOTH.into_iter().filter(lacks_options).map(Event::OptionsMissing));
        events.extend(has_begun(&Table::is_over).then_some(Event::Ended));
        events
            .extend(self.score.filter(|_| has_begun(&|it| it.score.is_some())).map(Event::Scored));
        events.extend(has_begun(&|it| it.details.helped).then_some(Event::Helped));
        events.extend(has_begun(&|it| it.has_agreed_hints).then_some(Event::HintsAgreed));
        events.extend(has_begun(&Table::is_abandoned).then_some(Event::Abandoned));
        events.extend(self.failed_offers_since(same_game));
        events
            .extend(self.offer().filter(|it| it.number > earlier.offers.made).map(Event::Offered));
        if has_begun(&Table::is_paused) {
            events.push(Event::Paused);
        } else if same_game.is_some_and(Table::is_paused) && !self.is_paused && !self.is_over() {
            events.push(Event::Unpaused);
        }
        events
    }

    /// Whether any of `events` should alert `role`, for example by the terminal bell. That is so
    /// only in a hosted game, for what the opponent does, such as joining, moving or making an
    /// offer.
    pub fn should_alert(&self, role: Role, events: &[Event]) -> bool {
        let Some(own) = self.own_side(role).filter(|_| self.is_hosted()) else { return false };
        events.iter().any(|event| match *event {
            Event::Arrived | Event::Guest(Presence::Here) | Event::Abandoned => role == Role::Host,
            Event::Played(index) => self.game.moves()[index].owner() != own,
            Event::Offered(offer) => offer.by != own,
            Event::Ended => self.game.outcome() == Some(Outcome::Resignation(own)),
            _ => false,
        })
    }

    fn guest_since(&self, earlier: &Table) -> Option<Event> {
        let (now, then) = (self.guest?, earlier.guest?);
        if then.arrivals == 0 && now.presence == Presence::Here {
            return Some(Event::Arrived);
        }
        let has_changed = (now.presence, now.arrivals) != (then.presence, then.arrivals);
        has_changed.then_some(Event::Guest(now.presence))
    }

    /// Returns the events for changes to the moves. `earlier` is `None` if the earlier snapshot was
    /// of a previous game.
    fn moves_since(&self, earlier: Option<&Table>) -> Vec<Event> {
        let played = |from: usize| (from..self.game.moves().len()).map(Event::Played);
        let Some(earlier) = earlier else {
            return [Event::NewGame]
                .into_iter()
                .chain(played(self.game.opening_length()))
                .collect();
        };
        if Arc::ptr_eq(&earlier.game, &self.game) {
            return Vec::new();
        }
        let branches = |table: &Table| table.branching.as_ref().map(|branching| branching.times);
        let (now, then) = (self.game.moves(), earlier.game.moves());
        let kept = now.iter().zip(then).take_while(|(a, b)| a == b).count();
        let branched = (branches(self) != branches(earlier)).then_some(Event::Branched);
        let taken_back = (kept < then.len()).then_some(Event::TakenBack(kept));
        branched.into_iter().chain(taken_back).chain(played(kept)).collect()
    }

    fn failed_offers_since(&self, earlier: Option<&Table>) -> impl Iterator<Item = Event> {
        let failed = &self.offers.failed;
        let since = earlier.and_then(|earlier| failed.strip_prefix(&*earlier.offers.failed));
        since.unwrap_or(failed).iter().map(|failed| {
            if failed.is_withdrawn {
                Event::Withdrawn(failed.by)
            } else {
                Event::Declined(failed.by.opponent(), failed.kind)
            }
        })
    }
}
