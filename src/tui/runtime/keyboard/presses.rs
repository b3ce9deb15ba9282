//! Converts crossterm's events to the program's [`Event`]s, dropping the key releases that Windows
//! reports.

use std::{io, time::Duration};

use ratatui::crossterm::event::{Event as TerminalEvent, KeyCode, KeyEvent, KeyEventKind};

use super::Source;
use crate::tui::{input::Event, runtime::translate};

/// Stand-alone accent characters. The release of a dead key reports one, and it must not count as a
/// typed letter.
const SPACING_ACCENTS: std::ops::RangeInclusive<char> = '\u{2b0}'..='\u{2ff}';

pub struct Presses<S> {
    raw: S,
    /// How many keys are down. This is a count and not a set, because a key may be pressed as one
    /// letter and released as another.
    keys_down: usize,
    last_pressed: Option<KeyCode>,
}

impl<S> Presses<S> {
    pub fn new(raw: S) -> Presses<S> {
        Presses { raw, keys_down: 0, last_pressed: None }
    }

    fn press(&mut self, key: KeyEvent) -> Event {
        if self.last_pressed.replace(key.code) != Some(key.code) {
            self.keys_down += 1;
        }
        match translate::control_letter(key) {
            #[cfg(unix)]
            Some('z') => Event::Suspend(crate::signals::job_control::SuspendScope::WholeJob),
            Some('l') => Event::Resize,
            _ => Event::Key(key),
        }
    }

    /// Returns a key event only for a letter typed by its Alt code, such as Alt+130 for é, which
    /// arrives as a release with no press.
    fn release(&mut self, key: KeyEvent) -> Option<Event> {
        let was_pressed = self.keys_down > 0;
        (self.keys_down, self.last_pressed) = (self.keys_down.saturating_sub(1), None);
        let letter = key.code.as_char().filter(|letter| {
            letter.is_alphabetic() && !letter.is_ascii() && !SPACING_ACCENTS.contains(letter)
        })?;
        (!was_pressed).then(|| Event::Key(KeyCode::Char(letter).into()))
    }
}

impl<S: Source<TerminalEvent>> Source<Event> for Presses<S> {
    fn next(&mut self, timeout: Option<Duration>) -> io::Result<Option<Event>> {
        while let Some(event) = self.raw.next(timeout)? {
            let event = match event {
                TerminalEvent::Key(key) if key.kind == KeyEventKind::Release => self.release(key),
                TerminalEvent::Key(key) => Some(self.press(key)),
                TerminalEvent::Paste(text) => Some(Event::Paste(text)),
                TerminalEvent::Mouse(mouse) => Some(Event::Mouse(mouse)),
                TerminalEvent::Resize(..) => Some(Event::Resize),
                TerminalEvent::FocusGained | TerminalEvent::FocusLost => None,
            };
            if event.is_some() {
                return Ok(event);
            }
        }
        Ok(None)
    }

    fn now(&self) -> Duration {
        self.raw.now()
    }
}
