//! The computer players.
//!
//! ```
//! use hus::bot::{Bot, Strength};
//! use hus::game::Game;
//! use hus::rules::Rules;
//!
//! let mut game = Game::new(Rules::default());
//! let mut bot = Bot::new(Strength::Level2, 7);
//! while let Some(hole) = bot.choose(&game) {
//!     game.play(hole)?;
//! }
//! assert!(game.outcome().is_some());
//! # Ok::<(), hus::rules::IllegalMove>(())
//! ```

mod outside;
mod player;
mod strength;

use std::{fmt, time::Duration};

use fastrand::Rng;
pub(crate) use player::{Agent, Forfeit, Player, Terms};
pub use strength::{Strength, UnknownStrength};

use crate::{
    engine::{Brain, Limits, Question, Searcher, Stop},
    game::Game,
    rules::{Hole, Story},
};

/// On a solved board `best` takes this long, if it must, to stay on a proved win.
const PROOF_TIME: Duration = Duration::from_millis(1800);

/// A computer player. With the same seed, every strength but [`Strength::Best`] answers the same
/// game with the same move on any machine, within one version of this crate.
pub struct Bot {
    strength: Strength,
    seed: u64,
    thinking_time: Duration,
    brain: Brain,
    has_a_proved_win: bool,
}

impl Bot {
    /// A bot that, at its best, thinks for a second on every core.
    pub fn new(strength: Strength, seed: u64) -> Bot {
        let mut bot = Bot {
            strength,
            seed,
            thinking_time: Duration::from_secs(1),
            brain: Brain::default(),
            has_a_proved_win: false,
        };
        bot.set_threads(crate::engine::cores());
        bot
    }

    /// Sets how long [`Strength::Best`] thinks about a move. On a solved board it may take up
    /// to two seconds regardless, to keep hold of a proved win.
    pub fn set_thinking_time(&mut self, time: Duration) {
        self.thinking_time = time;
    }

    /// Sets how many threads [`Strength::Best`] thinks on.
    pub fn set_threads(&mut self, threads: usize) {
        self.brain.searcher.threads = threads.clamp(1, crate::engine::MAX_THREADS);
    }

    /// A move for the side to move; none if the game is over.
    pub fn choose(&mut self, game: &Game) -> Option<Hole> {
        self.choose_until(game, &Stop::default())
    }

    pub(crate) fn choose_until(&mut self, game: &Game, stop: &Stop) -> Option<Hole> {
        let legal = game.legal_moves();
        if legal.len() < 2 {
            return legal.first().copied();
        }
        let position = game.position();
        let mut rng = Rng::with_seed(
            self.seed ^ position.fingerprint().wrapping_add(position.moves_played().into()),
        );
        if let Some((evaluation, limits)) = self.strength.level(rng.u64(..)) {
            let found = Searcher::new(evaluation, 1)
                .best(&Question::now(game), &limits.stopped_by(stop))?;
            return Some(found.best());
        }
        let candidates = match self.strength {
            Strength::Random => legal,
            Strength::Greedy => greediest(Story::of_every_move(game.rules(), position)),
            _ => {
                let limits = Limits::time(self.thinking_time).stopped_by(stop);
                let may_overrun = self.has_a_proved_win || position.moves_played() < 2;
                let proof_time = if may_overrun {
                    PROOF_TIME
                } else {
                    PROOF_TIME.min(self.thinking_time / 4 * 3)
                };
                let choice =
                    self.brain.choose(&Question::now(game), &limits, proof_time, |_| {})?;
                self.has_a_proved_win = choice.proved;
                return Some(choice.hole);
            }
        };
        // Drawn as 32 bits, because a `usize` would differ between machines.
        Some(candidates[rng.u32(..candidates.len() as u32) as usize])
    }
}

impl fmt::Debug for Bot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Bot")
            .field("strength", &self.strength)
            .field("seed", &self.seed)
            .finish_non_exhaustive()
    }
}

/// The moves that win at once, or failing that those that capture the most.
pub(crate) fn greediest(stories: impl Iterator<Item = Story>) -> Vec<Hole> {
    let worth =
        |story: &Story| if story.after.is_lost() { u32::MAX } else { story.summary.captured };
    let stories: Vec<Story> = stories.collect();
    let most = stories.iter().map(worth).max();
    stories.iter().filter(|story| Some(worth(story)) == most).map(|story| story.hole).collect()
}
