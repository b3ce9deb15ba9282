//! What the network is told about a position: which rows of its weights to add up.
//!
//! Each column of the board sees itself and its neighbours through the same weights, which is
//! what lets one network play every row length.

use std::hint::black_box;

use super::outlook::Outlook;
use crate::{
    rules::{Position, Rules},
    simd::{lanes, largest, sum},
};

/// The columns that each column sees: left, itself, right.
pub const WINDOW: usize = 3;
/// An inner and an outer count, of 16 classes each.
pub const PAIRS: usize = 256;
const OFF_THE_BOARD: u8 = 255;
/// What the inner and the outer move would gain, of 8 classes each, and whether a move lands here.
const GAIN_CLASSES: usize = 128;
/// How far along the row a column is, in sixteenths.
const COLUMN_CLASSES: usize = 16;
/// The number of classes of: the row length plus 1 for single-hole capture (up to 33); the share
/// of the stones; each side's best gain; each side's number of moves.
const CONTEXT_CLASSES: [usize; 6] = [34, 64, 32, 32, 32, 32];

/// Spare rows between the tables of pairs keep their busiest rows out of the same cache sets.
const PAIR_STRIDE: usize = PAIRS + 5;
const GAIN_START: usize = 2 * WINDOW * PAIR_STRIDE;
const COLUMN_START: usize = GAIN_START + 2 * GAIN_CLASSES;
const CONTEXT_START: usize = COLUMN_START + COLUMN_CLASSES;
/// Each context class has two rows: one for the columns, and the next for the head.
pub const FEATURE_ROWS: usize = {
    let [a, b, c, d, e, f] = CONTEXT_CLASSES;
    CONTEXT_START + 2 * (a + b + c + d + e + f)
};

pub struct Features {
    pub holes: usize,
    pub context: [usize; 6],
    /// The mover's half of the board, then the opponent's.
    halves: [Half; 2],
    column_step: usize,
}

/// One side's two rows, by column from that side's left.
struct Half {
    /// With a margin at either end.
    pairs: [u8; 34],
    gain_classes: [u8; 32],
}

impl Features {
    #[inline(always)]
    pub fn of(rules: &Rules, position: &Position) -> Features {
        let (holes, single) = (position.holes().clamp(1, 32), rules.single_hole_capture());
        let [own, other] = position.rings();
        let [ours, theirs] = &Outlook::of_both_sides(rules, position);
        let classes = [
            holes + usize::from(single),
            (63 * sum(own) / (sum(own) + sum(other)).max(1)) as usize,
            largest(&ours.gains).into(),
            largest(&theirs.gains).into(),
            position.pits().len(),
            position.passed().pits().len(),
        ];
        let (mut context, mut start) = ([0; 6], CONTEXT_START);
        for i in 0..6 {
            context[i] = start + 2 * classes[i].min(CONTEXT_CLASSES[i] - 1);
            start += 2 * CONTEXT_CLASSES[i];
        }
        let halves = [Half::of(ours, holes), Half::of(theirs, holes)];
        Features {
            holes,
            context,
            halves,
            column_step: (256 * COLUMN_CLASSES as u32 / holes as u32) as usize,
        }
    }

    /// The rows that describe one column, counted from the mover's left.
    #[inline(always)]
    pub fn column(&self, column: usize) -> [usize; 2 * WINDOW + 3] {
        let mut rows = [0; 2 * WINDOW + 3];
        for (side, half) in self.halves.iter().enumerate() {
            let column = [column, self.holes.wrapping_sub(column + 1)][side] % 32;
            for offset in 0..WINDOW {
                rows[side * WINDOW + offset] =
                    pair_row(side, half.pairs[column + offset].into(), offset);
            }
            rows[2 * WINDOW + side] =
                GAIN_START + side * GAIN_CLASSES + usize::from(half.gain_classes[column]);
        }
        rows[2 * WINDOW + 2] =
            COLUMN_START + (2 * column + 1).wrapping_mul(self.column_step) / 512 % COLUMN_CLASSES;
        rows
    }
}

impl Half {
    #[inline(always)]
    fn of(outlook: &Outlook, holes: usize) -> Half {
        // Keeps the arrays whole, where the compiler would take them apart into bytes.
        let Outlook { counts, gains, reached } = black_box(outlook);
        // Counts are exact up to 8 and then go in twos; gains go in twos and then in fours.
        let count = |index: usize| counts[index].min(counts[index] / 2 + 4).min(14);
        let gain = |index: usize| {
            let gain = gains[index].min(32);
            gain.div_ceil(2).min(gain / 4 + 2).min(7)
        };
        let gain_classes = lanes(|i| reached[i] << 6 | gain(32 + i) << 3 | gain(i));
        let mut half = Half { pairs: [OFF_THE_BOARD; 34], gain_classes };
        half.pairs[1..33].copy_from_slice(&lanes::<_, 32>(|i| count(32 + i) << 4 | count(i)));
        half.pairs[holes + 1] = OFF_THE_BOARD;
        half
    }
}

#[inline(always)]
pub fn pair_row(side: usize, pair: usize, offset: usize) -> usize {
    (side * WINDOW + offset) * PAIR_STRIDE + pair
}
