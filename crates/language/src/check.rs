//! Checking a language file for its translator: its faults, doubtful messages and completeness.

use std::collections::HashMap;

use fluent_syntax::ast::PatternElement;
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use crate::{
    Language,
    file::{self, Fault},
    messages::DECLARED,
    notes::NOTES,
    syntax, t,
    template::source,
};

pub struct Report {
    pub faults: Vec<Fault>,
    /// Sentences about messages that are used, but may be cut on the screen or have lost a fact.
    pub warnings: Vec<String>,
    /// The name and the completeness of each part, in order.
    pub parts: Vec<(&'static str, Completeness)>,
    /// Where to go on: the first message after the last one that is translated.
    pub first_left: Option<&'static str>,
}

/// The ids of some messages, sorted by how far they have been translated.
#[derive(Default)]
pub struct Completeness {
    pub translated: Vec<&'static str>,
    /// These may not have been translated yet, or may be names that need no translation.
    pub same_as_english: Vec<&'static str>,
    pub missing: Vec<&'static str>,
}

impl Completeness {
    pub fn messages(&self) -> usize {
        self.translated.len() + self.same_as_english.len() + self.missing.len()
    }
}

/// Checks `text` as the file of the language `code`.
pub fn check(code: &str, text: &str) -> Report {
    let (sound, faults) = file::without_faults(text);
    let (language, blocks) = (Language::new(code, sound), file::blocks(text));
    let lines = HashMap::<_, _>::from_iter(blocks.iter().rev().map(|it| (&*it.id, it.line)));
    let (mut warnings, mut parts) = (Vec::new(), Vec::<(_, Completeness)>::new());
    let mut after_translated = 0;
    for (index, note) in NOTES.messages.iter().enumerate() {
        if parts.last().is_none_or(|(part, _)| *part != note.part) {
            parts.push((note.part, Completeness::default()));
        }
        let (id, (_, part)) = (DECLARED[index].id, parts.last_mut().expect("one was just added"));
        let Some(own) = source(&language, id) else {
            part.missing.push(id);
            continue;
        };
        let is_changed = Some(own) != source(Language::english(), id);
        if is_changed {
            after_translated = index + 1;
        }
        if is_changed || !has_words(id) {
            part.translated.push(id);
        } else {
            part.same_as_english.push(id);
        }
        warnings.extend(doubts(&language, index).into_iter().map(|doubt| (lines[id], doubt)));
    }
    let on_line = |(line, problem): (usize, String)| t!(error_on_line, line, problem);
    let warnings = warnings.into_iter().sorted().map(on_line).collect();
    Report { faults, warnings, parts, first_left: DECLARED.get(after_translated).map(|it| it.id) }
}

/// Whether the English message has any letters outside its variables.
fn has_words(id: &str) -> bool {
    let message = Language::english().bundle.get_message(id).and_then(|it| it.value());
    message.iter().flat_map(|pattern| &pattern.elements).any(|element| match element {
        PatternElement::TextElement { value } => value.contains(char::is_alphabetic),
        PatternElement::Placeable { expression } => {
            matches!(expression, fluent_syntax::ast::Expression::Select { .. })
        }
    })
}

fn doubts(language: &Language, index: usize) -> Vec<String> {
    let (key, variables) = (DECLARED[index].id, DECLARED[index].variables);
    let examples = Vec::from_iter(variables.iter().map(|variable| NOTES.example(variable)));
    let Some(text) = language.own_text(index, &examples) else {
        return vec![t!(language_warning_unusable, key)];
    };
    let pattern = language.bundle.get_message(key).and_then(|message| message.value());
    let used = pattern.map(syntax::variables).unwrap_or_default();
    let left_out = variables.iter().filter(|variable| !used.contains(*variable));
    let left_out = left_out.map(|it| t!(language_warning_left_out, key, text = format!("${it}")));
    let limit = NOTES.messages[index].most_characters().filter(|&limit| text.width() > limit);
    let too_long =
        limit.map(|limit| t!(language_warning_too_long, key, count = text.width(), limit));
    left_out.chain(too_long).collect()
}
