//! What screens share, what they can ask for, and work in the background.

mod context;
mod effect;
mod live_analysis;
mod open_game;
mod setup;
mod tasks;
mod viewing;

pub use context::Context;
pub use effect::{Beginning, Effect, KeyMoments, LocalGame, Question, Route, open};
pub use live_analysis::LiveAnalysis;
pub use setup::Setup;
pub use tasks::{Task, Tasks, finished};
pub use viewing::{Keeping, UnclearText, Viewing};
