//! Plays games between bots, for the tools that measure results or collect positions.

use std::{ops::RangeInclusive, time::Duration};

use hus_engine::{SearchRoot, Stop, chances, random_opening};
use hus_rules::{Game, Rules, Side, Strength};
use hus_table::{Table, player::Player};

use crate::{
    agent::{AgentConfig, Agents},
    arena::play_out,
};

pub const MOST_MOVES: usize = 3000;

/// Only `best` uses this. The other bots are limited by work.
const MOVE_TIME: Duration = Duration::from_millis(5);
/// A level opening leaves the side to move a rough chance in this range.
const LEVEL: RangeInclusive<f64> = 0.4..=0.6;
const ROUGH_NODES: u64 = 500;

/// Plays a game between two bots from a level opening.
pub fn bot_game(rules: Rules, strengths: [Strength; 2], seed: u64) -> Game {
    played_out(level_opening(rules, seed), strengths, seed)
}

/// Returns five or six random moves that leave the game roughly level. Fair openings would not do
/// for many games: they are slow to deal, and on 8 holes there are only a few hundred.
pub fn level_opening(rules: Rules, seed: u64) -> Game {
    let mut rng = fastrand::Rng::with_seed(seed);
    let length = rng.usize(5..=6);
    let is_level = |game: &Game| {
        LEVEL.contains(&chances::of_mover(&SearchRoot::now(game), ROUGH_NODES, &Stop::default()))
    };
    let drawn = std::iter::repeat_with(|| random_opening(rules, length, &mut rng));
    drawn.flatten().find(is_level).expect("the draws never end")
}

/// Returns `game` played to its end by bots of the given strengths, South's first. A game that
/// reaches `MOST_MOVES` moves is left unfinished.
pub fn played_out(game: Game, strengths: [Strength; 2], seed: u64) -> Game {
    let mut rng = fastrand::Rng::with_seed(!seed);
    let players = strengths.map(Player::Bot);
    let agents = Agents::new(&players, [(); 2].map(|()| AgentConfig::new(rng.u64(..))));
    let mut table = Table::new(game, players, [None, None], seed);
    _ = play_out(&mut table, &agents, MOVE_TIME, MOST_MOVES, &Stop::default());
    Game::clone(table.game())
}

/// Returns the score of `side`: 1 for a win, 0 for a loss, and ½ for a draw or an unfinished game.
pub fn points(game: &Game, side: Side) -> f64 {
    game.outcome()
        .and_then(|outcome| outcome.winner())
        .map_or(0.5, |winner| f64::from(winner == side))
}
