//! Decodes a terminal's bytes into keys, clicks and pastes, however the bytes are split between
//! reads.

use std::{
    collections::VecDeque,
    io, mem,
    sync::mpsc::{Receiver, RecvTimeoutError},
    time::{Duration, Instant},
};

use crossterm::event::{Event, KeyCode};

use super::Source;
use crate::runner::RemoteInput;

const ESCAPE: u8 = 0x1b;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// The limit on an escape sequence's length, in bytes. No key or mouse report is longer.
const LONGEST_SEQUENCE: usize = 32;
/// An escape is the Esc key if nothing follows it this soon. Windows can send the bytes of one key
/// a timer tick apart, which is 16 ms, and a person notices a delay from about 100 ms.
const REST_OF_A_SEQUENCE: Duration = Duration::from_millis(50);

/// The input that another thread reads from a terminal. `next` fails with `UnexpectedEof` once the
/// terminal has closed.
pub struct Channel {
    sent: Receiver<RemoteInput>,
    started: Instant,
}

impl Channel {
    pub fn new(sent: Receiver<RemoteInput>) -> Channel {
        Channel { sent, started: Instant::now() }
    }
}

impl Source<RemoteInput> for Channel {
    fn next(&mut self, timeout: Option<Duration>) -> io::Result<Option<RemoteInput>> {
        match self.sent.recv_timeout(timeout.unwrap_or(Duration::MAX)) {
            Err(RecvTimeoutError::Disconnected) => Err(io::ErrorKind::UnexpectedEof.into()),
            received => Ok(received.ok()),
        }
    }

    fn now(&self) -> Duration {
        self.started.elapsed()
    }
}

pub struct Sequences<S> {
    source: S,
    decoder: Decoder,
    last_bytes_came: Duration,
}

impl<S> Sequences<S> {
    /// A paste is truncated to about `longest_paste` bytes.
    pub fn new(source: S, longest_paste: usize) -> Sequences<S> {
        Sequences { source, decoder: Decoder::new(longest_paste), last_bytes_came: Duration::ZERO }
    }
}

impl<S: Source<RemoteInput>> Source<Event> for Sequences<S> {
    fn next(&mut self, timeout: Option<Duration>) -> io::Result<Option<Event>> {
        let deadline = timeout.map(|timeout| self.now() + timeout);
        while self.decoder.events.is_empty() {
            let esc_is_due =
                self.decoder.may_be_esc().then(|| self.last_bytes_came + REST_OF_A_SEQUENCE);
            let until = deadline.into_iter().chain(esc_is_due).min();
            match self.source.next(until.map(|until| until.saturating_sub(self.now()))) {
                Ok(Some(RemoteInput::Bytes(bytes))) => {
                    self.last_bytes_came = self.now();
                    self.decoder.push_all(&bytes);
                }
                Ok(Some(RemoteInput::Resize(size))) => {
                    let [columns, lines] =
                        [size.columns, size.lines].map(|n| n.try_into().unwrap_or(u16::MAX));
                    return Ok(Some(Event::Resize(columns, lines)));
                }
                Ok(None) if until == deadline => break,
                Err(error) if esc_is_due.is_none() => return Err(error),
                Ok(None) | Err(_) => self.decoder.take_as_esc(),
            }
        }
        Ok(self.decoder.events.pop_front())
    }

    fn now(&self) -> Duration {
        self.source.now()
    }
}

struct Decoder {
    /// The bytes of an event that is not yet whole.
    bytes: Vec<u8>,
    /// Whether an escape came just before `bytes`. Some terminals send Alt+Left as an escape and
    /// then Left's own sequence.
    follows_an_escape: bool,
    longest_paste: usize,
    events: VecDeque<Event>,
}

impl Decoder {
    fn new(longest_paste: usize) -> Decoder {
        Decoder {
            bytes: Vec::new(),
            follows_an_escape: false,
            longest_paste,
            events: VecDeque::new(),
        }
    }

    fn may_be_esc(&self) -> bool {
        self.bytes == [ESCAPE]
    }

    /// Emits an Esc key for each of the one or two escape bytes that are pending.
    fn take_as_esc(&mut self) {
        self.bytes.clear();
        if mem::take(&mut self.follows_an_escape) {
            self.add_esc();
        }
        self.add_esc();
    }

    fn add_esc(&mut self) {
        self.events.push_back(Event::Key(KeyCode::Esc.into()));
    }

    /// Decodes bytes that arrived in a single read.
    fn push_all(&mut self, bytes: &[u8]) {
        for (index, &byte) in bytes.iter().enumerate() {
            // Alt+x is one escape and an x that arrive together. Otherwise they are two keys.
            let may_be_alt = index > 0 && !self.follows_an_escape;
            if self.may_be_esc() && !may_be_alt && !matches!(byte, ESCAPE | b'[' | b'O') {
                self.take_as_esc();
            }
            if byte == ESCAPE && !self.bytes.starts_with(PASTE_START) {
                self.start_sequence();
            } else {
                self.push(byte);
            }
        }
    }

    /// Starts a new sequence at an escape byte, dropping any unfinished sequence.
    fn start_sequence(&mut self) {
        if self.may_be_esc() && self.follows_an_escape {
            self.add_esc();
        }
        self.follows_an_escape = self.may_be_esc();
        self.bytes = vec![ESCAPE];
    }

