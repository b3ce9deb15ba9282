//! Filters out auto-repeats of Enter and Space, so that holding one down sows only once.
//!
//! A terminal sends a repeat exactly as it sends a press. The first repeat comes after a pause and
//! looks like a second press, so it is delayed until it is clear whether more follow at the
//! auto-repeat rate.

use std::{collections::VecDeque, io, time::Duration};

use ratatui::crossterm::event::{KeyCode, MouseEventKind};

use super::Source;
use crate::tui::{
    input::{Action, Event, Input, Letters},
    runtime::translate,
};

/// The longest usual pause before a held key repeats.
const DELAY: Duration = Duration::from_millis(750);
/// Auto-repeats come closer together than this, and a person's presses do not.
const INTERVAL: Duration = Duration::from_millis(100);
/// A held key counts as released after this long without a repeat. It is longer than `INTERVAL`
/// because repeats arrive unevenly over a network.
const RELEASE: Duration = Duration::from_millis(250);

pub struct Repeats<S> {
    source: S,
    /// The last key and the time that it arrived, or `None` if it was not a key for
    /// `Action::Select`.
    last: Option<(KeyCode, Duration)>,
    is_held: bool,
    /// Events that are ready to be returned, including delayed presses that proved not to be
    /// repeats.
    queue: VecDeque<Event>,
    /// An event that `delay_press` read while looking for repeats, and that is still to be processed.
    unread: Option<Event>,
}

impl<S: Source<Event>> Repeats<S> {
    pub fn new(source: S) -> Repeats<S> {
        Repeats { source, last: None, is_held: false, queue: VecDeque::new(), unread: None }
    }

    fn filter(&mut self, event: Event) -> io::Result<()> {
        let Some(code) = commit_key(&event) else {
            if let Event::Key(_) = event {
                self.last = None;
            }
            self.queue.push_back(event);
            return Ok(());
        };
        let now = self.source.now();
        let earlier = self.last.replace((code, now)).filter(|&(last, _)| last == code);
        match earlier.map(|(_, time)| now - time) {
            Some(gap) if gap < RELEASE && self.is_held => Ok(()),
            // Auto-repeat starts with a pause. Without one, these may be real presses that were
            // delivered together, so it takes more of them to count as a held key.
            Some(gap) if gap < INTERVAL => self.delay_press(event, code, 3),
            Some(gap) if gap < DELAY => self.delay_press(event, code, 2),
            _ => {
                self.is_held = false;
                self.queue.push_back(event);
                Ok(())
            }
        }
    }

    /// Delays `first` while watching for repeats. If the key arrives `enough` times in quick
    /// succession, counting `first`, it is held and those presses are dropped. Otherwise they are
    /// queued.
    fn delay_press(&mut self, first: Event, code: KeyCode, enough: usize) -> io::Result<()> {
        let (mut presses, mut deadline) = (vec![first], self.source.now() + INTERVAL);
        while presses.len() < enough {
            match self.source.next(Some(deadline.saturating_sub(self.source.now())))? {
                Some(Event::Mouse(mouse)) if mouse.kind == MouseEventKind::Moved => {}
                Some(event) if commit_key(&event) == Some(code) => {
                    presses.push(event);
                    self.last = Some((code, self.source.now()));
                    deadline = self.source.now() + INTERVAL;
                }
                other => {
                    self.unread = other;
                    break;
                }
            }
        }
        self.is_held = presses.len() == enough;
        if !self.is_held {
            self.queue.extend(presses);
        }
        Ok(())
    }
}

impl<S: Source<Event>> Source<Event> for Repeats<S> {
    fn next(&mut self, timeout: Option<Duration>) -> io::Result<Option<Event>> {
        while self.queue.is_empty() {
            let next = match self.unread.take() {
                None => self.source.next(timeout)?,
                unread => unread,
            };
            let Some(event) = next else { break };
            self.filter(event)?;
        }
        Ok(self.queue.pop_front())
    }

    fn now(&self) -> Duration {
        self.source.now()
    }
}

/// Returns the key's code if `event` is a key for `Action::Select`, such as Enter or Space.
fn commit_key(event: &Event) -> Option<KeyCode> {
    let Event::Key(key) = *event else { return None };
    let input = translate::key(key, Letters::Keys)?;
    matches!(input, Input::Action(Action::Select)).then_some(key.code)
}
