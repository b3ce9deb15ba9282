//! The terminal, the event loop, and the stack of screens.

mod app;
mod display;
mod event_loop;
pub(super) mod keyboard;
#[cfg(feature = "ssh")]
pub mod remote;
mod terminal;
mod translate;
mod typed_words;

#[cfg(test)]
pub use app::App;
pub use app::Launch;
pub use event_loop::run;
#[cfg(all(test, unix))]
pub use terminal::Terminal;
