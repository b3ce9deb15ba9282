//! Where events come from.

use std::{io, time::Duration};

pub trait Source<E> {
    /// None if nothing comes within `patience`. Without that, it waits for as long as it takes.
    fn next(&mut self, patience: Option<Duration>) -> io::Result<Option<E>>;

    /// The time since any fixed moment.
    fn now(&self) -> Duration;
}
