//! Makes the opening book of a solved board: the part of its proof that is too dear to redo in play.

use std::{collections::BTreeSet, path::Path, time::Instant};

use anyhow::Context;

use crate::{
    engine::{
        Limits, Question,
        proof::{Prover, STACK_BYTES, book, check},
    },
    rules::{Position, Rules},
};

/// Positions whose proof took more nodes than this go into the book.
const DEAR: f32 = 200_000.0;

pub fn run(rules: Rules, megabytes: usize, out: &Path) -> anyhow::Result<()> {
    let (start, limits, started) = (Position::start(&rules), Limits::default(), Instant::now());
    let mut prover = Prover::new(rules, megabytes);
    prover.parallel = true;
    let pool = rayon::ThreadPoolBuilder::new().stack_size(STACK_BYTES).build()?;
    let proof = pool.install(|| prover.solve(&Question::new(rules, start), &limits));
    let winner = proof.context("there is no proof")?.winner(&start);
    eprintln!(
        "{rules}: {winner} wins, {:?} nodes, {:.1?}",
        prover.progress.nodes,
        started.elapsed()
    );

    let mut entries = BTreeSet::new();
    let mut pending = vec![start];
    while let Some(position) = pending.pop() {
        if position.turn() != winner {
            pending.extend(position.pits().map(|pit| position.after(&rules, pit)));
            continue;
        }
        let hole =
            prover.winning_move(&position, &limits).context("a proved position lost its proof")?;
        let pit = hole.pit(rules.holes());
        if prover.work(&position) > DEAR && entries.insert(book::entry(&position, pit)) {
            pending.push(position.after(&rules, pit));
        }
    }
    eprintln!("{} positions in the book", entries.len());
    std::fs::write(out, Vec::from_iter(entries.into_iter().flat_map(u64::to_le_bytes)))?;
    let checked = pool.install(|| {
        check(&rules, &start, winner, &|position| prover.winning_move(position, &limits))
    })?;
    eprintln!("verified: {checked} positions, by {:.1?}", started.elapsed());
    Ok(())
}
