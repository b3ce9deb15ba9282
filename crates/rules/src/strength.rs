//! The names of the built-in bots, in order of strength.

use std::{fmt, str::FromStr};

use crate::text::{folded, quoted};

/// How well a bot plays, from weakest to strongest. Its text form is `random`, `level3` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Strength {
    /// Plays a random legal move.
    Random,
    /// Wins at once if it can, and otherwise captures the most.
    Greedy,
    /// The weakest of six levels, which are limited by work rather than time.
    Level1,
    /// Stronger than level 1.
    Level2,
    /// Stronger than level 2.
    Level3,
    /// Stronger than level 3.
    Level4,
    /// Stronger than level 4.
    Level5,
    /// Stronger than level 5.
    Level6,
    /// The whole engine, limited by time.
    Best,
}

/// The error for text that does not name a bot.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not a bot: the bots are random, greedy, level1 to level6 and best")]
pub struct UnknownStrength(#[doc(hidden)] pub String);

impl Strength {
    // Listed by hand, because deriving `VariantArray` would put the list and that trait in the
    // public API.
    #[doc(hidden)]
    pub const ALL: [Strength; 9] = [
        Strength::Random,
        Strength::Greedy,
        Strength::Level1,
        Strength::Level2,
        Strength::Level3,
        Strength::Level4,
        Strength::Level5,
        Strength::Level6,
        Strength::Best,
    ];
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

impl FromStr for Strength {
    type Err = UnknownStrength;

    fn from_str(text: &str) -> Result<Strength, UnknownStrength> {
        let named = |strength: &Strength| strength.to_string() == folded(text);
        Strength::ALL.into_iter().find(named).ok_or_else(|| UnknownStrength(quoted(text)))
    }
}
