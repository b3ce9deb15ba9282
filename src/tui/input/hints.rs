//! Key hints. Each screen lists its actions once, and the footer, the action list and input
//! handling all use that list.

use hus_language::{InWords, Phrase, messages};

use super::keys::Action;

pub const ARROWS: &[Action] = &[Action::Left, Action::Up, Action::Down, Action::Right];
pub const UP_DOWN: &[Action] = &[Action::Up, Action::Down];
pub const LEFT_RIGHT: &[Action] = &[Action::Left, Action::Right];

pub const BACK: KeyHint = KeyHint::new(&[Action::Back], messages::key_back);
pub const QUIT: KeyHint = KeyHint::new(&[Action::Quit], messages::key_quit);
pub const PICK: KeyHint = KeyHint::new(UP_DOWN, messages::key_choose);
pub const COPY: KeyHint = KeyHint::listed(&[Action::Copy], messages::key_copy);
pub const RULES: KeyHint = KeyHint::listed(&[Action::Rules], messages::key_rules);
pub const SETTINGS: KeyHint = KeyHint::listed(&[Action::Settings], messages::key_settings);

/// An action or a group of arrows, the label that says what it does on this screen, and whether it
/// is currently enabled.
#[derive(Clone)]
pub struct KeyHint {
    pub actions: &'static [Action],
    /// A label that has no [`Phrase::about`] is for a plain use of Enter or the arrows. It is in the
    /// footer, but not in the action list.
    pub label: Phrase,
    state: State,
}

#[derive(Clone, PartialEq)]
enum State {
    /// Enabled, and shown both in the footer and in the action list.
    InFooter,
    /// Enabled, and shown only in the action list.
    Listed,
    Off,
    /// Disabled, and choosing it shows this reason.
    Refused(String),
}

impl KeyHint {
    /// Creates a hint for the footer, which has only the few keys that the screen is for.
    pub const fn new(actions: &'static [Action], label: Phrase) -> KeyHint {
        KeyHint { actions, label, state: State::InFooter }
    }

    /// Creates a hint that is shown only in the action list.
    pub const fn listed(actions: &'static [Action], label: Phrase) -> KeyHint {
        KeyHint { actions, label, state: State::Listed }
    }

    /// Disables the action unless `applies` is true.
    pub fn when(self, applies: bool) -> KeyHint {
        if applies { self } else { KeyHint { state: State::Off, ..self } }
    }

    /// Disables the action if `is_refused`, so that choosing it shows `reason`. An action that is
    /// already disabled is left as it is.
    pub fn unless(self, is_refused: bool, reason: impl InWords) -> KeyHint {
        if is_refused && self.works() {
            KeyHint { state: State::Refused(reason.in_words()), ..self }
        } else {
            self
        }
    }

    /// Puts an enabled action in the footer, or leaves it only in the action list.
    pub fn in_footer_when(self, is_in_footer: bool) -> KeyHint {
        let state = if is_in_footer { State::InFooter } else { State::Listed };
        if self.works() { KeyHint { state, ..self } } else { self }
    }

    pub fn is_in_footer(&self) -> bool {
        self.state == State::InFooter
    }

    pub fn works(&self) -> bool {
        matches!(self.state, State::InFooter | State::Listed)
    }

    pub fn refusal(&self) -> Option<&str> {
        if let State::Refused(reason) = &self.state { Some(reason) } else { None }
    }
}
