//! What makes a game the same game, whatever its file looks like.

use std::{
    fmt,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    str::FromStr,
};

const DIGITS: usize = 16;

/// Drawn when a game begins. `Display` gives sixteen hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct GameId(u64);

impl GameId {
    /// Never from the game's seed, which two games may share.
    pub fn random() -> GameId {
        GameId(fastrand::u64(..))
    }

    /// For a game that was saved without an id, so that its copies get the same one.
    pub fn from_text(text: &str) -> GameId {
        GameId(BuildHasherDefault::<DefaultHasher>::default().hash_one(text))
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:0DIGITS$x}", self.0)
    }
}

impl FromStr for GameId {
    type Err = ();

    fn from_str(text: &str) -> Result<GameId, ()> {
        u64::from_str_radix(text, 16).ok().filter(|_| text.len() == DIGITS).map(GameId).ok_or(())
    }
}
