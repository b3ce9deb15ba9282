//! The notes for translators, which are the comments in the English files.
//!
//! A `###` comment names a part, or describes a variable. A `##` comment is a note on every message
//! up to the next one, and a `#` comment is a note on one message.

use std::{collections::HashMap, sync::LazyLock};

use fluent_syntax::{ast::Entry, parser};

use crate::language::Value;

const ENGLISH: &str = include_str!(concat!(env!("OUT_DIR"), "/en-with-notes.ftl"));

pub static NOTES: LazyLock<Notes> = LazyLock::new(Notes::read);

pub struct Notes {
    /// One for each message, in the order of their indices.
    pub messages: Vec<Note>,
    /// What each variable holds, in words that end with ", like " and an example.
    pub variables: HashMap<&'static str, &'static str>,
}

pub struct Note {
    pub part: &'static str,
    pub text: String,
}

impl Notes {
    fn read() -> Notes {
        let resource = parser::parse(ENGLISH).expect("the build has parsed the English files");
        let mut notes = Notes { messages: Vec::new(), variables: HashMap::new() };
        let (mut part, mut group) = ("", Vec::new());
        for entry in resource.body {
            match entry {
                Entry::ResourceComment(comment) => {
                    for line in comment.content {
                        match line.strip_prefix('$').and_then(|line| line.split_once(": ")) {
                            Some((name, about)) => _ = notes.variables.insert(name, about),
                            None => part = line,
                        }
                    }
                }
                Entry::GroupComment(comment) => group = comment.content,
                Entry::Message(message) => {
                    let own = message.comment.map(|comment| comment.content).unwrap_or_default();
                    notes.messages.push(Note { part, text: [&group[..], &own].concat().join(" ") });
                }
                _ => {}
            }
        }
        notes
    }

    /// Returns the example that the notes give for `variable`.
    pub fn example(&self, variable: &str) -> Value {
        let (_, example) = self.variables[variable].split_once(", like ").expect("it has one");
        Value::try_number(example)
    }
}

impl Note {
    /// The room that the screen has for the message, if the note says "At most 20 characters".
    pub fn most_characters(&self) -> Option<usize> {
        self.text.rsplit_once("At most ")?.1.split_once(" characters")?.0.parse().ok()
    }
}
