//! Trains the two networks that estimate how many nodes a proof needs. The samples come from
//! walking down the proofs that the current networks would choose.

use std::path::Path;

use fastrand::Rng;
use hus_engine::{
    proof::estimator::{CostEstimator, SCALE},
    training::{Learner, Sample, sigmoid},
};
use hus_rules::{Position, Rules, Variant};
use itertools::Itertools;
use rayon::prelude::*;

/// The row length of each job in a generation. A length is repeated to give it more weight in
/// training.
const BOARDS: [usize; 32] = [
    10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 8, 8, 8, 8, 8, 8, 12,
    12, 12, 6, 6, 4, 16, 24,
];
const SAMPLES_PER_JOB: usize = 20_000;
const GENERATIONS_KEPT: usize = 12;
const LAMBDA: f64 = 0.6;
/// How many of the attacker's most promising moves are expanded before one is chosen.
const CONSIDERED: usize = 3;

/// The training samples for the attacking network and for the defending network, in that order.
type Samples = [Vec<Sample>; 2];

/// Trains the pair of networks for the capture rule of `variant`.
pub fn run(variant: Variant, generations: usize, seed: u64, folder: &Path) -> anyhow::Result<()> {
    let mut rng = Rng::with_seed(seed);
    let mut learners = [Learner::new(&mut rng), Learner::new(&mut rng)];
    let mut samples = Samples::default();
    let rule = if Rules::new(variant).single_hole_capture() { "hus" } else { "owela" };
    for generation in 0..generations {
        let costs =
            CostEstimator { attacking: learners[0].network(), defending: learners[1].network() };
        let seeds = BOARDS.map(|holes| (holes, rng.u64(..)));
        let job = |&(holes, seed): &(usize, u64)| {
            let (mut rng, mut samples) = (Rng::with_seed(seed), Samples::default());
            while samples[1].len() < SAMPLES_PER_JOB {
                let rules = Rules::with_holes(variant, holes).expect("the boards are valid");
                match generation {
                    0 => guess_from_value(rules, &mut rng, &mut samples),
                    _ => descend(rules, &costs, &mut rng, &mut samples),
                }
            }
            samples
        };
        let mut fresh: Vec<Samples> = seeds.par_iter().map(job).collect();
        // Keep fewer generations of samples early on, when the targets change quickly and old
        // samples would slow the learning.
        let (kept, remaining) =
            ((1 + generation / 8).min(GENERATIONS_KEPT), generations - generation);
        let rate = 0.003 + 0.007 * remaining as f32 / generations as f32;
        for (net, name) in ["attacking", "defending"].into_iter().enumerate() {
            let name = format!("{rule}-{name}.bin");
            let samples = &mut samples[net];
            samples.drain(..samples.len() / kept);
            for job in &mut fresh {
                samples.append(&mut job[net]);
            }
            let count = if remaining == 1 { 30_000_000 } else { 1_200_000 };
            let draw = |rng: &mut Rng| [samples[rng.usize(..samples.len())].clone()];
            let error = learners[net].learn(count, rate, &mut rng, draw);
            std::fs::write(folder.join(&name), learners[net].weights_file())?;
            eprintln!(
                "generation {generation}, {name}: {} samples, error {error:.4}",
                samples.len()
            );
        }
    }
    Ok(())
}

/// Converts a cost in nodes to the scale that the networks learn, from 0 for a trivial proof to 1
/// for an impossible one.
fn hardness(cost: f64) -> f64 {
    1.0 - SCALE / (cost.max(1.0).ln() + SCALE)
}

/// Adds samples for the first generation from one random game. The targets are a rough guess: the
/// bigger a side's lead in stones, the cheaper it is to prove its win.
fn guess_from_value(rules: Rules, rng: &mut Rng, samples: &mut Samples) {
    let mut position = Position::start(&rules);
    while let Some(pit) = rng.choice(position.pits()).filter(|_| position.moves_played() < 500) {
        let lead = position.total(position.turn()) as f32
            - position.total(position.turn().opponent()) as f32;
        let odds = 0.7 * lead / rules.holes() as f32;
        samples[0].push(Sample::new(&rules, &position, sigmoid(0.7 - odds)));
        samples[1].push(Sample::new(&rules, &position, sigmoid(0.7 + odds)));
        position = position.after(&rules, pit);
    }
}

/// One step down a proof: a move by the attacker (the side whose win is being proved) and the
/// defender's reply.
struct Step {
    attacked: Position,
    /// The hardness of `attacked`, computed by looking one move and one reply ahead.
    hardness: f64,
    /// The hardness of `attacked` according to the network alone.
    guessed: f64,
    /// The position after the attacker's best move, and its hardness. `None` if another move was
    /// followed, or if the best move won at once.
    defended: Option<(Position, f64)>,
    /// The factor applied to the next step's error when it is passed back to this step. It is 1 if
    /// the reply was drawn in proportion to its cost, the reply's share of the total cost if it was
    /// drawn uniformly, and 0 if the total is infinite.
    weight: f64,
}

