//! Playing the games of a match.

use std::{
    sync::{
        atomic::{AtomicUsize, Ordering::Relaxed},
        mpsc,
    },
    thread,
    time::Duration,
};

use hus_engine::{Interrupted, Stop};
use hus_record::{Record, TimeControl};
use hus_rules::{RuleKey, Side};
use hus_table::{
    Table,
    player::{Forfeit, Player},
};

use super::openings::Openings;
use crate::agent::{AgentConfig, Agents};

/// A move counts as an overrun if it takes longer than the move time plus 10% plus this margin. The
/// margin allows for delays from pipes and the system's scheduler.
const GRACE: Duration = Duration::from_millis(20);

pub struct Match {
    pub players: [Player; 2],
    /// Each opening is played twice, with the players swapping sides.
    pub openings: Openings,
    pub games: usize,
    pub max_moves: usize,
    pub parallel: usize,
    pub move_time: Duration,
    pub clock: Option<TimeControl>,
    pub config: AgentConfig,
    /// Whether every line to and from an outside engine is shown.
    pub is_debugged: bool,
    pub date: jiff::civil::Date,
}

pub struct Played {
    /// The game's number in the match, from 0. Games `2n` and `2n + 1` share an opening.
    pub number: usize,
    pub record: Record,
    /// The player that forfeited, and why.
    pub forfeit: Option<(Player, Forfeit)>,
    /// Each outside engine that did not declare options that these rules need, with those options.
    pub missing_options: Vec<(Player, Vec<RuleKey>)>,
    /// The side and duration of each move that overran the move time.
    pub overruns: Vec<(Side, Duration)>,
}

impl Played {
    /// Returns the side that the match's first player had in this game.
    pub fn first_side(&self) -> Side {
        Side::BOTH[self.number % 2]
    }
}

impl Match {
    /// Plays the match, and passes each game to `finished` as it ends. Games that `stop` interrupts
    /// are discarded.
    pub fn run(&self, stop: &Stop, mut finished: impl FnMut(Played)) {
        let next = AtomicUsize::new(0);
        let (sender, results) = mpsc::channel();
        thread::scope(|threads| {
            for _ in 0..self.parallel {
                let (sender, next) = (sender.clone(), &next);
                threads.spawn(move || {
                    let numbers = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
                    let mut games = numbers
                        .take_while(|&number| number < self.games)
                        .map_while(|number| self.play(number, stop));
                    games.try_for_each(|played| sender.send(played).ok())
                });
            }
            drop(sender);
            for played in results {
                finished(played);
            }
        });
    }

    fn play(&self, number: usize, stop: &Stop) -> Option<Played> {
        let (mut table, agents) = self.set_up(number);
        let overruns = play_out(&mut table, &agents, self.move_time, self.max_moves, stop).ok()?;
        let player = |side: Side| table.players()[side.index()].clone();
        let forfeit = table.forfeit().map(|(side, why)| (player(*side), why.clone()));
        let missing = Side::BOTH.map(|side| (player(side), table.missing_options(side).to_vec()));
        let missing_options = missing.into_iter().filter(|(_, keys)| !keys.is_empty()).collect();
        Some(Played { number, record: table.record(), forfeit, missing_options, overruns })
    }

    fn set_up(&self, number: usize) -> (Table, Agents) {
        let seed = fastrand::Rng::with_seed(self.config.seed).u64(..) ^ number as u64;
        let mut rng = fastrand::Rng::with_seed(seed);
        let debugged_game = self.is_debugged.then_some(number + 1);
        let mut configs =
            [(); 2].map(|()| AgentConfig { seed: rng.u64(..), debugged_game, ..self.config });
        let mut players = self.players.clone();
        if number % 2 == 1 {
            players.reverse();
            configs.reverse();
        }
        let agents = Agents::new(&players, configs);
        let opening = self.openings.of_pair(number / 2).clone();
        let mut table = Table::new(opening, players, [None, None], seed).on(self.date);
        table.set_clock(self.clock);
        (table, agents)
    }
}

/// Lets two programs play until the game ends or reaches `max_moves` moves. Returns the side and
/// duration of each move that overran `move_time`.
pub fn play_out(
    table: &mut Table,
    agents: &Agents,
    move_time: Duration,
    max_moves: usize,
    stop: &Stop,
) -> Result<Vec<(Side, Duration)>, Interrupted> {
    let (mut overruns, allowed) = (Vec::new(), move_time.saturating_add(move_time / 10 + GRACE));
    while let Some(request) = table.move_wanted().filter(|it| it.game.moves().len() < max_moves) {
        // Overruns are not counted in a game with a clock, where a slow player loses on time
        // instead.
        let has_clock = request.clocks.is_some();
        let (answer, waited) = agents.wait_for_answer(request, move_time, stop);
        let answer = answer.ok_or(Interrupted)?;
        let is_timed = table.players()[answer.side.index()].is_timed();
        // A forfeit is not an overrun: it is reported separately, and its duration includes the
        // time taken to shut the engine down.
        if is_timed && !has_clock && answer.reply.is_ok() && answer.thought > allowed {
            overruns.push((answer.side, answer.thought));
        }
        table.pass_time(waited);
        table.take_answer(answer).expect("agents give legal answers to the latest request");
    }
    Ok(overruns)
}
