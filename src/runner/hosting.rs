//! What the front ends and the SSH server share: the invitation, admitting a guest or a watcher,
//! the listen address, and the limits and threads for remote input.

use std::{
    env, io,
    net::{IpAddr, SocketAddr},
    sync::{Arc, Mutex},
    thread::{self, JoinHandle},
};

use anyhow::{Context, Result};
use hus_engine::lock::locked;
use hus_language::t;
use hus_record::GameId;
use hus_rules::text::quoted;
use hus_table::Table;

use super::{
    participant::Participant,
    shared::{MOST_WATCHERS, ParticipantId, Shared},
};
use crate::store::Home;

const LISTEN_VARIABLE: &str = "HUS_LISTEN";

/// A function that starts a server, which admits guests and watchers through the [`Admissions`] and
/// listens at the address if one is given. The server stops when the returned box is dropped.
///
/// The front ends receive this as a function pointer to avoid a dependency cycle: the SSH server
/// itself runs both front ends.
pub type Serve = fn(&Home, Option<SocketAddr>, Admissions) -> Result<(Invitation, Box<dyn Send>)>;

/// The details that the host sends to a guest or a watcher so that they can connect.
#[derive(Clone)]
pub struct Invitation {
    pub guest_code: String,
    pub watcher_code: String,
    pub port: u16,
    pub address: IpAddr,
    /// This machine's other addresses, which a guest is less likely to be able to reach.
    pub other_addresses: Vec<IpAddr>,
    /// The host key's fingerprint, in the form that OpenSSH shows.
    pub fingerprint: String,
}

/// The server's handle to a table. It can admit a guest or a watcher, but cannot act as the host.
#[derive(Clone)]
pub struct Admissions(pub(super) Arc<Mutex<Shared>>);

impl Admissions {
    /// Returns the id from which the login codes are derived. A game that is hosted again keeps its
    /// id, and so its codes, unless the host asks for new ones.
    pub fn invitation_id(&self) -> Option<GameId> {
        locked(&self.0).table.details().invitation
    }

    /// Admits a guest's connection, and dismisses any earlier one, which may have died unnoticed.
    pub fn admit_guest(&self) -> Participant {
        let mut shared = locked(&self.0);
        shared.change(Table::expect_guest);
        shared.participants.retain(|id, _| !matches!(id, ParticipantId::Guest(_)));
        self.admit(&mut shared, ParticipantId::Guest)
    }

    /// Admits a watcher, or returns `None` if there are already [`MOST_WATCHERS`].
    pub fn admit_watcher(&self) -> Option<Participant> {
        let mut shared = locked(&self.0);
        (shared.watchers() < MOST_WATCHERS).then(|| self.admit(&mut shared, ParticipantId::Watcher))
    }

    fn admit(&self, shared: &mut Shared, kind: fn(u64) -> ParticipantId) -> Participant {
        shared.last_connection_id += 1;
        let id = kind(shared.last_connection_id);
        shared.participants.insert(id, None);
        shared.wake_all();
        Participant { shared: self.0.clone(), id }
    }
}

/// Parses `ADDRESS:PORT`, where the address is numeric or `localhost`.
pub fn listen_address(text: &str) -> Result<SocketAddr> {
    let numeric = text.trim().to_lowercase().replace("localhost:", "127.0.0.1:");
    numeric.parse().ok().with_context(|| t!(hosting_bad_address, text = quoted(text)))
}

pub(super) fn address_from_environment() -> Result<Option<SocketAddr>> {
    let text = env::var_os(LISTEN_VARIABLE).filter(|text| !text.is_empty());
    text.map(|text| listen_address(&text.to_string_lossy()).context(LISTEN_VARIABLE)).transpose()
}

/// The rate limit on a connection's keys and clicks, or on a guest's typed lines. A held key
/// repeats at less than half this rate.
pub const MOST_INPUTS_A_SECOND: u32 = 80;
/// The rate limit on a watcher's typed lines. It is low because answering a line can take
/// milliseconds, and there may be thirty watchers.
pub const MOST_WATCHERS_LINES_A_SECOND: u32 = 4;
const THREAD_NAME: &str = "network";

pub enum RemoteInput {
    Bytes(Vec<u8>),
    Resize(WindowSize),
}

/// A terminal's size as reported. A remote client can report any values, so clamp them before use.
#[derive(Clone, Copy, Default)]
pub struct WindowSize {
    pub columns: u32,
    pub lines: u32,
}

/// Spawns a thread for which [`is_network_thread`] is true. Fails if the system cannot create one.
pub fn spawn_network_thread(work: impl FnOnce() + Send + 'static) -> io::Result<JoinHandle<()>> {
    thread::Builder::new().name(THREAD_NAME.into()).spawn(work)
}

/// Runs `work` in a rayon pool of one network thread, so that parallel work inside it, such as a
/// review, uses only one core. If the thread cannot be created, `work` is not run.
pub fn on_one_core(work: impl FnOnce() + Send) {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).thread_name(|_| THREAD_NAME.into());
    _ = pool.build().map(|pool| pool.install(work));
}

/// Returns whether the current thread serves remote connections. The panic hook checks this, so
/// that a panic on such a thread ends only its connection and not the host's program.
pub fn is_network_thread() -> bool {
    thread::current().name() == Some(THREAD_NAME)
}
