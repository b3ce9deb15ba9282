//! Tags, like `[South "Ana"]`.

use hus_rules::RuleKey;

pub const QUOTES: [char; 7] = ['"', '\'', '“', '”', '„', '‘', '’'];

/// If `text` starts with `[Key "value"]`, returns the key, the value and the rest of the text. The
/// value may have been wrapped over several lines. PGN's `"?"`, meaning unknown, gives an empty
/// value.
pub fn read(text: &str) -> Option<(&str, String, &str)> {
    let text = text.strip_prefix('[').filter(|text| text.starts_with(char::is_alphabetic))?;
    let (key, rest) = text.split_at(text.find(|c: char| !c.is_ascii_alphanumeric() && c != '_')?);
    let rest = rest.trim_start();
    let Some(rest) = rest.strip_prefix('"') else {
        let (value, after) = rest.split_at(rest.find([']', '\n'])?);
        let is_tag = value.starts_with(QUOTES) || RuleKey::named(key).is_some();
        let after = after.strip_prefix(']').filter(|_| is_tag)?;
        return Some((key, value.trim().trim_matches(QUOTES).into(), after));
    };
    let rest = if rest.starts_with("?\"") { &rest[1..] } else { rest };
    let (mut value, mut letters, mut is_broken) = (String::new(), rest.chars(), false);
    loop {
        match letters.next()? {
            '"' if let Some(after) = letters.as_str().trim_start().strip_prefix(']') => {
                return Some((key, value, after));
            }
            // On a later line, this is more likely another tag's quote than part of the value.
            '"' if is_broken => return None,
            '\\' if letters.as_str().starts_with(['"', '\\', '?']) => value.extend(letters.next()),
            '\n' => (is_broken, value) = (true, value + " "),
            letter => value.push(letter),
        }
    }
}

/// Returns the tag name for a saved game's key: `SouthPlayer` for `south_player`.
pub fn name_of(key: &str) -> String {
    key.split('_').map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}

pub fn write(name: &str, value: &str) -> String {
    let escaped = value.replace('\\', r"\\").replace('"', r#"\""#);
    format!("[{name} \"{}\"]", if value == "?" { r"\?" } else { &escaped })
}
