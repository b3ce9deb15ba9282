//! A fake terminal for tests, which replays scripted events on a simulated clock.

use std::{collections::VecDeque, io, time::Duration};

use ratatui::crossterm::event::{Event as TerminalEvent, KeyCode};

use super::{Source, events};
use crate::tui::input::Event;

#[derive(Clone, Debug)]
pub struct Script<E = TerminalEvent> {
    events: VecDeque<(Duration, E)>,
    written: Duration,
    now: Duration,
}

impl<E> Default for Script<E> {
    fn default() -> Script<E> {
        Script { events: VecDeque::new(), written: Duration::ZERO, now: Duration::ZERO }
    }
}

impl<E> Script<E> {
    pub fn pause(mut self, milliseconds: u64) -> Script<E> {
        self.written += Duration::from_millis(milliseconds);
        self
    }

    pub fn event(mut self, event: E) -> Script<E> {
        self.events.push_back((self.written, event));
        self
    }
}

impl Script {
    /// Adds a key for each character of `text`, each followed by a pause of `gap` milliseconds. A
    /// newline is Enter.
    pub fn keys(self, text: &str, gap: u64) -> Script {
        text.chars().fold(self, |script, letter| {
            let code = if letter == '\n' { KeyCode::Enter } else { KeyCode::Char(letter) };
            script.event(TerminalEvent::Key(code.into())).pause(gap)
        })
    }

    /// Runs the script through the keyboard's filters. Returns the resulting events, each with the
    /// time since the previous one.
    pub fn play(self, marks_pastes: bool) -> Vec<(Duration, Event)> {
        let (mut source, mut given, mut last) =
            (events(self, marks_pastes), Vec::new(), Duration::ZERO);
        while let Some(event) = source.next(None).unwrap() {
            given.push((source.now() - std::mem::replace(&mut last, source.now()), event));
        }
        given
    }
}

impl<E> Source<E> for Script<E> {
    fn next(&mut self, timeout: Option<Duration>) -> io::Result<Option<E>> {
        let deadline = timeout.map(|timeout| self.now + timeout);
        let next = self.events.pop_front_if(|(time, _)| deadline.is_none_or(|end| *time <= end));
        self.now =
            self.now.max(next.as_ref().map(|(time, _)| *time).or(deadline).unwrap_or_default());
        Ok(next.map(|(_, event)| event))
    }

    fn now(&self) -> Duration {
        self.now
    }
}
