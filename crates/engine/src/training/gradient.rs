//! Backpropagation: the gradient of the loss with respect to a network's weights. A "slope" is one
//! partial derivative.

use fearless_simd::{dispatch, f32x8, prelude::*};
use hus_rules::{Position, Rules, lanes};

use crate::{
    eval::{
        features::{CONTEXT_START, FEATURE_ROWS, Features},
        network::{
            DENSE_START, HEAD_ROWS, HEAD_WIDTH, Network, OUTPUT_ROW, WIDTH, weight_of_a_column,
        },
    },
    simd::level,
};

/// The number of weights in the feature rows. Weights and slopes are kept in the same order as in a
/// weights file, so these come first.
pub const FEATURE_WEIGHTS: usize = FEATURE_ROWS * WIDTH;
pub const WEIGHTS: usize = FEATURE_WEIGHTS + HEAD_ROWS * HEAD_WIDTH;

type HeadRow = [f32; HEAD_WIDTH];

#[derive(Clone)]
pub struct Sample {
    features: Features,
    /// The target value, between 0 and 1. The network learns to output its log-odds.
    target: f32,
}

impl Sample {
    pub fn new(rules: &Rules, position: &Position, target: f32) -> Sample {
        let features = dispatch!(level(), simd => Features::of(simd, rules, position));
        Sample { features, target }
    }
}

/// Returns the gradient of the cross-entropy loss and the squared error, each summed over
/// `samples`. `network` must be the quantised form of `weights`.
pub fn gradient(weights: &[f32], network: &Network, samples: &[Sample]) -> (Vec<f32>, f32) {
    let (mut slopes, mut squared_error) = (vec![0.0; WEIGHTS], 0.0);
    let head = weights[FEATURE_WEIGHTS..].as_chunks().0;
    for sample in samples {
        let error =
            dispatch!(level(), simd => backpropagate(simd, head, network, sample, &mut slopes));
        squared_error += error * error;
    }
    (slopes, squared_error)
}

/// The values from the forward pass that the backward pass needs.
struct Activations {
    columns: [[i8; WIDTH]; 32],
    means: [f32; WIDTH],
    head: HeadRow,
    /// The network's output, as log-odds.
    output: f32,
}

/// The same computation as `Network::evaluate`, but with the head in floating point.
#[inline(always)]
fn forward<S: Simd>(
    simd: S,
    weights: &[HeadRow],
    network: &Network,
    features: &Features,
) -> Activations {
    let context = network.context(simd, features);
    let (mut columns, mut sums) = ([[0; WIDTH]; 32], [0i16; WIDTH]);
    for (column, units) in columns[..features.holes()].iter_mut().enumerate() {
        let vectors = network.add_rows(context, features.column(column));
        for (units, vector) in units.as_chunks_mut().0.iter_mut().zip(vectors) {
            vector.max(0).store_array(units);
        }
        sums = lanes(|i| sums[i].wrapping_add(units[i].into()));
        // Stops the compiler from vectorising across columns instead of along one.
        std::hint::black_box(());
    }
    let weight = weight_of_a_column(features);
    let means: [f32; WIDTH] = lanes(|i| weight * f32::from(sums[i]));
    let mut head = [0.0; HEAD_WIDTH];
    for row in features.context() {
        add(simd, &mut head, &weights[row], 1.0);
    }
    for (row, &mean) in weights[DENSE_START..].iter().zip(&means) {
        add(simd, &mut head, row, mean);
    }
    let head = lanes(|i| head[i].max(0.0));
    Activations { columns, means, head, output: dot(simd, &head, &weights[OUTPUT_ROW]) }
}

/// Adds one sample's gradient to `slopes`, ignoring the rounding of the columns. Returns the
/// prediction minus the target.
#[inline(always)]
fn backpropagate<S: Simd>(
    simd: S,
    weights: &[HeadRow],
    network: &Network,
    Sample { features, target }: &Sample,
    slopes: &mut [f32],
) -> f32 {
    let Activations { columns, means, head, output } = forward(simd, weights, network, features);
    let error = sigmoid(output) - target;
    let (feature_slopes, head_slopes) = slopes.split_at_mut(FEATURE_WEIGHTS);
    let (feature_slopes, head_slopes) =
        (feature_slopes.as_chunks_mut::<WIDTH>().0, head_slopes.as_chunks_mut().0);

    add(simd, &mut head_slopes[OUTPUT_ROW], &head, error);
    let output_row = weights[OUTPUT_ROW];
    let to_head: HeadRow = lanes(|i| if head[i] > 0.0 { error * output_row[i] } else { 0.0 });
    let mut to_units = [0.0; WIDTH];
    for i in 0..WIDTH {
        add(simd, &mut head_slopes[DENSE_START + i], &to_head, means[i]);
        to_units[i] = dot(simd, &to_head, &weights[DENSE_START + i]);
    }
    let to_units: [f32; WIDTH] = lanes(|i| to_units[i] / features.holes() as f32);
    let mut to_context = [0.0; WIDTH];
    for (column, units) in columns[..features.holes()].iter().enumerate() {
        let is_unclipped = |i: usize| (units[i] > 0) & (units[i] < i8::MAX);
        let to_sum = lanes(|i| if is_unclipped(i) { to_units[i] } else { 0.0 });
        for row in features.column(column) {
            add(simd, &mut feature_slopes[row], &to_sum, 1.0);
        }
        add(simd, &mut to_context, &to_sum, 1.0);
    }
    for row in features.context() {
        add(simd, &mut feature_slopes[CONTEXT_START + row], &to_context, 1.0);
        add(simd, &mut head_slopes[row], &to_head, 1.0);
    }
    error
}

