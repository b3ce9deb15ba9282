//! Everything that a player reads, in the player's language.
//!
//! The messages are Fluent files in `assets`, and [`t!`] gives one in the current thread's
//! [`Language`]. A message is a whole sentence, paragraph or label, or an error that follows a colon.
//! Code chooses among messages and puts them one after another, and never inflects a word.

mod check;
mod file;
mod in_words;
mod language;
mod notes;
#[cfg(any(test, feature = "samples"))]
pub mod samples;
mod syntax;
mod template;
#[cfg(test)]
mod tests;

pub use check::{Completeness, Report, check};
pub use file::{Fault, MOST_BYTES};
pub use in_words::{Argument, InWords, all_of, one_of};
pub use language::{Language, Phrase, Value, in_this_language};
pub use template::template;

/// An item for each message, with the message's id as its name.
#[allow(non_camel_case_types, non_upper_case_globals)]
pub mod messages {
    use crate::language::{Declared, Phrase, Value, filled};

    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

/// Returns a message in the current thread's language.
///
/// `t!(menu_title)` is a `&'static str`. A message with variables is a `String`, and needs each of
/// them by name: `t!(proof_wins_in, moves = 3)`, or `t!(proof_wins_in, moves)` for a local variable.
#[macro_export]
macro_rules! t {
    ($id:ident) => {
        $crate::messages::$id.text()
    };
    ($id:ident, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        ($crate::messages::$id { $($name: $crate::t!(@value $name $($value)?)),+ }).text()
    };
    (@value $name:ident) => {
        $crate::Argument::value(&$name)
    };
    (@value $name:ident $value:expr) => {
        $crate::Argument::value(&$value)
    };
}
