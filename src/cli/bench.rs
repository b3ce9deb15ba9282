//! `hus bench`.

use std::{io::Write, time::Instant};

use hus_engine::{Limits, Search, SearchRoot, literal_moves, perft, simd};
use hus_rules::{Position, Rules, Variant};

use crate::plain::Console;

const BOARDS: [(Variant, usize); 4] =
    [(Variant::Hus, 8), (Variant::Owela, 12), (Variant::Tournament, 16), (Variant::Hus, 32)];
const POSITIONS: usize = 20_000;
const ROUNDS: usize = 5;
const SEARCHED_POSITIONS: usize = 20;
const SEARCH_DEPTH: u32 = 9;

pub fn run(console: &mut Console) -> anyhow::Result<()> {
    writeln!(
        console,
        "Vector instructions: {}. Speeds are in millions a second, on one thread.\n",
        simd::level_name()
    )?;
    writeln!(
        console,
        "{:<18}{:>8}{:>14}{:>7}{:>14}",
        "Board", "Moves", "Literal loop", "Ratio", "Search nodes"
    )?;
    let mut all_nodes = 0;
    for (variant, holes) in BOARDS {
        let rules = Rules::with_holes(variant, holes)?;
        let positions = positions(&rules);
        let ours = || positions.iter().map(|position| perft(&rules, position, 1)).sum();
        let literal = || positions.iter().map(|position| literal_moves(&rules, position)).sum();
        // Alternate the two implementations and keep the best speed of each, to reduce the effect
        // of other load on the machine.
        let rounds = (0..ROUNDS).map(|_| (speed(ours).1, speed(literal).1));
        let (ours, literal) =
            rounds.fold((0.0, 0.0), |best, round| (round.0.max(best.0), round.1.max(best.1)));

        let limits = Limits { depth: Some(SEARCH_DEPTH), ..Limits::default() };
        let mut search = Search::default();
        let search = |&position| {
            search.best(&SearchRoot::new(rules, position), &limits).map(|found| found.nodes)
        };
        let (nodes, searching) = speed(|| {
            positions.iter().step_by(POSITIONS / SEARCHED_POSITIONS).filter_map(search).sum()
        });
        all_nodes += nodes;
        writeln!(
            console,
            "{:<18}{ours:>8.1}{literal:>14.1}{:>7.2}{searching:>14.2}",
            rules.to_string(),
            ours / literal
        )?;
        console.flush()?;
    }
    Ok(writeln!(console, "\nNodes searched: {all_nodes}")?)
}

/// Times `work`. Returns the count that it returned, and that count's rate in millions a second.
fn speed(work: impl FnOnce() -> u64) -> (u64, f64) {
    let started = Instant::now();
    let count = work();
    (count, count as f64 / started.elapsed().as_secs_f64() / 1e6)
}

/// Returns positions from random games. The seed is fixed, so every run uses the same positions.
fn positions(rules: &Rules) -> Vec<Position> {
    let mut rng = fastrand::Rng::with_seed(1);
    let start = Position::start(rules);
    let next = |position: &Position| {
        Some(rng.choice(position.pits()).map_or(start, |pit| position.after(rules, pit)))
    };
    std::iter::successors(Some(start), next).take(POSITIONS).collect()
}
