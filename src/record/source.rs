//! Bytes to text, however an editor saved them.

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

use super::error::ReadError;
use crate::text::plain_spaces;

pub const MAX_BYTES: usize = 16 << 20;

/// The text with `\n` line ends, plain spaces and no invisible marks.
pub fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    if bytes.len() > MAX_BYTES {
        let limit = MAX_BYTES >> 20;
        return Err(ReadError::new(format!("it is larger than the limit of {limit} MiB")));
    }
    // A byte-order mark overrules this. UTF-16 without one is part of format 1.
    let unmarked = match bytes {
        [1..=0x7f, 0, _, 0, ..] => UTF_16LE,
        [0, 1..=0x7f, 0, _, ..] => UTF_16BE,
        _ => UTF_8,
    };
    let (text, _, is_malformed) = unmarked.decode(bytes);
    if text.contains('\0') {
        return Err(ReadError::new("it is not a text file (UTF-8 or UTF-16)"));
    }
    if is_malformed {
        let line = 1 + text.lines().position(|line| line.contains('\u{fffd}')).unwrap_or(0);
        return Err(ReadError::at(
            line,
            "this is not UTF-8 or UTF-16 text: save the file as UTF-8",
        ));
    }
    let text = text.trim_end_matches('\x1a').replace("\r\n", "\n");
    let text = plain_spaces(&text.replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n"));
    // A game copied from a message may bring its code fence along.
    Ok(text
        .split_inclusive('\n')
        .map(|line| if line.starts_with("```") { "\n" } else { line })
        .collect())
}
