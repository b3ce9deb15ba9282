//! The arguments that several commands share.

mod plain;
mod rules;
mod screen;
mod session;
mod start;
mod values;
mod viewing;

pub use plain::{PlainFlags, progress_or_none};
pub use rules::{RuleFlags, is_stdin, source_name};
pub use screen::ScreenFlags;
pub use session::{SessionFlags, new_file};
pub use start::{StartFlags, check_opening};
pub use values::{duration, megabytes, milliseconds, up_to};
pub use viewing::{ViewingFlags, reviewed};
