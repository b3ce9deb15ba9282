//! The actions, and the table of their keys.
//!
//! A key has the same action on every screen. An action without a key is chosen from the action
//! list. The letters a to d and the digits are reserved for typing a hole's name.

use hus_language::t;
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
    NextItem,
    Select,
    Erase,
    Clear,
    Back,
    Quit,
    /// Opens the action list.
    Actions,
    Settings,
    Rules,
    Undo,
    Redo,
    Hint,
    Analyse,
    Threats,
    Flip,
    Again,
    NextLap,
    PreviousLap,
    Save,
    Copy,
    Resign,
    Pause,
    /// Accepts an offer.
    Yes,
    /// Goes on to the next game or puzzle.
    Next,
    Review,
    /// Plays out a move beside a better one.
    Why,
    /// Opens the lesson that a comparison names.
    Lesson,
    Delete,
    Note,
    Mark,
    Search,

    Legend,
    Preview,
    BestPlay,
    Draw,
    Invitation,
    PreviousPuzzle,
    PlayOn,
    Promote,
    FollowLine,
    OtherRules,
    Title,
    DeletedGames,
    AddStone,
    RemoveStone,
    ChangeTurn,
    EmptyBoard,
    UsualStart,
    LongerRows,
    ShorterRows,
}

/// How a screen or dialog currently interprets character keys, including Space.
#[derive(Clone, Copy, PartialEq)]
pub enum Letters {
    /// A character triggers its action, if it has one.
    Keys,
    /// Every character is text.
    Text,
    /// For a confirmation: only `q` triggers its action, so that typed words cannot select a button
    /// and press it.
    Answers,
}

impl Action {
    /// Returns the action bound to `key`, ignoring the case of a letter.
    pub fn of(key: KeyCode) -> Option<Action> {
        let key = if let Char(letter) = key { Char(letter.to_ascii_lowercase()) } else { key };
        Action::VARIANTS.iter().copied().find(|action| action.binding().1.contains(&key))
    }

    /// The name of this action's key, or an empty string if it has none.
    pub fn key(self) -> &'static str {
        self.binding().0
    }

    fn binding(self) -> (&'static str, &'static [KeyCode]) {
        match self {
            Action::Left => ("←", &[Left, Char('h')]),
            Action::Right => ("→", &[Right, Char('l')]),
            Action::Up => ("↑", &[Up, Char('k')]),
            Action::Down => ("↓", &[Down, Char('j')]),
            Action::First => (t!(keyboard_home), &[Home]),
            Action::Last => (t!(keyboard_end), &[End]),
            Action::PageUp => (t!(keyboard_page_up), &[PageUp]),
            Action::PageDown => (t!(keyboard_page_down), &[PageDown]),
            Action::NextItem => (t!(keyboard_tab), &[Tab]),
            Action::Select => (t!(keyboard_enter), &[Enter, Char(' ')]),
            Action::Erase => (t!(keyboard_backspace), &[Backspace]),
            Action::Clear => (t!(keyboard_control_u), &[]),
            Action::Back => (t!(keyboard_escape), &[Esc]),
            Action::Quit => ("q", &[Char('q')]),
            Action::Actions => ("?", &[Char('?'), F(1)]),
            Action::Settings => (",", &[Char(',')]),
            Action::Rules => ("F2", &[F(2)]),
            Action::Undo => ("u", &[Char('u')]),
            Action::Redo => ("r", &[Char('r')]),
            Action::Hint => ("i", &[Char('i')]),
            Action::Analyse => ("e", &[Char('e')]),
            Action::Threats => ("t", &[Char('t')]),
            Action::Flip => ("f", &[Char('f')]),
            Action::Again => ("m", &[Char('m')]),
            Action::NextLap => ("+", &[Char('+'), Char('=')]),
            Action::PreviousLap => ("-", &[Char('-')]),
            Action::Save => ("s", &[Char('s')]),
            Action::Copy => ("@", &[Char('@')]),
            Action::Resign => ("g", &[Char('g')]),
            Action::Pause => (".", &[Char('.')]),
            Action::Yes => ("y", &[Char('y')]),
            Action::Next => ("n", &[Char('n')]),
            Action::Review => ("v", &[Char('v')]),
            Action::Why => ("w", &[Char('w')]),
            Action::Lesson => ("o", &[Char('o')]),
            Action::Delete => ("x", &[Char('x'), Delete]),
            Action::Note => ("#", &[Char('#')]),
            Action::Mark => ("!", &[Char('!')]),
            Action::Search => ("/", &[Char('/')]),
            _ => ("", &[]),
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
