//! The result of reading a text: a record, and notices for the user about how the text was
//! interpreted.

use std::mem::discriminant;

use hus_language::{InWords, t};
use hus_rules::{Rules, Side, text::quoted};

use crate::game_record::Record;

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub record: Record,
    pub notices: Vec<Notice>,
}

/// Tells the user of something that the reader inferred from free text, or left out. Its words
/// are a sentence.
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

impl InWords for Notice {
    fn in_words(&self) -> String {
        match self {
            Notice::RulesFromTitle(rules) => t!(notice_rules_from_title, rules),
            Notice::RulesDespiteTitle(rules) => t!(notice_rules_despite_title, rules),
            Notice::RulesUnknown(words) => t!(notice_rules_unknown, text = quoted(words)),
            Notice::Players { south, north } => {
                t!(notice_players, text = quoted(south), other_text = quoted(north))
            }
            Notice::ResultFromWords { line, words, winner } => match winner {
                Some(side) => t!(notice_win, text = quoted(words), line, side),
                None => t!(notice_draw, text = quoted(words), line),
            },
            Notice::WordsAsNote { line, words } => {
                t!(notice_words_as_note, text = quoted(words), line)
            }
            Notice::NoteIsNoResult(words) => t!(notice_note_is_no_result, text = quoted(words)),
            Notice::ColumnKept(heading) => t!(notice_column_kept, text = quoted(heading)),
            Notice::ColumnLeftOut(heading) => t!(notice_column_left_out, text = quoted(heading)),
            Notice::CommentLeftOut { line } => t!(notice_comments_left_out, line),
            Notice::CommandLeftOut(command) => t!(notice_commands_left_out, text = quoted(command)),
            Notice::KeyLeftOut(key) => t!(notice_key_left_out, key = quoted(key)),
        }
    }
}
