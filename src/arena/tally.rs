//! The score of a match, with its confidence interval and Elo difference.

use std::{
    collections::{BTreeMap, HashMap},
    hash::{BuildHasher, RandomState},
    time::Duration,
};

use hus_rules::{Outcome, Side};
use itertools::Itertools;

use super::{Played, interval::interval};

/// A match's results, from the first player's point of view. An unfinished game scores half a
/// point, like a draw.
#[derive(Default)]
pub struct Tally {
    pub wins: usize,
    pub losses: usize,
    pub draws: usize,
    pub unfinished: usize,
    pub forfeits: usize,
    /// The number of games lost on time by the first player and by the second.
    pub lost_on_time: [usize; 2],
    /// For each player, the number of moves that overran the move time.
    pub overruns: [usize; 2],
    /// For each player, the duration of the slowest move that overran.
    pub slowest_overrun: [Duration; 2],
    /// The distinct games. The key is a hash of the game's moves (a long match's moves would use
    /// too much memory) and the first player's side. The value is the lowest-numbered pair in which
    /// the game was played, and the first player's points in that game.
    different: HashMap<(u64, Side), (usize, f64)>,
    hasher: RandomState,
    /// The number of pairs of games in which the first player scored 0, ½, 1, 1½ and 2 points. A
    /// pair is left out if both its games repeat earlier games.
    pub pairs: [u32; 5],
    /// The pairs in which only one game has ended, by pair number: the first player's points in
    /// that game, and whether it repeated an earlier game.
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
        for &(side, took) in &played.overruns {
            let player = usize::from(side != played.first_side());
            self.overruns[player] += 1;
            self.slowest_overrun[player] = self.slowest_overrun[player].max(took);
        }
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

    /// Whether more than a tenth of the games repeated earlier ones, so that the match is weaker
    /// evidence than its length suggests.
    pub fn is_repetitive(&self) -> bool {
        self.different.len() * 10 < self.games() * 9
    }

    /// The first player's mean score, from 0 to 1.
    pub fn score(&self) -> f64 {
        (self.wins as f64 + (self.draws + self.unfinished) as f64 / 2.0)
            / self.games().max(1) as f64
    }

    /// The score's 95% confidence interval. A repeated game adds no information, so it does not
    /// narrow the interval. The two games of an opening are not independent, so they count as one
    /// sample.
    pub fn score_interval(&self) -> [f64; 2] {
        let mut by_pair = BTreeMap::<usize, Vec<f64>>::new();
        for &(pair, points) in self.different.values() {
            by_pair.entry(pair).or_default().push(points);
        }
        let mean = |points: &Vec<f64>| points.iter().sum::<f64>() / points.len() as f64;
        interval(self.score(), &Vec::from_iter(by_pair.values().map(mean)))
    }

    /// The distance from the score to the further end of its interval, so that the score ± this
    /// covers the whole interval. `None` if no game has been played.
    pub fn score_error(&self) -> Option<f64> {
        (self.games() > 0).then(|| further_end(self.score(), self.score_interval()))
    }

    /// The first player's Elo advantage. `None` if the score is 0 or 1, where the difference is
    /// infinite.
    pub fn elo(&self) -> Option<f64> {
        elo_of(self.score())
    }

    /// The score's interval converted to Elo. An end is `None` if it is infinite.
    pub fn elo_interval(&self) -> [Option<f64>; 2] {
        self.score_interval().map(elo_of)
    }

    /// Like [`Tally::score_error`], but in Elo. `None` if either end of the interval is infinite.
    pub fn elo_error(&self) -> Option<f64> {
        let [low, high] = self.elo_interval();
        Some(further_end(self.elo()?, [low?, high?]))
    }
}

fn elo_of(score: f64) -> Option<f64> {
    (score > 0.0 && score < 1.0).then(|| 400.0 * (score / (1.0 - score)).log10())
}

fn further_end(estimate: f64, [low, high]: [f64; 2]) -> f64 {
    (estimate - low).max(high - estimate)
}

#[cfg(test)]
mod tests {
    use hus_record::Record;
    use hus_rules::{Game, Rules};

    use super::*;

    /// Returns a tally of four games from two openings, of which the first player wins three. The
    /// same four games are played `times` times.
    fn three_wins_in_four(times: usize) -> Tally {
        let mut tally = Tally::default();
        let losers = [Side::North, Side::South, Side::North, Side::North];
        for number in 0..4 * times {
            let mut game = Game::new(Rules::default());
            game.play(game.legal_moves()[number % 4]).unwrap();
            game.resign(losers[number % 4]);
            let record = Record::new(&game);
            let (missing_options, overruns) = (Vec::new(), Vec::new());
            tally.add(&Played { number, record, forfeit: None, missing_options, overruns });
        }
        tally
    }

    #[test]
    fn three_wins_in_four_are_191_elo() {
        let tally = three_wins_in_four(1);
        assert_eq!((tally.wins, tally.losses, tally.score()), (3, 1, 0.75));
        assert_eq!(tally.elo().map(f64::round), Some(191.0));
        let [low, high] = tally.score_interval();
        assert_eq!([low, high], interval(0.75, &[1.0, 0.5]));
        assert_eq!(tally.score_error(), Some(0.75 - low));
        assert!(!tally.is_repetitive());
    }

    #[test]
    fn playing_the_same_games_again_does_not_narrow_the_error() {
        let tally = three_wins_in_four(30);
        assert_eq!((tally.games(), tally.distinct()), (120, 4));
        assert_eq!(tally.score_interval(), three_wins_in_four(1).score_interval());
        assert!(tally.is_repetitive());
        assert_eq!(tally.pairs, [0, 0, 1, 0, 1]);
    }
}
