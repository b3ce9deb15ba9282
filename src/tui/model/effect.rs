//! What a screen can ask for. Screens name each other only by [`Route`], so none imports another.

use std::sync::Arc;

use super::tasks::Task;
use crate::{
    bot::Strength,
    coach::review::Review,
    game::Game,
    record::{Details, Record},
    rules::{Position, Rules},
    session::Session,
    store::{Home, SaveFile, saving::Autosave},
    tui::{
        input::{Action, Input},
        style::Message,
    },
    wording::confirm::Confirmation,
};

pub enum Effect {
    Open(Route),
    Replace(Route),
    /// Closes the dialog, or else the screen, with anything that the screen under it should hear.
    Close(Option<Input>),
    Ask(Question),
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
    NewGame,
    /// The form for a new game that goes on from another, with this opponent offered.
    PlayOn(Box<Beginning>, Strength),
    Editor(Rules, Box<Position>),
    Play(Box<Session>, Box<Autosave>),
    Practice,
    Library,
    Replay(Box<Viewing>),
    KeyMoments(Box<KeyMoments>),
    Lessons,
    /// By index, as is a puzzle.
    Lesson(usize),
    Puzzles,
    Puzzle(usize),
    Settings,
    About,
}

impl Route {
    /// A game that has not been saved yet.
    pub fn new_game(session: Session) -> Route {
        Route::Play(Box::new(session), Box::default())
    }

    /// Reads files, so it is for a file job.
    pub fn resumed_game(home: &Home, record: &Record, file: SaveFile) -> Route {
        let session = Session::resume(record, fastrand::u64(..));
        Route::Play(Box::new(session), Box::new(Autosave::to(home, file, record)))
    }
}

/// The first moves of a game, and who played them.
pub struct Beginning {
    pub game: Game,
    pub details: Details,
}

impl Beginning {
    pub fn of(game: &Game, details: &Details, moves: usize) -> Box<Beginning> {
        Box::new(Beginning { game: game.truncated(moves), details: details.clone() })
    }
}

/// A game to look at in the viewer.
pub struct Viewing {
    pub game: Arc<Game>,
    pub details: Details,
    /// Why the game stops short of what its file says, if it does.
    pub fault: Option<String>,
    pub review: bool,
    /// The moves played on the board that is shown first.
    pub at: usize,
    /// Why the review and the analysis are off, if they are.
    pub coach_refusal: Option<&'static str>,
}

impl Viewing {
    /// Plays the record out, which for a long game is too slow for the screen's thread.
    pub fn of(record: Record) -> Viewing {
        Viewing::new(Arc::new(record.game()), record.details)
    }

    pub fn new(game: Arc<Game>, details: Details) -> Viewing {
        Viewing { game, details, fault: None, review: false, at: 0, coach_refusal: None }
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
pub enum Question {
    /// On a yes, the screen is sent `Input::Confirmed(action)`.
    Confirm {
        question: Confirmation,
        action: Action,
    },
    SaveAs {
        text: String,
        suggested_name: String,
    },
}
