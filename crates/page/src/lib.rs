//! What an exported page and the page that plays have in common: the board, the layout around it,
//! and the replay. Their style sheets and scripts are in `assets`.

mod board;
mod document;
mod graph;
mod icon;
mod laps;
mod layout;
mod replay;
mod replay_data;
mod review_notes;

pub use board::Board;
pub use document::{document, exported_page};
pub use icon::Icon;
pub use laps::Lap;
pub use layout::{Layout, how_to_play, prose};
pub use replay::Replay;
pub use replay_data::{MOST_LAPS, TooManyLaps};
pub use review_notes::with_review_notes;
