//! What one person can do with a table: look at it, and send commands for their own seat.

use std::sync::{Arc, Mutex};

use hus_engine::lock::locked;
use hus_record::Record;
use hus_table::{Command, Presence, Refusal, Role, Table};

use super::shared::{ParticipantId, Shared};

/// A handle to the table for the host, the guest or a watcher. Its role is fixed when it is
/// created, so it cannot send commands for anyone else's seat.
#[derive(Clone)]
pub struct Participant {
    pub(super) shared: Arc<Mutex<Shared>>,
    pub(super) id: ParticipantId,
}

/// Why a participant is no longer at the table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dismissal {
    /// The host has stopped hosting.
    Closed,
    /// The guest has connected again, or this connection has ended.
    Replaced,
}

impl Participant {
    pub fn role(&self) -> Role {
        match self.id {
            ParticipantId::Host => Role::Host,
            ParticipantId::Guest(_) => Role::Guest,
            ParticipantId::Watcher(_) => Role::Watcher,
        }
    }

    /// Updates the clock, and returns a copy of the table. For a guest or a watcher, the copy omits
    /// the host's notes, side lines and other private details.
    pub fn snapshot(&self) -> Table {
        let mut shared = locked(&self.shared);
        shared.run_clock();
        let table = shared.table.clone();
        drop(shared);
        if self.id == ParticipantId::Host { table } else { table.into_others_view() }
    }

    pub fn watchers(&self) -> usize {
        locked(&self.shared).watchers()
    }

    /// Returns the games played at this table that have a move or a result, oldest first, without
    /// the host's notes. Earlier games are kept only at a hosted table.
    pub fn records(&self) -> Vec<Record> {
        let shared = locked(&self.shared);
        let games = Vec::from_iter(shared.finished.iter().chain([&shared.table]).cloned());
        drop(shared);
        let all = games.into_iter().map(|game| game.into_others_view().record());
        all.filter(|record| record.length() > 0 || record.outcome().is_some()).collect()
    }

    pub fn send(&self, command: Command) -> Result<(), Refusal> {
        let mut shared = locked(&self.shared);
        let is_connected = shared.participants.contains_key(&self.id);
        shared.try_change(|table| {
            let side = table.side_for(self.role(), &command).filter(|_| is_connected);
            table.apply(side.ok_or(Refusal::NoSeat)?, command)
        })
    }

    /// Registers `wake` to be called after each change. It is called with the table locked, so it
    /// must not block.
    pub fn on_change(&self, wake: impl Fn() + Send + 'static) {
        if let Some(waker) = locked(&self.shared).participants.get_mut(&self.id) {
            *waker = Some(Box::new(wake));
        }
    }

    pub fn dismissal(&self) -> Option<Dismissal> {
        let shared = locked(&self.shared);
        if shared.is_closed {
            Some(Dismissal::Closed)
        } else {
            (!shared.participants.contains_key(&self.id)).then_some(Dismissal::Replaced)
        }
    }

    /// Tells the table whether this participant's connection has stopped answering.
    pub fn set_silent(&self, is_silent: bool) {
        let presence = if is_silent { Presence::Silent } else { Presence::Here };
        set_presence(&mut locked(&self.shared), self.id, presence);
    }

    pub fn leave(&self) {
        let mut shared = locked(&self.shared);
        set_presence(&mut shared, self.id, Presence::Gone);
        shared.participants.remove(&self.id);
        shared.wake_all();
    }
}

/// Sets the guest's presence at the table. Does nothing unless `id` is the guest's current
/// connection.
fn set_presence(shared: &mut Shared, id: ParticipantId, presence: Presence) {
    if matches!(id, ParticipantId::Guest(_)) && shared.participants.contains_key(&id) {
        shared.change(|table| table.set_guest(presence));
    }
}
