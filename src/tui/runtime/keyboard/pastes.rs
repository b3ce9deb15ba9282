//! Recognising a paste that the terminal has not marked, by its letters arriving all at once.

use std::{collections::VecDeque, io, time::Duration};

use itertools::Itertools;
use ratatui::crossterm::event::KeyCode;

use super::Source;
use crate::tui::{input::Event, runtime::translate};

/// The wait for a further key when the input is probably not a paste. It is only long enough to see
/// whether one has already arrived, so that a single key is not delayed.
const AT_ONCE: Duration = Duration::from_micros(250);
/// The wait for a further key when the input may be a paste. A long paste arrives in pieces, and on
/// Windows every paste does.
const BETWEEN_PIECES: Duration = Duration::from_millis(10);
/// The fewest characters that can count as a paste. A slow connection often delivers two typed keys
/// together.
const SHORTEST_TEXT: usize = 3;
const SHORTEST_PHRASE: usize = 5;

pub struct Pastes<S> {
    source: S,
    marks_pastes: bool,
    queue: VecDeque<Event>,
}

impl<S: Source<Event>> Pastes<S> {
    pub fn new(source: S, marks_pastes: bool) -> Pastes<S> {
        Pastes { source, marks_pastes, queue: VecDeque::new() }
    }

    /// Collects the run of text keys that starts with `first`, and queues it as one paste or as
    /// separate keys. Then queues the event that ended the run, if any.
    fn gather(&mut self, first: Event) -> io::Result<()> {
        let (mut keys, mut text, mut next) = (Vec::new(), String::new(), Some(first));
        while let Some(letter) = next.as_ref().and_then(as_text) {
            keys.extend(next);
            text.push(letter);
            let is_likely_a_key = self.marks_pastes && keys.len() < SHORTEST_TEXT;
            let timeout = if is_likely_a_key { AT_ONCE } else { BETWEEN_PIECES };
            next = self.source.next(Some(timeout))?;
        }
        if self.is_paste(&text) {
            self.queue.push_back(Event::Paste(text));
        } else {
            self.queue.extend(keys);
        }
        self.queue.extend(next);
        Ok(())
    }

    /// Whether `text`, whose keys arrived together, is a paste. On a terminal that marks pastes, it
    /// is more likely to be delayed typing, so it counts only if it looks like several words.
    fn is_paste(&self, text: &str) -> bool {
        let length = text.chars().count();
        if self.marks_pastes {
            length >= SHORTEST_PHRASE && text.trim().contains(' ')
        } else {
            length >= SHORTEST_TEXT && !text.chars().all_equal()
        }
    }
}

impl<S: Source<Event>> Source<Event> for Pastes<S> {
    fn next(&mut self, timeout: Option<Duration>) -> io::Result<Option<Event>> {
        if self.queue.is_empty()
            && let Some(first) = self.source.next(timeout)?
        {
            self.gather(first)?;
        }
        Ok(self.queue.pop_front())
    }

    fn now(&self) -> Duration {
        self.source.now()
    }
}

fn as_text(event: &Event) -> Option<char> {
    let Event::Key(key) = *event else { return None };
    match (translate::control_letter(key), key.code) {
        (Some('j' | 'm'), _) | (None, KeyCode::Enter) => Some('\n'),
        (None, KeyCode::Tab) => Some('\t'),
        (None, KeyCode::Char(letter)) => Some(letter),
        _ => None,
    }
}
