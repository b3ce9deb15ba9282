//! `hus bench`.

use std::{hint::black_box, io::Write, time::Instant};

use hus_engine::{Limits, Search, SearchRoot, perft, simd};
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
        // Taking turns and keeping the best evens out whatever else the machine is doing.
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

/// The count that `work` returns, and the millions of it done in a second.
fn speed(work: impl FnOnce() -> u64) -> (u64, f64) {
    let started = Instant::now();
    let count = work();
    (count, count as f64 / started.elapsed().as_secs_f64() / 1e6)
}

/// The positions of random games, always the same ones.
fn positions(rules: &Rules) -> Vec<Position> {
    let mut rng = fastrand::Rng::with_seed(1);
    let start = Position::start(rules);
    let next = |position: &Position| {
        Some(rng.choice(position.pits()).map_or(start, |pit| position.after(rules, pit)))
    };
    std::iter::successors(Some(start), next).take(POSITIONS).collect()
}

/// Plays every move by the literal loop, and counts them.
fn literal_moves(rules: &Rules, position: &Position) -> u64 {
    position.pits().map(|pit| _ = black_box(&literal_move(rules, position, pit))).count() as u64
}

/// The rules as they are written: one stone at a time.
#[inline(always)]
fn literal_move(rules: &Rules, position: &Position, mut pit: usize) -> [[u8; 64]; 2] {
    let holes = position.holes();
    let [mut own, mut other] = position.rings().map(|ring| **ring);
    let mut hand = std::mem::take(&mut own[pit]);
    for lap in 1.. {
        for _ in 0..hand {
            pit = if pit + 1 == 2 * holes { 0 } else { pit + 1 };
            own[pit] += 1;
        }
        if own[pit] == 1 || lap == rules.lap_limit() {
            break;
        }
        let captures = pit >= holes
            && position.moves_played() >= rules.truce()
            && other[3 * holes - 1 - pit] > 0
            && (rules.single_hole_capture() || other[pit - holes] > 0);
        hand = if captures {
            std::mem::take(&mut other[3 * holes - 1 - pit])
                + std::mem::take(&mut other[pit - holes])
        } else {
            std::mem::take(&mut own[pit])
        };
    }
    [other, own]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_literal_loop_does_the_same_work() {
        for (rules, position) in hus_rules::sample_positions(3, 300) {
            for pit in position.pits() {
                assert_eq!(
                    literal_move(&rules, &position, pit),
                    position.after(&rules, pit).rings().map(|ring| **ring)
                );
            }
        }
    }
}
