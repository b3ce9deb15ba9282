//! The [`Event`]s that the event loop receives, and the [`Input`]s that screens and dialogs
//! receive.

use std::{io, path::PathBuf, time::Duration};

use hus_record::NodeId;
use hus_rules::{Hole, Position, Strength};
use hus_table::Continuation;
use ratatui::crossterm::event::{KeyEvent, MouseEvent};

use super::keys::Action;
use crate::store::library::{Lately, Section};

pub enum Event {
    Key(KeyEvent),
    Paste(String),
    Mouse(MouseEvent),
    Resize,
    /// Another thread has a result ready, so the screens should tick and be redrawn.
    Wake,
    #[cfg(unix)]
    Suspend(crate::signals::job_control::SuspendScope),
    /// The process has been continued after a stop, during which the shell may have changed the
    /// terminal's settings.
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
    /// An arrow that changes a list item's value: the item's index, and the direction (-1 or 1).
    Step(usize, isize),
    /// A move of the game by its index or, in a graph, the position after that many moves.
    Move(usize),
    /// A move of the game or of a side line.
    Node(NodeId),
    /// A move in a line of the analysis: the line's first move, and how many of the line's moves to
    /// follow.
    Line(Hole, usize),
    /// A place in a comparison: the index of a line, and how many of its moves to play.
    Ply(usize, usize),
    /// The yes or no button of a confirmation.
    Answer(bool),
    /// A bot's row in the practice ladder.
    Bot(Strength),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Action(Action),
    /// A character typed into a text field, or one that is not bound to an action.
    Char(char),
    Paste(String),
    /// The moves from a paste, after checking that they do not belong to another saved game.
    CheckedPaste(Box<Continuation>),
    Hover(Target),
    Click(Target),
    Scroll(isize),
    /// This much time has passed since the last tick, and tasks may have results ready.
    Tick(Duration),
    /// The screen has become the top one.
    Shown,
    /// The screen is about to be covered by another.
    Hidden,
    /// The player has agreed to this action, or it turned out to need no confirmation.
    Confirmed(Action),
    /// "Save as" succeeded. Holds the file's absolute path, and the message to show.
    SavedAs(PathBuf, String),
    FileExists,
    SaveFailed(String),
    /// The game's file at the first path has moved to the given section and path of the library, or
    /// has been permanently deleted if that is `None`.
    Moved(PathBuf, Option<(Section, PathBuf)>),
    /// A game's title has been changed. Holds any notice from saving it.
    Retitled(Option<String>),
    /// The menu's reading of the saved games has finished.
    Lately(Box<Lately>),
    Edited(Position),
    /// The answer to a question that asks for text.
    Typed(String),
}

impl Input {
    pub fn is_press(&self) -> bool {
        matches!(self, Input::Action(_) | Input::Char(_) | Input::Paste(_) | Input::Click(_))
    }
}
