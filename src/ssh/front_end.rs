//! The front end of a guest or a watcher, on a thread of its own.

use std::{
    collections::VecDeque,
    io::{self, BufReader, Read, Write},
    sync::{Arc, mpsc::Receiver},
};

use hus_engine::Stop;
use hus_language::Language;
use hus_table::Role;
use tokio::sync::mpsc;

use super::limits::QUEUED_WRITES;
use crate::{
    plain::{self, Dialogue},
    runner::{
        MOST_INPUTS_A_SECOND, MOST_WATCHERS_LINES_A_SECOND, Participant, RemoteInput, on_one_core,
        spawn_network_thread,
    },
    store::languages::Languages,
    tui::remote::{self, RemoteTerminal},
    wording::invitation as words,
};

/// A handle to a running front end. Dropping it removes the guest or watcher from the table, and
/// stops the thread.
pub struct RemoteFrontEnd {
    pub participant: Participant,
    /// The bytes to send to the client. The channel closes when the front end ends.
    pub output: mpsc::Receiver<Vec<u8>>,
    pub stop: Stop,
}

impl RemoteFrontEnd {
    /// Starts the full-screen front end, or the line-by-line one if the client has no terminal.
    pub fn start(
        participant: Participant,
        terminal: Option<RemoteTerminal>,
        languages: Arc<Languages>,
        sent: Receiver<RemoteInput>,
    ) -> RemoteFrontEnd {
        let (queue, output) = mpsc::channel(QUEUED_WRITES);
        let front_end =
            RemoteFrontEnd { participant: participant.clone(), output, stop: Stop::default() };
        let (mut out, stop) = (Outgoing { unflushed: Vec::new(), queue }, front_end.stop.clone());
        // If the thread cannot be spawned, `output` closes at once, which ends the connection.
        _ = spawn_network_thread(move || {
            _ = run_front_end(&participant, terminal, languages, sent, stop, &mut out)
        });
        front_end
    }
}

impl Drop for RemoteFrontEnd {
    fn drop(&mut self) {
        self.stop.raise();
        self.participant.leave();
    }
}

/// Runs the front end until it ends, and then writes the farewell message with the games played.
fn run_front_end(
    participant: &Participant,
    terminal: Option<RemoteTerminal>,
    languages: Arc<Languages>,
    sent: Receiver<RemoteInput>,
    stop: Stop,
    out: &mut Outgoing,
) -> io::Result<()> {
    let is_guest = participant.role() == Role::Guest;
    let line_end = if terminal.is_some() { "\r\n" } else { "\n" };
    match terminal {
        Some(terminal) => remote::run(participant, terminal, languages, sent, out)?,
        None => {
            let input = BufReader::new(Incoming { unread: VecDeque::new(), sent });
            let pace = if is_guest { MOST_INPUTS_A_SECOND } else { MOST_WATCHERS_LINES_A_SECOND };
            let (dialogue, mut played) =
                (Dialogue::remote(out, input, pace, languages, stop)?, Ok(Language::current()));
            // The dialogue runs on another thread, and the farewell needs the language chosen there.
            on_one_core(|| {
                played = plain::join(dialogue, participant).map(|()| Language::current())
            });
            played?.make_current()
        }
    }
    let farewell = words::farewell(&participant.records(), participant.dismissal(), is_guest);
    out.write_all(farewell.replace('\n', line_end).as_bytes())?;
    out.flush()
}

/// The front end's output, buffered until it is flushed to the connection's queue. A flush blocks
/// while the queue is full, and fails once the connection has closed.
struct Outgoing {
    unflushed: Vec<u8>,
    queue: mpsc::Sender<Vec<u8>>,
}

impl Write for Outgoing {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.unflushed.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let bytes = std::mem::take(&mut self.unflushed);
        if bytes.is_empty() {
            return Ok(());
        }
        self.queue.blocking_send(bytes).map_err(|_| io::ErrorKind::BrokenPipe.into())
    }
}

impl plain::Output for Outgoing {}

/// The client's input as a blocking stream of bytes. Window resizes are skipped.
struct Incoming {
    unread: VecDeque<u8>,
    sent: Receiver<RemoteInput>,
}

impl Read for Incoming {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.unread.is_empty()
            && let Ok(sent) = self.sent.recv()
        {
            if let RemoteInput::Bytes(bytes) = sent {
                self.unread = bytes.into();
            }
        }
        self.unread.read(buffer)
    }
}
