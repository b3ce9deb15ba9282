//! Makes the opening book of a solved board. The book holds the winning move in each position of
//! the proof that would take too long to prove again during a game.

use std::{collections::HashSet, path::Path, time::Instant};

use anyhow::Context;
use hus_engine::{
    Limits, SearchRoot, cores,
    proof::{Prover, STACK_BYTES, book},
};
use hus_rules::{Position, Rules};
use rayon::prelude::*;

pub fn run(rules: Rules, megabytes: usize, out: &Path) -> anyhow::Result<()> {
    let (start, limits, started) = (Position::start(&rules), Limits::default(), Instant::now());
    let prover = Prover::with_threads(rules, megabytes, cores());
    let pool = rayon::ThreadPoolBuilder::new().stack_size(STACK_BYTES).build()?;
    let proof = pool.install(|| prover.solve(&SearchRoot::new(rules, start), &limits));
    let winner = proof.context("there is no proof")?.winner(&start);
    eprintln!(
        "{rules}: {winner} wins, {} nodes, {:.1?}",
        prover.progress.nodes(),
        started.elapsed()
    );

    let replies = |position: Position| position.pits().map(move |pit| position.after(&rules, pit));
    let is_expensive = |position: &Position| {
        let (root, most) = (SearchRoot::new(rules, *position), book::AFFORDABLE_NODES);
        let afresh = Prover::new(rules, book::PROOF_MB);
        prover.work_on(position) > most as f32
            || afresh.prove_win(&root, most as f64, &Limits::nodes(most)).is_none()
    };
    let (mut wins, mut seen) = (Vec::new(), HashSet::new());
    let mut turns = if start.turn() == winner { vec![start] } else { replies(start).collect() };
    while !turns.is_empty() {
        turns.retain(|position| seen.insert(position.fingerprint()));
        let expensive =
            std::mem::take(&mut turns).into_par_iter().with_max_len(1).filter(is_expensive);
        for position in expensive.collect::<Vec<_>>() {
            let hole = pool
                .install(|| prover.winning_move(&position, [].into_iter(), &limits))
                .context("a proved position lost its proof")?;
            wins.push((position, hole));
            turns.extend(replies(position.after(&rules, position.pit(hole))));
        }
    }
    eprintln!("{} positions in the book, by {:.1?}", wins.len(), started.elapsed());
    std::fs::write(out, book::encode(wins))?;
    let checked =
        pool.install(|| prover.check(&start, &[], winner, &limits)).map_err(anyhow::Error::msg)?;
    eprintln!("verified: {checked} positions, by {:.1?}", started.elapsed());
    Ok(())
}
