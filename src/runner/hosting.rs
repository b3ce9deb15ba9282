//! What the front ends and the SSH server share: the invitation, admitting a guest or a watcher, and
//! the threads that read their input.

use std::{
    env, io,
    net::{IpAddr, SocketAddr},
    sync::{Arc, Mutex},
    thread::{self, JoinHandle},
};

use anyhow::{Context, Result};
use hus_engine::lock::locked;
use hus_record::GameId;
use hus_rules::text::quoted;
use hus_table::Table;

use super::{
    participant::Participant,
    shared::{MOST_WATCHERS, ParticipantId, Shared},
};
use crate::store::Home;

const LISTEN_VARIABLE: &str = "HUS_LISTEN";

/// Starts to let people in at the [`Admissions`], listening at the address if one is given. That ends
/// when the box is dropped. The front ends are handed this, because it needs them both.
pub type Serve = fn(&Home, Option<SocketAddr>, Admissions) -> Result<(Invitation, Box<dyn Send>)>;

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
pub struct Admissions(pub(super) Arc<Mutex<Shared>>);

impl Admissions {
    /// What the codes are made from. A game that is hosted again has the same one.
    pub fn invitation_id(&self) -> Option<GameId> {
        locked(&self.0).table.details().invitation
    }

    /// Takes the seat from any earlier connection, which may be dead without anyone knowing.
    pub fn admit_guest(&self) -> Participant {
        let mut shared = locked(&self.0);
        shared.change(Table::expect_guest);
        shared.participants.retain(|id, _| !matches!(id, ParticipantId::Guest(_)));
        self.admit(&mut shared, ParticipantId::Guest)
    }

    /// None if there are as many as there may be.
    pub fn admit_watcher(&self) -> Option<Participant> {
        let mut shared = locked(&self.0);
        (shared.watchers() < MOST_WATCHERS).then(|| self.admit(&mut shared, ParticipantId::Watcher))
    }

    fn admit(&self, shared: &mut Shared, kind: fn(u64) -> ParticipantId) -> Participant {
        shared.connections += 1;
        let id = kind(shared.connections);
        shared.participants.insert(id, None);
        shared.wake_all();
        Participant { shared: self.0.clone(), id }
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

/// Keys and clicks, or typed lines. A held key repeats at less than half this rate.
pub const MOST_INPUTS_A_SECOND: u32 = 80;
/// An answer can take milliseconds, and there may be thirty watchers.
pub const MOST_WATCHERS_LINES_A_SECOND: u32 = 4;
const THREAD_NAME: &str = "network";

pub enum RemoteInput {
    Bytes(Vec<u8>),
    Resize(WindowSize),
}

/// As it is claimed, and so of any size.
#[derive(Clone, Copy, Default)]
pub struct WindowSize {
    pub columns: u32,
    pub lines: u32,
}

/// Fails if the system has no thread to spare.
pub fn spawn_network_thread(work: impl FnOnce() + Send + 'static) -> io::Result<JoinHandle<()>> {
    thread::Builder::new().name(THREAD_NAME.into()).spawn(work)
}

/// Runs `work` so that a review within it has one thread, which is a network thread too. It does
/// nothing if the system has no thread to spare.
pub fn on_one_core(work: impl FnOnce() + Send) {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).thread_name(|_| THREAD_NAME.into());
    _ = pool.build().map(|pool| pool.install(work));
}

/// A panic on such a thread must end no more than its own connection.
pub fn is_network_thread() -> bool {
    thread::current().name() == Some(THREAD_NAME)
}
