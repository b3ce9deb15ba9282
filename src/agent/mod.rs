//! The programs in a game, ready to be asked for a move.

mod process;
mod stopwatch;
mod ugi_client;

use std::{
    sync::{Mutex, mpsc},
    thread,
    time::{Duration, Instant},
};

use hus_engine::{
    Stop,
    bot::{Bot, is_hopeless},
    cores,
    lock::locked,
};
use hus_table::player::{MoveAnswer, MoveRequest, Player};
pub use stopwatch::Stopwatch;
use ugi_client::UgiClient;

/// How a program that plays is set up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AgentConfig {
    pub seed: u64,
    pub threads: usize,
    /// How long past its time an outside engine's move is waited for.
    pub patience: Duration,
}

impl AgentConfig {
    pub const PATIENCE: Duration = Duration::from_secs(10);

    /// For a game that a person plays or watches.
    pub fn new(seed: u64) -> AgentConfig {
        AgentConfig { seed, threads: cores(), patience: AgentConfig::PATIENCE }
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
#[derive(Default)]
pub struct Agents([Option<Mutex<Agent>>; 2]);

impl Agents {
    pub fn new(players: &[Player; 2], configs: [AgentConfig; 2]) -> Agents {
        Agents([0, 1].map(|side| Agent::new(&players[side], configs[side]).map(Mutex::new)))
    }

    /// Thinks for about `time`. On a clock a bot may take less, and an outside engine decides for
    /// itself. None if `stop` was raised.
    pub fn answer(&self, request: MoveRequest, time: Duration, stop: &Stop) -> Option<MoveAnswer> {
        let MoveRequest { id, game, is_against_person, clocks } = request;
        let side = game.position().turn();
        let (mut agent, clock) =
            (locked(self.0[side.index()].as_ref()?), clocks.map(|all| all.of(side)));
        let (mut offers_resignation, mut missing_options) = (false, Vec::new());
        let (reply, thought) = match &mut *agent {
            Agent::Bot(bot) => {
                bot.set_thinking_time(time);
                let (hole, thought) = timed(|| bot.choose_until(&game, clock, stop));
                offers_resignation = is_against_person && is_hopeless(&game, hole?, stop);
                (Ok(hole?), thought)
            }
            // Starting an engine is not charged to its clock.
            Agent::Ugi(client) => match client.ready_process(game.rules(), stop) {
                Ok(process) => timed(|| client.choose(process, &game, time, clocks, stop)),
                Err(forfeit) => (Err(forfeit), Duration::ZERO),
            },
        };
        if let (Agent::Ugi(client), Ok(_)) = (&mut *agent, &reply) {
            missing_options = client.unreported_options();
        }
        let engine_name = match &*agent {
            Agent::Ugi(client) => client.name.clone(),
            Agent::Bot(_) => None,
        };
        let answer = MoveAnswer {
            id,
            side,
            reply,
            thought,
            offers_resignation,
            missing_options,
            engine_name,
        };
        (!stop.is_raised()).then_some(answer)
    }

    /// As [`Agents::answer`], for a caller with nothing else to do. Also returns the time to charge
    /// to a clock, which leaves out any for which this program was suspended.
    pub fn wait_for_answer(
        &self,
        request: MoveRequest,
        time: Duration,
        stop: &Stop,
    ) -> (Option<MoveAnswer>, Duration) {
        if request.clocks.is_none() {
            return (self.answer(request, time, stop), Duration::ZERO);
        }
        let ((sender, answers), mut stopwatch) = (mpsc::channel(), Stopwatch::default());
        let answer = thread::scope(|threads| {
            threads.spawn(move || {
                self.answer(request, time, stop).and_then(|it| sender.send(it).ok())
            });
            stopwatch.wait_for(&answers, stop)
        });
        (answer, stopwatch.counted)
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let started = Instant::now();
    (work(), started.elapsed())
}
