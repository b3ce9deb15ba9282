//! Trains the evaluation network by self-play, for one class of boards at a time.
//!
//! Each generation plays games with the latest network, and then trains on the most recent third of
//! the generations. It saves its games and the learner's state in a folder, so that an interrupted
//! run can resume and still reach the same result.

use std::{fs, path::Path, time::Instant};

use anyhow::{Context, Result};
use fastrand::Rng;
use hus_engine::{
    eval::{Basis, BoardClass, Evaluation},
    training::Learner,
};
use hus_rules::{
    Rules,
    Variant::{self, Damara, Hus, Nama, Owela, Tournament},
};
use rayon::prelude::*;

use super::self_play::SelfPlayGame;
use crate::store::files;

/// The number of parallel jobs that play a generation's games. The class's boards are assigned to
/// the jobs in rotation.
const JOBS: usize = 96;
const RATE: f32 = 0.008;
const FINAL_RATE: f32 = 0.012;

/// The parameters of a training run.
#[derive(Clone, Copy)]
pub struct Plan {
    pub class: BoardClass,
    pub seed: u64,
    pub generations: usize,
    /// The number of samples that each generation's games produce.
    pub samples: usize,
}

impl Plan {
    pub fn usual(class: BoardClass, seed: u64) -> Plan {
        let generations = match class {
            BoardClass::Short => 20,
            BoardClass::Long => 16,
            BoardClass::Hus12 => 64,
            BoardClass::Hus16 | BoardClass::Owela12 => 72,
        };
        Plan { class, seed, generations, samples: 400_000 }
    }

    /// Returns the boards to train on. A board is repeated to give it more weight in training.
    fn boards(&self) -> impl Iterator<Item = Rules> + Clone {
        let boards: &[(Variant, &[usize])] = match self.class {
            BoardClass::Short => &[
                (Hus, &[8, 8, 8, 8, 8, 10, 10, 10, 6, 4]),
                (Owela, &[8, 8, 8, 8, 10, 10, 10, 10, 10, 6, 4]),
                (Damara, &[8, 10, 6]),
            ],
            BoardClass::Hus12 => &[(Hus, &[12, 12, 12, 12, 12, 12, 12, 14])],
            BoardClass::Hus16 => &[(Tournament, &[16; 12]), (Hus, &[16, 16, 18, 20])],
            BoardClass::Owela12 => {
                &[(Owela, &[12; 10]), (Owela, &[14, 16, 18, 20]), (Damara, &[12]), (Nama, &[16])]
            }
            BoardClass::Long => &[
                (Hus, &[32, 32, 32, 32, 24, 24, 22, 26, 28, 30]),
                (Owela, &[32, 24, 22, 26, 28, 30]),
            ],
        };
        boards.iter().flat_map(|&(variant, lengths)| {
            lengths
                .iter()
                .map(move |&holes| Rules::with_holes(variant, holes).expect("it is valid"))
        })
    }

    /// Trains the network, resuming from any generations saved under `work`. Returns the contents
    /// of the weights file.
    pub fn run(&self, work: &Path) -> Result<Vec<u8>> {
        let folder = work.join(format!("{}-seed-{}", self.class, self.seed));
        fs::create_dir_all(&folder)?;
        let mut seeds = Rng::with_seed(self.seed);
        let (mut learner, mut games) = (Learner::new(&mut seeds.fork()), Vec::new());
        for generation in 0..self.generations {
            let (mut rng, started) = (seeds.fork(), Instant::now());
            let [games_file, learner_file] =
                ["games", "learner"].map(|name| folder.join(format!("{name}-{generation}.bin")));
            if learner_file.exists() {
                games.push(read(&games_file, SelfPlayGame::restored)?);
                learner = read(&learner_file, Learner::restored)?;
                eprintln!("{}: kept from an earlier run", learner_file.display());
                continue;
            }
            games.push(self.play(generation, &learner, &mut rng));
            // Train only on the latest third of the generations, because earlier games came from
            // much weaker networks.
            let recent = &games[generation - generation / 3..];
            let error = learn(&mut learner, recent, 6 * self.samples, RATE, &mut rng);
            let saved = Vec::from_iter(games[generation].iter().flat_map(SelfPlayGame::saved));
            files::replace(&games_file, &saved)?;
            files::replace(&learner_file, &learner.saved())?;
            let (class, time) = (self.class, started.elapsed());
            eprintln!("{class}, generation {generation}: error {error:.4}, in {time:.0?}");
        }
        let later = &games[self.generations / 3..];
        let draws = 10 * later.len() * self.samples;
        let error = learn(&mut learner, later, draws, FINAL_RATE, &mut seeds.fork());
        eprintln!("{}, in the end: error {error:.4}", self.class);
        Ok(learner.weights_file())
    }

    fn play(&self, generation: usize, learner: &Learner, rng: &mut Rng) -> Vec<SelfPlayGame> {
        let network = learner.network();
        let basis = if generation == 0 { Basis::Stones } else { Basis::Trainee(&network) };
        let nodes = (60 + 25 * generation as u64).min(400);
        let jobs =
            Vec::from_iter(self.boards().cycle().take(JOBS).map(|rules| (rules, rng.fork())));
        let play_job = |(rules, mut rng): (Rules, Rng)| {
            let (mut games, mut samples) = (Vec::new(), 0);
            while samples < self.samples / JOBS {
                let game = SelfPlayGame::play(rules, Evaluation::by(basis), nodes, &mut rng);
                samples += game.sample_count();
                games.push(game);
            }
            games
        };
        jobs.into_par_iter().with_max_len(1).flat_map_iter(play_job).collect()
    }
}

/// Trains on `count` samples taken from randomly chosen games, and returns the error.
fn learn(
    learner: &mut Learner,
    generations: &[Vec<SelfPlayGame>],
    count: usize,
    rate: f32,
    rng: &mut Rng,
) -> f32 {
    let games = Vec::from_iter(generations.iter().flatten());
    learner.learn(count, rate, rng, |rng| games[rng.usize(..games.len())].samples())
}

fn read<T>(path: &Path, restore: fn(&[u8]) -> Option<T>) -> Result<T> {
    restore(&fs::read(path)?).with_context(|| format!("{} is damaged", path.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_board_is_practised_by_its_own_class() {
        for &class in <BoardClass as strum::VariantArray>::VARIANTS {
            assert!(Plan::usual(class, 1).boards().all(|rules| BoardClass::of(&rules) == class));
        }
    }

    #[test]
    fn a_run_that_is_stopped_and_taken_up_again_gives_the_same_weights() {
        let plan = Plan { class: BoardClass::Short, seed: 1, generations: 3, samples: JOBS };
        let [whole, stopped] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let early = Plan { generations: 2, ..plan }.run(stopped.path()).unwrap();
        let weights = plan.run(whole.path()).unwrap();
        assert!(plan.run(stopped.path()).unwrap() == weights && early != weights);
    }
}
