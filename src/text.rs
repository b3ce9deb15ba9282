//! Reading lines of bounded length, reading the locale, and falling back to ASCII where a terminal
//! does not read UTF-8.

use std::{
    env,
    io::{BufRead, Read},
};

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// The user's locales, from the most preferred.
pub fn system_locales() -> Vec<String> {
    let from_variables = locales(|name| env::var(name).ok());
    // Windows keeps the language in its own settings, and sets no variable.
    if from_variables.is_empty() { sys_locale::get_locales().collect() } else { from_variables }
}

/// The locales that the environment's variables ask for messages in, from the most preferred. As
/// with gettext, `LANGUAGE` lists some in front of the others, unless the locale is `C`.
pub fn locales(variable: impl Fn(&str) -> Option<String>) -> Vec<String> {
    let set = |name| variable(name).filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set);
    let list = set("LANGUAGE").filter(|_| !matches!(locale.as_deref(), Some("C" | "POSIX")));
    list.iter().flat_map(|list| list.split(':').map(String::from)).chain(locale).collect()
}

pub fn locale_lacks_unicode() -> bool {
    cfg!(unix) && lacks_unicode(|name| env::var(name).ok())
}

/// Whether the locale's environment variables name an encoding other than UTF-8. If none is set,
/// UTF-8 is assumed: containers and Windows set no locale, and nearly always support UTF-8.
pub fn lacks_unicode(variable: impl Fn(&str) -> Option<String>) -> bool {
    let set = |name| variable(name).filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(set);
    locale.is_some_and(|name| names_another_encoding(&name.to_lowercase()))
}

/// Whether a lower-case locale name implies an encoding other than UTF-8.
///
/// A name has the form `language_TERRITORY.encoding@modifier`. A name without an encoding, such as
/// `en_ZM`, is assumed to mean UTF-8, as it does on macOS, with musl, and for glibc's newer
/// locales.
fn names_another_encoding(name: &str) -> bool {
    match name.split_once('.') {
        Some((_, encoding)) => !encoding.replace('-', "").starts_with("utf8"),
        // The modifier @euro selects an eight-bit encoding that has the euro sign.
        None => matches!(name, "c" | "posix") || name.ends_with("@euro"),
    }
}

/// Yields the trimmed lines of a stream. A line longer than `most` bytes is skipped without being
/// stored, and yields `None`.
pub fn bounded_lines(
    mut stream: impl BufRead,
    most: usize,
) -> impl Iterator<Item = Option<String>> {
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        let length = (&mut stream).take(most as u64).read_until(b'\n', &mut line).ok()?;
        if length == most && !line.ends_with(b"\n") {
            return stream.skip_until(b'\n').ok().map(|_| None);
        }
        (length > 0).then(|| Some(String::from_utf8_lossy(&line).trim().to_owned()))
    })
}

/// Returns `text` in lower case and without accents, so that a search can be typed without them.
pub fn for_search(text: &str) -> String {
    text.to_lowercase().nfd().filter(|&letter| !is_combining_mark(letter)).collect()
}

/// Returns the ASCII character that best replaces a Unicode character that the program draws.
pub fn ascii(c: char) -> char {
    match c {
        c if c.is_ascii() => c,
        'ǁ' => ' ',
        '│' | '┃' => '|',
        '╎' => ':',
        'ß' => 's',
        '“' | '”' | '„' => '"',
        '‘' | '’' | '‚' => '\'',
        '×' => 'x',
        '·' | '…' | '┄' => '.',
        '●' | '•' => 'o',
        '─' | '–' => '-',
        '━' => '=',
        '╭'..='╰' | '┏'..='┼' => '+',
        '←' | '‹' | '◄' => '<',
        '→' | '›' | '▸' | '►' => '>',
        '↑' | '▲' => '^',
        '↓' | '▼' => 'v',
        '✓' | '△' | '▽' => '*',
        '█' | '■' | '▅'..='▇' => '#',
        '▁'..='▄' | '░' => '_',
        // A Latin letter loses its accents.
        _ => c.nfd().next().filter(char::is_ascii).unwrap_or('?'),
    }
}
