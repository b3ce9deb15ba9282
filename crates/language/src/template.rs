//! Writing the file that a translator starts from.

use fluent_syntax::{
    ast::{Entry, Identifier, Message, Resource},
    serializer,
};

use crate::{Language, messages::DECLARED, notes::NOTES};

const INTRODUCTION: &str = include_str!("../assets/template-introduction.txt");

/// Returns a file for the language `code`, with every message and a note on each. The messages are
/// those of the shipped language with that code, or else English.
pub fn template(code: &str) -> String {
    let language = Language::shipped_or_english(code);
    let mut text = INTRODUCTION.replace("\r\n", "\n").replace("CODE", code);
    let mut part = "";
    for (declared, note) in DECLARED.iter().zip(&NOTES.messages) {
        if std::mem::replace(&mut part, note.part) != part {
            text += &format!("\n\n### {part}\n");
        }
        text += &format!("\n# {}\n", note.text);
        for variable in declared.variables {
            text += &format!("#   ${variable} is {}\n", NOTES.variables[variable]);
        }
        let english = source(Language::english(), declared.id).expect("English has every message");
        // The English stays in a comment, so that it can still be read once it is overwritten.
        let original = english.replacen(&format!("{} =", declared.id), "English:", 1);
        text.extend(original.lines().map(|line| format!("# {line}\n")));
        text += &source(language, declared.id).unwrap_or(english);
    }
    text
}

/// Returns the message `id` as Fluent source, if `language` has it itself.
pub(crate) fn source(language: &Language, id: &str) -> Option<String> {
    let value = Some(language.bundle.get_message(id)?.value()?.clone());
    let id = Identifier { name: id };
    let message = Message { id, value, attributes: Vec::new(), comment: None };
    Some(serializer::serialize(&Resource { body: vec![Entry::Message(message)] }))
}