/// Follows one path down a proof from a random position, and adds samples with TD(λ) targets.
fn descend(rules: Rules, costs: &CostEstimator, rng: &mut Rng, samples: &mut Samples) {
    let children = |position: Position| position.pits().map(move |pit| position.after(&rules, pit));
    let replies = |position| {
        children(position).map(|reply| (reply, costs.to_attack(&rules, &reply))).collect::<Vec<_>>()
    };
    let mut position = Position::start(&rules);
    for _ in 0..if rng.bool() { rng.usize(..3) } else { rng.usize(..2 * rules.holes()) } {
        position = rng.choice(position.pits()).map_or(position, |pit| position.after(&rules, pit));
    }

    let mut steps = Vec::new();
    while !position.is_lost() && steps.len() < 150 {
        let guessed = hardness(costs.to_attack(&rules, &position));
        let mut moves: Vec<_> =
            children(position).map(|after| (after, costs.to_refute(&rules, &after))).collect();
        moves.sort_by(|a, b| a.1.total_cmp(&b.1));
        let own = moves.len() as f64;
        if moves[0].0.is_lost() {
            steps.push(Step {
                attacked: position,
                hardness: hardness(own / 2.0),
                guessed,
                defended: None,
                weight: 0.0,
            });
            break;
        }
        // Also expand one of the other moves at random, so that the network learns that poor moves
        // are poor.
        let other = rng.usize(CONSIDERED.min(moves.len() - 1)..moves.len());
        moves.swap(CONSIDERED.min(other), other);
        let look_into = |&(after, _): &(Position, f64)| {
            let replies = replies(after);
            (after, replies.iter().map(|reply| reply.1 + 1.0).sum::<f64>(), replies)
        };
        let mut looked: Vec<_> = moves.iter().take(CONSIDERED + 1).map(look_into).collect();
        looked.sort_by(|a, b| a.1.total_cmp(&b.1));
        let followed = if rng.u8(..12) == 0 { rng.usize(..looked.len()) } else { 0 };
        for &(position, cost, _) in &looked[usize::from(followed == 0)..] {
            samples[1].push(Sample::new(&rules, &position, hardness(cost) as f32));
        }

        // Also take a sample from one random reply, which need not be the one followed, because the
        // prover asks for an estimate of every reply.
        let (aside, _) = looked[followed].2[rng.usize(..looked[followed].2.len())];
        let moves = children(aside).map(|after| (after, costs.to_refute(&rules, &after)));
        let likeliest = moves.k_smallest_by(2, |a, b| a.1.total_cmp(&b.1));
        if let Some(cost) = likeliest.map(|found| look_into(&found).1).min_by(f64::total_cmp) {
            let own = aside.pits().len() as f64 / if cost == 0.0 { 2.0 } else { 1.0 };
            samples[0].push(Sample::new(&rules, &aside, hardness(own + cost) as f32));
        }

        // Choose the reply to follow with a probability proportional to its cost or, one time in
        // four, uniformly.
        let (after, total, replies) = &looked[followed];
        let at_random = rng.u8(..4) == 0 || !total.is_finite();
        let mut remaining = rng.f64() * total;
        let hit = replies.iter().position(|reply| {
            remaining -= reply.1 + 1.0;
            remaining <= 0.0
        });
        let (reply, cost) =
            replies[hit.filter(|_| !at_random).unwrap_or(rng.usize(..replies.len()))];
        steps.push(Step {
            attacked: position,
            hardness: hardness(own + looked[0].1),
            guessed,
            defended: (followed == 0).then_some((*after, hardness(*total))),
            weight: if !total.is_finite() {
                0.0
            } else if at_random {
                cost / total
            } else {
                1.0
            },
        });
        position = reply;
        if hardness(*total) > 0.8 && rng.u8(..3) == 0 {
            break;
        }
    }

    let mut td_error = 0.0;
    for step in steps.iter().rev() {
        let correction =
            if step.defended.is_some() { LAMBDA * step.weight * td_error } else { 0.0 };
        let target = |hardness: f64| (hardness + correction).clamp(0.0, 1.0) as f32;
        samples[0].push(Sample::new(&rules, &step.attacked, target(step.hardness)));
        samples[1].extend(
            step.defended
                .map(|(position, hardness)| Sample::new(&rules, &position, target(hardness))),
        );
        td_error = f64::from(target(step.hardness)) - step.guessed;
    }
}
