//! The effects that a screen or dialog can return for the app to perform. Screens refer to each
//! other only by [`Route`], so no screen imports another.

use hus_record::{Details, Record};
use hus_rules::{Game, Position, Rules, Side, Strength};
use hus_table::{
    Command, Table,
    coach::{comparison::Comparison, lessons::StepId, puzzles::PuzzleSession},
};

use super::{
    tasks::Task,
    viewing::{UnclearText, Viewing},
};
use crate::{
    export::Export,
    runner::{Participant, Runner},
    store::{GameFile, recent::Recent},
    tui::{
        input::{Action, Input},
        style::Message,
    },
    wording::{confirm::Confirmation, study::Prompt},
};

pub enum Effect {
    Open(Route),
    Replace(Route),
    /// Closes the dialog if one is open, otherwise the top screen. The input, if any, is sent to
    /// the screen that is then on top.
    Close(Option<Input>),
    Ask(DialogRequest),
    /// Closes the [`DialogRequest::Confirm`] about this action unanswered, if it is open.
    WithdrawConfirmation(Action),
    /// Queues keys until the task has finished, and then performs the effect that it returned. Esc
    /// cancels a slow wait.
    Wait(Task<Effect>),
    /// Like `Wait`, but for a job that changes a file. Esc does not cancel it, because the player
    /// must see whether the write succeeded.
    WaitForWrite(Task<Effect>),
    /// Sends a file job's result to the dialog if one is open, otherwise to the top screen.
    Reply(Input),
    Notify(Message),
    Quit,
}

pub fn open(route: impl Into<Route>) -> Option<Effect> {
    Some(Effect::Open(route.into()))
}

/// A screen, with what it needs to open.
pub enum Route {
    Menu,
    NewGame(Box<Recent>),
    /// The New game form, for continuing from part of another game. It suggests the given bot as
    /// the opponent or, if there is none, the original players' names.
    PlayOn(Box<GamePrefix>, Option<Strength>),
    Editor(Rules, Box<Position>),
    Play(Box<LocalGame>),
    /// The form for hosting a game, with any unfinished hosted game that could be resumed.
    Invite(Box<Recent>, Option<Box<(Record, GameFile)>>),
    /// A hosted game, on the host's screen.
    Host(Box<Runner>),
    /// A hosted game, on a guest's or a watcher's screen.
    Join(Participant),
    Practice,
    Library,
    /// The screen that opens a file or a paste.
    Open,
    /// The screen for choosing which game of a text to read, or under which rules. The flag says
    /// whether to open the chosen game's review.
    ChooseReading(Box<UnclearText>, bool),
    Viewer(Box<Viewing>),
    Lessons,
    /// The page that comes before the first lesson.
    Story,
    Lesson(StepId),
    /// A lesson that closes when it ends, rather than going on to the next.
    OneLesson(StepId),
    /// A comparison of two moves, with this side at the bottom of the board.
    Compare(Box<Comparison>, Side),
    Puzzles,
    Puzzle(PuzzleSession),
    Settings,
    About,
}

impl Route {
    /// Whether a guest or a watcher may open this screen.
    pub fn is_open_to_remote(&self) -> bool {
        matches!(self, Route::Viewer(_) | Route::Compare(..) | Route::Settings | Route::About)
    }

    /// The route to the play screen, for a game that has no file yet.
    pub fn new_game(table: Table) -> Route {
        Route::game(table, GameFile::default(), None)
    }

    pub fn game(table: Table, file: GameFile, first_command: Option<Command>) -> Route {
        Route::Play(Box::new(LocalGame { table, file, first_command, notice: None }))
    }

    /// The route to the play screen, for a saved game. This replays every move, so call it from a
    /// file job and not on the UI thread.
    pub fn resumed_game(record: &Record, file: GameFile) -> Route {
        Route::game(Table::resume(record, fastrand::u64(..)), file, None)
    }
}

/// A game that is played on this machine alone, with no guest.
pub struct LocalGame {
    pub table: Table,
    pub file: GameFile,
    /// A command to send to the table as soon as the screen opens.
    pub first_command: Option<Command>,
    /// A message to show when the screen opens.
    pub notice: Option<String>,
}

/// The first moves of a game, and who played them.
pub struct GamePrefix {
    pub game: Game,
    pub details: Details,
}

impl GamePrefix {
    pub fn of(game: &Game, details: &Details, moves: usize) -> Box<GamePrefix> {
        Box::new(GamePrefix { game: game.truncated(moves), details: details.clone() })
    }
}

impl From<Viewing> for Route {
    fn from(viewing: Viewing) -> Route {
        Route::Viewer(Box::new(viewing))
    }
}

/// A dialog, with what it needs to open.
pub enum DialogRequest {
    /// On a yes, the screen is sent `Input::Confirmed(action)`.
    Confirm {
        question: Confirmation,
        action: Action,
    },
    SaveAs {
        export: Box<Export>,
        suggested_name: String,
    },
    /// On Enter, the screen is sent `Input::Typed`.
    Text {
        prompt: Prompt,
        text: String,
    },
    /// Copies the game or the position to the clipboard. Both are given as move text.
    Copy {
        game: String,
        position: String,
    },
}
