//! The codes that let a guest or a watcher log in, and checking them.

use std::{
    fmt,
    sync::{LazyLock, Mutex},
    time::Instant,
};

use anyhow::{Context, Result};
use hus_engine::lock::locked;
use hus_record::GameId;
use itertools::Itertools;
use russh::keys::{HashAlg, PrivateKey};

use super::limits::Timeouts;

/// The 256 words that codes are made of, one for each value of a byte.
static WORDS: LazyLock<Vec<&str>> =
    LazyLock::new(|| include_str!("../../assets/code-words.txt").split_whitespace().collect());

const LENGTH: usize = 5;

/// A login code of five words. It is held as one integer, so that the time taken to compare two
/// codes does not reveal how many words were right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Code(u64);

impl Code {
    /// Derives a code by hashing. The same `secret` and `purpose` always give the same code, so no
    /// code needs to be stored. A code cannot be computed without the secret, and does not reveal
    /// it.
    pub fn derived(secret: &[u8], purpose: &str) -> Code {
        let hash = HashAlg::Sha256.digest(&[purpose.as_bytes(), secret].concat());
        Code(hash[..LENGTH].iter().fold(0, |code, &byte| code << 8 | u64::from(byte)))
    }

    /// Parses a code, ignoring case. Any characters other than ASCII letters separate the words.
    /// Returns `None` unless there are exactly five words, all from the word list.
    pub fn read(text: &str) -> Option<Code> {
        let words =
            text.split(|sign: char| !sign.is_ascii_alphabetic()).filter(|word| !word.is_empty());
        let value = |word: &str| WORDS.iter().position(|known| known.eq_ignore_ascii_case(word));
        let words: [&str; LENGTH] = words.collect_array()?;
        words.into_iter().try_rfold(0, |code, word| Some(code << 8 | value(word)? as u64)).map(Code)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let bytes = self.0.to_le_bytes();
        bytes[..LENGTH].iter().map(|&byte| WORDS[usize::from(byte)]).format("-").fmt(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RemoteRole {
    Guest,
    Watcher,
}

/// Checks logins against the two codes of an invitation, and slows down guessing.
pub struct Authenticator {
    pub guest_code: Code,
    pub watcher_code: Code,
    last_wrong: Mutex<Option<Instant>>,
}

impl Authenticator {
    pub fn new(key: &PrivateKey, invitation: GameId) -> Result<Authenticator> {
        let secret =
            key.key_data().ed25519().context("the host key is not Ed25519")?.private.to_bytes();
        let code = |purpose: &str| Code::derived(&secret, &format!("{purpose} {invitation}"));
        Ok(Authenticator {
            guest_code: code("guest"),
            watcher_code: code("watcher"),
            last_wrong: Mutex::new(None),
        })
    }

    /// Returns the role that the code in `user` grants, or `None` if the code is wrong.
    ///
    /// After a wrong guess every login is delayed, even with a right code. Otherwise a guesser
    /// would know from the delay that a code was wrong, and could hang up without waiting. Wrong
    /// guesses are not counted by address, because through a tunnel the guest and a guesser share
    /// one address.
    pub async fn authenticate(&self, user: &str, timeouts: &Timeouts) -> Option<RemoteRole> {
        let last_wrong = *locked(&self.last_wrong);
        if last_wrong.is_some_and(|then| then.elapsed() < timeouts.guesses_remembered) {
            tokio::time::sleep(timeouts.guess_delay).await;
        }
        match Code::read(user) {
            Some(code) if code == self.watcher_code => Some(RemoteRole::Watcher),
            Some(code) if code == self.guest_code => Some(RemoteRole::Guest),
            _ => {
                *locked(&self.last_wrong) = Some(Instant::now());
                None
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn there_is_a_short_word_of_its_own_for_each_byte() {
        assert_eq!((WORDS.len(), WORDS.iter().unique().count()), (256, 256));
        assert!(
            WORDS
                .iter()
                .all(|word| word.len() <= 7 && word.chars().all(|c| c.is_ascii_lowercase()))
        );
    }

    #[test]
    fn all_forty_bits_vary() {
        let codes: [u64; 64] = std::array::from_fn(|n| Code::derived(&[n as u8; 32], "guest").0);
        assert_eq!(codes.iter().fold(0, |all, code| all | code), (1 << 40) - 1);
        assert_eq!(codes.iter().fold(!0, |all, code| all & code), 0);
    }

    #[test]
    fn only_five_known_words_are_a_code() {
        for text in
            ["", "root", "fox-fox-fox-fox", "fox-fox-fox-fox-fox-fox", "fox-fox-fox-fox-fax"]
        {
            assert_eq!(Code::read(text), None, "{text}");
        }
    }

    proptest! {
        #![proptest_config(hus_record::samples::seeded(256))]

        #[test]
        fn a_code_reads_back_however_it_is_typed(bits in 0..1u64 << 40) {
            let text = Code(bits).to_string();
            for typed in [text.to_uppercase(), text.replace('-', "_"), text.replace('-', "–"), text] {
                prop_assert_eq!(Code::read(&typed), Some(Code(bits)));
            }
        }
    }
}
