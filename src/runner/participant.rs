//! What one person can do with a table: look at it, and send commands for their own seat.

use std::sync::{Arc, Mutex};

use hus_engine::lock::locked;
use hus_record::Record;
use hus_table::{Command, Presence, Refusal, Role, Table};

use super::shared::{ParticipantId, Shared};

/// Its seat is fixed when it is made, so no command can speak for another.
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

    /// A copy of the table as it is now. Only the host's has their notes.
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

    /// The games of this invitation that have a move or a result, oldest first, without notes.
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

    /// `wake` is called after each change, with the table locked, so it must not wait.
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

    /// Says whether this one's connection has stopped answering.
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

/// It does nothing for a watcher, or for a guest's connection that another has replaced.
fn set_presence(shared: &mut Shared, id: ParticipantId, presence: Presence) {
    if matches!(id, ParticipantId::Guest(_)) && shared.participants.contains_key(&id) {
        shared.change(|table| table.set_guest(presence));
    }
}
