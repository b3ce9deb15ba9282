//! The built-in bots, from `random` to `best`.

mod levels;
mod offers;

use std::{fmt, time::Duration};

use fastrand::Rng;
use hus_rules::{Game, Hole, Strength};
pub use levels::greediest;
pub use offers::{accepts_draw, is_hopeless};

use crate::{
    Budget, Engine, Limits, MAX_THREADS, PROOF_TIME, Proved, Search, SearchRoot, Stop, cores,
    eval::{Basis, Evaluation},
    time_share::{self, OwnClock},
};

/// A computer player. With the same seed, every strength but [`Strength::Best`] answers the same
/// game with the same move on any machine, within one version of this crate.
pub struct Bot {
    strength: Strength,
    seed: u64,
    thinking_time: Duration,
    engine: Engine,
    has_a_proved_win: bool,
}

impl Bot {
    /// Creates a bot. By default, [`Strength::Best`] thinks for one second a move, on every core.
    pub fn new(strength: Strength, seed: u64) -> Bot {
        Bot {
            strength,
            seed,
            thinking_time: Duration::from_secs(1),
            engine: Engine::with_threads(cores()),
            has_a_proved_win: false,
        }
    }

    /// Sets how long [`Strength::Best`] thinks about a move. On a solved board of up to ten holes
    /// it may take two seconds even if `time` is shorter, so that it can keep following a proved win.
    pub fn set_thinking_time(&mut self, time: Duration) {
        self.thinking_time = time;
    }

    /// Sets how many threads [`Strength::Best`] thinks on.
    pub fn set_threads(&mut self, threads: usize) {
        self.engine.search.threads = threads.clamp(1, MAX_THREADS);
    }

    /// Chooses a move for the side to move. Returns `None` if the game is over.
    pub fn choose(&mut self, game: &Game) -> Option<Hole> {
        self.choose_until(game, None, &Stop::default())
    }

    /// Like [`Bot::choose`], but returns early if `stop` is raised. With a `clock`, the bot takes a
    /// share of the time left, up to its thinking time.
    #[doc(hidden)]
    pub fn choose_until(
        &mut self,
        game: &Game,
        clock: Option<OwnClock>,
        stop: &Stop,
    ) -> Option<Hole> {
        let legal = game.legal_moves();
        if legal.len() < 2 {
            return legal.first().copied();
        }
        let position = game.position();
        let mut rng = Rng::with_seed(
            self.seed ^ position.fingerprint().wrapping_add(position.moves_played().into()),
        );
        let root = SearchRoot::now(game);
        let mut thinking = levels::settings(self.strength, &root, &mut rng);
        // With only its reserve of time left, a bot that normally searches looks just one ply
        // ahead.
        if clock.is_some_and(OwnClock::is_on_reserve) && self.strength > Strength::Greedy {
            let evaluation =
                thinking.map_or(Evaluation::by(Basis::Network), |(evaluation, _)| evaluation);
            thinking = Some((evaluation, Limits::depth(1)));
        }
        if let Some((evaluation, limits)) = thinking {
            let found = Search::new(evaluation, 1).best(&root, &limits.stopped_by(stop))?;
            return Some(found.best());
        }
        let candidates = match self.strength {
            Strength::Random => legal,
            Strength::Greedy => greediest(game.rules(), position),
            _ => return self.choose_best(&root, clock, stop),
        };
        // The random index is a `u32`, because a random `usize` would differ between 32-bit and
        // 64-bit machines.
        Some(candidates[rng.u32(..candidates.len() as u32) as usize])
    }

    fn choose_best(
        &mut self,
        root: &SearchRoot,
        clock: Option<OwnClock>,
        stop: &Stop,
    ) -> Option<Hole> {
        let budget = self.budget(root, clock);
        let analysis = self.engine.analyse(root, &budget, stop, |_| {})?;
        self.has_a_proved_win = analysis.best().proved == Some(Proved::Win);
        Some(analysis.best().hole)
    }

    fn budget(&self, root: &SearchRoot, clock: Option<OwnClock>) -> Budget {
        let has_proof_to_keep = self.has_a_proved_win || root.position.moves_played() < 2;
        let Some(clock) = clock else { return Budget::best(self.thinking_time, has_proof_to_keep) };
        let time = clock.share(time_share::moves_to_come(&root.rules)).min(self.thinking_time);
        Budget::best(time, has_proof_to_keep && PROOF_TIME + time <= clock.spare() / 2)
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

#[cfg(test)]
mod tests {
    use hus_rules::Rules;

    use super::*;

    #[test]
    fn best_keeps_to_its_clock_even_with_a_proof_to_keep() {
        let (bot, root) =
            (Bot::new(Strength::Best, 1), SearchRoot::now(&Game::new(Rules::default())));
        for milliseconds in [501, 1000, 3000, 4500, 60_000] {
            let clock =
                OwnClock { left: Duration::from_millis(milliseconds), increment: Duration::ZERO };
            let longest = bot.budget(&root, Some(clock)).longest_time(&root.rules);
            assert!(longest <= clock.spare() / 2, "{milliseconds}: {longest:?}");
        }
        assert!(bot.budget(&root, None).longest_time(&root.rules) > PROOF_TIME);
    }
}
