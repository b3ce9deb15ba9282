//! A game's place in a series. Each game holds the score before it, so one file is enough to go on.

use std::{cmp::Ordering, fmt, ops::RangeInclusive, str::FromStr};

use hus_rules::{Outcome, Side};
use itertools::Itertools;

use crate::game_id::GameId;

pub const BEST_OF: RangeInclusive<u32> = 1..=99;

/// Of two players, by the sides that they have in one game.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Score {
    pub wins: [u32; 2],
    pub draws: u32,
}

impl Score {
    /// With one more game, if that has ended.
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

/// South's wins, North's and the draws: `2-1-0`.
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
            _ => Err("the wins and draws so far, like \"1-0-0\""),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Series {
    /// A run of rematches has the id of its first game, which was saved without a series.
    pub id: GameId,
    /// None for rematches, which go on for as long as the players like.
    pub best_of: Option<u32>,
    pub before: Score,
}

impl Series {
    pub fn new(id: GameId, best_of: Option<u32>) -> Series {
        Series { id, best_of, before: Score::default() }
    }

    /// This game's, from 1.
    pub fn number(&self) -> u32 {
        self.before.games() + 1
    }

    /// The side, in this game, of the player who was South in the first.
    pub fn first_players_side(&self) -> Side {
        Side::BOTH[self.before.games() as usize % 2]
    }

    /// Whether, with this game's `outcome`, all its games are played or the leader cannot be caught.
    pub fn is_decided(&self, outcome: Option<Outcome>) -> bool {
        let score = self.before.after(outcome);
        let to_play = self.best_of.map(|games| games.saturating_sub(score.games()));
        to_play.is_some_and(|games| games == 0 || score.wins[0].abs_diff(score.wins[1]) > games)
    }

    /// Whether this game has ended, and the players have agreed to play another.
    pub fn needs_another(&self, outcome: Option<Outcome>) -> bool {
        outcome.is_some() && self.best_of.is_some() && !self.is_decided(outcome)
    }

    /// For the game after this one. Once a series is decided, that begins another like it.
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

    /// `results` has `1` or `2` for each player's win, and `=` for a draw.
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
