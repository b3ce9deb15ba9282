//! Telling keys that were pressed from those that were pasted, repeated or released.
//!
//! Each step reads from the one before: `sequences`, `presses`, `pastes`, and then
//! `repeats`. The Windows console gives events and not bytes, so it starts at `presses`.

pub mod local;
mod pastes;
mod presses;
mod repeats;
#[cfg(test)]
pub mod script;
#[cfg(any(unix, feature = "ssh"))]
mod sequences;
#[cfg(test)]
mod tests;

use std::{io, sync::mpsc::Sender, time::Duration};

use pastes::Pastes;
use presses::Presses;
use ratatui::crossterm::event::Event as TerminalEvent;
use repeats::Repeats;
#[cfg(feature = "ssh")]
pub use sequences::{Channel, Sequences};

use crate::tui::input::Event;

/// With `marks_pastes`, the terminal can be expected to put brackets round a paste.
fn events(raw: impl Source<TerminalEvent>, marks_pastes: bool) -> impl Source<Event> {
    Repeats::new(Pastes::new(Presses::new(raw), marks_pastes))
}

/// Sends the [`events`] on until nobody listens, or they cannot be read.
pub fn pass_on(raw: impl Source<TerminalEvent>, marks_pastes: bool, to: &Sender<Event>) {
    let mut keyboard = events(raw, marks_pastes);
    let error = loop {
        match keyboard.next(None).map(|event| event.is_some_and(|event| to.send(event).is_ok())) {
            Ok(true) => {}
            Ok(false) => return,
            Err(error) => break error,
        }
    };
    _ = to.send(Event::KeysUnreadable(error));
}

pub trait Source<E> {
    /// None if nothing comes within `timeout`. Without that, it waits for as long as it takes.
    fn next(&mut self, timeout: Option<Duration>) -> io::Result<Option<E>>;

    /// The time since any fixed moment.
    fn now(&self) -> Duration;
}
