//! Games between bots, to measure and to take positions from.

use std::time::Duration;

use hus_engine::Stop;
use hus_rules::{Game, Rules, Side, Strength};
use hus_table::{Table, opening::Opening, player::Player};

use crate::{
    agent::{AgentConfig, Agents},
    arena::play_out,
};

pub const MOST_MOVES: usize = 3000;

/// From a fair opening, as in practice.
pub fn bot_game(rules: Rules, strengths: [Strength; 2], seed: u64) -> Game {
    played_out(Opening::Fair.deal(rules, seed), strengths, seed)
}

/// `game` with South's and North's bots playing on. It is cut off if it drags on.
pub fn played_out(game: Game, strengths: [Strength; 2], seed: u64) -> Game {
    let mut rng = fastrand::Rng::with_seed(!seed);
    let players = strengths.map(Player::Bot);
    let agents = Agents::new(&players, [(); 2].map(|()| AgentConfig::new(rng.u64(..))));
    let mut table = Table::new(game, players, [None, None], seed);
    // The levels are limited by work, so they need no time.
    _ = play_out(&mut table, &agents, Duration::ZERO, MOST_MOVES, &Stop::default());
    Game::clone(table.game())
}

/// 1 for a win and 0 for a loss; a half otherwise.
pub fn points(game: &Game, side: Side) -> f64 {
    game.outcome()
        .and_then(|outcome| outcome.winner())
        .map_or(0.5, |winner| f64::from(winner == side))
}
