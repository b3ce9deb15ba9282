//! How a game begins: from the usual start, after a few random moves that leave both sides with
//! similar chances (a fair opening), or after a traditional Nama opening.

use std::{fmt, ops::RangeInclusive};

use fastrand::Rng;
use hus_engine::fair_opening;
use hus_language::{InWords, t};
use hus_rules::{Game, NamaOpening, Position, Rules, Side};

/// The number of moves in a fair opening. There is an odd and an even length, so that either side
/// may be left to move and any advantage of moving first cancels out. With fewer moves, the default
/// board has too few balanced openings.
const FAIR_LENGTHS: RangeInclusive<u8> = 5..=6;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Opening {
    #[default]
    Usual,
    Fair,
    Nama(NamaOpening),
}

impl Opening {
    pub const ALL: [Opening; 6] = [
        Opening::Usual,
        Opening::Fair,
        Opening::Nama(NamaOpening::First),
        Opening::Nama(NamaOpening::Second),
        Opening::Nama(NamaOpening::Third),
        Opening::Nama(NamaOpening::Fourth),
    ];

    pub fn suits(self, rules: &Rules) -> bool {
        !matches!(self, Opening::Nama(_)) || NamaOpening::suit(rules)
    }

    pub fn all_that_suit(rules: &Rules) -> Vec<Opening> {
        Opening::ALL.into_iter().filter(|opening| opening.suits(rules)).collect()
    }

    /// Returns the starting position, before any move is played, including those of a fair opening.
    pub fn start(self, rules: &Rules) -> Position {
        match self {
            Opening::Usual | Opening::Fair => Position::start(rules),
            Opening::Nama(opening) => opening.position().ordered_for(rules.direction()),
        }
    }

    /// Returns a new game with the opening already played. The same `seed` gives the same moves.
    /// The opening must suit the `rules`: see [`Opening::suits`].
    pub fn deal(self, rules: Rules, seed: u64) -> Game {
        self.deal_for(rules, None, seed)
    }

    /// Like [`Opening::deal`], but a fair opening is not a lost one for the side in `seat`.
    pub fn deal_for(self, rules: Rules, seat: Option<Side>, seed: u64) -> Game {
        let mut rng = Rng::with_seed(seed);
        match self {
            Opening::Fair => fair_opening(rules, rng.u8(FAIR_LENGTHS).into(), seat, &mut rng),
            Opening::Usual | Opening::Nama(_) => Game::from_position(rules, self.start(&rules)),
        }
    }
}

impl InWords for Opening {
    fn in_words(&self) -> String {
        match self {
            Opening::Usual => t!(opening_usual).into(),
            Opening::Fair => t!(opening_fair).into(),
            Opening::Nama(_) => self.to_string(),
        }
    }
}

impl fmt::Display for Opening {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Opening::Usual => f.write_str("usual"),
            Opening::Fair => f.write_str("fair"),
            Opening::Nama(opening) => write!(f, "nama{}", opening.number()),
        }
    }
}
