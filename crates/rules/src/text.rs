//! Text helpers: making text safe to show, wording messages, and reading input leniently.

use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

/// Makes `text` safe to print on a terminal. Tabs and line breaks become spaces. Other control
/// characters, and the marks that reorder bidirectional text, become `?`.
pub fn printable(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let shown = |c: char| match c {
        '\t' | '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => ' ',
        // U+FFFE and U+FFFF are Unicode noncharacters, which XML does not allow.
        c if c.is_control() || reorders(c) || matches!(c, '\u{fffe}' | '\u{ffff}') => '?',
        c => c,
    };
    text.chars().map(shown).collect()
}

/// Removes byte order marks, zero-width spaces, word joiners and soft hyphens. Other white space
/// becomes an ordinary space, except for tabs, newlines and Unicode line separators.
pub fn plain_spaces(text: &str) -> String {
    let visible =
        text.chars().filter(|c| !matches!(c, '\u{feff}' | '\u{200b}' | '\u{2060}' | '\u{ad}'));
    let stays = |c| matches!(c, '\t' | '\n' | '\u{85}' | '\u{2028}' | '\u{2029}');
    visible.map(|c| if c.is_whitespace() && !stays(c) { ' ' } else { c }).collect()
}

/// `text` cut to at most `width` columns, with an ellipsis if anything was cut.
pub fn clipped(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    match width.checked_sub(1) {
        Some(room) => format!("{}…", text.unicode_truncate(room).0),
        None => String::new(),
    }
}

/// Quotes a user's input for an error message, after shortening it and making it safe to print.
pub fn quoted(text: &str) -> String {
    let start: String = text.trim().chars().take(80).collect();
    format!("\"{}\"", clipped(&printable(&start), 40))
}

/// Appends a full stop, unless `text` already ends in a full stop or a question mark.
pub fn with_full_stop(text: String) -> String {
    if text.ends_with(['.', '?']) { text } else { text + "." }
}

pub fn yes_or_no(text: &str) -> Option<bool> {
    match text.trim().to_lowercase().as_str() {
        "true" | "yes" | "on" | "t" | "y" | "1" => Some(true),
        "false" | "no" | "off" | "f" | "n" | "0" => Some(false),
        _ => None,
    }
}

/// Lower-cases `key` and removes its word separators, so that `Lap-Limit`, `LapLimit` and
/// `lap_limit` compare equal.
pub fn folded(key: &str) -> String {
    key.chars()
        .filter(|c| !matches!(c, '_' | '-' | ' ' | '\t'))
        .flat_map(char::to_lowercase)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_and_reordering_characters_are_shown_not_obeyed() {
        assert_eq!(printable("a\x1b[2Jb\u{9b}\u{202e}\nc"), "a?[2Jb?? c");
    }

    #[test]
    fn wide_letters_are_clipped_by_columns() {
        assert_eq!(clipped("東京都庁", 6), "東京…");
        assert_eq!(clipped("Ana", 3), "Ana");
        assert_eq!(clipped("Ana", 0), "");
    }
}
