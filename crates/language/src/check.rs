//! Checking a language file for its translator: its faults, doubtful messages and completeness.

use std::collections::HashMap;

use fluent_syntax::ast::{Expression, InlineExpression, PatternElement, Variant, VariantKey};
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use crate::{
    Language, Value,
    file::{self, Fault},
    messages::DECLARED,
    notes::NOTES,
    one_of, syntax, t,
    template::source,
};

const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

pub struct Report {
    pub faults: Vec<Fault>,
    /// Sentences about messages that are used, but may be cut on the screen or have lost a fact.
    pub warnings: Vec<String>,
    /// The name and the completeness of each part, in order.
    pub parts: Vec<(&'static str, Completeness)>,
}

/// The ids of some messages, sorted by how far they have been translated. An unchanged message that
/// has only variables needs no translation, and is not counted.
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
    let blocks = file::blocks(text);
    let (language, faults) = file::read(code, &blocks);
    let lines = HashMap::<_, _>::from_iter(blocks.iter().rev().map(|it| (&*it.id, it.line)));
    let (mut warnings, mut parts) = (Vec::new(), Vec::<(_, Completeness)>::new());

    for (index, note) in NOTES.messages.iter().enumerate() {
        if parts.last().is_none_or(|(part, _)| *part != note.part) {
            parts.push((note.part, Completeness::default()));
        }
        let (id, (_, part)) = (DECLARED[index].id, parts.last_mut().expect("one was just added"));
        let examples = DECLARED[index].variables.iter().map(|it| NOTES.example(it)).collect_vec();
        let (Some(own), Some(example)) =
            (source(&language, id), language.own_text(index, &examples))
        else {
            part.missing.push(id);
            continue;
        };
        if Some(own) != source(Language::english(), id) {
            part.translated.push(id);
        } else if has_words(id) {
            part.same_as_english.push(id);
        }
        warnings
            .extend(doubts(&language, index, &example).into_iter().map(|doubt| (lines[id], doubt)));
    }
    let on_line = |(line, problem): (usize, String)| t!(error_on_line, line, problem);
    let warnings = warnings.into_iter().sorted().map(on_line).collect();
    Report { faults, warnings, parts }
}

/// Whether the English message has any letters outside its variables.
fn has_words(id: &str) -> bool {
    let message = Language::english().bundle.get_message(id).and_then(|it| it.value());
    message.iter().flat_map(|pattern| &pattern.elements).any(|element| match element {
        PatternElement::TextElement { value } => value.contains(char::is_alphabetic),
        PatternElement::Placeable { expression } => {
            matches!(expression, Expression::Select { .. })
        }
    })
}

/// `example` is the message with the notes' examples in its variables.
fn doubts(language: &Language, index: usize, example: &str) -> Vec<String> {
    let (key, variables) = (DECLARED[index].id, DECLARED[index].variables);

    let pattern = language.bundle.get_message(key).and_then(|message| message.value());
    let used = pattern.map(syntax::variables).unwrap_or_default();
    let left_out = variables.iter().filter(|variable| !used.contains(*variable));
    let left_out = left_out.map(|it| t!(language_warning_left_out, key, text = format!("${it}")));
    let limit = NOTES.messages[index].most_characters().filter(|&limit| example.width() > limit);
    let too_long =
        limit.map(|limit| t!(language_warning_too_long, key, count = example.width(), limit));
    let unknown = pattern.into_iter().flat_map(syntax::placeables).flat_map(unknown_plural_forms);
    let list = one_of(PLURAL_FORMS);
    let unknown =
        unknown.map(|name| t!(language_warning_form, key, text = format!("[{name}]"), list));
    left_out.chain(too_long).chain(unknown).collect()
}

/// Returns the plural forms whose names Fluent does not know, such as a translated `[one]`.
fn unknown_plural_forms<'s>(placeable: &Expression<&'s str>) -> Vec<&'s str> {
    let Expression::Select { selector: InlineExpression::VariableReference { id }, variants } =
        placeable
    else {
        return Vec::new();
    };
    let is_number = matches!(NOTES.example(id.name), Value::Number(_));
    let name = |variant: &Variant<&'s str>| match variant.key {
        VariantKey::Identifier { name } if is_number => Some(name),
        _ => None,
    };
    variants.iter().filter_map(name).filter(|name| !PLURAL_FORMS.contains(name)).collect()
}
