//! Where the user's files live, and how they are written without loss.

mod file_thread;
pub mod files;
mod home;
pub mod library;
mod logged_game;
pub mod progress;
pub mod rules;
mod save_worker;
pub mod saving;
pub mod settings;

pub use file_thread::FileThread;
pub use home::Home;
pub use save_worker::SaveWorker;
