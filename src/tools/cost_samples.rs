//! Samples for the networks that estimate how many nodes a proof needs. They come from walking down
//! the proofs that the current networks would choose, and from finished proofs.

use fastrand::Rng;
use hus_engine::{
    Limits, SearchRoot,
    proof::{
        CHEAP_ENOUGH, Prover,
        estimator::{CostEstimator, SCALE},
    },
    training::{Sample, sigmoid},
};
use hus_rules::{Position, Rules};
use itertools::Itertools;

use super::weighted_draw::weighted_draw;

const LONGEST_DESCENT: usize = 150;
/// The nodes that it takes to try for a win in one move.
const WIN_AT_ONCE: f64 = 2.0;
const LAMBDA: f64 = 0.6;
/// How many of the attacker's most promising moves are expanded before one is chosen.
const CONSIDERED: usize = 3;
/// A position is proved for its samples if its estimated cost is in this range.
const WORTH_PROVING: std::ops::Range<f64> = 3e3..1e5;
const MOST_PROOF_NODES: u64 = 1_000_000;
/// Most positions of a finished proof are trivial. One that took fewer nodes than this is sampled
/// with a probability in proportion to its nodes.
const ALWAYS_SAMPLED: f64 = 40.0;

/// The training samples for the attacking network and for the defending network, in that order.
pub type Samples = [Vec<Sample>; 2];

/// The position after each of the mover's moves.
fn children(rules: Rules, position: Position) -> impl Iterator<Item = Position> {
    position.pits().map(move |pit| position.after(&rules, pit))
}

pub fn random_opening(rules: Rules, rng: &mut Rng) -> Position {
    let moves = if rng.bool() { rng.usize(..3) } else { rng.usize(..2 * rules.holes()) };
    after_random_moves(rules, Position::start(&rules), moves, rng)
}

pub fn after_random_moves(rules: Rules, start: Position, moves: usize, rng: &mut Rng) -> Position {
    (0..moves).fold(start, |position, _| {
        rng.choice(position.pits()).map_or(position, |pit| position.after(&rules, pit))
    })
}

/// Walks down from `start` to a position that is quick to prove, and proves it. Adds samples from
/// all through that proof, whose targets are the nodes that each part really took.
pub fn sample_a_proof(
    rules: Rules,
    mut start: Position,
    costs: &CostEstimator,
    rng: &mut Rng,
    samples: &mut Samples,
) {
    for _ in 0..LONGEST_DESCENT {
        if costs.to_attack(&rules, &start) < WORTH_PROVING.end {
            break;
        }
        let cost = |after: &Position| costs.to_refute(&rules, after);
        let Some(after) = children(rules, start).min_by(|a, b| cost(a).total_cmp(&cost(b))) else {
            return;
        };
        start = after_random_moves(rules, after, 1, rng);
    }
    let (prover, limits) = (Prover::new(rules, 256), Limits::nodes(MOST_PROOF_NODES));
    if !WORTH_PROVING.contains(&costs.to_attack(&rules, &start))
        || prover.prove_win(&SearchRoot::new(rules, start), 1e9, &limits).is_none()
    {
        return;
    }
    let work = |position: &Position| f64::from(prover.work_on(position));
    let mut pending = vec![start];
    while let Some(position) = pending.pop() {
        let Some(hole) = prover.winning_move(&position, [].into_iter(), &limits) else { continue };
        let after = position.after(&rules, position.pit(hole));
        if rng.f64() * ALWAYS_SAMPLED < work(&position) {
            let replies: f64 = children(rules, after).map(|reply| work(&reply) + WIN_AT_ONCE).sum();
            samples[0].push(Sample::new(&rules, &position, hardness(work(&position)) as f32));
            samples[1].push(Sample::new(&rules, &after, hardness(replies) as f32));
        }
        pending.extend(children(rules, after).filter(|reply| work(reply) > 0.0));
    }
}

/// The nodes that the prover expects to spend on choosing among `moves`, which are the positions
/// after them and their costs. It stops at the first move that is cheap enough.
fn choosing_cost(moves: &[(Position, f64)]) -> f64 {
    if moves.iter().any(|(after, _)| after.is_lost()) {
        return WIN_AT_ONCE;
    }
    let cheap = moves.iter().filter(|&&(_, cost)| cost <= CHEAP_ENOUGH).count();
    WIN_AT_ONCE + (moves.len() + 1) as f64 / (cheap + 1) as f64
}

/// Converts a cost in nodes to the scale that the networks learn, from 0 for a trivial proof to 1
/// for an impossible one.
fn hardness(cost: f64) -> f64 {
    1.0 - SCALE / (cost.max(1.0).ln() + SCALE)
}

/// Adds samples for the first generation from one random game. The targets are a rough guess: the
/// bigger a side's lead in stones, the cheaper it is to prove its win.
pub fn guess_from_value(rules: Rules, rng: &mut Rng, samples: &mut Samples) {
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

/// Follows one path down a proof from `position`, and adds samples with TD(λ) targets.
pub fn descend(
    rules: Rules,
    mut position: Position,
    costs: &CostEstimator,
    rng: &mut Rng,
    samples: &mut Samples,
) {
    let replies = |position| {
        children(rules, position)
            .map(|reply| (reply, costs.to_attack(&rules, &reply)))
            .collect::<Vec<_>>()
    };
    let mut steps = Vec::new();
    while !position.is_lost() && steps.len() < LONGEST_DESCENT {
        let guessed = hardness(costs.to_attack(&rules, &position));
        let mut moves: Vec<_> = children(rules, position)
            .map(|after| (after, costs.to_refute(&rules, &after)))
            .collect();
        moves.sort_by(|a, b| a.1.total_cmp(&b.1));
        let own = choosing_cost(&moves);
        if moves[0].0.is_lost() {
            steps.push(Step {
                attacked: position,
                hardness: hardness(own),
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
        let moves = children(rules, aside)
            .map(|after| (after, costs.to_refute(&rules, &after)))
            .collect_vec();
        let likeliest = moves.iter().k_smallest_by(2, |a, b| a.1.total_cmp(&b.1));
        if let Some(cost) = likeliest.map(|found| look_into(found).1).min_by(f64::total_cmp) {
            let own = choosing_cost(&moves);
            samples[0].push(Sample::new(&rules, &aside, hardness(own + cost) as f32));
        }

        // Choose the reply to follow with a probability proportional to its cost or, one time in
        // four, uniformly.
        let (after, total, replies) = &looked[followed];
        let at_random = rng.u8(..4) == 0 || !total.is_finite();
        let hit = weighted_draw(replies, |reply| reply.1 + 1.0, rng);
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
