//! The result of reading a text: a record, and notices for the user about how the text was
//! interpreted.

use std::{fmt, mem::discriminant};

use hus_rules::{Rules, Side, text::quoted};

use crate::game_record::Record;

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub record: Record,
    pub notices: Vec<Notice>,
}

/// Tells the user of something that the reader inferred from free text, or left out. `Display`
/// gives a sentence.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    RulesFromTitle(Rules),
    /// The game was read under these rules, because its moves are illegal under the rules that its
    /// title names.
    RulesDespiteTitle(Rules),
    /// No rules were recognised in this value of the key `Rules`.
    RulesUnknown(String),
    Players {
        south: String,
        north: String,
    },
    ResultFromWords {
        line: usize,
        words: String,
        winner: Option<Side>,
    },
    WordsAsNote {
        line: usize,
        words: String,
    },
    NoteIsNoResult(String),
    ColumnKept(String),
    ColumnLeftOut(String),
    CommentLeftOut {
        line: usize,
    },
    CommandLeftOut(String),
    KeyLeftOut(String),
}

impl Notice {
    /// Adds this notice to `notices`, unless it is a duplicate or there are enough of its kind.
    /// Five are kept of each kind that names a column or a key, and one of any other kind.
    pub(crate) fn add_to(self, notices: &mut Vec<Notice>) {
        const MOST_NAMED: usize = 5;
        let is_named = matches!(
            self,
            Notice::ColumnKept(_) | Notice::ColumnLeftOut(_) | Notice::KeyLeftOut(_)
        );
        let alike =
            notices.iter().filter(|told| discriminant(*told) == discriminant(&self)).count();
        if alike < (if is_named { MOST_NAMED } else { 1 }) && !notices.contains(&self) {
            notices.push(self);
        }
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Notice::RulesFromTitle(rules) => format!("Read as {rules}, from the title."),
            Notice::RulesDespiteTitle(rules) => {
                format!("Read as {rules}: the moves do not fit the rules in the title.")
            }
            Notice::RulesUnknown(words) => format!("Found no rules in {}.", quoted(words)),
            Notice::Players { south, north } => {
                format!("Read {} as South and {} as North.", quoted(south), quoted(north))
            }
            Notice::ResultFromWords { line, words, winner } => {
                let result = winner.map_or("a draw".into(), |side| format!("a win for {side}"));
                format!("Read {} on line {line} as {result}.", quoted(words))
            }
            Notice::WordsAsNote { line, words } => {
                format!("Kept words as notes, starting with {} on line {line}.", quoted(words))
            }
            Notice::NoteIsNoResult(words) => {
                format!("Kept {} as a note. A result stands on a line of its own.", quoted(words))
            }
            Notice::ColumnKept(heading) => format!("Kept the column {} as notes.", quoted(heading)),
            Notice::ColumnLeftOut(heading) => {
                format!("Left out the figures under {}.", quoted(heading))
            }
            Notice::CommentLeftOut { line } => {
                format!("Left out comment lines, starting with line {line}.")
            }
            Notice::CommandLeftOut(command) => {
                format!("Left out commands for other programs, starting with {}.", quoted(command))
            }
            Notice::KeyLeftOut(key) => format!("Left out the key {}.", quoted(key)),
        })
    }
}
