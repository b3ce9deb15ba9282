//! Choosing a few random opening moves after which neither side has a clear advantage.

use fastrand::Rng;
use hus_rules::{Game, Rules, Side};
use itertools::Itertools;

use crate::{
    chances::{CHANCE_NODES, Predictors},
    limits::{Limits, Stop},
    root::SearchRoot,
    search::Search,
};

/// The most random openings to try. If none is level, as may happen on a small board, the most
/// nearly level one is used.
const MOST_DRAWS: usize = 1000;

/// The limits that a level position must meet. The tests of stones won and of a shallow search's
/// score come first, because they are quick and reject most openings.
const MOST_STONES_WON: u32 = 6;
const QUICK_DEPTH: u32 = 2;
const MOST_QUICK_SCORE: i32 = 200;
/// The most by which an ordinary player's chance may differ from one half.
const MOST_CHANCE_EDGE: f64 = 0.1;
/// The largest advantage, in log-odds, that the deeper search may find. That search stands in for
/// strong players.
const MOST_DEEP_EDGE: f64 = 0.6;

/// Returns a game of `length` random moves, trying random openings until one leaves the game level.
pub fn fair_opening(rules: Rules, length: usize, rng: &mut Rng) -> Game {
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

/// Plays `length` random moves from the start. Returns `None` if they end the game.
fn random_opening(rules: Rules, length: usize, rng: &mut Rng) -> Option<Game> {
    let mut game = Game::new(rules);
    for _ in 0..length {
        // The random index is a `u32`, because a random `usize` would differ between 32-bit and
        // 64-bit machines.
        let legal = game.legal_moves();
        game.play(*legal.get(rng.u32(..legal.len().max(1) as u32) as usize)?).ok()?;
    }
    game.mark_opening(length);
    game.outcome().is_none().then_some(game)
}

/// The first test that a position fails, and the value that failed it. In the derived order, a more
/// nearly level position compares as less.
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
