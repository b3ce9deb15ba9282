//! The score of a match, and how far it can be trusted.

use std::{
    collections::{BTreeMap, HashSet},
    hash::{BuildHasher, RandomState},
};

use super::Played;

/// Counted for the first player. An unfinished game scores half, like a draw.
#[derive(Default)]
pub struct Tally {
    pub wins: usize,
    pub losses: usize,
    pub draws: usize,
    pub unfinished: usize,
    pub forfeits: usize,
    /// By opening, the points and the games.
    pairs: BTreeMap<usize, (f64, f64)>,
    /// A hash of each game's moves, because the moves of a long match would fill the memory.
    seen: HashSet<u64>,
    hasher: RandomState,
}

impl Tally {
    pub fn add(&mut self, played: &Played) {
        let (count, points) = match played.record.outcome().map(|outcome| outcome.winner()) {
            None => (&mut self.unfinished, 0.5),
            Some(None) => (&mut self.draws, 0.5),
            Some(Some(winner)) if winner == played.first_side() => (&mut self.wins, 1.0),
            Some(Some(_)) => (&mut self.losses, 0.0),
        };
        *count += 1;
        self.seen.insert(self.hasher.hash_one(played.record.moves()));
        self.forfeits += usize::from(played.forfeit.is_some());
        let pair = self.pairs.entry(played.number / 2).or_default();
        *pair = (pair.0 + points, pair.1 + 1.0);
    }

    pub fn games(&self) -> usize {
        self.wins + self.losses + self.draws + self.unfinished
    }

    /// The number of different games.
    pub fn distinct(&self) -> usize {
        self.seen.len()
    }

    /// From 0 to 1.
    pub fn score(&self) -> f64 {
        self.pairs.values().map(|(points, _)| points).sum::<f64>() / self.games().max(1) as f64
    }

    /// Half the width of the score's 95% interval. The two games of an opening are not
    /// independent, so the spread is taken between openings. None if they show no spread.
    pub fn error(&self) -> Option<f64> {
        let (pairs, score) = (self.pairs.len() as f64, self.score());
        let squares: f64 =
            self.pairs.values().map(|(points, games)| (points / games - score).powi(2)).sum();
        (squares > 1e-12).then(|| 1.96 * (squares / (pairs * (pairs - 1.0))).sqrt())
    }

    /// The Elo difference; none after a clean sweep, which puts no bound on it.
    pub fn elo(&self) -> Option<f64> {
        let score = self.score();
        (score > 0.0 && score < 1.0).then(|| 400.0 * (score / (1.0 - score)).log10())
    }

    pub fn elo_error(&self) -> Option<f64> {
        let slope = 400.0 / std::f64::consts::LN_10 / (self.score() * (1.0 - self.score()));
        Some(slope * self.error()?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        game::Game,
        record::Record,
        rules::{Rules, Side},
    };

    #[test]
    fn three_wins_in_four_are_191_elo() {
        let mut tally = Tally::default();
        for (number, loser) in
            [Side::North, Side::South, Side::North, Side::North].into_iter().enumerate()
        {
            let mut game = Game::new(Rules::default());
            game.resign(loser);
            tally.add(&Played { number, record: Record::new(&game), forfeit: None });
        }
        assert_eq!((tally.wins, tally.losses, tally.score()), (3, 1, 0.75));
        assert_eq!(tally.elo().map(f64::round), Some(191.0));
        assert_eq!(tally.error(), Some(1.96 * 0.25));
    }
}
