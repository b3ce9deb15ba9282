//! The small quantised network that evaluates positions.
//!
//! For each column of the board, the weight rows of its features are summed and clipped at zero.
//! The columns are then averaged. The average goes through one dense layer, called the head, and
//! then an output row. A weights file holds the feature rows as `i8`, and then the head's rows as
//! little-endian `i16`.

use std::array;

use fearless_simd::{dispatch, i8x32, i16x16, i32x8, prelude::*};
use hus_rules::{Position, Rules, lanes};

use super::features::{CONTEXT_ROWS, CONTEXT_START, FEATURE_ROWS, Features};
use crate::simd::level;

/// The number of units in each column. `HEAD_WIDTH` is the number in the head.
pub const WIDTH: usize = 64;
pub const HEAD_WIDTH: usize = 32;
/// The head's rows are laid out in this order: a row of biases for each context row, a row of
/// weights for each column unit, and one row of output weights.
pub const DENSE_START: usize = CONTEXT_ROWS;
pub const OUTPUT_ROW: usize = DENSE_START + WIDTH;
pub const HEAD_ROWS: usize = OUTPUT_ROW + 1;
pub const FILE_BYTES: usize = FEATURE_ROWS * WIDTH + 2 * HEAD_ROWS * HEAD_WIDTH;

/// The stored value of 1.0 in a feature row and in a column.
pub const COLUMN_ONE: i16 = 32;
/// The stored value of 1.0 in the head and in the output.
pub const ONE: i16 = 256;
/// Bounds the head's weights and its units, so that no sum below can overflow.
pub const LARGEST_WEIGHT: i16 = 4 * ONE - 1;
const LARGEST_UNIT: i32 = i16::MAX as i32;
/// The mean of the columns is stored multiplied by this, to keep its precision.
const MEAN_SCALE: i16 = 256;

const VECTORS: usize = WIDTH / 32;
const HEAD_VECTORS: usize = HEAD_WIDTH / 8;

/// The units of one column, before they are clipped at zero.
type Column<S> = [i8x32<S>; VECTORS];

#[derive(Clone)]
#[repr(align(64))]
struct Weights {
    features: [[[i8; 32]; VECTORS]; FEATURE_ROWS],
    biases: [[[i32; 8]; HEAD_VECTORS]; CONTEXT_ROWS],
    /// By pair of inputs, then by output, then by input within the pair.
    dense: [[[i16; 16]; HEAD_VECTORS]; WIDTH / 2],
    output: [[i32; 8]; HEAD_VECTORS],
}

#[derive(Clone)]
pub struct Network(Box<Weights>);

