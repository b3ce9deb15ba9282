//! The state that screens share, the effects that they can request, and background tasks.

mod context;
mod effect;
mod hint_search;
mod live_analysis;
mod open_game;
mod tasks;
mod viewing;

pub use context::{Context, Setup};
pub use effect::{DialogRequest, Effect, GamePrefix, LocalGame, Route, open};
pub use hint_search::HintSearch;
pub use live_analysis::LiveAnalysis;
pub use tasks::{Task, Tasks, finished};
pub use viewing::{NoteStorage, UnclearText, Viewing};
