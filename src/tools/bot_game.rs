//! Plays games between bots, for the tools that measure results or collect positions.

use std::time::Duration;

use hus_engine::{Stop, bot::Bot};
use hus_rules::{Game, Rules, Side, Strength};
use hus_table::{Table, opening::Opening, player::Player};
use rayon::prelude::*;

use crate::{
    agent::{AgentConfig, Agents},
    arena::play_out,
};

pub const MOST_MOVES: usize = 3000;

/// Only `best` uses this. The other bots are limited by work.
const MOVE_TIME: Duration = Duration::from_millis(5);
/// The most fair openings that are dealt for one figure, since each takes a tenth of a second.
const MOST_DEALT: u64 = 500;
const RANDOM_MOVES: usize = 4;

/// Plays a game between two bots, after a few random moves that vary it.
pub fn bot_game(rules: Rules, strengths: [Strength; 2], seed: u64) -> Game {
    let (mut game, mut random) = (Game::new(rules), Bot::new(Strength::Random, seed));
    while game.moves().len() < RANDOM_MOVES
        && let Some(hole) = random.choose(&game)
    {
        game.play(hole).expect("a bot's move is legal");
    }
    game.mark_opening(game.moves().len());
    played_out(game, strengths, seed)
}

/// Returns `count` fair openings, which repeat after `MOST_DEALT`.
pub fn fair_openings(rules: Rules, count: u64, seed: u64) -> Vec<Game> {
    let deal = |number| Opening::Fair.deal(rules, seed << 32 | number);
    let dealt: Vec<Game> = (0..count.min(MOST_DEALT)).into_par_iter().map(deal).collect();
    dealt.into_iter().cycle().take(count as usize).collect()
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
