//! An error and its causes, in the current language.

use std::{error::Error, io};

use hus_language::InWords;
use hus_rules::{IllegalMove, NotationError, RulesError, UnknownStrength};
use itertools::Itertools;

pub trait InFull {
    /// Returns the error's message and those of its causes, with colons between them.
    fn in_full(&self) -> String;
}

impl InFull for anyhow::Error {
    fn in_full(&self) -> String {
        self.chain().map(in_words).join(": ")
    }
}

/// The errors of the system and of the rules are displayed in English. All others were put into the
/// current language when they were made.
fn in_words(error: &(dyn Error + 'static)) -> String {
    fn words_of<T: Error + InWords + 'static>(error: &(dyn Error + 'static)) -> Option<String> {
        error.downcast_ref::<T>().map(T::in_words)
    }
    words_of::<io::Error>(error)
        .or_else(|| words_of::<IllegalMove>(error))
        .or_else(|| words_of::<NotationError>(error))
        .or_else(|| words_of::<RulesError>(error))
        .or_else(|| words_of::<UnknownStrength>(error))
        .unwrap_or_else(|| error.to_string())
}
