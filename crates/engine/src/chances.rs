//! Estimates the chance that a player of ordinary strength wins against an equal opponent.
//!
//! The estimate is a logistic regression on the scores of two short searches. A deep search would
//! rely on moves that such players would not find. The effort is fixed, so a position has the same
//! chance in a hint, an analysis and a review (except the review of a very long game).

use crate::{
    eval::{Basis, Evaluation, network::ONE},
    limits::{Limits, Stop},
    root::{OPENING_MOVES, SearchRoot},
    search::{Scope, Search},
};

/// The node limit of each of the two searches of a position.
pub const CHANCE_NODES: u64 = 6000;
/// The regression weights, in log-odds, that `hus-tools calibrate` fitted to games between
/// beginners. The two predictors that look furthest ahead are left out, so their weights are 0.
pub const BEGINNERS: Predictors =
    Predictors { shallow: 0.62, deep: 0.0, stones: 0.8, opening_stones: 0.0, turn: -0.13 };
/// The regression weights fitted to games between practised players.
pub const PRACTISED: Predictors =
    Predictors { shallow: 0.59, deep: 0.33, stones: 0.19, opening_stones: 1.1, turn: -0.31 };
/// The weight of the beginners' model when the two models' chances are averaged. Beginners throw
/// away more won games, so in a bad position most of the remaining chance comes from their model.
const SHARE_OF_BEGINNERS: f64 = 1.0 / 3.0;

const SHALLOW_DEPTH: u32 = 4;
const STONES_DEPTH: u32 = 2;
/// Scores are clamped to this size, forced results included, because a player may well miss a
/// forced win.
const HIGHEST_SCORE: i32 = 2500;
/// Chances stay at least this far from 0 and 1, because no result is certain until the game ends.
const LEAST_CHANCE: f64 = 0.01;
/// The row length for which the weights of stones are given. A lead is scaled to this length,
/// because a stone is worth less on longer rows.
const REFERENCE_HOLES: f64 = 8.0;
const HASH_MB: usize = 1;

/// The inputs of the regression: search scores for the side to move, divided by [`ONE`] so that the
/// network's are log-odds. The same struct also holds a set of weights, one for each input.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Predictors {
    /// The network's score, searched `SHALLOW_DEPTH` moves ahead.
    pub shallow: f64,
    /// The network's score, searched as deeply as the node limit allows.
    pub deep: f64,
    /// The lead in stones after a move by each side.
    pub stones: f64,
    /// In the opening, the lead in stones `SHALLOW_DEPTH` moves ahead; afterwards 0.
    pub opening_stones: f64,
    /// The constant term, always 1. Its weight corrects for the searches overrating the side to
    /// move.
    pub turn: f64,
}

impl Predictors {
    /// Runs the two searches. Returns `None` if the mover has lost.
    pub fn of(root: &SearchRoot, nodes: u64, stop: &Stop) -> Option<Predictors> {
        let limits = Limits::nodes(nodes).stopped_by(stop);
        let [shallow, deep] = scores(root, Basis::Network, SHALLOW_DEPTH, &limits)?;
        let limits = Limits { depth: Some(SHALLOW_DEPTH), ..limits };
        let per_stone = REFERENCE_HOLES / root.position.holes() as f64;
        let [stones, later_stones] =
            scores(root, Basis::Stones, STONES_DEPTH, &limits)?.map(|lead| per_stone * lead);

        // The network has memorised the opening, whereas an ordinary player can only count stones
        // there. So in the opening the network's scores are scaled down, and the stones count for
        // more.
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

    /// Returns the chance that the regression gives with these `weights`.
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

/// Returns a rougher estimate of the chance, from a single search score.
pub fn of_score(score: i32) -> f64 {
    Predictors { shallow: log_odds(score), deep: log_odds(score), ..Predictors::default() }.chance()
}

/// Runs one search, and returns its score at `depth` and its final score, both as log-odds.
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
