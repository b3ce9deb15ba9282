//! The bytes from another machine's terminal, as keys, clicks and pastes.

use std::{
    collections::VecDeque,
    io,
    sync::{
        Arc, Mutex,
        mpsc::{Receiver, RecvTimeoutError},
    },
    time::{Duration, Instant},
};

use crossterm::event::{
    Event, KeyCode,
    MouseEventKind::{Drag, Moved, Up},
};

use crate::{
    lock::locked,
    room::{MOST_INPUTS_A_SECOND, Sent, WindowSize},
    tui::runtime::keyboard::Source,
};

const ESCAPE: u8 = 0x1b;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// In bytes. The rest of a longer paste is left out.
const LONGEST_PASTE: usize = 4096;
/// In bytes. No key or click is longer.
const LONGEST_SEQUENCE: usize = 32;
/// An escape is the Esc key if nothing follows it this soon.
const REST_OF_A_SEQUENCE: Duration = Duration::from_millis(8);

pub struct RemoteKeys {
    sent: Receiver<Sent>,
    size: Arc<Mutex<WindowSize>>,
    decoder: Decoder,
    events: VecDeque<Event>,
    started: Instant,
    /// A second since the start, and the presses in it.
    presses: (u64, u32),
}

impl RemoteKeys {
    /// `size` is kept up to date.
    pub fn new(sent: Receiver<Sent>, size: Arc<Mutex<WindowSize>>) -> RemoteKeys {
        let (decoder, events) = Default::default();
        RemoteKeys { sent, size, decoder, events, started: Instant::now(), presses: (0, 0) }
    }

    /// Presses past the limit are left out. Some would each start a thread.
    fn add(&mut self, event: Event) {
        let is_press = match &event {
            Event::Mouse(mouse) => !matches!(mouse.kind, Moved | Drag(_) | Up(_)),
            _ => true,
        };
        let second = self.now().as_secs();
        let earlier = if self.presses.0 == second { self.presses.1 } else { 0 };
        self.presses = (second, earlier + u32::from(is_press));
        if self.presses.1 <= MOST_INPUTS_A_SECOND {
            self.events.push_back(event);
        }
    }
}

impl Source<Event> for RemoteKeys {
    fn next(&mut self, patience: Option<Duration>) -> io::Result<Option<Event>> {
        let deadline = patience.map(|patience| Instant::now() + patience);
        while self.events.is_empty() {
            let received = match deadline {
                _ if self.decoder.may_be_esc() => self.sent.recv_timeout(REST_OF_A_SEQUENCE),
                Some(deadline) => {
                    self.sent.recv_timeout(deadline.saturating_duration_since(Instant::now()))
                }
                None => self.sent.recv().map_err(Into::into),
            };
            match received {
                Ok(Sent::Bytes(bytes)) => {
                    for byte in bytes {
                        self.decoder.push(byte).into_iter().for_each(|event| self.add(event));
                    }
                }
                Ok(Sent::Resize(size)) => {
                    *locked(&self.size) = size;
                    self.events.push_back(Event::Resize(0, 0));
                }
                Err(_) if self.decoder.may_be_esc() => {
                    self.decoder = Decoder::default();
                    self.add(Event::Key(KeyCode::Esc.into()));
                }
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(io::ErrorKind::UnexpectedEof.into());
                }
            }
        }
        Ok(self.events.pop_front())
    }

    fn now(&self) -> Duration {
        self.started.elapsed()
    }
}

/// Holds the bytes of an event that is not yet whole.
#[derive(Default)]
struct Decoder(Vec<u8>);

impl Decoder {
    fn may_be_esc(&self) -> bool {
        self.0 == [ESCAPE]
    }

    /// Bytes that make no event are dropped.
    fn push(&mut self, byte: u8) -> Option<Event> {
        self.0.push(byte);
        if self.may_be_esc() {
            return None;
        }
        match terminput::Event::parse_from(&self.0) {
            Ok(None) if self.0.len() < LONGEST_SEQUENCE => None,
            Ok(None) if self.0.starts_with(PASTE_START) => {
                // The last bytes stay, since they may be the beginning of its end.
                if self.0.len() > PASTE_START.len() + LONGEST_PASTE + PASTE_END.len() {
                    self.0.remove(PASTE_START.len() + LONGEST_PASTE);
                }
                None
            }
            parsed => {
                self.0.clear();
                terminput_crossterm::to_crossterm(parsed.ok()??).ok()
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use proptest::prelude::*;

    use super::*;

    fn events(packets: &[&[u8]]) -> Vec<Event> {
        let (sender, sent) = mpsc::channel();
        packets.iter().for_each(|bytes| sender.send(Sent::Bytes(bytes.to_vec())).unwrap());
        drop(sender);
        let mut keys = RemoteKeys::new(sent, Arc::default());
        std::iter::from_fn(|| keys.next(None).ok()?).collect()
    }

    #[test]
    fn a_key_may_come_in_pieces_and_a_lone_escape_is_esc() {
        let keys = [KeyCode::Up, KeyCode::Char('é'), KeyCode::Enter, KeyCode::Esc];
        let expected = keys.map(|code| Event::Key(code.into()));
        assert_eq!(events(&[b"\x1b", b"[", b"A\xc3", b"\xa9\r\x1b"]), expected);
    }

    #[test]
    fn a_long_paste_is_cut_and_none_of_it_is_taken_for_keys() {
        let all = events(&[PASTE_START, &[b'q'; 100_000], PASTE_END, b"x"]);
        let [Event::Paste(text), last] = &all[..] else { panic!("{} events", all.len()) };
        assert!((LONGEST_PASTE..=LONGEST_PASTE + 1).contains(&text.len()));
        assert_eq!(*last, Event::Key(KeyCode::Char('x').into()));
    }

    #[test]
    fn a_flood_of_keys_clicks_or_pastes_is_cut_to_the_limit() {
        // The flood may lie across two seconds.
        let limit = MOST_INPUTS_A_SECOND as usize;
        for press in ["i", "\x1b[<0;9;9M", "\x1b[<65;9;9M", "\x1b[200~a1\x1b[201~"] {
            let taken = events(&[press.repeat(1000).as_bytes()]).len();
            assert!((limit..=2 * limit).contains(&taken), "{taken} of {press:?}");
        }
    }

    proptest! {
        #![proptest_config(crate::seeded(2000))]

        #[test]
        fn no_bytes_panic_or_pile_up(
            pieces in prop::collection::vec(prop_oneof![
                "\x1b\\[[<?M]?([0-9]{0,6}[;:]?){0,4}[Mmu~ABCZ]?".prop_map(String::into_bytes),
                Just(b"\x1b[<0;0;0M\x1b[32;0;0M".to_vec()),
                prop::collection::vec(any::<u8>(), 0..6),
            ], 0..12)
        ) {
            let mut decoder = Decoder::default();
            for byte in pieces.concat() {
                decoder.push(byte);
                prop_assert!(decoder.0.len() < LONGEST_SEQUENCE || decoder.0.starts_with(PASTE_START));
            }
        }
    }
}
