//! Trains the two networks that estimate how many nodes a proof needs.

use std::path::Path;

use anyhow::ensure;
use fastrand::Rng;
use hus_engine::{
    proof::{estimator::CostEstimator, top_tree::TopTree},
    training::Learner,
};
use hus_rules::{Rules, Variant};
use rayon::prelude::*;

use super::cost_samples::{
    Samples, after_random_moves, descend, guess_from_value, random_opening, sample_a_proof,
};

/// The row length of each batch of samples in a generation. A length is repeated to give it more weight in
/// training.
const BOARDS: [usize; 32] = [
    10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 8, 8, 8, 8, 8, 8, 12,
    12, 12, 6, 6, 4, 16, 24,
];
const SAMPLES_PER_BATCH: usize = 20_000;
const GENERATIONS_KEPT: usize = 12;
/// In retraining, one batch in this many comes from finished proofs, which are slower to make.
const BATCHES_FOR_EACH_PROVED: usize = 3;

/// Trains the pair of networks for the capture rule of `variant`, from nothing.
pub fn run(variant: Variant, generations: usize, seed: u64, folder: &Path) -> anyhow::Result<()> {
    let mut rng = Rng::with_seed(seed);
    let learners = [Learner::new(&mut rng), Learner::new(&mut rng)];
    let name = if Rules::new(variant).single_hole_capture() { "hus" } else { "owela" };
    let plan = Plan { name, generations, first_rate: 0.01, folder };
    plan.train(learners, &mut rng, |generation, batch, costs, rng, samples| {
        let rules = Rules::with_holes(variant, BOARDS[batch]).expect("the boards are valid");
        match generation {
            0 => guess_from_value(rules, rng, samples),
            _ => descend(rules, random_opening(rules, rng), costs, rng, samples),
        }
    })
}

/// Goes on training the pair of networks for ǁHūs 4×12 that is in `folder`, mostly on positions
/// below those of the proof `tree`.
pub fn retrain(tree: &TopTree, generations: usize, seed: u64, folder: &Path) -> anyhow::Result<()> {
    let (rules, lines) = (*tree.rules(), tree.lines());
    ensure!(rules == Rules::with_holes(Variant::Hus, 12)?, "only ǁHūs 4×12 has its own networks");
    let plan = Plan { name: "hus12", generations, first_rate: 0.005, folder };
    let [attacking, defending] = plan.files().map(|file| -> anyhow::Result<Learner> {
        Ok(Learner::from_weights_file(std::fs::read(file)?[..].try_into()?))
    });
    let rng = &mut Rng::with_seed(seed);
    plan.train([attacking?, defending?], rng, |_, batch, costs, rng, samples| {
        let start = match rng.u8(..3) {
            0 => random_opening(rules, rng),
            _ => after_random_moves(
                rules,
                lines[rng.usize(..lines.len())].position,
                rng.usize(..3),
                rng,
            ),
        };
        match batch % BATCHES_FOR_EACH_PROVED {
            0 => sample_a_proof(rules, start, costs, rng, samples),
            _ => descend(rules, start, costs, rng, samples),
        }
    })
}

struct Plan<'a> {
    /// The start of the networks' file names.
    name: &'a str,
    generations: usize,
    first_rate: f32,
    folder: &'a Path,
}

impl Plan<'_> {
    fn files(&self) -> [std::path::PathBuf; 2] {
        ["attacking", "defending"].map(|role| self.folder.join(format!("{}-{role}.bin", self.name)))
    }

    /// Writes the networks after each generation. `add_samples` is given the generation, the number
    /// of the batch and the current networks, and is called until the batch is full.
    fn train(
        &self,
        mut learners: [Learner; 2],
        rng: &mut Rng,
        add_samples: impl Fn(usize, usize, &CostEstimator, &mut Rng, &mut Samples) + Sync,
    ) -> anyhow::Result<()> {
        let mut samples = Samples::default();
        for generation in 0..self.generations {
            let [attacking, defending] = learners.each_ref().map(Learner::network);
            let costs = CostEstimator { attacking, defending };
            let batch = |(batch, &seed): (usize, &u64)| {
                let (mut rng, mut samples) = (Rng::with_seed(seed), Samples::default());
                while samples[1].len() < SAMPLES_PER_BATCH {
                    add_samples(generation, batch, &costs, &mut rng, &mut samples);
                }
                samples
            };
            let seeds = BOARDS.map(|_| rng.u64(..));
            let mut fresh: Vec<Samples> = seeds.par_iter().enumerate().map(batch).collect();
            // Keep fewer generations of samples early on, when the targets change quickly and old
            // samples would slow the learning.
            let kept = (1 + GENERATIONS_KEPT * generation / self.generations).min(GENERATIONS_KEPT);
            let remaining = self.generations - generation;
            let rate = self.first_rate * (0.3 + 0.7 * remaining as f32 / self.generations as f32);
            for (net, file) in self.files().into_iter().enumerate() {
                let samples = &mut samples[net];
                samples.drain(..samples.len() / kept);
                for batch in &mut fresh {
                    samples.append(&mut batch[net]);
                }
                let count = if remaining == 1 { 30_000_000 } else { 1_200_000 };
                let draw = |rng: &mut Rng| [samples[rng.usize(..samples.len())].clone()];
                let error = learners[net].learn(count, rate, rng, draw);
                std::fs::write(&file, learners[net].weights_file())?;
                let (file, count) = (file.display(), samples.len());
                eprintln!("generation {generation}, {file}: {count} samples, error {error:.4}");
            }
        }
        Ok(())
    }
}
