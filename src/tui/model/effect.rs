//! What a screen can ask for. Screens name each other only by [`Route`], so none imports another.

use std::sync::Arc;

use hus_record::{Details, Record};
use hus_rules::{Game, Position, Rules, Strength};
use hus_table::{
    Command, Table,
    coach::{lessons::StepId, puzzles::PuzzleSession, review::Review},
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
    /// Closes the dialog, or else the screen, with anything that the screen under it should hear.
    Close(Option<Input>),
    Ask(DialogRequest),
    /// Closes the [`DialogRequest::Confirm`] about this action unanswered, if it is open.
    WithdrawConfirmation(Action),
    /// Holds back keys until a file job has finished, and then does what it answers.
    Wait(Task<Effect>),
    /// As `Wait`, for a job that changes a file. The player must hear what came of it, so Esc
    /// does not end the wait.
    WaitForWrite(Task<Effect>),
    /// Tells the dialog, or else the screen, what a file job found.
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
    /// The form for a new game that goes on from another, with this bot offered, or else its own players.
    PlayOn(Box<GamePrefix>, Option<Strength>),
    Editor(Rules, Box<Position>),
    Play(Box<LocalGame>),
    /// The form for a game with a guest, and any hosted game that could go on.
    Invite(Box<Recent>, Option<Box<(Record, GameFile)>>),
    /// A hosted game, on the host's screen.
    Host(Box<Runner>),
    /// The same on a guest's or a watcher's.
    Join(Participant),
    Practice,
    Library,
    /// The screen that opens a file or a paste.
    Open,
    /// The form that chooses the board to explore.
    Explore,
    /// A text whose game or rules must be chosen; and whether it is to be reviewed.
    ChooseReading(Box<UnclearText>, bool),
    Replay(Box<Viewing>),
    KeyMoments(Box<KeyMoments>),
    Lessons,
    /// The page that comes before the first lesson.
    Story,
    Lesson(StepId),
    Puzzles,
    Puzzle(PuzzleSession),
    Settings,
    About,
}

impl Route {
    /// Whether a guest or a watcher may open it.
    pub fn is_open_to_remote(&self) -> bool {
        matches!(self, Route::Replay(_) | Route::KeyMoments(_) | Route::Settings | Route::About)
    }

    /// A game that has not been saved yet.
    pub fn new_game(table: Table) -> Route {
        Route::game(table, GameFile::default(), None)
    }

    pub fn game(table: Table, file: GameFile, first_command: Option<Command>) -> Route {
        Route::Play(Box::new(LocalGame { table, file, first_command, notice: None }))
    }

    /// It plays the game out, so it is for a file job.
    pub fn resumed_game(record: &Record, file: GameFile) -> Route {
        Route::game(Table::resume(record, fastrand::u64(..)), file, None)
    }
}

/// A game whose seats are both at this keyboard.
pub struct LocalGame {
    pub table: Table,
    pub file: GameFile,
    /// It is sent as soon as the screen opens.
    pub first_command: Option<Command>,
    /// Said as the screen opens.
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
        Route::Replay(Box::new(viewing))
    }
}

/// The key moments of a reviewed game, to go through one by one.
pub struct KeyMoments {
    pub game: Arc<Game>,
    pub details: Details,
    pub review: Arc<Review>,
    /// The indices of their moves, in the order to show them.
    pub moves: Vec<usize>,
    /// The place in `moves` to begin at.
    pub first: usize,
    pub flipped: bool,
    /// Offered for playing on.
    pub opponent: Strength,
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
    /// Both are move text.
    Copy {
        game: String,
        position: String,
    },
}
