//! A language, and the language that each thread speaks.

use std::{
    cell::Cell,
    fmt,
    sync::{LazyLock, OnceLock},
};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use hus_rules::text::printable;

use crate::{
    file::{self, Fault, LONGEST_MESSAGE},
    messages::{self, DECLARED},
};

pub type Value = FluentValue<'static>;

/// A message as the English files declare it. Elsewhere it is known by its index in [`DECLARED`].
pub(crate) struct Declared {
    pub id: &'static str,
    pub variables: &'static [&'static str],
}

/// A message that has no variables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Phrase(pub(crate) usize);

impl Phrase {
    /// Looks a message up by an id that is made at run time, as a lesson's is.
    pub fn named(id: &str) -> Option<Phrase> {
        DECLARED.iter().position(|it| it.id == id && it.variables.is_empty()).map(Phrase)
    }

    /// Returns the message that explains this one, which is the next and has `_about` after its id.
    pub fn about(self) -> Option<Phrase> {
        let id = DECLARED.get(self.0 + 1)?.id.strip_suffix("_about")?;
        (id == DECLARED[self.0].id).then_some(Phrase(self.0 + 1))
    }

    /// Returns the text in the current thread's language.
    pub fn text(self) -> &'static str {
        Language::current().phrase(self)
    }
}

/// Returns a message in the current thread's language. `values` are in the order of its variables.
pub(crate) fn filled(index: usize, values: &[Value]) -> String {
    Language::current().text(index, values)
}

const SHIPPED: [(&str, &str); 3] = [
    ("en", include_str!(concat!(env!("OUT_DIR"), "/en.ftl"))),
    ("af", include_str!(concat!(env!("OUT_DIR"), "/af.ftl"))),
    ("de", include_str!(concat!(env!("OUT_DIR"), "/de.ftl"))),
];

/// Each is parsed when it is first used, so that a launch pays for one language only.
static PARSED: [LazyLock<Language>; 3] = [
    LazyLock::new(|| Language::built_in(SHIPPED[0])),
    LazyLock::new(|| Language::built_in(SHIPPED[1])),
    LazyLock::new(|| Language::built_in(SHIPPED[2])),
];

thread_local! {
    /// `None` stands for English, which is then not parsed until a message is needed.
    static CURRENT: Cell<Option<&'static Language>> = const { Cell::new(None) };
}

/// A set of messages. Any that it lacks come from the shipped language with its code, if there is
/// one, and otherwise from English.
pub struct Language {
    code: String,
    pub(crate) bundle: FluentBundle<FluentResource>,
    is_shipped: bool,
    /// The text of each [`Phrase`] that has been asked for.
    phrases: Vec<OnceLock<String>>,
}

impl Language {
    pub fn english() -> &'static Language {
        &PARSED[0]
    }

    pub fn shipped_codes() -> [&'static str; 3] {
        SHIPPED.map(|(code, _)| code)
    }

    pub fn shipped(code: &str) -> Option<&'static Language> {
        Language::shipped_codes().iter().position(|&it| it == code).map(|index| &*PARSED[index])
    }

    /// The language that supplies the messages which a user's file for `code` lacks.
    pub fn shipped_or_english(code: &str) -> &'static Language {
        Language::shipped(code).unwrap_or_else(Language::english)
    }

    #[cfg(test)]
    pub(crate) fn shipped_text(code: &str) -> &'static str {
        SHIPPED.iter().find(|it| it.0 == code).expect("the language is shipped").1
    }

    /// Reads a user's file. Messages with a fault are left out, and the rest are used.
    ///
    /// The language is kept until the program ends, so that its phrases can be `'static`.
    pub fn read(code: &str, text: &str) -> (&'static Language, Vec<Fault>) {
        let (language, faults) = file::read(code, &file::blocks(text));
        (Box::leak(Box::new(language)), faults)
    }

    fn built_in((code, text): (&str, &str)) -> Language {
        Language { is_shipped: true, ..Language::new(code, text.into()) }
    }

    pub(crate) fn new(code: &str, text: String) -> Language {
        // Fluent uses the plural rules of English for a code that it does not know.
        let mut bundle = FluentBundle::new_concurrent(vec![code.parse().unwrap_or_default()]);
        // The marks that isolate a variable from right-to-left text would show in a terminal.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(FluentResource::try_new(text).unwrap_or_else(|it| it.0));
        let phrases = DECLARED.iter().map(|_| OnceLock::new()).collect();
        Language { code: code.into(), bundle, is_shipped: false, phrases }
    }

    pub fn current() -> &'static Language {
        CURRENT.get().unwrap_or_else(Language::english)
    }

    /// Makes this the current thread's language.
    pub fn make_current(&'static self) {
        CURRENT.set(Some(self));
    }

    /// Runs `work` with this as the current thread's language.
    pub fn during<T>(&'static self, work: impl FnOnce() -> T) -> T {
        with_current(Some(self), work)
    }

    pub fn code(&self) -> &str {
        &self.code
    }

    /// The language's name for itself, or its code if its file gives none.
    pub fn name(&self) -> String {
        let in_shipped = || Language::shipped(&self.code)?.own_text(messages::language_name.0, &[]);
        let own = self.own_text(messages::language_name.0, &[]);
        let english = Language::english().phrase(messages::language_name);
        // A template that has not been changed yet still has the name of English.
        own.filter(|name| name != english).or_else(in_shipped).unwrap_or_else(|| self.code.clone())
    }

    /// Whether this language's messages are, or fall back to, a translation that we ship.
    pub fn is_machine_translated(&self) -> bool {
        Language::shipped_codes()[1..].contains(&self.code())
    }

    fn phrase(&self, Phrase(index): Phrase) -> &str {
        self.phrases[index].get_or_init(|| self.text(index, &[]))
    }

    pub(crate) fn text(&self, index: usize, values: &[Value]) -> String {
        self.own_text(index, values).unwrap_or_else(|| self.fallback().text(index, values))
    }

    /// English has every message, so it never falls back.
    pub(crate) fn fallback(&self) -> &'static Language {
        if self.is_shipped { Language::english() } else { Language::shipped_or_english(&self.code) }
    }

    /// Returns the message as one line that is safe to print, from this language's own file. Returns
    /// `None` if the file lacks it, or if it refers to something missing or comes out too long.
    pub(crate) fn own_text(&self, index: usize, values: &[Value]) -> Option<String> {
        let Declared { id, variables } = DECLARED[index];
        let pattern = self.bundle.get_message(id)?.value()?;
        let arguments =
            FluentArgs::from_iter(variables.iter().copied().zip(values.iter().cloned()));
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        // One message can be a variable of another, so repeated variables could multiply a text.
        let length = |value: &Value| if let Value::String(text) = value { text.len() } else { 0 };
        let is_bounded = text.len() <= LONGEST_MESSAGE + values.iter().map(length).sum::<usize>();
        (errors.is_empty() && is_bounded).then(|| printable(&text))
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.code)
    }
}

fn with_current<T>(language: Option<&'static Language>, work: impl FnOnce() -> T) -> T {
    let before = CURRENT.replace(language);
    let result = work();
    CURRENT.set(before);
    result
}

/// Wraps `work` so that it speaks this thread's present language on whichever thread runs it.
pub fn in_this_language<T>(work: impl FnOnce() -> T) -> impl FnOnce() -> T {
    let language = CURRENT.get();
    move || with_current(language, work)
}