#[inline(always)]
pub fn sigmoid(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

#[inline(always)]
fn add<S: Simd, const N: usize>(simd: S, sums: &mut [f32; N], row: &[f32; N], times: f32) {
    for (sums, row) in sums.as_chunks_mut().0.iter_mut().zip(row.as_chunks().0) {
        (f32x8::load_array_ref(simd, row) * times + f32x8::load_array_ref(simd, sums))
            .store_array(sums);
    }
}

#[inline(always)]
fn dot<S: Simd>(simd: S, a: &HeadRow, b: &HeadRow) -> f32 {
    let mut sums = f32x8::splat(simd, 0.0);
    for (a, b) in a.as_chunks().0.iter().zip(b.as_chunks().0) {
        sums += f32x8::load_array_ref(simd, a) * f32x8::load_array_ref(simd, b);
    }
    sums.reduce_sum()
}

#[cfg(test)]
mod tests {
    use hus_rules::sample_positions;

    use super::*;
    use crate::eval::network::{COLUMN_ONE, FILE_BYTES, ONE};

    const FILE: &[u8; FILE_BYTES] = include_bytes!("../../assets/networks/hus16.bin");

    /// The feature rows are left at zero, because they are read from the network.
    fn float_weights() -> Vec<f32> {
        let head = FILE[FEATURE_WEIGHTS..].as_chunks().0.iter();
        let head = head.map(|&pair| f32::from(i16::from_le_bytes(pair)) / f32::from(ONE));
        std::iter::repeat_n(0.0, FEATURE_WEIGHTS).chain(head).collect()
    }

    fn output(weights: &[f32], network: &Network, sample: &Sample) -> f32 {
        let head = weights[FEATURE_WEIGHTS..].as_chunks().0;
        dispatch!(level(), simd => forward(simd, head, network, &sample.features).output)
    }

    #[test]
    fn the_forward_pass_agrees_with_the_engine() {
        let (weights, network) = (float_weights(), Network::from_bytes(FILE));
        for (rules, position) in sample_positions(2, 500) {
            let float = output(&weights, &network, &Sample::new(&rules, &position, 0.0));
            let difference = float - network.evaluate(&rules, &position) as f32 / f32::from(ONE);
            assert!(difference.abs() < 0.05, "{difference} in {position}");
        }
    }

    #[test]
    fn the_gradient_is_the_slope_of_the_loss() {
        let (weights, network) = (float_weights(), Network::from_bytes(FILE));
        let (mut rng, mut compared, mut wrong) = (fastrand::Rng::with_seed(1), 0, 0);
        for (rules, position) in sample_positions(1, 30) {
            let samples = [Sample::new(&rules, &position, 0.0)];
            let loss =
                |weights: &[f32], network| output(weights, network, &samples[0]).exp().ln_1p();
            let (slopes, _) = gradient(&weights, &network, &samples);
            let steep = Vec::from_iter((0..WEIGHTS).filter(|&index| slopes[index].abs() > 0.01));
            for &index in (0..10).filter_map(|_| rng.choice(&steep)) {
                let (mut file, mut moved) = (*FILE, weights.clone());
                let step = if index < FEATURE_WEIGHTS {
                    file[index] = file[index].wrapping_add(1);
                    1.0 / f32::from(COLUMN_ONE)
                } else {
                    moved[index] += 0.001;
                    0.001
                };
                let changed = Network::from_bytes(&file);
                let rise =
                    output(&moved, &changed, &samples[0]).exp().ln_1p() - loss(&weights, &network);
                compared += 1;
                // A few mismatches are expected: the finite difference departs from the gradient if
                // a unit becomes active within the step.
                wrong += usize::from((rise / step / slopes[index] - 1.0).abs() > 0.15);
            }
        }
        assert!(compared > 150 && wrong < compared / 8, "{wrong} of {compared}");
    }
}
