//! Bytes to text, however an editor saved them.

use super::ReadError;

pub const MAX_BYTES: usize = 16 << 20;

/// The text with `\n` line ends, plain spaces and no invisible marks.
pub fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::new(format!(
            "it is larger than the limit of {} MiB",
            MAX_BYTES >> 20
        )));
    }
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, _, 0, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0xfe, 0xff, ..] | [0, 1..=0x7f, 0, _, ..] => utf16(bytes, u16::from_be_bytes)?,
        _ if bytes.contains(&0) => return Err(not_text()),
        _ => String::from_utf8(bytes.to_vec()).map_err(|error| {
            let before = &bytes[..error.utf8_error().valid_up_to()];
            let line = 1 + before.iter().filter(|&&byte| byte == b'\n').count();
            ReadError::at(line, "this is not UTF-8 or UTF-16 text: save the file as UTF-8")
        })?,
    };
    if text.contains('\0') {
        return Err(not_text());
    }
    let text = text.trim_end_matches('\x1a').replace("\r\n", "\n");
    let text = plain_spaces(&text.replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n"));
    // A game copied from a message may bring its code fence along.
    Ok(text
        .split_inclusive('\n')
        .map(|line| if line.starts_with("```") { "\n" } else { line })
        .collect())
}

pub fn plain_spaces(text: &str) -> String {
    let visible =
        text.chars().filter(|c| !matches!(c, '\u{feff}' | '\u{200b}' | '\u{2060}' | '\u{ad}'));
    visible.map(|c| if c.is_whitespace() && c != '\n' { ' ' } else { c }).collect()
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, ReadError> {
    let (pairs, odd) = bytes.as_chunks();
    let text: Result<String, _> =
        char::decode_utf16(pairs.iter().map(|&pair| unit(pair))).collect();
    text.ok()
        .filter(|_| odd.is_empty())
        .ok_or_else(|| ReadError::new("it is damaged UTF-16: save it again as UTF-8"))
}

fn not_text() -> ReadError {
    ReadError::new("it is not a text file (UTF-8 or UTF-16)")
}
