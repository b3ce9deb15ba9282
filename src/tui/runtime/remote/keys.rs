//! The keys, clicks and pastes of another machine's terminal, within their limits.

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

/// In bytes. The rest of a longer paste is left out.
const LONGEST_PASTE: usize = 4096;

pub struct RemoteKeys {
    source: Sequences<Channel>,
    size: Arc<Mutex<WindowSize>>,
    /// A second since the start, and the presses in it.
    presses: (u64, u32),
}

impl RemoteKeys {
    /// `size` is kept up to date.
    pub fn new(sent: Receiver<RemoteInput>, size: Arc<Mutex<WindowSize>>) -> RemoteKeys {
        RemoteKeys {
            source: Sequences::new(Channel::new(sent), LONGEST_PASTE),
            size,
            presses: (0, 0),
        }
    }

    /// Presses past the limit are left out. Some would each start a thread.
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
        // The flood may lie across two seconds.
        let limit = MOST_INPUTS_A_SECOND as usize;
        for press in ["i", "\x1b[<0;9;9M", "\x1b[<65;9;9M", "\x1b[200~a1\x1b[201~"] {
            let taken = events(&press.repeat(1000)).len();
            assert!((limit..=2 * limit).contains(&taken), "{taken} of {press:?}");
        }
    }
}
