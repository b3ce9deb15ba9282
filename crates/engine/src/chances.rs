//! The chance that a player of ordinary strength would have, against an equal.
//!
//! It is logistic regression on two short searches, since a deep one counts on moves that such
//! players would not find. The effort is fixed, so a position has the same chance in a hint, an
//! analysis and a review.

use crate::{
    eval::{Basis, Evaluation, network::ONE},
    limits::{Limits, Stop},
    root::{OPENING_MOVES, SearchRoot},
    search::{Scope, Search},
};

/// For each position.
pub const CHANCE_NODES: u64 = 6000;
/// Log-odds for each of [`Predictors`], fitted by `hus-tools calibrate`: to games between beginners,
/// and to games between practised players. A beginner's chance leaves out the two that look furthest.
pub const BEGINNERS: Predictors =
    Predictors { shallow: 0.62, deep: 0.0, stones: 0.8, opening_stones: 0.0, turn: -0.13 };
pub const PRACTISED: Predictors =
    Predictors { shallow: 0.59, deep: 0.33, stones: 0.19, opening_stones: 1.1, turn: -0.31 };
/// Beginners throw away more won games, so theirs is most of the chance that is left in a bad one.
const SHARE_OF_BEGINNERS: f64 = 1.0 / 3.0;

const SHALLOW_DEPTH: u32 = 4;
const STONES_DEPTH: u32 = 2;
/// A forced result counts as this score, since a player may well miss it.
const HIGHEST_SCORE: i32 = 2500;
/// Nothing is certain until the game is over.
const LEAST_CHANCE: f64 = 0.01;
/// A stone is worth less on longer rows. Its weight is given for rows of this length.
const REFERENCE_HOLES: f64 = 8.0;
const HASH_MB: usize = 1;

/// What the searches find for the side to move, in the network's units of log-odds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Predictors {
    /// The network, [`SHALLOW_DEPTH`] moves ahead.
    pub shallow: f64,
    /// The network, as far ahead as the nodes reach.
    pub deep: f64,
    /// The lead in stones after a move by each side.
    pub stones: f64,
    /// In the opening, the lead in stones [`SHALLOW_DEPTH`] moves ahead; afterwards 0.
    pub opening_stones: f64,
    /// Always 1. Its weight takes out whatever the searches make too much of having the move.
    pub turn: f64,
}

impl Predictors {
    /// None if the mover has lost.
    pub fn of(root: &SearchRoot, nodes: u64, stop: &Stop) -> Option<Predictors> {
        let limits = Limits::nodes(nodes).stopped_by(stop);
        let [shallow, deep] = scores(root, Basis::Network, SHALLOW_DEPTH, &limits)?;
        let limits = Limits { depth: Some(SHALLOW_DEPTH), ..limits };
        let per_stone = REFERENCE_HOLES / root.position.holes() as f64;
        let [stones, later_stones] =
            scores(root, Basis::Stones, STONES_DEPTH, &limits)?.map(|lead| per_stone * lead);

        // The network knows the opening by heart, where an ordinary player can only count stones.
        let (trust, opening_stones) = match root.opening_moves_played() {
            Some(played) => (f64::from(played + 1) / f64::from(OPENING_MOVES + 1), later_stones),
            None => (1.0, 0.0),
        };
        Some(Predictors {
            shallow: trust * shallow,
            deep: trust * deep,
            stones,
            opening_stones,
            turn: 1.0,
        })
    }

    /// The chance by one set of `weights`.
    pub fn logistic(self, weights: Predictors) -> f64 {
        let log_odds = weights.shallow * self.shallow
            + weights.deep * self.deep
            + weights.stones * self.stones
            + weights.opening_stones * self.opening_stones
            + weights.turn * self.turn;
        1.0 / (1.0 + (-log_odds).exp())
    }

    pub fn chance(self) -> f64 {
        let chance = SHARE_OF_BEGINNERS * self.logistic(BEGINNERS)
            + (1.0 - SHARE_OF_BEGINNERS) * self.logistic(PRACTISED);
        chance.clamp(LEAST_CHANCE, 1.0 - LEAST_CHANCE)
    }
}

/// The chance of the side to move, from 0 to 1.
pub fn of_mover(root: &SearchRoot, nodes: u64, stop: &Stop) -> f64 {
    Predictors::of(root, nodes, stop).map_or(0.0, Predictors::chance)
}

/// A rougher chance, where there is only one search's score to go by.
pub fn of_score(score: i32) -> f64 {
    Predictors { shallow: log_odds(score), deep: log_odds(score), ..Predictors::default() }.chance()
}

/// What one search finds at `depth`, and at its end.
fn scores(root: &SearchRoot, basis: Basis, depth: u32, limits: &Limits) -> Option<[f64; 2]> {
    let mut at_depth = 0;
    let last = Search::new(Evaluation::by(basis), HASH_MB).think(
        root,
        Scope::BestMove,
        limits,
        |found| {
            if found.depth <= depth {
                at_depth = found.score();
            }
        },
    )?;
    Some([at_depth, last.score()].map(log_odds))
}

fn log_odds(score: i32) -> f64 {
    f64::from(score.clamp(-HIGHEST_SCORE, HIGHEST_SCORE)) / f64::from(ONE)
}
