//! The programs in a game, ready to be asked for a move.

use std::{sync::Mutex, time::Duration};

use super::{
    kinds::Player,
    request::{MoveAnswer, MoveRequest},
    ugi_client::UgiClient,
};
use crate::{
    bot::{Bot, is_hopeless},
    engine::{Stop, cores},
    lock::locked,
};

/// How a program that plays is set up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AgentConfig {
    pub seed: u64,
    pub threads: usize,
    /// How long past its time an outside engine is waited for.
    pub patience: Duration,
}

impl AgentConfig {
    pub const PATIENCE_SECONDS: u64 = 10;

    /// For a game that a person plays or watches.
    pub fn new(seed: u64) -> AgentConfig {
        let patience = Duration::from_secs(AgentConfig::PATIENCE_SECONDS);
        AgentConfig { seed, threads: cores(), patience }
    }
}

enum Agent {
    Bot(Box<Bot>),
    Ugi(UgiClient),
}

impl Agent {
    fn new(player: &Player, config: AgentConfig) -> Option<Agent> {
        match player {
            Player::Human => None,
            Player::Ugi(command) => {
                Some(Agent::Ugi(UgiClient::new(command.clone(), config.patience)))
            }
            Player::Bot(strength) => {
                let mut bot = Bot::new(*strength, config.seed);
                bot.set_threads(config.threads);
                Some(Agent::Bot(Box::new(bot)))
            }
        }
    }
}

/// South's and North's. They can be asked from any thread.
pub struct Agents([Option<Mutex<Agent>>; 2]);

impl Agents {
    pub fn new(players: &[Player; 2], configs: [AgentConfig; 2]) -> Agents {
        Agents([0, 1].map(|side| Agent::new(&players[side], configs[side]).map(Mutex::new)))
    }

    /// Thinks for about `time`. None if `stop` was raised.
    pub fn answer(&self, request: MoveRequest, time: Duration, stop: &Stop) -> Option<MoveAnswer> {
        let MoveRequest { id, game, is_against_person } = request;
        let side = game.position().turn();
        let agent = self.0[side.index()].as_ref()?;
        let mut missing_options = Vec::new();
        let (reply, offers_resignation) = match &mut *locked(agent) {
            Agent::Bot(bot) => {
                bot.set_thinking_time(time);
                let hole = bot.choose_until(&game, stop)?;
                (Ok(hole), is_against_person && is_hopeless(&game, hole, stop))
            }
            Agent::Ugi(client) => {
                let reply = client.choose(&game, time, stop);
                if reply.is_ok() {
                    missing_options = client.unreported_options();
                }
                (reply, false)
            }
        };
        let answer = MoveAnswer { id, side, reply, offers_resignation, missing_options };
        (!stop.is_raised()).then_some(answer)
    }
}
