//! Drawing a few moves that leave a game level.

use fastrand::Rng;
use hus_rules::{Game, Rules, Side};
use itertools::Itertools;

use crate::{
    chances::{CHANCE_NODES, Predictors},
    limits::{Limits, Stop},
    root::SearchRoot,
    search::Search,
};

/// A board too small to have a level opening gets the most level of this many.
const MOST_DRAWS: usize = 1000;

/// The tolerances of a level position. The first two are quick, and weed out most.
const MOST_STONES_WON: u32 = 6;
const QUICK_DEPTH: u32 = 2;
const MOST_QUICK_SCORE: i32 = 200;
/// From an even chance, for ordinary players; and in log-odds, for strong ones.
const MOST_CHANCE_EDGE: f64 = 0.1;
const MOST_DEEP_EDGE: f64 = 0.6;

/// Draws `length` moves at random, until they leave the game level.
pub fn level_opening(rules: Rules, length: usize, rng: &mut Rng) -> Game {
    let mut most_level: Option<(Balance, Game)> = None;
    let drawn = (0..MOST_DRAWS).filter_map(|_| random_opening(rules, length, rng));
    for game in drawn.unique_by(|game| game.position().fingerprint()) {
        let balance = balance(&game);
        if balance == Balance::Level || length == 0 {
            return game;
        }
        if most_level.as_ref().is_none_or(|(best, _)| balance < *best) {
            most_level = Some((balance, game));
        }
    }
    most_level.map_or_else(|| Game::new(rules), |(_, game)| game)
}

/// None if the moves end the game.
fn random_opening(rules: Rules, length: usize, rng: &mut Rng) -> Option<Game> {
    let mut game = Game::new(rules);
    for _ in 0..length {
        // Drawn as 32 bits, because a `usize` would differ between machines.
        let legal = game.legal_moves();
        game.play(*legal.get(rng.u32(..legal.len().max(1) as u32) as usize)?).ok()?;
    }
    game.mark_opening(length);
    game.outcome().is_none().then_some(game)
}

/// The test that a position fails, and by how much. The more level comes first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Balance {
    Level,
    ChanceEdge(f64),
    QuickScore(i32),
    StonesWon(u32),
}

fn balance(game: &Game) -> Balance {
    let stones_won = game.position().total(Side::South).abs_diff(game.start().total(Side::South));
    if stones_won > MOST_STONES_WON {
        return Balance::StonesWon(stones_won);
    }
    let root = SearchRoot::now(game);
    let quick = Search::default().best(&root, &Limits::depth(QUICK_DEPTH));
    let quick = quick.expect("the game is not over").score().abs();
    if quick > MOST_QUICK_SCORE {
        return Balance::QuickScore(quick);
    }
    let found = Predictors::of(&root, CHANCE_NODES, &Stop::default());
    let found = found.expect("the game is not over");
    let edge = (found.chance() - 0.5).abs();
    if edge > MOST_CHANCE_EDGE || found.deep.abs() > MOST_DEEP_EDGE {
        return Balance::ChanceEdge(edge);
    }
    Balance::Level
}
