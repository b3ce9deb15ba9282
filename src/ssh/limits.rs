//! Limits on the host's resources that a connection may use, and the reader that throttles input.
//! `docs/hosting.md` lists the limits for users.

use std::{
    io,
    pin::Pin,
    task::{Context, Poll, ready},
    time::Duration,
};

use tokio::{
    io::{AsyncRead, ReadBuf},
    time::{Instant, Sleep, sleep},
};

/// The limit on connections that have not joined the game yet.
pub const MOST_PENDING_CONNECTIONS: usize = 64;
/// The limit on the guest's open connections: the newest, and older ones that are still closing.
pub const GUEST_CONNECTIONS: usize = 4;
/// The limit on new connections from one address. It is high because a school class may share one
/// address and all connect at once.
pub const CONNECTIONS_A_SECOND: usize = 100;
/// The limit on bytes read from one connection, including protocol traffic and the login. Further
/// bytes are delayed, not discarded.
pub const BYTES_A_SECOND: usize = 32 << 10;
/// Input is queued in pieces of at most this many bytes. A full queue ends the connection.
pub const INPUT_PIECE: usize = 1024;
pub const QUEUED_INPUT_PIECES: usize = 256;
/// How many writes (screen frames, or replies to a typed line) may be queued for one connection.
/// The front end blocks while the queue is full.
pub const QUEUED_WRITES: usize = 2;

/// The server's delays and timeouts. They are fields, not constants, so that tests can change them.
#[derive(Clone, Copy)]
pub struct Timeouts {
    /// The time allowed from connecting to joining the game. It includes the time that a person
    /// takes to check the fingerprint.
    pub handshake: Duration,
    /// The delay before any code, right or wrong, is checked after a recent wrong guess.
    pub guess_delay: Duration,
    /// How long `guess_delay` applies after a wrong guess.
    pub guesses_remembered: Duration,
    pub between_probes: Duration,
    /// A connection that takes this long to answer a probe is reported to the table as silent.
    pub silent: Duration,
    /// A silent connection is closed after this much more silence. A connection is also closed if
    /// one write takes this long.
    pub dead: Duration,
    /// The time that a closing connection is given to deliver its final output.
    pub farewell: Duration,
}

pub const TIMEOUTS: Timeouts = Timeouts {
    handshake: Duration::from_secs(120),
    guess_delay: Duration::from_secs(2),
    guesses_remembered: Duration::from_secs(60),
    between_probes: Duration::from_secs(1),
    silent: Duration::from_secs(2),
    dead: Duration::from_secs(60),
    farewell: Duration::from_secs(1),
};

const SECOND: Duration = Duration::from_secs(1);

/// A reader that yields at most [`BYTES_A_SECOND`] bytes in each second.
pub struct Throttled<R> {
    reader: R,
    /// A timer that expires at the end of the current second.
    second: Pin<Box<Sleep>>,
    /// How many more bytes may be read in the current second.
    allowed: usize,
}

impl<R> Throttled<R> {
    pub fn new(reader: R) -> Throttled<R> {
        Throttled { reader, second: Box::pin(sleep(SECOND)), allowed: BYTES_A_SECOND }
    }
}

impl<R: AsyncRead + Unpin> AsyncRead for Throttled<R> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        if self.allowed == 0 {
            ready!(self.second.as_mut().poll(cx));
        }
        if self.second.deadline() <= Instant::now() {
            self.second.as_mut().reset(Instant::now() + SECOND);
            self.allowed = BYTES_A_SECOND;
        }
        let room = self.allowed.min(buffer.remaining());
        let mut part = ReadBuf::new(buffer.initialize_unfilled_to(room));
        ready!(Pin::new(&mut self.reader).poll_read(cx, &mut part))?;
        let length = part.filled().len();
        buffer.advance(length);
        self.allowed -= length;
        Poll::Ready(Ok(()))
    }
}
