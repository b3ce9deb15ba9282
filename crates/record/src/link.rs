//! A game's chat message, packed into a link to the page that plays.
//!
//! The message follows [`MARK`] in the link's fragment, which a browser sends to no server. It is
//! compressed by zlib, whose checksum shows any damage, and written in base 32, whose letters and
//! digits no chat program takes for markup or for the end of the link.

use std::borrow::Cow;

use data_encoding::BASE32_NOPAD_NOCASE;
use hus_language::t;
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};

use crate::error::ReadError;

/// The digit is the version of the format.
pub const MARK: &str = "#hus1-";
/// The longest message in a link.
pub const MOST_BYTES: usize = 64 << 10;
/// The most text that all the links of one chat may unpack to.
const MOST_BYTES_IN_A_CHAT: usize = 1 << 20;

/// Returns a link to the page at `address` that holds `message`, or `None` if that is too long.
pub fn pack(address: &str, message: &str) -> Option<String> {
    let packed = || BASE32_NOPAD_NOCASE.encode(&compress_to_vec_zlib(message.as_bytes(), 9));
    (message.len() <= MOST_BYTES).then(|| format!("{address}{MARK}{}", packed().to_lowercase()))
}

/// Whether `text` is a link and nothing else.
pub fn is_alone(text: &str) -> bool {
    text.contains(MARK) && !text.trim().contains(char::is_whitespace)
}

/// Replaces each link in `chat` by its message, except for a link within a note in braces. A damaged
/// link is an error unless a whole one follows it, as when a friend has sent it again.
pub fn unpack_all(chat: &str) -> Result<Cow<'_, str>, ReadError> {
    if !chat.contains(MARK) {
        return Ok(chat.into());
    }
    let (mut text, mut unpacked, mut is_damaged) = (String::new(), 0, false);
    for part in chat.split_inclusive('}') {
        let note_start = part.find('{').filter(|_| part.ends_with('}'));
        let (words, note) = part.split_at(note_start.unwrap_or(part.len()));
        for word in words.split_inclusive(char::is_whitespace) {
            let Some((_, packed)) = word.split_once(MARK) else {
                text += word;
                continue;
            };
            let message = unpack(packed);
            is_damaged = message.is_none();
            unpacked += message.as_ref().map_or(MOST_BYTES, String::len);
            if unpacked > MOST_BYTES_IN_A_CHAT {
                return Err(ReadError::new(t!(
                    error_too_large,
                    limit = MOST_BYTES_IN_A_CHAT >> 20
                )));
            }
            text += &(message.unwrap_or_default() + "\n");
        }
        text += note;
    }
    if is_damaged { Err(ReadError::new(t!(error_damaged_link))) } else { Ok(text.into()) }
}

/// Returns `None` if the link is damaged, or holds too much. Punctuation may follow it.
fn unpack(packed: &str) -> Option<String> {
    let packed = packed.split(|it: char| !it.is_ascii_alphanumeric()).next()?;
    let compressed = BASE32_NOPAD_NOCASE.decode(packed.as_bytes()).ok()?;
    String::from_utf8(decompress_to_vec_zlib_with_limit(&compressed, MOST_BYTES).ok()?).ok()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::samples::seeded;

    const MESSAGE: &str =
        r#"[Variant "hus"] [Id "5d1c0b7e9a3f2846"] [South "ǁHoëbes"] 1. A1 2. C1"#;

    #[test]
    fn a_link_is_found_among_the_words_and_punctuation_of_a_chat() {
        let link = pack("https://example.org/a1/hus.html?b=2", MESSAGE).unwrap();
        let unpacked = |chat: String| unpack_all(&chat).unwrap().into_owned();
        assert_eq!(unpacked(format!("Ana: {link}")), format!("Ana: {MESSAGE}\n"));
        assert_eq!(unpacked(format!("<{link}>. Your turn")), format!("{MESSAGE}\nYour turn"));
        assert_eq!(unpacked(format!(":-{{ {} {link}", &link[..60])), format!(":-{{ \n{MESSAGE}\n"));
        let noted = format!("A1 {{as in {link}}} C1");
        assert_eq!(unpacked(noted.clone()), noted);
    }

    #[test]
    fn a_link_that_is_cut_short_anywhere_is_refused() {
        let link = pack("", MESSAGE).unwrap();
        assert!((MARK.len()..link.len()).all(|length| unpack_all(&link[..length]).is_err()));
    }

    #[test]
    fn a_link_cannot_unpack_to_a_huge_text() {
        let huge = BASE32_NOPAD_NOCASE.encode(&compress_to_vec_zlib(&[b' '; MOST_BYTES + 1], 9));
        assert!(unpack_all(&format!("{MARK}{huge}")).is_err());
        let longest = pack("", &" ".repeat(MOST_BYTES)).unwrap() + " ";
        assert!(unpack_all(&longest).is_ok() && unpack_all(&longest.repeat(17)).is_err());
        assert_eq!(pack("", &" ".repeat(MOST_BYTES + 1)), None);
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn a_changed_letter_never_gives_another_game(place: prop::sample::Index, letter in "[a-z0-9]") {
            let mut link = pack("", MESSAGE).unwrap();
            let place = MARK.len() + place.index(link.len() - MARK.len());
            link.replace_range(place..=place, &letter);
            prop_assert!(unpack_all(&link).ok().is_none_or(|text| text.trim() == MESSAGE));
        }
    }
}
