//! Where events come from.

use std::{
    io,
    time::{Duration, Instant},
};

use ratatui::crossterm::event::{self, Event};

pub trait Source<E> {
    /// None if nothing comes within `patience`. Without that, it waits for as long as it takes.
    fn next(&mut self, patience: Option<Duration>) -> io::Result<Option<E>>;

    /// The time since any fixed moment.
    fn now(&self) -> Duration;
}

pub struct TerminalSource(pub Instant);

impl Source<Event> for TerminalSource {
    fn next(&mut self, patience: Option<Duration>) -> io::Result<Option<Event>> {
        let is_ready = patience.map_or(Ok(true), event::poll)?;
        is_ready.then(event::read).transpose()
    }

    fn now(&self) -> Duration {
        self.0.elapsed()
    }
}
