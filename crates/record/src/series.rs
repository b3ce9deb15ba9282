//! A game's place in a series. Each game stores the score before it, so the series can be continued
//! from its latest game alone.

use std::{cmp::Ordering, fmt, ops::RangeInclusive, str::FromStr};

use hus_language::t;
use hus_rules::{Outcome, Side};
use itertools::Itertools;

use crate::game_id::GameId;

pub const BEST_OF: RangeInclusive<u32> = 1..=99;

/// The wins and draws of two players. `wins` is indexed by the side that each has in one particular
/// game.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Score {
    pub wins: [u32; 2],
    pub draws: u32,
}

impl Score {
    /// Returns the score with one more game's `outcome` added. `None` (an unfinished game) adds
    /// nothing.
    pub fn after(mut self, outcome: Option<Outcome>) -> Score {
        match outcome.map(Outcome::winner) {
            Some(Some(winner)) => self.wins[winner.index()] += 1,
            Some(None) => self.draws += 1,
            None => {}
        }
        self
    }

    pub fn with_sides_changed(mut self) -> Score {
        self.wins.reverse();
        self
    }

    pub fn games(&self) -> u32 {
        self.wins[0] + self.wins[1] + self.draws
    }

    pub fn leader(&self) -> Option<Side> {
        match self.wins[0].cmp(&self.wins[1]) {
            Ordering::Greater => Some(Side::South),
            Ordering::Less => Some(Side::North),
            Ordering::Equal => None,
        }
    }
}

/// Writes South's wins, North's wins and the draws, like `2-1-0`.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{}-{}", self.wins[0], self.wins[1], self.draws)
    }
}

impl FromStr for Score {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Score, &'static str> {
        // The counts are read as 16 bits, so that adding to them cannot overflow.
        let count = |text: &str| text.trim().parse::<u16>().ok().map(u32::from);
        match text.split('-').map(count).collect_array() {
            Some([Some(south), Some(north), Some(draws)]) => {
                Ok(Score { wins: [south, north], draws })
            }
            _ => Err(t!(accepted_score)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Series {
    /// Shared by all the games of the series. A run of rematches uses the id of its first game,
    /// which was saved without a `Series`.
    pub id: GameId,
    /// The greatest number of games, or `None` for rematches, which continue for as long as the
    /// players like.
    pub best_of: Option<u32>,
    /// The score before this game, by the sides that the players have in this game.
    pub before: Score,
}

impl Series {
    pub fn new(id: GameId, best_of: Option<u32>) -> Series {
        Series { id, best_of, before: Score::default() }
    }

    /// Returns this game's number in the series, counting from 1.
    pub fn number(&self) -> u32 {
        self.before.games() + 1
    }

    /// Returns the side, in this game, of the player who was South in the first game.
    pub fn first_players_side(&self) -> Side {
        Side::BOTH[self.before.games() as usize % 2]
    }

    /// Whether the series is over once this game's `outcome` is counted: all its games are played,
    /// or the leader cannot be caught. A run of rematches is never decided.
    pub fn is_decided(&self, outcome: Option<Outcome>) -> bool {
        let score = self.before.after(outcome);
        let to_play = self.best_of.map(|games| games.saturating_sub(score.games()));
        to_play.is_some_and(|games| games == 0 || score.wins[0].abs_diff(score.wins[1]) > games)
    }

    /// Whether this game has ended and belongs to a best-of series that is still undecided.
    pub fn needs_another(&self, outcome: Option<Outcome>) -> bool {
        outcome.is_some() && self.best_of.is_some() && !self.is_decided(outcome)
    }

    /// Returns the `Series` for the next game, in which the players swap sides. If `outcome`
    /// decides this series, returns a new series of the same length.
    pub fn next(self, outcome: Option<Outcome>) -> Series {
        if self.is_decided(outcome) {
            return Series::new(GameId::random(), self.best_of);
        }
        Series { before: self.before.after(outcome).with_sides_changed(), ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns the number of the game that decides the series. `results` has a character for each
    /// game: `1` or `2` for the player who won it, or `=` for a draw.
    fn games_until_decided(best_of: u32, results: &str) -> Option<u32> {
        let mut series = Series::new(GameId::random(), Some(best_of));
        for result in results.chars() {
            let first = series.first_players_side();
            let outcome = Some(match result {
                '1' => Outcome::Time(first),
                '2' => Outcome::Time(first.opponent()),
                _ => Outcome::Agreement,
            });
            if series.is_decided(outcome) {
                return Some(series.number());
            }
            series = series.next(outcome);
        }
        None
    }

    #[test]
    fn a_series_ends_when_the_leader_cannot_be_caught_or_its_games_are_played() {
        for (best_of, results, games) in [
            (1, "2", Some(1)),
            (3, "11", Some(2)),
            (3, "12", None),
            (3, "122", Some(3)),
            (3, "1=", None),
            (3, "===", Some(3)),
            (4, "112", None),
            (4, "1122", Some(4)),
            (5, "22=", None),
            (5, "22==", Some(4)),
            (7, "2222", Some(4)),
        ] {
            assert_eq!(games_until_decided(best_of, results), games, "{best_of} {results}");
        }
    }
}