impl Network {
    pub fn from_bytes(bytes: &[u8; FILE_BYTES]) -> Network {
        let (features, head) = bytes.split_at(FEATURE_ROWS * WIDTH);
        let head = |row: usize, unit: usize| {
            let weight = i16::from_le_bytes(head.as_chunks().0[row * HEAD_WIDTH + unit]);
            weight.clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT)
        };
        let head_row = |row| array::from_fn(|v| array::from_fn(|i| head(row, 8 * v + i).into()));
        let dense = |pair: usize| {
            let weight = |v: usize, i: usize| head(DENSE_START + 2 * pair + i % 2, 8 * v + i / 2);
            array::from_fn(|v| array::from_fn(|i| weight(v, i)))
        };
        Network(Box::new(Weights {
            features: bytemuck::pod_read_unaligned(features),
            biases: array::from_fn(head_row),
            dense: array::from_fn(dense),
            output: head_row(OUTPUT_ROW),
        }))
    }

    /// The network's output, in units of 1/[`ONE`].
    pub fn evaluate(&self, rules: &Rules, position: &Position) -> i32 {
        dispatch!(level(), simd => self.forward(simd, &Features::of(simd, rules, position)))
    }

    #[inline(always)]
    pub fn forward<S: Simd>(&self, simd: S, features: &Features) -> i32 {
        let context = self.context(simd, features);
        let mut sums = [[i16x16::splat(simd, 0); 2]; VECTORS];
        // Columns are added two at a time before widening: two clipped values still fit in an
        // unsigned byte, and the row length is always even.
        for pair in 0..features.holes() / 2 {
            let left = self.add_rows(context, features.column(2 * pair));
            let right = self.add_rows(context, features.column(2 * pair + 1));
            for v in 0..VECTORS {
                let (low, high) = (left[v].max(0) + right[v].max(0)).cast_unsigned().widen();
                sums[v] = [sums[v][0] + low.cast_signed(), sums[v][1] + high.cast_signed()];
            }
        }
        let mut means = [[0; 16]; 2 * VECTORS];
        for (mean, &sum) in means.iter_mut().zip(sums.as_flattened()) {
            *mean = (sum * share_of_a_column(features)).to_array();
        }
        self.head(simd, features, bytemuck::must_cast(means))
    }

    #[inline(always)]
    fn head<S: Simd>(&self, simd: S, features: &Features, pairs: [i32; WIDTH / 2]) -> i32 {
        let mut units = [i32x8::splat(simd, 0); HEAD_VECTORS];
        for (weights, pair) in self.0.dense.iter().zip(pairs) {
            let pair: i16x16<S> = i32x8::splat(simd, pair).bitcast();
            for (unit, weights) in units.iter_mut().zip(weights) {
                *unit += i16x16::load_array_ref(simd, weights).pairwise_dot_product(pair);
            }
        }
        let mut output = i32x8::splat(simd, 0);
        for (v, unit) in units.into_iter().enumerate() {
            let mut unit = unit >> (COLUMN_ONE * MEAN_SCALE).ilog2();
            for row in features.context() {
                unit += i32x8::load_array_ref(simd, &self.0.biases[row][v]);
            }
            output += unit.clamp(0, LARGEST_UNIT) * i32x8::load_array_ref(simd, &self.0.output[v]);
        }
        output.reduce_sum() / i32::from(ONE)
    }

    /// Returns the sum of the whole-board feature rows, which is the starting value of every
    /// column.
    #[inline(always)]
    pub fn context<S: Simd>(&self, simd: S, features: &Features) -> Column<S> {
        let rows = features.context();
        self.add_rows([i8x32::splat(simd, 0); VECTORS], lanes::<_, 6>(|i| CONTEXT_START + rows[i]))
    }

    #[inline(always)]
    pub fn add_rows<S: Simd, const N: usize>(
        &self,
        mut column: Column<S>,
        rows: [usize; N],
    ) -> Column<S> {
        for row in rows {
            for (sum, weights) in column.iter_mut().zip(&self.0.features[row]) {
                *sum = sum.saturating_add(i8x32::load_array_ref(sum.token(), weights));
            }
        }
        column
    }
}

/// Returns 1 divided by the number of columns, in units of 1/[`MEAN_SCALE`], rounded down.
#[inline(always)]
fn share_of_a_column(features: &Features) -> i16 {
    MEAN_SCALE / features.holes().max(1) as i16
}

/// Returns the factor that converts a unit's stored values, summed over the columns, to their mean
/// as a real number.
pub fn weight_of_a_column(features: &Features) -> f32 {
    f32::from(share_of_a_column(features)) / f32::from(MEAN_SCALE * COLUMN_ONE)
}

#[cfg(test)]
mod tests {
    use hus_rules::sample_positions;
    use itertools::Itertools;

    use crate::{eval::BoardClass, simd::on_each_level};

    #[test]
    fn every_instruction_set_gives_the_same_evaluation() {
        for (rules, position) in sample_positions(2, 1000) {
            let network = BoardClass::of(&rules).network();
            let values = on_each_level(|| network.evaluate(&rules, &position));
            assert!(values.iter().all_equal(), "{values:?} in {position}");
        }
    }
}
