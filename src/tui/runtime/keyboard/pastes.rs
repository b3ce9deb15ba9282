//! Recognising a paste that the terminal has not marked, by its letters arriving all at once.

use std::{collections::VecDeque, io, time::Duration};

use itertools::Itertools;
use ratatui::crossterm::event::KeyCode;

use super::Source;
use crate::tui::{input::Event, runtime::translate};

/// Only long enough to see whether more has already come, so that a single key is not held up.
const AT_ONCE: Duration = Duration::from_micros(250);
/// A long paste comes in pieces, and on Windows any paste does.
const BETWEEN_PIECES: Duration = Duration::from_millis(10);
/// Two keys are often run together by a slow connection.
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

    /// Queues `first`, what came with it, and the event that ended the run.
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

    /// Where pastes are usually marked, a run is more likely to be keys that were held up on their
    /// way, unless it reads as words.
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
