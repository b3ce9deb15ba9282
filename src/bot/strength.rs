//! The ladder of bots.

use std::{fmt, str::FromStr};

use crate::{
    engine::{Limits, network::VALUE, score::Evaluation},
    text::{folded, quoted},
};

/// How well a bot plays, from weakest to strongest. Its text form is `random`, `level3` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Strength {
    /// Any legal move.
    Random,
    /// Wins at once if it can, and otherwise captures the most.
    Greedy,
    /// Counts stones after the reply.
    Level1,
    /// Counts stones three moves ahead.
    Level2,
    /// Judges the board after its move, as the engine does.
    Level3,
    /// Judges the board after the reply.
    Level4,
    /// Searches a few hundred positions.
    Level5,
    /// Searches a few thousand positions.
    Level6,
    /// The whole engine, limited by time.
    Best,
}

/// A name that is not a bot's.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not a bot: the bots are random, greedy, level1 to level6 and best")]
pub struct UnknownStrength(String);

impl Strength {
    pub(crate) const ALL: [Strength; 9] = [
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

    /// How it plays, to follow its name.
    pub(crate) fn in_brief(self) -> &'static str {
        match self {
            Strength::Random => "plays any legal move",
            Strength::Greedy => "takes the most that it can, and never looks at your reply",
            Strength::Level1 => "looks at your reply, but counts roughly",
            Strength::Level2 => "counts the stones after your reply",
            Strength::Level3 => "counts the stones three moves ahead",
            Strength::Level4 => "knows a good position when it sees one",
            Strength::Level5 => "knows a good position, and looks a little ahead",
            Strength::Level6 => "knows a good position, and looks well ahead",
            Strength::Best => {
                "is the whole engine, and is perfect on solved boards that it can win"
            }
        }
    }

    /// How a level judges and how far it looks. Each sees truly, but only so far.
    pub(super) fn level(self, seed: u64) -> Option<(Evaluation<'static>, Limits)> {
        let depth = |depth| Limits { depth: Some(depth), ..Limits::default() };
        let (network, blur, limits) = match self {
            Strength::Random | Strength::Greedy | Strength::Best => return None,
            Strength::Level1 => (None, 8, depth(2)),
            Strength::Level2 => (None, 8, depth(3)),
            Strength::Level3 => (Some(&*VALUE), 20, depth(1)),
            Strength::Level4 => (Some(&*VALUE), 20, depth(2)),
            Strength::Level5 => (Some(&*VALUE), 20, Limits::nodes(500)),
            Strength::Level6 => (Some(&*VALUE), 10, Limits::nodes(5000)),
        };
        if let Ok(v) = std::env::var(format!("{self}")) {
            let p: Vec<u64> = v.split(',').map(|x| x.parse().unwrap()).collect();
            return Some((
                Evaluation { network: (p[0] > 0).then_some(&*VALUE), blur: p[1] as i32, seed },
                if p[2] < 20 { depth(p[2] as u32) } else { Limits::nodes(p[2]) },
            ));
        } //TEMP
        Some((Evaluation { network, blur, seed }, limits))
    }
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
