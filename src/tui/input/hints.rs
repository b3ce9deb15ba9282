//! Key hints. Each screen lists its keys once, and the footer, the help and input handling all use
//! that list.

use super::keys::Action;
use crate::wording::keys;

pub const ARROWS: &[Action] = &[Action::Left, Action::Up, Action::Down, Action::Right];
pub const UP_DOWN: &[Action] = &[Action::Up, Action::Down];
pub const LEFT_RIGHT: &[Action] = &[Action::Left, Action::Right];
pub const PAGES: &[Action] = &[Action::PageUp, Action::PageDown];

pub const BACK: KeyHint = KeyHint::new(&[Action::Back], keys::BACK);
pub const QUIT: KeyHint = KeyHint::new(&[Action::Quit], keys::QUIT);
pub const PICK: KeyHint = KeyHint::new(UP_DOWN, keys::CHOOSE);
pub const COPY: KeyHint = KeyHint::new(&[Action::Copy], keys::COPY);
pub const SETTINGS: KeyHint = KeyHint::new(&[Action::Settings], keys::SETTINGS);

/// One or more actions, the label that says what they do on this screen, and whether they are
/// currently enabled.
#[derive(Clone)]
pub struct KeyHint {
    pub actions: &'static [Action],
    pub label: &'static str,
    state: State,
}

#[derive(Clone, PartialEq)]
enum State {
    Listed,
    /// Enabled, but left out of the footer and the help because another key does the same.
    Unlisted,
    Off,
    /// Disabled, and pressing the key shows this reason.
    Refused(String),
}

impl KeyHint {
    pub const fn new(actions: &'static [Action], label: &'static str) -> KeyHint {
        KeyHint { actions, label, state: State::Listed }
    }

    /// Disables the key unless `applies` is true.
    pub fn when(self, applies: bool) -> KeyHint {
        if applies { self } else { KeyHint { state: State::Off, ..self } }
    }

    /// Disables the key if `is_refused`, so that pressing it shows `reason`. A key that is already
    /// disabled is left as it is.
    pub fn unless(self, is_refused: bool, reason: impl ToString) -> KeyHint {
        if is_refused && self.works() {
            KeyHint { state: State::Refused(reason.to_string()), ..self }
        } else {
            self
        }
    }

    /// Leaves the key out of the footer and the help unless `is_listed` is true. This does not
    /// disable it.
    pub fn listed_when(self, is_listed: bool) -> KeyHint {
        if is_listed || !self.works() { self } else { KeyHint { state: State::Unlisted, ..self } }
    }

    pub fn is_listed(&self) -> bool {
        self.state == State::Listed
    }

    pub fn works(&self) -> bool {
        matches!(self.state, State::Listed | State::Unlisted)
    }

    pub fn refusal(&self) -> Option<&str> {
        if let State::Refused(reason) = &self.state { Some(reason) } else { None }
    }

    /// Returns the text to put between the keys' names: nothing if they are all arrows, otherwise a
    /// space.
    pub fn separator(&self) -> &'static str {
        if self.actions.iter().any(|action| action.key().is_ascii()) { " " } else { "" }
    }

    pub fn keys(&self) -> String {
        Vec::from_iter(self.actions.iter().map(|action| action.key())).join(self.separator())
    }
}
