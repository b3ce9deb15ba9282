//! Counting move sequences, the usual check of a move generator.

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
                std::hint::black_box(&after);
                sequences += if depth == 1 { 1 } else { perft(rules, &after, depth - 1) };
            }
            sequences
        },
    )
}
