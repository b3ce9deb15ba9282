//! Keeping a `y` that is typed as part of a word from agreeing to anything.

use std::{io, time::Duration};

use super::source::Source;
use crate::tui::input::{Action, Event};

/// After a letter or two, a `y` this soon is part of a word.
const QUICK: Duration = Duration::from_millis(400);
/// After a few more, a `y` this soon is too. A longer pause ends the typing.
const SLOW: Duration = Duration::from_millis(1200);
const A_FEW: usize = 3;

pub struct Words<S> {
    source: S,
    /// The letters and spaces typed since a word began.
    typed: usize,
    /// The last key's action, and when it came.
    last: (Option<Action>, Duration),
}

impl<S> Words<S> {
    pub fn new(source: S) -> Words<S> {
        Words { source, typed: 0, last: (None, Duration::ZERO) }
    }
}

impl<S: Source<Event>> Source<Event> for Words<S> {
    fn next(&mut self, patience: Option<Duration>) -> io::Result<Option<Event>> {
        let event = self.source.next(patience)?;
        let Some(Event::Key(key)) = event else { return Ok(event) };
        let (action, now) = (Action::of(key.code), self.now());
        let (last_action, then) = std::mem::replace(&mut self.last, (action, now));
        let letter = key.code.as_char().filter(|&c| c.is_alphabetic() || c == ' ');
        let is_yes = action == Some(Action::Yes);
        let insists = is_yes && last_action == action;
        if letter.is_none() || insists || now - then > SLOW {
            self.typed = 0;
        }
        let Some(letter) = letter else { return Ok(event) };
        let is_in_a_word = self.typed >= A_FEW || self.typed > 0 && now - then < QUICK;
        if self.typed > 0 || !action.is_some_and(may_lead_to_a_yes) {
            self.typed += 1;
        }
        Ok(if is_yes && is_in_a_word { Some(Event::Letter(letter)) } else { event })
    }

    fn now(&self) -> Duration {
        self.source.now()
    }
}

/// The keys that a player presses quickly on the way to a yes, which do not begin a word.
fn may_lead_to_a_yes(action: Action) -> bool {
    use Action::*;
    matches!(action, Left | Right | Up | Down | Select | Undo | Next | Resign | Delete | Yes)
}
