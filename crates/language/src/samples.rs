//! Made-up languages, for tests.

use crate::{Language, template};

/// Returns the text of a language file in which `rewrite` has replaced every Latin letter that a
/// player would read. Any that is still shown has not come from a message.
pub fn rewritten_file(rewrite: impl Fn(char) -> &'static str) -> String {
    let mut file = String::new();
    for line in template("xx").lines().filter(|line| !line.starts_with('#')) {
        // A name starts a line, or follows the sign of a variable or of a plural form.
        let mut is_in_name = true;
        for letter in line.chars() {
            is_in_name = "$[".contains(letter) || is_in_name && !" ]".contains(letter);
            match letter.is_ascii_alphabetic() && !is_in_name {
                true => file += rewrite(letter),
                false => file.push(letter),
            }
        }
        file.push('\n');
    }
    file
}

/// Returns the language of [`rewritten_file`].
pub fn rewritten(rewrite: impl Fn(char) -> &'static str) -> &'static Language {
    Language::read("xx", &rewritten_file(rewrite)).0
}
