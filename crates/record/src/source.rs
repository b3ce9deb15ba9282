//! Decoding a file's bytes to text, whichever encoding and line ends its editor used.

use encoding_rs::UTF_8;
use hus_language::t;
use hus_rules::text::plain_spaces;

use crate::error::ReadError;

pub const MAX_BYTES: usize = 16 << 20;
/// The Unicode line separators (NEL, LS and PS). In a TOML string they are ordinary characters.
pub const LINE_SEPARATORS: [char; 3] = ['\u{85}', '\u{2028}', '\u{2029}'];

/// Decodes UTF-8 or UTF-16, and returns the text as [`normalised`].
pub fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    if bytes.len() > MAX_BYTES {
        let limit = MAX_BYTES >> 20;
        return Err(ReadError::new(t!(error_too_large, limit)));
    }
    // `decode` switches to UTF-16 if the bytes start with a UTF-16 byte-order mark.
    let (text, _, is_malformed) = UTF_8.decode(bytes);
    if text.contains('\0') {
        return Err(ReadError::new(t!(error_not_text)));
    }
    if is_malformed {
        let line = 1 + text.lines().position(|line| line.contains('\u{fffd}')).unwrap_or(0);
        return Err(ReadError::at(line, t!(error_not_utf8)));
    }
    Ok(normalised(&text))
}

/// Returns `text` with `\n` line ends and no invisible characters. Other whitespace becomes plain
/// spaces, except for tabs and [`LINE_SEPARATORS`].
pub fn normalised(text: &str) -> String {
    let mut text = text.trim_end_matches('\x1a').replace("\r\n", "\n").replace('\r', "\n");
    if !text.contains('\n') {
        text = text.replace(LINE_SEPARATORS, "\n");
    }
    let text = plain_spaces(&text);
    // A game copied from a message may include its Markdown code fence, which is blanked out.
    let is_fence =
        |line: &str| line.starts_with("```") && line[3..].trim().chars().all(char::is_alphabetic);
    text.split_inclusive('\n').map(|line| if is_fence(line) { "\n" } else { line }).collect()
}
