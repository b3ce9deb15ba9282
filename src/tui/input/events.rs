//! What happens in the world, and what a screen is told of it.

use std::{io, path::PathBuf, time::Duration};

use hus_record::NodeId;
use hus_rules::{Hole, Position, Strength};
use hus_table::Continuation;
use ratatui::crossterm::event::{KeyEvent, MouseEvent};

use super::keys::Action;
use crate::store::library::Section;

pub enum Event {
    Key(KeyEvent),
    Paste(String),
    Mouse(MouseEvent),
    Resize,
    /// Another thread has something to show.
    Wake,
    #[cfg(unix)]
    Suspend(crate::signals::job_control::SuspendScope),
    /// The program was stopped, and the shell may have changed the terminal.
    #[cfg(unix)]
    Continued,
    KeysUnreadable(io::Error),
    #[cfg(unix)]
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
    /// A move of the game or of a side line.
    Node(NodeId),
    /// In the analysis, the line that starts with this move, as far as this many of its moves.
    Line(Hole, usize),
    /// A question's yes or no.
    Answer(bool),
    /// A bot's line on the ladder.
    Bot(Strength),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Action(Action),
    /// A letter that is text, or that no action has.
    Char(char),
    Paste(String),
    /// The moves of a paste, once it is known not to belong to another saved game.
    CheckedPaste(Box<Continuation>),
    Hover(Target),
    Click(Target),
    Scroll(isize),
    /// Time has passed, and tasks may have answers.
    Tick(Duration),
    /// The screen has come to the top, or been covered by another.
    Shown,
    Hidden,
    Confirmed(Action),
    /// What came of saving under a name. The file's absolute path comes with the words that tell of it.
    SavedAs(PathBuf, String),
    FileExists,
    SaveFailed(String),
    /// A game's file has gone from the first path to a section of the library, or for good.
    Moved(PathBuf, Option<(Section, PathBuf)>),
    /// A game has been given a title, with any notice of how it was saved.
    Retitled(Option<String>),
    Edited(Position),
    /// The answer to a question that asks for text.
    Typed(String),
}

impl Input {
    pub fn is_press(&self) -> bool {
        matches!(self, Input::Action(_) | Input::Char(_) | Input::Paste(_) | Input::Click(_))
    }
}
