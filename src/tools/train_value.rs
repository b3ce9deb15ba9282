//! Learns the evaluation from self-play.

use std::{path::Path, time::Instant};

use fastrand::Rng;
use rayon::prelude::*;

use super::learner::{Learner, Sample};
use crate::{
    engine::{
        Limits, Search, SearchRoot, eval::Evaluation, eval::network::ONE, score::plies_to_end,
    },
    rules::{Position, Rules, Variant},
};

/// Row lengths, each listed as often as it should be practised.
const BOARDS: [usize; 32] = [
    16, 12, 8, 16, 12, 10, 16, 12, 8, 16, 12, 24, 16, 12, 8, 16, 12, 32, 16, 12, 10, 16, 14, 8, 16,
    20, 6, 28, 18, 4, 24, 32,
];
const POSITIONS_PER_JOB: usize = 4000;
const SAMPLES_KEPT: usize = 8_000_000;
/// How much of a position's target comes from the next position's, rather than its own search.
const LAMBDA: f32 = 0.7;

/// Plays and learns for `generations`, writing the weights to `out` after each.
pub fn run(generations: usize, seed: u64, out: &Path) -> anyhow::Result<()> {
    let started = Instant::now();
    let mut rng = Rng::with_seed(seed);
    let mut learner = Learner::new(rng.u64(..));
    let mut samples: Vec<Sample> = Vec::new();
    for generation in 0..generations {
        let network = learner.network();
        let evaluation =
            Evaluation { network: (generation > 0).then_some(&network), noise: 0, seed: 0 };
        // Early networks are soon outgrown, so they get few games and shallow searches.
        let jobs = BOARDS.len() * (2 + generation / 2).min(6);
        let nodes = (100 + 25 * generation as u64).min(500);
        let seeds: Vec<u64> = (0..jobs).map(|_| rng.u64(..)).collect();
        let played = seeds.par_iter().enumerate().flat_map_iter(|(job, &seed)| {
            play_job(BOARDS[job % BOARDS.len()], evaluation, nodes, &mut Rng::with_seed(seed))
        });
        let stale =
            samples.len().saturating_sub(SAMPLES_KEPT).max(samples.len() / (3 + generation));
        samples.drain(..stale);
        samples.par_extend(played);
        let playing = started.elapsed();

        let last = generation + 1 == generations;
        let draws = if last { 10 * samples.len() } else { 10 * jobs * POSITIONS_PER_JOB };
        let error = learner.fit(&samples, draws, 0.004);
        std::fs::write(out, learner.bytes())?;
        eprintln!(
            "generation {generation}: {} samples, error {error:.4}, played by {playing:.0?}, learnt by {:.0?}",
            samples.len(),
            started.elapsed()
        );
    }
    Ok(())
}

fn play_job(holes: usize, evaluation: Evaluation, nodes: u64, rng: &mut Rng) -> Vec<Sample> {
    let mut samples = Vec::new();
    while samples.len() < POSITIONS_PER_JOB {
        let variant = match rng.u8(..16) {
            0 => Variant::Damara,
            1..=6 => Variant::Owela,
            7..=11 if holes == 16 => Variant::Tournament,
            _ => Variant::Hus,
        };
        let rules = Rules::with_holes(variant, holes).expect("the boards are valid");
        samples.extend(play_game(rules, Search::new(evaluation, 1), nodes, rng));
    }
    samples
}

fn play_game(rules: Rules, mut search: Search, nodes: u64, rng: &mut Rng) -> Vec<Sample> {
    // A win counts for less the longer it takes, so that the network knows how to finish.
    let discount = 1.0 - 0.6 / rules.holes().max(8).pow(2) as f32;
    let opening = rng.usize(2..8);
    let mut position = Position::start(&rules);
    let mut turns = Vec::new();
    while turns.len() < 2 * rules.holes().pow(2)
        && let Some(found) = search.best(&SearchRoot::new(rules, position), &Limits::nodes(nodes))
    {
        let value = match plies_to_end(found.score()) {
            Some(plies) => found.score().signum() as f32 * discount.powi(plies as i32),
            None => {
                (found.score() as f32 / f32::from(2 * ONE)).tanh()
                    * discount.powi(found.depth as i32)
            }
        };
        let explores = turns.len() < opening || rng.u8(..25) == 0;
        turns.push((position, value, explores));
        let pit =
            rng.choice(position.pits()).filter(|_| explores).unwrap_or(position.pit(found.best()));
        position = position.after(&rules, pit);
    }

    let mut next_target: Option<f32> = None;
    let sample = |(position, value, explored): (Position, f32, bool)| {
        let target = match next_target {
            Some(next) if !explored => (1.0 - LAMBDA) * value - LAMBDA * discount * next,
            _ => value,
        };
        next_target = Some(target);
        Sample { rules, position, target: (1.0 + target) / 2.0 }
    };
    turns.into_iter().rev().map(sample).collect()
}
