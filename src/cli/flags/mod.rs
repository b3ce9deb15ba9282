//! The arguments that several commands share.

mod game;
mod plain;
mod rules;
mod screen;
mod start;
mod table;
mod values;
mod viewing;

pub use game::GameFlags;
pub use plain::{PlainFlags, progress_or_none};
pub use rules::{GameNumber, RuleFlags};
pub use screen::{SERVE, ScreenFlags};
pub use start::{StartFlags, check_opening};
pub use table::{RunFlags, TableFlags, check_new_file};
pub use values::{duration, megabytes, milliseconds, opening, player, side, up_to};
pub use viewing::{ViewingFlags, reviewed};
