//! The host's hold on a room, and the way in for everyone else.

use std::{
    env,
    net::{IpAddr, SocketAddr},
    sync::{Arc, Mutex, Weak, mpsc},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};

use super::{
    participant::Participant,
    shared::{CLOCK_POLL, MOST_WATCHERS, Member, Shared},
};
use crate::{
    lock::locked,
    session::hosted::HostedGame,
    store::{FileThread, Home, SaveFile, SaveWorker, Unsaved, saving::Autosave},
    text::quoted,
};

const LISTEN_VARIABLE: &str = "HUS_LISTEN";
/// Long enough for both players to have drawn a change before thirty watchers begin to.
const PLAYERS_HEAD_START: Duration = Duration::from_millis(20);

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

/// Dropping it dismisses everyone.
pub struct Room(Arc<Mutex<Shared>>);

/// A room that people can come into.
pub struct Hosting {
    /// It is dropped first, so that everyone can be told before the server ends.
    pub room: Room,
    pub invitation: Invitation,
    _server: Box<dyn Send>,
}

/// It gives out the guest's seat and the watchers' places, and nothing of the host's.
#[derive(Clone)]
pub struct Door(Arc<Mutex<Shared>>);

impl Hosting {
    /// Reads files, so it is for a file job. Without `listen`, the environment may give it.
    pub fn start(
        serve: Serve,
        home: &Home,
        listen: Option<SocketAddr>,
        game: HostedGame,
        autosave: Autosave,
    ) -> Result<Hosting> {
        let listen = listen.map_or_else(address_from_environment, |given| Ok(Some(given)))?;
        let room = Room::open(home, game, autosave);
        let (invitation, server) = serve(home, listen, room.door())?;
        Ok(Hosting { room, invitation, _server: server })
    }
}

impl Room {
    fn open(home: &Home, game: HostedGame, autosave: Autosave) -> Room {
        let has_clock = game.session().details().clock.is_some();
        let (news_for_watchers, news) = mpsc::sync_channel(1);
        let shared = Arc::new_cyclic(|room: &Weak<Mutex<Shared>>| {
            let room = room.clone();
            let wake = move || _ = room.upgrade().map(|shared| locked(&shared).wake_all());
            Mutex::new(Shared {
                game,
                members: [(Member::Host, None)].into(),
                news_for_watchers,
                connections: 0,
                is_closed: false,
                finished: Vec::new(),
                saver: SaveWorker::new(FileThread::start(home.clone()), autosave, wake),
                earlier_savers: Vec::new(),
                charged_until: Instant::now(),
            })
        });
        let room = Arc::downgrade(&shared);
        thread::spawn(move || {
            for () in news {
                thread::sleep(PLAYERS_HEAD_START);
                room.upgrade().inspect(|shared| locked(shared).wake(Member::is_watcher));
            }
        });
        if has_clock {
            let room = Arc::downgrade(&shared);
            thread::spawn(move || {
                while room.upgrade().map(|shared| locked(&shared).run_clock()).is_some() {
                    thread::sleep(CLOCK_POLL);
                }
            });
        }
        Room(shared)
    }

    pub fn door(&self) -> Door {
        Door(self.0.clone())
    }

    pub fn host(&self) -> Participant {
        Participant { shared: self.0.clone(), member: Member::Host }
    }

    /// Whether a guest is connected, even if they have not sat down.
    pub fn has_guest(&self) -> bool {
        locked(&self.0).has_guest()
    }

    /// One for each game so far.
    pub fn savers(&self) -> Vec<SaveWorker> {
        let shared = locked(&self.0);
        shared.earlier_savers.iter().chain([&shared.saver]).cloned().collect()
    }

    /// Keeps `file` up to date with this game too.
    pub fn also_save_to(&self, file: SaveFile) {
        let shared = locked(&self.0);
        shared.saver.also_to(file, shared.game.session().record());
    }

    /// Saves the time that has been used since the last move.
    pub fn save_clock(&self) {
        let mut shared = locked(&self.0);
        shared.run_clock();
        if shared.game.session().is_timed() {
            shared.save();
        }
    }

    /// Dismisses everyone, and waits for the last saves. Returns the games that they failed for.
    pub fn finish(&self) -> Vec<Unsaved> {
        self.save_clock();
        self.close();
        self.savers().iter().filter_map(SaveWorker::finish).collect()
    }

    fn close(&self) {
        let mut shared = locked(&self.0);
        shared.is_closed = true;
        shared.wake_all();
    }
}

impl Drop for Room {
    fn drop(&mut self) {
        self.close();
    }
}

impl Door {
    /// Takes the seat from any earlier connection, which may be dead without anyone knowing.
    pub fn admit_guest(&self) -> Participant {
        let mut shared = locked(&self.0);
        shared.change(HostedGame::expect_guest);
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

fn address_from_environment() -> Result<Option<SocketAddr>> {
    let text = env::var_os(LISTEN_VARIABLE).filter(|text| !text.is_empty());
    text.map(|text| listen_address(&text.to_string_lossy()).context(LISTEN_VARIABLE)).transpose()
}
