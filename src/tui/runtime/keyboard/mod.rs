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
mod source;
#[cfg(test)]
mod tests;

use std::sync::mpsc::Sender;

use pastes::Pastes;
use presses::Presses;
use ratatui::crossterm::event::Event as TerminalEvent;
use repeats::Repeats;
#[cfg(feature = "ssh")]
pub use sequences::{Channel, Sequences};
pub use source::Source;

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
