//! The error for a text that cannot be read as a game.

use std::fmt;

use hus_language::{InWords, one_of, t};
use hus_rules::{Direction, RuleKey, Rules, Variant, text::printable};
use itertools::Itertools;

use crate::{game_record::Record, reading::Reading};

/// Why a text could not be read. Its message gives the line, where there is one.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub struct ReadError {
    #[doc(hidden)]
    pub line: Option<usize>,
    #[doc(hidden)]
    pub message: String,
    /// Whether the line that could not be read may be the game's title.
    #[doc(hidden)]
    pub may_be_title: bool,
    #[doc(hidden)]
    pub readable: Option<Box<Reading>>,
    #[doc(hidden)]
    pub fitting: Vec<Reading>,
    #[doc(hidden)]
    pub games: Vec<Result<Reading, ReadError>>,
}

impl ReadError {
    #[doc(hidden)]
    pub fn new(message: impl InWords) -> ReadError {
        let message = printable(&message.in_words());
        ReadError {
            line: None,
            message,
            may_be_title: false,
            readable: None,
            fitting: Vec::new(),
            games: Vec::new(),
        }
    }

    #[doc(hidden)]
    pub fn at(line: usize, message: impl InWords) -> ReadError {
        ReadError { line: Some(line), ..ReadError::new(message) }
    }

    /// Removes the line number and the advice about titles, for moves that did not come from a
    /// file.
    #[doc(hidden)]
    pub fn without_line(self) -> ReadError {
        ReadError { line: None, may_be_title: false, ..self }
    }

    /// Returns the game up to the error, if the error is in its moves or its result. If the error
    /// is in a side line, the whole main line is kept.
    pub fn readable_part(&self) -> Option<&Record> {
        self.readable.as_ref().map(|part| &part.record)
    }

    /// Like [`ReadError::readable_part`], but with the notices, and only if that part has at least
    /// one move.
    #[doc(hidden)]
    pub fn part_with_moves(&self) -> Option<&Reading> {
        self.readable.as_deref().filter(|part| part.record.length() > 0)
    }

    /// Returns the whole game as read under each set of rules that allows its moves and does not
    /// contradict the text.
    #[doc(hidden)]
    pub fn fitting(&self) -> &[Reading] {
        &self.fitting
    }

    /// Returns each game, or its own error, if the error is that the text holds several games.
    #[doc(hidden)]
    pub fn games(&self) -> &[Result<Reading, ReadError>] {
        &self.games
    }

    /// Whether the text could be read if the user chose one of its games, or chose the rules.
    #[doc(hidden)]
    pub fn has_choices(&self) -> bool {
        !self.fitting.is_empty() || !self.games.is_empty()
    }

    /// Whether the likely cause is the wrong rules: other rules fit the whole game, and it failed
    /// within its first half. A later failure is more likely a mistyped move.
    #[doc(hidden)]
    pub fn is_likely_other_rules(&self) -> bool {
        let legal = self.readable_part().map_or(0, Record::length);
        self.fitting.first().is_some_and(|whole| 2 * legal <= whole.record.length())
    }

    /// Returns the message and its line number, without the command-line flags that `Display`
    /// suggests.
    #[doc(hidden)]
    pub fn fault(&self) -> String {
        let problem = match self.may_be_title {
            true => t!(error_may_be_title, problem = self.message),
            false => self.message.clone(),
        };
        match self.line {
            Some(line) => t!(error_on_line, line, problem),
            None => problem,
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.fault())?;
        let fitting = self.fitting.iter().map(|whole| whole.record.rules()).collect_vec();
        if fitting.is_empty() {
            return Ok(());
        }
        // Suggest every flag that is needed to select one reading, whatever a rules file says.
        let is_needed = |&key: &RuleKey| {
            let is_changed = |rules: &&Rules| rules.changed_keys().contains(&key);
            matches!(key, RuleKey::Variant | RuleKey::Holes) || fitting.iter().any(is_changed)
        };
        let flags = |rules: &Rules| {
            let flag = |key: RuleKey| format!("--{} {}", key.flag_name(), rules.value(key));
            RuleKey::all().filter(is_needed).map(flag).join(" ")
        };
        if self.readable.is_none() {
            let either = |list, last| t!(error_either_flags, list, last);
            let list = fitting.iter().map(|rules| flags(rules)).reduce(either).unwrap_or_default();
            return write!(f, ": {}", t!(error_give_flags, list));
        }
        for alike in fitting.chunk_by(|a, b| a.lift_with_capture() == b.lift_with_capture()) {
            let first = alike[0];
            let (list, flags) = (boards(alike), flags(first));
            let advice = match (first.lift_with_capture(), first.direction()) {
                (false, Direction::Anticlockwise) => t!(error_would_fit, list, flags),
                (false, Direction::Clockwise) => t!(error_would_fit_clockwise, list, flags),
                (true, Direction::Anticlockwise) => t!(error_would_fit_with_lift, list, flags),
                (true, Direction::Clockwise) => t!(error_would_fit_with_both, list, flags),
            };
            write!(f, ". {advice}")?;
        }
        Ok(())
    }
}

/// Lists the row lengths of each variant among `fitting`, like "ǁHūs 4×12 to 4×16; Damara 4×12".
fn boards(fitting: &[&Rules]) -> String {
    let mut boards = Variant::ALL.into_iter().filter_map(|variant| {
        let rules = fitting.iter().filter(|rules| rules.variant() == variant);
        let lengths = rules.map(|rules| rules.holes()).collect_vec();
        let runs = lengths.chunk_by(|a, b| a + 2 == *b).flat_map(|run| match run {
            [first, _, .., last] => vec![t!(error_board_sizes, lowest = first, highest = last)],
            few => few.iter().map(|holes| format!("4×{holes}")).collect(),
        });
        (!lengths.is_empty()).then(|| format!("{} {}", variant.in_words(), one_of(runs)))
    });
    boards.join("; ")
}

impl InWords for ReadError {
    fn in_words(&self) -> String {
        self.to_string()
    }
}
