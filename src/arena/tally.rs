//! The score of a match, and how far it can be trusted.

use std::{
    collections::{BTreeMap, HashMap},
    hash::{BuildHasher, RandomState},
};

use itertools::Itertools;

use super::Played;
use crate::{game::Outcome, rules::Side};

/// Counted for the first player. An unfinished game scores half, like a draw.
#[derive(Default)]
pub struct Tally {
    pub wins: usize,
    pub losses: usize,
    pub draws: usize,
    pub unfinished: usize,
    pub forfeits: usize,
    /// By the first player, and by the second.
    pub lost_on_time: [usize; 2],
    /// By a hash of its moves, because the moves of a long match would fill the memory, and by
    /// the first player's side: each game's points, and the first pair in which it was played.
    different: HashMap<(u64, Side), (usize, f64)>,
    hasher: RandomState,
    /// The pairs of games in which the first player took 0, ½, 1, 1½ and 2 points. A pair of two
    /// repeats is left out.
    pub pairs: [u32; 5],
    /// By pair, for those of which one game has ended: its points, and whether it was a repeat.
    half_played: HashMap<usize, (f64, bool)>,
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
        let (moves, pair) = (self.hasher.hash_one(played.record.moves()), played.number / 2);
        let is_repeat = self.different.contains_key(&(moves, played.first_side()));
        match self.half_played.remove(&pair) {
            None => _ = self.half_played.insert(pair, (points, is_repeat)),
            Some((_, true)) if is_repeat => {}
            Some((other, _)) => self.pairs[(2.0 * (points + other)) as usize] += 1,
        }
        let first = self.different.entry((moves, played.first_side())).or_insert((pair, points));
        if pair < first.0 {
            *first = (pair, points);
        }
        self.forfeits += usize::from(played.forfeit.is_some());
        if let Some(Outcome::Time(winner)) = played.record.outcome() {
            self.lost_on_time[usize::from(winner == played.first_side())] += 1;
        }
    }

    pub fn games(&self) -> usize {
        self.wins + self.losses + self.draws + self.unfinished
    }

    /// The number of different games.
    pub fn distinct(&self) -> usize {
        self.different.keys().map(|(moves, _)| moves).unique().count()
    }

    /// Whether so many games were repeats that the match says less than its length suggests.
    pub fn is_repetitive(&self) -> bool {
        self.different.len() * 10 < self.games() * 9
    }

    /// From 0 to 1.
    pub fn score(&self) -> f64 {
        (self.wins as f64 + (self.draws + self.unfinished) as f64 / 2.0)
            / self.games().max(1) as f64
    }

    /// Half the width of the score's 95% interval. A game that is played again tells nothing new,
    /// so it is left out. The two games of an opening are not independent, so the spread is taken
    /// between openings. None if they show no spread.
    pub fn error(&self) -> Option<f64> {
        let mut by_pair = BTreeMap::<usize, Vec<f64>>::new();
        for &(pair, points) in self.different.values() {
            by_pair.entry(pair).or_default().push(points);
        }
        let mean = |points: &Vec<f64>| points.iter().sum::<f64>() / points.len() as f64;
        let scores = Vec::from_iter(by_pair.values().map(mean));
        let (pairs, score) = (scores.len() as f64, mean(&scores));
        let squares: f64 = scores.iter().map(|of_pair| (of_pair - score).powi(2)).sum();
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
    use crate::{game::Game, record::Record, rules::Rules};

    /// The first player wins three of four games, from two openings, and all is played `times` over.
    fn three_wins_in_four(times: usize) -> Tally {
        let mut tally = Tally::default();
        let losers = [Side::North, Side::South, Side::North, Side::North];
        for number in 0..4 * times {
            let mut game = Game::new(Rules::default());
            game.play(game.legal_moves()[number % 4]).unwrap();
            game.resign(losers[number % 4]);
            let record = Record::new(&game);
            tally.add(&Played { number, record, forfeit: None, missing_options: Vec::new() });
        }
        tally
    }

    #[test]
    fn three_wins_in_four_are_191_elo() {
        let tally = three_wins_in_four(1);
        assert_eq!((tally.wins, tally.losses, tally.score()), (3, 1, 0.75));
        assert_eq!(tally.elo().map(f64::round), Some(191.0));
        assert_eq!(tally.error(), Some(1.96 * 0.25));
        assert!(!tally.is_repetitive());
    }

    #[test]
    fn playing_the_same_games_again_does_not_narrow_the_error() {
        let tally = three_wins_in_four(30);
        assert_eq!((tally.games(), tally.distinct(), tally.error()), (120, 4, Some(1.96 * 0.25)));
        assert!(tally.is_repetitive());
        assert_eq!(tally.pairs, [0, 0, 1, 0, 1]);
    }
}
