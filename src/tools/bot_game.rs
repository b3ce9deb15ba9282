//! Games between bots, to take positions from.

use std::time::Duration;

use crate::{
    arena::{openings, play_out},
    bot::Strength,
    engine::Stop,
    game::Game,
    player::{AgentConfig, Agents, Player},
    rules::Rules,
    session::Session,
};

const OPENING_MOVES: usize = 4;
const MOST_MOVES: usize = 3000;

/// From a random opening, and cut off if it drags on.
pub fn bot_game(rules: Rules, strengths: [Strength; 2], seed: u64) -> Game {
    let mut rng = fastrand::Rng::with_seed(seed);
    let opening = openings::level(rules, OPENING_MOVES, &mut rng);
    let players = strengths.map(Player::Bot);
    let agents = Agents::new(&players, [(); 2].map(|()| AgentConfig::new(rng.u64(..))));
    let mut session = Session::new(opening, players, [None, None], seed, Default::default());
    // The levels are limited by work, so they need no time.
    _ = play_out(&mut session, &agents, Duration::ZERO, MOST_MOVES, &Stop::default());
    session.game().clone()
}
