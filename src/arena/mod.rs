//! Matches between programs.

pub mod openings;
mod tally;

use std::{
    sync::{
        atomic::{AtomicUsize, Ordering::Relaxed},
        mpsc,
    },
    thread,
};

pub use tally::Tally;

use crate::{
    bot::{Agent, Forfeit, Player, Terms},
    engine::Stop,
    game::{Game, Outcome},
    rules::Side,
};

pub struct Match {
    pub players: [Player; 2],
    /// Each is played twice, with the sides changed, and they are reused if there are too few.
    pub openings: Vec<Game>,
    pub games: usize,
    pub max_moves: usize,
    pub parallel: usize,
    pub terms: Terms,
}

pub struct Played {
    /// From 0. Games `2n` and `2n + 1` share an opening.
    pub number: usize,
    pub game: Game,
    pub forfeit: Option<Forfeit>,
}

impl Played {
    /// The side of the match's first player.
    pub fn first_side(&self) -> Side {
        Side::BOTH[self.number % 2]
    }

    /// Which of the match's players had `side`.
    pub fn player(&self, side: Side) -> usize {
        usize::from(side != self.first_side())
    }
}

impl Match {
    /// Hands each game to `finished` as it ends. Games that `stop` cuts short are dropped.
    pub fn run(&self, stop: &Stop, finished: impl FnMut(Played)) {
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
            results.into_iter().for_each(finished);
        });
    }

    fn play(&self, number: usize, stop: &Stop) -> Option<Played> {
        let game = self.openings[number / 2 % self.openings.len()].clone();
        let mut played = Played { number, game, forfeit: None };
        let mut rng = fastrand::Rng::with_seed(
            fastrand::Rng::with_seed(self.terms.seed).u64(..) ^ number as u64,
        );
        let mut agents = self
            .players
            .each_ref()
            .map(|player| Agent::new(player, Terms { seed: rng.u64(..), ..self.terms }));
        while played.game.outcome().is_none() && played.game.moves().len() < self.max_moves {
            let turn = played.game.position().turn();
            match agents[played.player(turn)].as_mut()?.choose(&played.game, stop) {
                Ok(hole) => _ = played.game.play(hole?),
                Err(forfeit) => {
                    played.game.declare(Outcome::Forfeit(turn.opponent()));
                    played.forfeit = Some(forfeit);
                }
            }
        }
        Some(played)
    }
}
