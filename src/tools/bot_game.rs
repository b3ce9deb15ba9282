//! Plays games between bots, for the tools that measure results or collect positions.

use std::time::Duration;

use hus_engine::Stop;
use hus_rules::{Game, Rules, Side, Strength};
use hus_table::{Table, opening::Opening, player::Player};

use crate::{
    agent::{AgentConfig, Agents},
    arena::play_out,
};

pub const MOST_MOVES: usize = 3000;

/// Plays a game between two bots from a fair opening, like a practice game.
pub fn bot_game(rules: Rules, strengths: [Strength; 2], seed: u64) -> Game {
    played_out(Opening::Fair.deal(rules, seed), strengths, seed)
}

/// Returns `game` played to its end by bots of the given strengths, South's first. A game that
/// reaches `MOST_MOVES` moves is left unfinished.
pub fn played_out(game: Game, strengths: [Strength; 2], seed: u64) -> Game {
    let mut rng = fastrand::Rng::with_seed(!seed);
    let players = strengths.map(Player::Bot);
    let agents = Agents::new(&players, [(); 2].map(|()| AgentConfig::new(rng.u64(..))));
    let mut table = Table::new(game, players, [None, None], seed);
    // These bots are limited by work instead of time, so the move time can be zero.
    _ = play_out(&mut table, &agents, Duration::ZERO, MOST_MOVES, &Stop::default());
    Game::clone(table.game())
}

/// Returns the score of `side`: 1 for a win, 0 for a loss, and ½ for a draw or an unfinished game.
pub fn points(game: &Game, side: Side) -> f64 {
    game.outcome()
        .and_then(|outcome| outcome.winner())
        .map_or(0.5, |winner| f64::from(winner == side))
}
