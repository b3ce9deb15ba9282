//! The id that identifies a game across its copies and file formats.

use std::{fmt, str::FromStr};

use hus_language::t;

const DIGITS: usize = 16;

/// An id that is chosen at random when a game begins. `Display` gives sixteen hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameId(u64);

impl GameId {
    /// Returns a random id. It does not depend on the game's seed, which two games may share.
    pub fn random() -> GameId {
        GameId(fastrand::u64(..))
    }

    /// Derives an id from `text`, so that all copies of a game that was saved without an id get the
    /// same one. The result is stored in files, so the hash is FNV-1a and not the standard
    /// library's, which may change.
    pub fn from_text(text: &str) -> GameId {
        let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        GameId(text.bytes().fold(0xcbf2_9ce4_8422_2325, mix))
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:0DIGITS$x}", self.0)
    }
}

impl FromStr for GameId {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<GameId, &'static str> {
        let number = u64::from_str_radix(text, 16).ok().filter(|_| text.len() == DIGITS);
        number.map(GameId).ok_or(t!(accepted_id))
    }
}
