//! Tags, like `[South "Ana"]`.

use crate::rules::RuleKey;

pub const QUOTES: [char; 7] = ['"', '\'', '“', '”', '„', '‘', '’'];

/// If `text` starts with `[Key "value"]`: the key, the value, and what follows. A narrow window may
/// have broken the value into lines.
pub fn read(text: &str) -> Option<(&str, String, &str)> {
    let text = text.strip_prefix('[')?;
    let (key, rest) = text.split_at(text.find(|c: char| !c.is_ascii_alphabetic() && c != '_')?);
    let rest = rest.trim_start();
    let Some(rest) = rest.strip_prefix('"') else {
        let (value, after) = rest.split_at(rest.find([']', '\n'])?);
        let is_tag = value.starts_with(QUOTES) || RuleKey::named(key).is_some();
        let after = after.strip_prefix(']').filter(|_| is_tag)?;
        return Some((key, value.trim().trim_matches(QUOTES).into(), after));
    };
    let (mut value, mut letters) = (String::new(), rest.chars());
    loop {
        match letters.next()? {
            '"' => return Some((key, value, letters.as_str().trim_start().strip_prefix(']')?)),
            '\\' if letters.as_str().starts_with(['"', '\\']) => value.extend(letters.next()),
            '\n' => value.push(' '),
            letter => value.push(letter),
        }
    }
}

/// `[SouthPlayer "human"]`, for the key `south_player`.
pub fn write(key: &str, value: &str) -> String {
    let capitalised = |word: &str| word[..1].to_uppercase() + &word[1..];
    let key = String::from_iter(key.split('_').map(capitalised));
    format!("[{key} \"{}\"]", value.replace('\\', r"\\").replace('"', r#"\""#))
}
