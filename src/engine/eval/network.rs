//! The small quantised network that evaluates positions.
//!
//! Each column sums its feature rows and clips them; the columns are averaged; one dense layer
//! and an output row follow. A weights file is all of those rows as little-endian `i16`.

use std::{array, sync::LazyLock};

use super::features::{FEATURE_ROWS, Features};
use crate::{
    rules::{Position, Rules},
    simd::{Matrix, lanes, multiply, vectorised},
};

pub const WIDTH: usize = 32;
pub const DENSE_START: usize = FEATURE_ROWS;
pub const OUTPUT_ROW: usize = DENSE_START + WIDTH;
pub const ROWS: usize = OUTPUT_ROW + 1;
/// The stored value of 1.0.
pub const ONE: i16 = 256;
/// Bounds both weights and activations, so that no sum below can overflow.
pub const CLIP: i16 = 4 * ONE - 1;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i16; WIDTH]);

#[derive(Clone)]
pub struct Network {
    rows: Box<[Row; ROWS]>,
    /// The dense rows again, in the order that multiplies fastest.
    dense: Box<Matrix>,
}

/// Gives the mover's prospects as log-odds.
pub static VALUE: LazyLock<Network> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("../../../assets/networks/value.bin")));

impl Network {
    pub fn from_bytes(bytes: &[u8]) -> Network {
        Network::from_weights(bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)))
    }

    pub fn from_weights(mut weights: impl Iterator<Item = i16>) -> Network {
        let mut next = |_| weights.next().expect("a weight for every row").clamp(-CLIP, CLIP);
        let rows: Box<[Row]> = (0..ROWS).map(|_| Row(array::from_fn(&mut next))).collect();
        let weight = |input: usize, output: usize| rows[DENSE_START + input].0[output];
        let dense = array::from_fn(|pair| {
            array::from_fn(|i| [weight(2 * pair, i), weight(2 * pair + 1, i)])
        });
        let rows = rows.try_into().unwrap_or_else(|_| unreachable!("there are ROWS rows"));
        Network { rows, dense: Box::new(dense) }
    }

    /// The network's output, in units of 1/[`ONE`].
    pub fn evaluate(&self, rules: &Rules, position: &Position) -> i32 {
        vectorised(
            #[inline(always)]
            || self.forward(&Features::of(rules, position)),
        )
    }

    #[inline(always)]
    fn forward(&self, features: &Features) -> i32 {
        let context = self.sum([0; WIDTH], features.context);
        let mut pooled = [0i16; WIDTH];
        for column in 0..features.holes {
            let sum = self.sum(context, features.column(column));
            pooled = lanes(|i| pooled[i].wrapping_add(sum[i].clamp(0, CLIP)));
            // Stops the compiler from vectorising across columns instead of along a row.
            std::hint::black_box(());
        }

        let dense = multiply(&self.dense, &pooled);
        let bias = self.sum([0; WIDTH], features.context.map(|row| row + 1));
        let mean = (1 << 12) / features.holes.max(1) as i32;
        let mut output = 0i32;
        for i in 0..WIDTH {
            let unit = ((dense[i] >> 10).wrapping_mul(mean) >> 10).wrapping_add(bias[i].into());
            let unit = unit.clamp(0, 16 * i32::from(CLIP));
            output = output.wrapping_add(unit.wrapping_mul(self.rows[OUTPUT_ROW].0[i].into()));
        }
        output / i32::from(ONE)
    }

    #[inline(always)]
    fn sum<const N: usize>(&self, mut sum: [i16; WIDTH], rows: [usize; N]) -> [i16; WIDTH] {
        for row in rows {
            let row = &self.rows[row].0;
            sum = lanes(|i| sum[i].wrapping_add(row[i]));
        }
        sum
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::{rules::sample_positions, simd::on_each_level};

    #[test]
    fn every_instruction_set_gives_the_same_evaluation() {
        for (rules, position) in sample_positions(2, 1000) {
            let values = on_each_level(|| VALUE.evaluate(&rules, &position));
            assert!(values.iter().all_equal(), "{values:?} in {position}");
        }
    }
}
