//! Reads terminal input, and separates real key presses from pasted text, auto-repeats and
//! releases.
//!
//! Input passes through a chain of [`Source`]s: `sequences`, `presses`, `pastes`, and then
//! `repeats`. The Windows console gives events and not bytes, so its chain starts at `presses`.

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

/// Builds the chain of filters on top of `raw`. `marks_pastes` says whether the terminal is
/// expected to support bracketed paste.
fn events(raw: impl Source<TerminalEvent>, marks_pastes: bool) -> impl Source<Event> {
    Repeats::new(Pastes::new(Presses::new(raw), marks_pastes))
}

/// Sends the filtered [`events`] to `to` until its receiver is dropped or reading fails. A failure
/// is sent as [`Event::KeysUnreadable`].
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

/// A stream of events that has its own clock, so that tests can script the timing.
pub trait Source<E> {
    /// Returns the next event, or `None` if none arrives within `timeout`. With no timeout, it
    /// waits indefinitely.
    fn next(&mut self, timeout: Option<Duration>) -> io::Result<Option<E>>;

    /// The time since an arbitrary fixed moment. Only differences between two readings matter.
    fn now(&self) -> Duration;
}
