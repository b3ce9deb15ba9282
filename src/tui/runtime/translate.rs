//! The terminal's keys and clicks, as inputs for a screen.

use ratatui::{
    crossterm::event::{
        KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
    },
    layout::Rect,
};

use crate::tui::input::{Action, Input, Target};

/// With `takes_text`, letters are text rather than keys.
pub fn key(key: KeyEvent, takes_text: bool) -> Option<Input> {
    // AltGr, which types letters, arrives as both modifiers together.
    let held = key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
    match key.code {
        _ if key.kind == KeyEventKind::Release => None,
        KeyCode::Char(letter) if held == KeyModifiers::CONTROL => match letter {
            'c' => Some(Input::Action(Action::Quit)),
            'h' => Some(Input::Action(Action::Erase)),
            'j' | 'm' => Some(Input::Action(Action::Select)),
            _ => None,
        },
        KeyCode::Char(letter) if takes_text || Action::of(key.code).is_none() => {
            Some(Input::Char(letter))
        }
        code => Action::of(code).map(Input::Action),
    }
}

/// `targets` are what the last frame drew where, topmost last.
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
