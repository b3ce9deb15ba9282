//! What a connection may take of the host's machine. The manual states each of these.

use std::time::Duration;

/// Connections that have not got into the game yet.
pub const LOBBY_SIZE: usize = 64;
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
pub struct Times {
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

pub const TIMES: Times = Times {
    handshake: Duration::from_secs(120),
    guess_delay: Duration::from_secs(2),
    guesses_remembered: Duration::from_secs(60),
    between_probes: Duration::from_secs(1),
    silent: Duration::from_secs(2),
    dead: Duration::from_secs(60),
    farewell: Duration::from_secs(1),
};
