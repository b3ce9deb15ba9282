//! The direction of sowing.

use std::{fmt, str::FromStr};

use crate::{
    key::{RuleKey, RulesError},
    text::folded,
};

/// The direction in which both sides sow, as seen from above.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Direction {
    /// South goes right along A and left along B, as in Namibia.
    #[default]
    Anticlockwise,
    /// South goes left along A and right along B.
    Clockwise,
}

impl Direction {
    #[doc(hidden)]
    pub const BOTH: [Direction; 2] = [Direction::Anticlockwise, Direction::Clockwise];
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

impl FromStr for Direction {
    type Err = RulesError;

    /// Ignores letter case, and also accepts `anti-clockwise` and `counterclockwise`.
    fn from_str(text: &str) -> Result<Direction, RulesError> {
        match folded(text).as_str() {
            "anticlockwise" | "counterclockwise" => Ok(Direction::Anticlockwise),
            "clockwise" => Ok(Direction::Clockwise),
            _ => Err(RulesError::new(RuleKey::Direction, text)),
        }
    }
}
