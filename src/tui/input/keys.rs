//! The table of key bindings, which input handling, the footer and the help all use.
//!
//! A key maps to the same action on every screen. The letters a to d and the digits are reserved
//! for typing a hole's name.

use ratatui::crossterm::event::KeyCode::{self, *};
use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Action {
    Left,
    Right,
    Up,
    Down,
    First,
    Last,
    PageUp,
    PageDown,
    Switch,
    Select,
    Erase,
    Clear,
    Back,
    Quit,
    Help,
    Settings,
    Undo,
    Redo,
    Hint,
    Analyse,
    Preview,
    Threats,
    Flip,
    Again,
    Save,
    Resign,
    Draw,
    Pause,
    Yes,
    Next,
    Previous,
    Watch,
    Review,
    PlayOn,
    Delete,
    More,
    Fewer,
    Try,
    Note,
    Mark,
    Promote,
    Copy,
    Search,
    Invitation,
    Rules,
}

/// How a screen or dialog currently interprets character keys, including Space.
#[derive(Clone, Copy, PartialEq)]
pub enum Letters {
    /// A character triggers its action, if it has one.
    Keys,
    /// Every character is text.
    Text,
    /// For a confirmation: only `n` (no) and `q` (quit) trigger actions, so that typed words cannot
    /// select a button and press it.
    Answers,
}

impl Action {
    /// Returns the action bound to `key`, ignoring the case of a letter.
    pub fn of(key: KeyCode) -> Option<Action> {
        let key = if let Char(letter) = key { Char(letter.to_ascii_lowercase()) } else { key };
        Action::VARIANTS.iter().copied().find(|action| action.binding().1.contains(&key))
    }

    /// The name of this action's key, as shown in the footer and the help.
    pub fn key(self) -> &'static str {
        self.binding().0
    }

    fn binding(self) -> (&'static str, &'static [KeyCode]) {
        match self {
            Action::Left => ("←", &[Left, Char('h')]),
            Action::Right => ("→", &[Right, Char('l')]),
            Action::Up => ("↑", &[Up, Char('k')]),
            Action::Down => ("↓", &[Down, Char('j')]),
            Action::First => ("Home", &[Home]),
            Action::Last => ("End", &[End]),
            Action::PageUp => ("PgUp", &[PageUp]),
            Action::PageDown => ("PgDn", &[PageDown]),
            Action::Switch => ("Tab", &[Tab]),
            Action::Select => ("Enter", &[Enter, Char(' ')]),
            Action::Erase => ("Backspace", &[Backspace]),
            Action::Clear => ("Ctrl-U", &[]),
            Action::Back => ("Esc", &[Esc]),
            Action::Quit => ("q", &[Char('q')]),
            Action::Help => ("?", &[Char('?'), F(1)]),
            Action::Settings => (",", &[Char(',')]),
            Action::Undo => ("u", &[Char('u')]),
            Action::Redo => ("r", &[Char('r')]),
            Action::Hint => ("i", &[Char('i')]),
            Action::Analyse => ("e", &[Char('e')]),
            Action::Preview => ("p", &[Char('p')]),
            Action::Threats => ("t", &[Char('t')]),
            Action::Flip => ("f", &[Char('f')]),
            Action::Again => ("m", &[Char('m')]),
            Action::Save => ("s", &[Char('s')]),
            Action::Resign => ("g", &[Char('g')]),
            Action::Draw => ("%", &[Char('%')]),
            Action::Pause => (".", &[Char('.')]),
            Action::Yes => ("y", &[Char('y')]),
            Action::Next => ("n", &[Char('n'), Char(']')]),
            Action::Previous => ("[", &[Char('[')]),
            Action::Watch => ("w", &[Char('w')]),
            Action::Review => ("v", &[Char('v')]),
            Action::PlayOn => ("o", &[Char('o')]),
            Action::Delete => ("x", &[Char('x'), Delete]),
            Action::More => ("+", &[Char('+'), Char('=')]),
            Action::Fewer => ("-", &[Char('-')]),
            Action::Try => ("z", &[Char('z')]),
            Action::Note => ("#", &[Char('#')]),
            Action::Mark => ("!", &[Char('!')]),
            Action::Promote => ("<", &[Char('<')]),
            Action::Copy => ("@", &[Char('@')]),
            Action::Search => ("/", &[Char('/')]),
            Action::Invitation => ("&", &[Char('&')]),
            Action::Rules => ("F2", &[F(2)]),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_key_has_one_action_and_leaves_the_holes_their_letters() {
        for &action in Action::VARIANTS {
            assert!(action.binding().1.iter().all(|&key| Action::of(key) == Some(action)));
        }
        assert!("abcdABCD0123456789".chars().all(|letter| Action::of(Char(letter)).is_none()));
    }
}
