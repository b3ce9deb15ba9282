//! The page that plays. `assets/app.js` sends each [`Event`] to the [`App`], and shows the [`View`]
//! that it gets back. Slow work is a [`Job`], which a [`Worker`] does on another thread.

mod app;
#[cfg(feature = "browser")]
mod bindings;
mod chooser;
mod context;
mod dialog;
mod event;
mod home;
mod lesson;
mod new_game;
mod play;
mod receiving;
mod replay;
mod storage;
#[cfg(test)]
mod tests;
mod view;
mod worker;

pub use app::App;
pub use context::Start;
pub use event::Event;
pub use view::View;
pub use worker::{Job, Worker};
