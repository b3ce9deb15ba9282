//! Reads keys, clicks and pastes from a remote terminal, limiting their rate and the length of a
//! paste.

use std::{
    io,
    sync::{Arc, Mutex, mpsc::Receiver},
    time::Duration,
};

use crossterm::event::{
    Event,
    MouseEventKind::{Drag, Moved, Up},
};
use hus_engine::lock::locked;

use crate::{
    runner::{MOST_INPUTS_A_SECOND, RemoteInput, WindowSize},
    tui::runtime::keyboard::{Channel, Sequences, Source},
};

/// The longest paste, in bytes. A longer one is truncated.
const LONGEST_PASTE: usize = 4096;

pub struct RemoteKeys {
    source: Sequences<Channel>,
    size: Arc<Mutex<WindowSize>>,
    /// For the rate limit: the current second, counted from the start, and the number of presses in
    /// it so far.
    presses: (u64, u32),
}

impl RemoteKeys {
    /// Reads from `sent`, and updates `size` whenever the remote window is resized.
    pub fn new(sent: Receiver<RemoteInput>, size: Arc<Mutex<WindowSize>>) -> RemoteKeys {
        RemoteKeys {
            source: Sequences::new(Channel::new(sent), LONGEST_PASTE),
            size,
            presses: (0, 0),
        }
    }

    /// Counts `event` if it is a press, and returns whether this second's presses are within the
    /// limit. There is a limit because some keys start a thread each time they are pressed.
    fn is_within_the_limit(&mut self, event: &Event) -> bool {
        let is_press = match event {
            Event::Mouse(mouse) => !matches!(mouse.kind, Moved | Drag(_) | Up(_)),
            _ => true,
        };
        let second = self.now().as_secs();
        let earlier = if self.presses.0 == second { self.presses.1 } else { 0 };
        self.presses = (second, earlier + u32::from(is_press));
        self.presses.1 <= MOST_INPUTS_A_SECOND
    }
}

impl Source<Event> for RemoteKeys {
    fn next(&mut self, timeout: Option<Duration>) -> io::Result<Option<Event>> {
        let deadline = timeout.map(|timeout| self.now() + timeout);
        loop {
            match self.source.next(deadline.map(|deadline| deadline.saturating_sub(self.now())))? {
                Some(resize @ Event::Resize(columns, lines)) => {
                    *locked(&self.size) =
                        WindowSize { columns: columns.into(), lines: lines.into() };
                    return Ok(Some(resize));
                }
                Some(event) if !self.is_within_the_limit(&event) => {}
                other => return Ok(other),
            }
        }
    }

    fn now(&self) -> Duration {
        self.source.now()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use crossterm::event::KeyCode;

    use super::*;

    fn events(bytes: &str) -> Vec<Event> {
        let (sender, sent) = mpsc::channel();
        sender.send(RemoteInput::Bytes(bytes.into())).unwrap();
        drop(sender);
        let mut keys = RemoteKeys::new(sent, Arc::default());
        std::iter::from_fn(|| keys.next(None).ok()?).collect()
    }

    #[test]
    fn a_long_paste_is_cut_and_a_last_escape_is_esc() {
        let all = events(&format!("\x1b[200~{}\x1b[201~\x1b", "q".repeat(10_000)));
        let [Event::Paste(text), last] = &all[..] else { panic!("{} events", all.len()) };
        assert!((LONGEST_PASTE..=LONGEST_PASTE + 1).contains(&text.len()));
        assert_eq!(*last, Event::Key(KeyCode::Esc.into()));
    }

    #[test]
    fn a_flood_of_keys_clicks_or_pastes_is_cut_to_the_limit() {
        // The flood may span two of the limiter's seconds, so up to twice the limit can get
        // through.
        let limit = MOST_INPUTS_A_SECOND as usize;
        for press in ["i", "\x1b[<0;9;9M", "\x1b[<65;9;9M", "\x1b[200~a1\x1b[201~"] {
            let taken = events(&press.repeat(1000)).len();
            assert!((limit..=2 * limit).contains(&taken), "{taken} of {press:?}");
        }
    }
}
