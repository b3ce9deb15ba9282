//! What screens share, what they can ask for, and work in the background.

mod context;
mod effect;
mod live_analysis;
mod tasks;

pub use context::Context;
pub use effect::{Beginning, Effect, KeyMoments, Question, Route, Viewing, open};
pub use live_analysis::LiveAnalysis;
pub use tasks::{Task, Tasks, finished};
