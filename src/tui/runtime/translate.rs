//! Translates the terminal's key and mouse events into [`Input`]s for a screen.

use ratatui::{
    crossterm::event::{KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind},
    layout::Rect,
};

use crate::tui::input::{Action, Input, Letters, Target};

pub fn key(key: KeyEvent, letters: Letters) -> Option<Input> {
    let action = match (control_letter(key), key.code) {
        (Some('c'), _) => Action::Quit,
        (Some('h'), _) => Action::Erase,
        (Some('u'), _) => Action::Clear,
        (Some('j' | 'm'), _) => Action::Select,
        (Some(_), _) => return None,
        (None, KeyCode::Char(letter)) => match (letters, Action::of(key.code)) {
            (Letters::Keys, Some(action)) => action,
            (Letters::Answers, Some(Action::Quit)) => Action::Quit,
            _ => return Some(Input::Char(letter)),
        },
        (None, code) => Action::of(code)?,
    };
    Some(Input::Action(action))
}

/// Returns the letter that was pressed with Ctrl, if any, in lower case so that Caps Lock makes no
/// difference.
pub fn control_letter(key: KeyEvent) -> Option<char> {
    // AltGr types ordinary letters but is reported as Ctrl+Alt, so only Ctrl without Alt counts.
    let held = key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
    let letter = key.code.as_char().filter(|_| held == KeyModifiers::CONTROL)?;
    Some(letter.to_ascii_lowercase())
}

/// Translates a mouse event. `targets` are the clickable areas of the last frame, topmost last.
pub fn mouse(mouse: MouseEvent, targets: &[(Rect, Target)]) -> Option<Input> {
    let under = |(area, _): &&(Rect, Target)| area.contains((mouse.column, mouse.row).into());
    let target = targets.iter().rfind(under).map(|&(_, target)| target);
    match (mouse.kind, target) {
        (MouseEventKind::Down(MouseButton::Left), Some(Target::Action(action))) => {
            Some(Input::Action(action))
        }
        (MouseEventKind::Down(MouseButton::Left), _) => target.map(Input::Click),
        (MouseEventKind::Moved, _) => target.map(Input::Hover),
        (MouseEventKind::ScrollUp, _) => Some(Input::Scroll(-1)),
        (MouseEventKind::ScrollDown, _) => Some(Input::Scroll(1)),
        _ => None,
    }
}
