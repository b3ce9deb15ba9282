//! Estimates the size of a proof that is too large to complete, by Knuth's random-probe method.
//!
//! Each probe follows one path down the proof tree. The winner plays the move that a search
//! chooses. Every reply that is cheap to refute is then proved, and one of the other replies is
//! followed at random. The nodes of each small proof are divided by the probability of having
//! reached it.

use fastrand::Rng;
use hus_engine::{Limits, Search, SearchRoot, proof::Prover};
use hus_rules::{Position, Rules, Side};
use rayon::prelude::*;

const MOVE_NODES: u64 = 1_000_000;
const REPLY_NODES: u64 = 50_000;
const SUBPROOF_NODES: u64 = 300_000;
/// Sets how strongly a probe prefers the loser's best replies. A reply that lowers the winner's
/// score by this much is e (2.718…) times as likely to be followed.
const SCORE_SCALE: f64 = 130.0;
/// A probe is abandoned if the winner's score falls to this, because an earlier move was evidently
/// not winning.
const GIVEN_UP: i32 = -300;
const LONGEST_PROBE: usize = 100;

pub fn run(rules: Rules, probes: u64) -> anyhow::Result<()> {
    let start = SearchRoot::new(rules, Position::start(&rules));
    let found = Search::default().best(&start, &Limits::nodes(10 * MOVE_NODES));
    let winner =
        if found.is_some_and(|found| found.score() > 0) { Side::South } else { Side::North };
    let results: Vec<_> = (0..probes)
        .into_par_iter()
        .map(|seed| probe(rules, winner, &mut Rng::with_seed(seed)))
        .collect();
    let mut sizes = Vec::from_iter(results.iter().flatten().copied());
    sizes.sort_by(f64::total_cmp);
    println!("{rules}: {} of {probes} probes ended in a win for {winner}", sizes.len());
    if let Some(largest) = sizes.last() {
        let (mean, median) =
            (sizes.iter().sum::<f64>() / sizes.len() as f64, sizes[sizes.len() / 2]);
        println!("Nodes: mean {mean:.1e}, median {median:.1e}, largest {largest:.1e}");
    }
    Ok(())
}

/// Runs one probe, and returns its estimate of the nodes in the whole proof. Returns `None` if the
/// winner loses the advantage or the probe gets too long.
fn probe(rules: Rules, winner: Side, rng: &mut Rng) -> Option<f64> {
    let (mut search, prover) = (Search::default(), Prover::new(rules, 256));
    let mut think = |position: Position, nodes| {
        search.best(&SearchRoot::new(rules, position), &Limits::nodes(nodes))
    };
    let (mut position, mut weight, mut nodes) = (Position::start(&rules), 1.0, 0.0);
    for _ in 0..LONGEST_PROBE {
        if position.turn() == winner {
            let found = think(position, MOVE_NODES).filter(|found| found.score() > GIVEN_UP)?;
            position = position.after(&rules, position.pit(found.best()));
        }
        let mut open = Vec::new();
        for reply in position.pits().map(|pit| position.after(&rules, pit)) {
            let (root, before) = (SearchRoot::new(rules, reply), prover.progress.nodes());
            let limits = Limits::nodes(before + SUBPROOF_NODES);
            if prover.prove_win(&root, SUBPROOF_NODES as f64, &limits).is_some() {
                nodes += weight * (prover.progress.nodes() - before) as f64;
            } else {
                let score = think(reply, REPLY_NODES)?.score().clamp(GIVEN_UP, 2000);
                open.push((reply, (-f64::from(score) / SCORE_SCALE).exp()));
            }
        }
        let total: f64 = open.iter().map(|&(_, share)| share).sum();
        let mut left = rng.f64() * total;
        let drawn = open.iter().find(|&&(_, share)| {
            left -= share;
            left <= 0.0
        });
        let Some(&(reply, share)) = drawn.or(open.last()) else { return Some(nodes) };
        (position, weight) = (reply, weight * total / share);
    }
    None
}
