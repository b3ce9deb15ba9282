//! The user's files (games, settings, progress and rules): where they are, and how they are read
//! and written without losing data.

mod checkpoint_file;
mod editor;
mod file_thread;
pub mod files;
mod folder;
mod format;
mod game_file;
mod head_to_head;
mod home;
pub mod languages;
pub mod library;
mod links;
mod logged_game;
mod logged_mistake;
pub mod mistakes;
pub mod progress;
pub mod proof_file;
pub mod recent;
mod references;
pub mod replacing;
pub mod rules;
mod saver;
pub mod settings;
#[cfg(test)]
mod tests;

pub use checkpoint_file::CheckpointFile;
pub use file_thread::FileThread;
pub use format::{Format, names_in};
pub use game_file::{EarlierNotes, GameFile, Opened, SaveNotice};
pub use head_to_head::HeadToHead;
pub use home::Home;
pub use references::References;
pub use saver::{Saver, Unsaved};
