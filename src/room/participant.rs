//! One person's hold on a room.

use std::sync::{Arc, Mutex};

use jiff::{Timestamp, tz::TimeZone};

use super::shared::{Member, Shared};
use crate::{
    lock::locked,
    record::Record,
    session::hosted::{Denial, HostedGame, Person, Presence, Request},
};

/// Its seat is fixed when it is made, so no request can speak for another.
#[derive(Clone)]
pub struct Participant {
    pub(super) shared: Arc<Mutex<Shared>>,
    pub(super) member: Member,
}

/// Why a participant is no longer in the room.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dismissal {
    /// The host has stopped hosting.
    Closed,
    /// The guest has connected again, or this connection has ended.
    Replaced,
}

impl Participant {
    /// None for a watcher.
    pub fn person(&self) -> Option<Person> {
        match self.member {
            Member::Host => Some(Person::Host),
            Member::Guest(_) => Some(Person::Guest),
            Member::Watcher(_) => None,
        }
    }

    /// A copy of the game as it is now. Only the host's has their notes.
    pub fn look(&self) -> HostedGame {
        let mut shared = locked(&self.shared);
        shared.run_clock();
        let game = shared.game.clone();
        drop(shared);
        if self.member == Member::Host { game } else { game.without_notes() }
    }

    pub fn watchers(&self) -> usize {
        locked(&self.shared).watchers()
    }

    /// The games of this invitation that have a move or a result, oldest first, without notes.
    pub fn records(&self) -> Vec<Record> {
        let shared = locked(&self.shared);
        let games = Vec::from_iter(shared.finished.iter().chain([&shared.game]).cloned());
        drop(shared);
        let all = games.into_iter().map(|game| game.without_notes().session().record());
        all.filter(|record| record.length() > 0 || record.outcome().is_some()).collect()
    }

    pub fn send(&self, request: Request) -> Result<(), Denial> {
        let today = TimeZone::system().to_datetime(Timestamp::now()).date();
        let mut shared = locked(&self.shared);
        let is_seated = !shared.is_closed && shared.members.contains_key(&self.member);
        let person = self.person().filter(|_| is_seated).ok_or(Denial::NoSeat)?;
        shared.try_change(|game| game.apply(person, request, today))
    }

    /// `wake` is called after each change, with the room locked, so it must not wait.
    pub fn on_change(&self, wake: impl Fn() + Send + 'static) {
        if let Some(waker) = locked(&self.shared).members.get_mut(&self.member) {
            *waker = Some(Box::new(wake));
        }
    }

    pub fn dismissal(&self) -> Option<Dismissal> {
        let shared = locked(&self.shared);
        if shared.is_closed {
            Some(Dismissal::Closed)
        } else {
            (!shared.members.contains_key(&self.member)).then_some(Dismissal::Replaced)
        }
    }

    /// Says whether this one's connection has stopped answering.
    pub fn set_silent(&self, is_silent: bool) {
        let presence = if is_silent { Presence::Silent } else { Presence::Here };
        set_presence(&mut locked(&self.shared), self.member, presence);
    }

    pub fn leave(&self) {
        let mut shared = locked(&self.shared);
        set_presence(&mut shared, self.member, Presence::Gone);
        shared.members.remove(&self.member);
        shared.wake_all();
    }
}

/// It has no effect but for the guest's present connection.
fn set_presence(shared: &mut Shared, member: Member, presence: Presence) {
    if matches!(member, Member::Guest(_)) && shared.members.contains_key(&member) {
        shared.change(|game| game.set_guest(presence));
    }
}
