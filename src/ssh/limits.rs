//! What a connection may take of the host's machine. The manual states each of these.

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

/// Connections that have not got into the game yet.
pub const MOST_PENDING_CONNECTIONS: usize = 64;
/// The guest's newest connection, and older ones that are being closed.
pub const GUEST_CONNECTIONS: usize = 4;
/// From one address. A class may share one, and come all at once.
pub const CONNECTIONS_A_SECOND: usize = 100;
/// Of any kind, before or after logging in. Further bytes wait.
pub const BYTES_A_SECOND: usize = 32 << 10;
/// Input is queued in pieces of at most this many bytes. A full queue ends the connection.
pub const INPUT_PIECE: usize = 1024;
pub const QUEUED_INPUT_PIECES: usize = 256;
/// Frames, or answers to a line. A front end with more to say waits.
pub const QUEUED_WRITES: usize = 2;

/// Tests shorten these.
#[derive(Clone, Copy)]
pub struct Timeouts {
    /// From connecting to being in the game. It includes a person checking the fingerprint.
    pub handshake: Duration,
    /// Each code waits this long to be judged, for a while after any wrong one.
    pub guess_delay: Duration,
    pub guesses_remembered: Duration,
    pub between_probes: Duration,
    /// A connection that takes this long to answer a probe is silent.
    pub silent: Duration,
    /// It is closed after this much more silence, or if one write takes this long.
    pub dead: Duration,
    /// For the last words to be written and read.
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

pub struct Throttled<R> {
    reader: R,
    /// The end of the present second, and the bytes that may still be read in it.
    second: Pin<Box<Sleep>>,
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
