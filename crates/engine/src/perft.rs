//! Perft: counting move sequences, the usual way to check a move generator and measure its speed.

use std::hint::black_box;

use hus_rules::{Position, Rules};

use crate::simd::vectorised;

/// Plays out every sequence of `depth` moves from `position`, and counts them.
pub fn perft(rules: &Rules, position: &Position, depth: u32) -> u64 {
    if depth == 0 {
        return 1;
    }
    vectorised(
        #[inline(always)]
        || {
            let mut sequences = 0;
            for pit in position.pits() {
                let after = position.after(rules, pit);
                // The last move is played too, so that the time taken measures sowing.
                black_box(&after);
                sequences += if depth == 1 { 1 } else { perft(rules, &after, depth - 1) };
            }
            sequences
        },
    )
}

/// Plays each legal move one stone at a time, and returns the number of moves. `hus bench` compares
/// its speed with that of [`perft`].
pub fn literal_moves(rules: &Rules, position: &Position) -> u64 {
    position.pits().map(|pit| _ = black_box(&literal_move(rules, position, pit))).count() as u64
}

/// Plays a move the straightforward way, one stone at a time. Returns the two rings, with the next
/// mover's first.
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
        hand = 0;
        if captures {
            hand += std::mem::take(&mut other[3 * holes - 1 - pit]);
            hand += std::mem::take(&mut other[pit - holes]);
        }
        if !captures || rules.lift_with_capture() {
            hand += std::mem::take(&mut own[pit]);
        }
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
