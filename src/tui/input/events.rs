//! What happens in the world, and what a screen is told of it.

use std::{path::PathBuf, time::Duration};

use ratatui::crossterm::event::{KeyEvent, MouseEvent};

use super::keys::Action;
use crate::{
    bot::Strength,
    rules::{Hole, Position},
    store::saving::SaveFile,
};

pub enum Event {
    Key(KeyEvent),
    Mouse(MouseEvent),
    Resize,
    /// Another thread has something to show.
    Wake,
    #[cfg(unix)]
    Suspend,
    Quit,
}

/// Something drawn that the mouse can point at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Action(Action),
    Hole(Hole),
    Item(usize),
    /// An arrow that moves an item's value one way or the other.
    Step(usize, isize),
    /// A move of the game, by index.
    Move(usize),
    /// A bot's line on the ladder.
    Bot(Strength),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Action(Action),
    /// A letter that is text, or that no action has.
    Char(char),
    Hover(Target),
    Click(Target),
    Scroll(isize),
    /// Time has passed, and tasks may have answers.
    Tick(Duration),
    /// The screen has come to the top, or been covered by another.
    Shown,
    Hidden,
    Confirmed(Action),
    /// What came of saving under a name. The path is the file's absolute one.
    SavedAs(SaveFile, PathBuf),
    FileExists,
    SaveFailed(String),
    Deleted(PathBuf),
    Edited(Position),
}

impl Input {
    pub fn is_press(&self) -> bool {
        matches!(self, Input::Action(_) | Input::Char(_) | Input::Click(_))
    }
}
