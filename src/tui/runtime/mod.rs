//! The terminal, the event loop, and the stack of screens.

mod alerts;
mod app;
mod chatter;
mod display;
mod event_loop;
pub(super) mod keyboard;
#[cfg(feature = "ssh")]
pub mod remote;
mod terminal;
mod translate;

#[cfg(test)]
pub use app::App;
pub use app::Launch;
pub use event_loop::run;
#[cfg(all(test, unix))]
pub use terminal::Terminal;
