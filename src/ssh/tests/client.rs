//! An SSH client that tests can type into, and a TCP proxy with which they can break its
//! connection.

use std::{
    io::{Read, Write},
    net::{Shutdown, SocketAddr, TcpListener, TcpStream},
    sync::{
        Arc, LazyLock, Mutex,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
    time::{Duration, Instant},
};

use russh::{
    Channel, ChannelMsg, ChannelWriteHalf, Error,
    client::{self, Config, Handle, Msg},
    keys::PublicKeyOrCertificate,
};
use tokio::runtime::{self, Runtime};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

/// The runtime of all test clients. A background thread drives it, so that connections stay alive
/// between a test's calls.
static RUNTIME: LazyLock<&Runtime> = LazyLock::new(|| {
    let runtime = runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let runtime: &Runtime = Box::leak(Box::new(runtime));
    thread::spawn(|| runtime.block_on(std::future::pending::<()>()));
    runtime
});

pub fn wait<T>(work: impl Future<Output = T>) -> T {
    RUNTIME.block_on(async { tokio::time::timeout(PATIENCE, work).await.expect("it answers") })
}

#[track_caller]
pub fn wait_until(mut is_so: impl FnMut() -> bool, otherwise: impl Fn() -> String) {
    let started = Instant::now();
    while !is_so() {
        assert!(started.elapsed() < PATIENCE, "{}", otherwise());
        thread::sleep(Duration::from_millis(2));
    }
}

/// A client handler that accepts any host key.
pub struct AnyKey;

impl client::Handler for AnyKey {
    type Error = Error;

    async fn check_server_key(&mut self, _: &PublicKeyOrCertificate) -> Result<bool, Error> {
        Ok(true)
    }
}

pub type Connection = Handle<AnyKey>;

/// `window` is how many bytes the server may send before any are read.
pub fn connect_with(address: SocketAddr, window: u32) -> Result<Connection, Error> {
    let mut config = Config::default();
    (config.window_size, config.nodelay) = (window, true);
    // The post-quantum exchange is slow without optimisation.
    config.preferred.kex = vec![russh::kex::CURVE25519].into();
    wait(client::connect(Arc::new(config), address, AnyKey))
}

pub fn connect(address: SocketAddr) -> Result<Connection, Error> {
    connect_with(address, 1 << 20)
}

pub fn log_in(mut connection: Connection, code: &str) -> Result<Connection, Error> {
    let is_in = wait(connection.authenticate_none(code))?.success();
    if is_in { Ok(connection) } else { Err(Error::NotAuthenticated) }
}

/// Whether the server grants the request that was last sent on `channel`.
pub fn is_granted(channel: &mut Channel<Msg>) -> bool {
    loop {
        match wait(channel.wait()) {
            Some(ChannelMsg::Success) => return true,
            Some(ChannelMsg::Failure) | None => return false,
            _ => {}
        }
    }
}

#[derive(Clone, Copy)]
pub struct PtyRequest {
    pub term: &'static str,
    pub size: (u32, u32),
    pub variables: &'static [(&'static str, &'static str)],
}

pub const PTY: PtyRequest = PtyRequest { term: "xterm-256color", size: (80, 24), variables: &[] };

/// Opens a session and requests the shell, which starts the game. Reads none of the output.
pub fn open_game(connection: &Connection, pty: Option<PtyRequest>) -> Result<Channel<Msg>, Error> {
    wait(async {
        let channel = connection.channel_open_session().await?;
        if let Some(PtyRequest { term, size: (columns, lines), variables }) = pty {
            channel.request_pty(false, term, columns, lines, 0, 0, &[]).await?;
            for &(name, value) in variables {
                channel.set_env(false, name, value).await?;
            }
        }
        channel.request_shell(false).await?;
        Ok(channel)
    })
}

#[derive(Default)]
struct Received {
    bytes: Vec<u8>,
    exit_status: Option<u32>,
    has_ended: bool,
}

pub struct Client {
    _connection: Connection,
    pub channel: ChannelWriteHalf<Msg>,
    received: Arc<Mutex<Received>>,
    /// The emulated screen, or `None` if the client requested no terminal.
    screen: Option<vt100::Parser>,
    /// How many received bytes have been consumed: fed to `screen` or, without a terminal, searched
    /// by `sees` up to the end of its last match.
    used: usize,
}

impl Client {
    pub fn join(address: SocketAddr, code: &str, pty: Option<PtyRequest>) -> Result<Client, Error> {
        let connection = log_in(connect(address)?, code)?;
        let (mut reader, channel) = open_game(&connection, pty)?.split();
        let received = Arc::<Mutex<Received>>::default();
        let shared = received.clone();
        RUNTIME.spawn(async move {
            while let Some(message) = reader.wait().await {
                let mut received = shared.lock().unwrap();
                match message {
                    ChannelMsg::Data { data } | ChannelMsg::ExtendedData { data, .. } => {
                        received.bytes.extend(&data[..])
                    }
                    ChannelMsg::ExitStatus { exit_status } => {
                        received.exit_status = Some(exit_status)
                    }
                    _ => {}
                }
            }
            shared.lock().unwrap().has_ended = true;
        });
        let size = || (120.try_into().unwrap(), 340.try_into().unwrap());
        let screen = pty.map(|_| vt100::Parser::new(size().0, size().1, 0));
        Ok(Client { _connection: connection, channel, received, screen, used: 0 })
    }

    pub fn send(&mut self, bytes: impl AsRef<[u8]>) -> &mut Client {
        _ = wait(self.channel.data_bytes(bytes.as_ref().to_vec()));
        self
    }

    pub fn output(&self) -> String {
        String::from_utf8_lossy(&self.received.lock().unwrap().bytes).into()
    }

    pub fn screen(&mut self) -> &vt100::Screen {
        let (parser, bytes) = (self.screen.as_mut().unwrap(), &self.received.lock().unwrap().bytes);
        parser.process(&bytes[std::mem::replace(&mut self.used, bytes.len())..]);
        parser.screen()
    }

    /// Waits until `words` are on the screen or, without a terminal, in the output after the
    /// previous match.
    #[track_caller]
    pub fn sees(&mut self, words: &str) -> &mut Client {
        let started = Instant::now();
        loop {
            let text = match self.screen {
                Some(_) => self.screen().contents(),
                None => self.output()[self.used..].into(),
            };
            if let Some(place) = text.find(words) {
                self.used += if self.screen.is_some() { 0 } else { place + words.len() };
                return self;
            }
            assert!(started.elapsed() < PATIENCE, "no {words:?} in:\n{text}");
            thread::sleep(Duration::from_millis(2));
        }
    }

    /// Waits for the server's first output. Returns `false` if the connection ends without any.
    #[track_caller]
    pub fn is_answered(&self) -> bool {
        let has_ended = || self.received.lock().unwrap().has_ended;
        wait_until(|| has_ended() || !self.output().is_empty(), || "no output and no end".into());
        !self.output().is_empty()
    }

    /// Waits for the channel to close, and returns the exit status if the server sent one.
    #[track_caller]
    pub fn ends(&mut self) -> Option<u32> {
        wait_until(|| self.received.lock().unwrap().has_ended, || self.output());
        self.received.lock().unwrap().exit_status
    }
}

/// A TCP proxy for one connection, which a test can freeze, or cut by dropping it.
pub struct Proxy {
    pub address: SocketAddr,
    is_frozen: Arc<AtomicBool>,
    ends: Arc<Mutex<Vec<TcpStream>>>,
}

impl Proxy {
    /// Starts a proxy to `server` that cuts the connection once the client has sent `budget` bytes.
    pub fn to(server: SocketAddr, budget: u64) -> Proxy {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let (is_frozen, ends) = Default::default();
        let proxy = Proxy { address: listener.local_addr().unwrap(), is_frozen, ends };
        let (is_frozen, ends) = (proxy.is_frozen.clone(), proxy.ends.clone());
        thread::spawn(move || {
            let (client, server) =
                (listener.accept().unwrap().0, TcpStream::connect(server).unwrap());
            ends.lock().unwrap().extend([&client, &server].map(|end| end.try_clone().unwrap()));
            thread::scope(|threads| {
                threads.spawn(|| pass_on(&server, &client, u64::MAX, &is_frozen));
                pass_on(&client, &server, budget, &is_frozen);
            });
        });
        proxy
    }

    /// While frozen, the proxy forwards nothing but keeps both sockets open.
    pub fn set_frozen(&self, is_frozen: bool) {
        self.is_frozen.store(is_frozen, Relaxed);
    }
}

impl Drop for Proxy {
    fn drop(&mut self) {
        self.ends.lock().unwrap().iter().for_each(|end| _ = end.shutdown(Shutdown::Both));
        self.set_frozen(false);
    }
}

fn pass_on(from: &TcpStream, mut to: &TcpStream, budget: u64, is_frozen: &AtomicBool) {
    let (mut bytes, mut allowed) = ([0; 4096], from.take(budget));
    _ = to.set_nodelay(true);
    while let Ok(length @ 1..) = allowed.read(&mut bytes) {
        while is_frozen.load(Relaxed) {
            thread::sleep(Duration::from_millis(2));
        }
        if to.write_all(&bytes[..length]).is_err() {
            break;
        }
    }
    _ = to.shutdown(Shutdown::Both);
}
