//! Where the user's files live, and how they are written without loss.

pub mod browse;
mod checkpoint_file;
mod editor;
mod file_thread;
pub mod files;
mod folder;
mod format;
mod head_to_head;
mod home;
pub mod library;
mod links;
mod logged_game;
mod logged_mistake;
pub mod mistakes;
pub mod progress;
pub mod recent;
pub mod rules;
mod save_file;
mod save_worker;
pub mod saving;
pub mod settings;

pub use checkpoint_file::CheckpointFile;
pub use file_thread::FileThread;
pub use format::Format;
pub use head_to_head::HeadToHead;
pub use home::Home;
pub use save_file::SaveFile;
pub use save_worker::{SaveWorker, Unsaved};