    /// Adds a byte, and emits an event if that completes one. Bytes that cannot be parsed are
    /// dropped.
    fn push(&mut self, byte: u8) {
        self.bytes.push(byte);
        match terminput::Event::parse_from(&self.bytes) {
            Ok(None) if self.bytes.len() < LONGEST_SEQUENCE => {}
            Ok(None) if self.bytes.starts_with(PASTE_START) => {
                // Truncate the paste, but keep its newest bytes, which may be the start of
                // `PASTE_END`.
                if self.bytes.len() - PASTE_START.len() - PASTE_END.len() > self.longest_paste {
                    self.bytes.remove(PASTE_START.len() + self.longest_paste);
                }
            }
            parsed => {
                self.bytes.clear();
                let event =
                    parsed.ok().flatten().and_then(|it| terminput_crossterm::to_crossterm(it).ok());
                // An escape prefix means Alt only before a key. Before a mouse report or a paste,
                // it was the Esc key.
                if mem::take(&mut self.follows_an_escape)
                    && matches!(event, Some(Event::Mouse(_) | Event::Paste(_)))
                {
                    self.add_esc();
                }
                self.events.extend(event);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use proptest::prelude::*;

    use super::*;
    use crate::tui::runtime::keyboard::script::Script;

    const PASTE_LIMIT: usize = 100;

    /// The packets come `gap` milliseconds apart.
    fn sequences(packets: &[&[u8]], gap: u64) -> Sequences<Script<RemoteInput>> {
        let add = |script: Script<RemoteInput>, bytes: &&[u8]| {
            script.event(RemoteInput::Bytes(bytes.to_vec())).pause(gap)
        };
        Sequences::new(packets.iter().fold(Script::default(), add), PASTE_LIMIT)
    }

    fn heard(packets: &[&[u8]], gap: u64) -> String {
        let mut sequences = sequences(packets, gap);
        let name = |event| match event {
            Event::Key(key) => key.code.to_string(),
            Event::Paste(text) => format!("[{text}]"),
            Event::Mouse(_) => "mouse".into(),
            other => panic!("{other:?}"),
        };
        std::iter::from_fn(|| sequences.next(None).unwrap()).map(name).join(" ")
    }

    #[test]
    fn a_key_is_the_same_wherever_its_bytes_are_split() {
        for (bytes, expected) in [
            ("\x1b[C", "Right"),
            ("\x1bOA", "Up"),
            ("\x1b[1;3D", "Left"),
            ("\x1b\x1b[D", "Left"),
            ("\x1b\x1bOD", "Left"),
            ("é", "é"),
            ("\x1b[<0;9;9M", "mouse"),
            ("\x1b[200~a\x1b[Db\x1b[201~", "[a\x1b[Db]"),
        ] {
            for (size, gap) in (1..=bytes.len()).cartesian_product([0, 2, 16, 40]) {
                let packets = bytes.as_bytes().chunks(size).collect_vec();
                assert_eq!(heard(&packets, gap), expected, "{packets:?}, {gap} ms apart");
            }
        }
    }

    #[test]
    fn a_lone_escape_is_esc_within_a_twentieth_of_a_second() {
        let mut sequences = sequences(&[b"\x1b"], 0);
        assert_eq!(sequences.next(Some(Duration::from_millis(10))).unwrap(), None);
        assert_eq!(sequences.now().as_millis(), 10);
        assert_eq!(sequences.next(None).unwrap(), Some(Event::Key(KeyCode::Esc.into())));
        assert_eq!(sequences.now().as_millis(), 50);
    }

    #[test]
    fn esc_is_not_lost_in_what_follows_it() {
        assert_eq!(heard(&[b"\x1b", b"q"], 2), "Esc q");
        assert_eq!(heard(&[b"\x1b\x1bq"], 0), "Esc Esc q");
        assert_eq!(heard(&[b"\x1b", b"\x1b", b"\x1b"], 30), "Esc Esc Esc");
        assert_eq!(heard(&[b"\x1b", b"\x1b[<35;9;9M"], 2), "Esc mouse");
        assert_eq!(heard(&[b"\x1b", b"\x1b[D"], 60), "Esc Left");
    }

    #[test]
    fn alt_with_a_letter_is_not_esc_and_an_unfinished_sequence_spoils_no_other() {
        assert_eq!(heard(&[b"\x1bb"], 0), "b");
        assert_eq!(heard(&[b"\x1b[", b"\x1b[D"], 500), "Left");
    }

    #[test]
    fn a_long_paste_is_cut_and_none_of_it_is_taken_for_keys() {
        let all = heard(&[PASTE_START, &[b'q'; 100_000], PASTE_END, b"x"], 0);
        let text = all.strip_prefix('[').unwrap().strip_suffix("] x").unwrap();
        assert!((PASTE_LIMIT..=PASTE_LIMIT + 1).contains(&text.len()), "{all}");
    }

    proptest! {
        #![proptest_config(hus_record::samples::seeded(2000))]

        #[test]
        fn no_bytes_panic_or_pile_up(
            pieces in prop::collection::vec(prop_oneof![
                "\x1b\\[[<?M]?([0-9]{0,6}[;:]?){0,4}[Mmu~ABCZ]?".prop_map(String::into_bytes),
                Just(b"\x1b[<0;0;0M\x1b[32;0;0M".to_vec()),
                prop::collection::vec(any::<u8>(), 0..6),
            ], 0..12)
        ) {
            let mut decoder = Decoder::new(PASTE_LIMIT);
            for byte in pieces.concat() {
                decoder.push_all(&[byte]);
                prop_assert!(decoder.bytes.len() < LONGEST_SEQUENCE || decoder.bytes.starts_with(PASTE_START));
            }
        }
    }
}
