//! Asks the programs in a game, bots and outside engines alike, for their moves.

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
use hus_rules::Side;
use hus_table::player::{MoveAnswer, MoveRequest, Player};
use process::DebugLog;
pub use stopwatch::Stopwatch;
use ugi_client::UgiClient;

/// The settings for one bot or outside engine.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AgentConfig {
    pub seed: u64,
    pub threads: usize,
    /// How long to wait for an outside engine's move after its move time has passed, before it
    /// forfeits.
    pub patience: Duration,
    /// The number of the game, if every line to and from an outside engine is to be shown.
    pub debugged_game: Option<usize>,
}

impl AgentConfig {
    pub const PATIENCE: Duration = Duration::from_secs(10);

    /// Uses every core and the default patience, as suits a game that a person plays or watches.
    pub fn new(seed: u64) -> AgentConfig {
        AgentConfig { seed, threads: cores(), patience: AgentConfig::PATIENCE, debugged_game: None }
    }
}

enum Agent {
    Bot(Box<Bot>),
    Ugi(UgiClient),
}

impl Agent {
    fn new(player: &Player, side: Side, config: AgentConfig) -> Option<Agent> {
        match player {
            Player::Human => None,
            Player::Ugi(command) => {
                let log = DebugLog(config.debugged_game.map(|game| (game, side)));
                Some(Agent::Ugi(UgiClient::new(command.clone(), config.patience, log)))
            }
            Player::Bot(strength) => {
                let mut bot = Bot::new(*strength, config.seed);
                bot.set_threads(config.threads);
                Some(Agent::Bot(Box::new(bot)))
            }
        }
    }
}

/// The programs that play South and North, with `None` for a person. They can be asked for a move
/// from any thread.
#[derive(Default)]
pub struct Agents([Option<Mutex<Agent>>; 2]);

impl Agents {
    pub fn new(players: &[Player; 2], configs: [AgentConfig; 2]) -> Agents {
        let agent = |side: Side| Agent::new(&players[side.index()], side, configs[side.index()]);
        Agents(Side::BOTH.map(|side| agent(side).map(Mutex::new)))
    }

    /// Asks the program whose turn it is for a move, giving it about `time`. In a game with a
    /// clock, a bot may take less, and an outside engine manages its own time. Returns `None` if
    /// `stop` was raised or a person is to move.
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

    /// Like [`Agents::answer`], but also returns the time to charge to the mover's clock. That time
    /// leaves out any period when `hus` was suspended, and is zero in a game without a clock.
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
