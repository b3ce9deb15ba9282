//! The network's input features. A position is encoded as the indices of the weight rows to add up.
//!
//! Each column is described by its own holes and its neighbours', and all columns use the same
//! weights. That lets one network play every row length.

use fearless_simd::{prelude::*, u8x32, u8x64};
use hus_rules::{Position, Rules};

use super::captures::CaptureEstimates;
use crate::simd::BothSides;

/// The number of columns that describe a column: its left neighbour, itself and its right
/// neighbour.
pub const WINDOW: usize = 3;
pub const COUNT_CLASSES: usize = 12;
/// The number of classes for a pair of counts: one side's inner and outer holes in a column. One
/// further class, `OFF_THE_BOARD`, is for a neighbour beyond the edge.
pub const PAIRS: usize = COUNT_CLASSES * COUNT_CLASSES;
const OFF_THE_BOARD: u8 = PAIRS as u8;
/// The number of classes for one side's captures in a column: 8 for the inner hole's move, times 8
/// for the outer hole's move, times 2 for whether some move lands in the inner hole.
const GAIN_CLASSES: usize = 128;
/// The number of classes for a column's place in the row: one for each of the eight columns at
/// either end, and one for all the rest.
const COLUMN_CLASSES: usize = 17;
/// The number of classes of each whole-board (context) feature. In order: the row length, plus 1 if
/// a single hole can be captured (up to 33); the mover's share of the stones; each side's largest
/// capture; each side's number of moves.
const CONTEXT_CLASSES: [usize; 6] = [34, 64, 32, 32, 32, 32];

pub const CONTEXT_ROWS: usize = {
    let [a, b, c, d, e, f] = CONTEXT_CLASSES;
    a + b + c + d + e + f
};

/// The weight rows are laid out in this order: pairs, gains, column classes, context.
const GAIN_START: usize = 2 * WINDOW * (PAIRS + 1);
const COLUMN_START: usize = GAIN_START + 2 * GAIN_CLASSES;
pub const CONTEXT_START: usize = COLUMN_START + COLUMN_CLASSES;
pub const FEATURE_ROWS: usize = CONTEXT_START + CONTEXT_ROWS;

/// The class of each column, indexed by row length and then column. It is a table because computing
/// it for every column would slow the evaluation.
static COLUMN_CLASS: [[u8; 32]; 33] = {
    let (mut table, mut holes) = ([[16; 32]; 33], 0);
    while holes <= 32 {
        let mut column = 0;
        while column < 8 && column < holes / 2 {
            table[holes][column] = column as u8;
            table[holes][holes - 1 - column] = 15 - column as u8;
            column += 1;
        }
        holes += 1;
    }
    table
};

/// The features of one position. `pairs` and `gain_classes` hold the mover's half of the board and
/// then the opponent's, both indexed by the mover's column numbers.
#[derive(Clone)]
pub struct Features {
    holes: u8,
    context: [u8; 6],
    /// The class of each column's pair of counts, with an `OFF_THE_BOARD` entry at either end.
    pairs: [[u8; 34]; 2],
    gain_classes: [[u8; 32]; 2],
}

impl Features {
    #[inline(always)]
    pub fn of<S: Simd>(simd: S, rules: &Rules, position: &Position) -> Features {
        match position.holes() {
            ..=16 => Features::within::<S, u8x32<S>>(simd, rules, position),
            _ => Features::within::<S, u8x64<S>>(simd, rules, position),
        }
    }

    #[inline(always)]
    fn within<S: Simd, V: BothSides<S>>(simd: S, rules: &Rules, position: &Position) -> Features {
        let CaptureEstimates { outer, inner, outer_gain, inner_gain, reached, mirrored } =
            CaptureEstimates::<V>::of(simd, rules, position);
        let holes = position.holes().min(V::HOLES) as u8;

        let [own, other] = (outer + inner).fold(V::add).firsts().map(u32::from);
        let [own_gain, other_gain] = outer_gain.max(inner_gain).fold(V::max).firsts();
        let moves = outer.saturating_sub(1).min(1) + inner.saturating_sub(1).min(1);
        let [own_moves, other_moves] = moves.fold(V::add).firsts();
        let board = holes + u8::from(rules.single_hole_capture());
        let share = (63 * own / (own + other).max(1)) as u8;

        let is_movers = V::of(simd, [&[1; 32], &[0; 32]]).simd_eq(1);
        let movers_columns = is_movers.select(V::indices(simd), mirrored);
        let pairs = count_class(inner) * COUNT_CLASSES as u8 + count_class(outer);
        let gain_classes = reached << 6 | gain_class(inner_gain) << 3 | gain_class(outer_gain);
        let mut features = Features {
            holes,
            context: [board, share, own_gain, other_gain, own_moves, other_moves],
            pairs: [[OFF_THE_BOARD; 34]; 2],
            gain_classes: gain_classes.pick(movers_columns).sides(),
        };
        for (margined, pairs) in features.pairs.iter_mut().zip(pairs.pick(movers_columns).sides()) {
            margined[1..33].copy_from_slice(&pairs);
            margined[usize::from(holes) + 1] = OFF_THE_BOARD;
        }
        features
    }

    #[inline(always)]
    pub fn holes(&self) -> usize {
        usize::from(self.holes).min(32)
    }

    /// The rows that describe the whole board, counted from [`CONTEXT_START`].
    #[inline(always)]
    pub fn context(&self) -> [usize; 6] {
        let (mut rows, mut start) = ([0; 6], 0);
        for (i, classes) in CONTEXT_CLASSES.into_iter().enumerate() {
            rows[i] = start + usize::from(self.context[i]).min(classes - 1);
            start += classes;
        }
        rows
    }

    /// The rows that describe one column.
    #[inline(always)]
    pub fn column(&self, column: usize) -> [usize; 2 * WINDOW + 3] {
        let mut rows = [0; 2 * WINDOW + 3];
        for side in 0..2 {
            for offset in 0..WINDOW {
                let pair = self.pairs[side][column + offset];
                rows[side * WINDOW + offset] = pair_row(side, pair.into(), offset);
            }
            let gain_class = usize::from(self.gain_classes[side][column]);
            rows[2 * WINDOW + side] = GAIN_START + side * GAIN_CLASSES + gain_class;
        }
        rows[2 * WINDOW + 2] = COLUMN_START + usize::from(COLUMN_CLASS[self.holes()][column] % 32);
        rows
    }
}

/// Maps stone counts to classes: one for each count below 8, then one for every two counts, with 14
/// and more in the last.
#[inline(always)]
fn count_class<S: Simd, V: BothSides<S>>(counts: V) -> V {
    counts.min((counts >> 1) + 4).min(COUNT_CLASSES as u8 - 1)
}

/// Maps numbers of captured stones to 8 classes. Small gains are grouped about two to a class, and
/// gains from 8 on four to a class, with 20 and more in the last.
#[inline(always)]
fn gain_class<S: Simd, V: BothSides<S>>(gains: V) -> V {
    (gains.saturating_add(1) >> 1).min((gains >> 2) + 2).min(7)
}

#[inline(always)]
pub fn pair_row(side: usize, pair: usize, offset: usize) -> usize {
    (side * WINDOW + offset) * (PAIRS + 1) + pair
}
