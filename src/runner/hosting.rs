//! The way in for a guest and for watchers.

use std::{
    env,
    net::{IpAddr, SocketAddr},
    sync::{Arc, Mutex},
};

use anyhow::{Context, Result};
use hus_engine::lock::locked;
use hus_record::GameId;
use hus_rules::text::quoted;
use hus_table::Table;

use super::{
    participant::Participant,
    shared::{MOST_WATCHERS, Member, Shared},
};
use crate::store::Home;

const LISTEN_VARIABLE: &str = "HUS_LISTEN";

/// Starts to let people in at the [`Door`], listening at the address if one is given. That ends
/// when the box is dropped. The front ends are handed this, because it needs them both.
pub type Serve = fn(&Home, Option<SocketAddr>, Door) -> Result<(Invitation, Box<dyn Send>)>;

/// What the host passes on.
#[derive(Clone)]
pub struct Invitation {
    pub guest_code: String,
    pub watcher_code: String,
    pub port: u16,
    pub address: IpAddr,
    /// Of this machine too, but less likely to be the one that a friend can reach.
    pub other_addresses: Vec<IpAddr>,
    /// Of the host key, as OpenSSH shows it.
    pub fingerprint: String,
}

/// It gives out the guest's seat and the watchers' places, and nothing of the host's.
#[derive(Clone)]
pub struct Door(pub(super) Arc<Mutex<Shared>>);

impl Door {
    /// What the codes are made from. A game that is hosted again has the same one.
    pub fn invitation_id(&self) -> Option<GameId> {
        locked(&self.0).table.details().invitation
    }

    /// Takes the seat from any earlier connection, which may be dead without anyone knowing.
    pub fn admit_guest(&self) -> Participant {
        let mut shared = locked(&self.0);
        shared.change(Table::expect_guest);
        shared.members.retain(|member, _| !matches!(member, Member::Guest(_)));
        self.admit(&mut shared, Member::Guest)
    }

    /// None if there are as many as there may be.
    pub fn admit_watcher(&self) -> Option<Participant> {
        let mut shared = locked(&self.0);
        (shared.watchers() < MOST_WATCHERS).then(|| self.admit(&mut shared, Member::Watcher))
    }

    fn admit(&self, shared: &mut Shared, kind: fn(u64) -> Member) -> Participant {
        shared.connections += 1;
        let member = kind(shared.connections);
        shared.members.insert(member, None);
        shared.wake_all();
        Participant { shared: self.0.clone(), member }
    }
}

/// `ADDRESS:PORT`, as a user writes it.
pub fn listen_address(text: &str) -> Result<SocketAddr> {
    let numeric = text.trim().to_lowercase().replace("localhost:", "127.0.0.1:");
    numeric.parse().ok().with_context(|| {
        format!("{} is not an address and a port, like 0.0.0.0:4816 or [::]:4816", quoted(text))
    })
}

pub(super) fn address_from_environment() -> Result<Option<SocketAddr>> {
    let text = env::var_os(LISTEN_VARIABLE).filter(|text| !text.is_empty());
    text.map(|text| listen_address(&text.to_string_lossy()).context(LISTEN_VARIABLE)).transpose()
}
