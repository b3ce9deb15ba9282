//! Fits a network to samples, in floating point, by Adam.

use std::array;

use fastrand::Rng;
use rayon::prelude::*;

use crate::{
    engine::{
        eval::features::{FEATURE_ROWS, Features, PAIRS, WINDOW, pair_row},
        eval::network::{CLIP, DENSE_START, Network, ONE, OUTPUT_ROW, ROWS, WIDTH},
    },
    rules::{Position, Rules},
    simd::{lanes, vectorised},
};

const BATCH: usize = 2048;
/// A batch is always split this many ways, so that the result does not depend on the machine.
const SHARDS: usize = 2;
/// Adam's decay rates for the mean and the variance of the gradient, and the weight decay.
const BETA_1: f32 = 0.9;
const BETA_2: f32 = 0.999;
const WEIGHT_DECAY: f32 = 0.02;
const BOUND: f32 = CLIP as f32 / ONE as f32;
/// Besides its own row, a pair of counts has one for each count alone, from which rare pairs learn.
const PARAMETER_ROWS: usize = ROWS + 2 * WINDOW * 32;

type Row = [f32; WIDTH];

pub struct Sample {
    pub rules: Rules,
    pub position: Position,
    /// Between 0 and 1; the network learns its log-odds.
    pub target: f32,
}

pub struct Learner {
    parameters: Vec<Row>,
    momentum: Vec<Row>,
    variance: Vec<Row>,
    steps: i32,
    rng: Rng,
}

impl Learner {
    pub fn new(seed: u64) -> Learner {
        let mut rng = Rng::with_seed(seed);
        let row = |row| {
            let spread = if (FEATURE_ROWS..ROWS).contains(&row) { 0.6 } else { 0.05 };
            array::from_fn(|_| spread * (rng.f32() - 0.45))
        };
        let parameters = (0..PARAMETER_ROWS).map(row).collect();
        let zeros = vec![[0.0; WIDTH]; PARAMETER_ROWS];
        Learner { parameters, momentum: zeros.clone(), variance: zeros, steps: 0, rng }
    }

    /// Learns from `draws` random samples as the rate falls from `rate` to nothing. Returns the
    /// root mean square error on the last batches.
    pub fn fit(&mut self, samples: &[Sample], draws: usize, rate: f32) -> f32 {
        let batches = draws.div_ceil(BATCH);
        let mut error = 0.0;
        for batch in 0..batches {
            let weights = self.weights();
            let seeds: [u64; SHARDS] = array::from_fn(|_| self.rng.u64(..));
            let shards: Vec<_> =
                seeds.par_iter().map(|&seed| shard(&weights, samples, seed)).collect();
            let mut gradient = vec![[0.0; WIDTH]; PARAMETER_ROWS];
            for (part, squared_error) in &shards {
                gradient
                    .iter_mut()
                    .zip(part)
                    .for_each(|(sum, part)| add(sum, part, 1.0 / BATCH as f32));
                error += 0.005 * (squared_error / (BATCH / SHARDS) as f32 - error);
            }
            for (pair, shared) in shared_rows() {
                let part = gradient[pair];
                add(&mut gradient[shared], &part, 1.0);
            }
            self.step(&gradient, rate * (1.0 - batch as f32 / batches as f32));
        }
        error.sqrt()
    }

    fn step(&mut self, gradient: &[Row], rate: f32) {
        self.steps += 1;
        let unbiased = rate * (1.0 - BETA_2.powi(self.steps)).sqrt();
        let state =
            self.momentum.as_flattened_mut().iter_mut().zip(self.variance.as_flattened_mut());
        let parameters = self.parameters.as_flattened_mut().iter_mut().zip(gradient.as_flattened());
        for ((weight, &slope), (momentum, variance)) in parameters.zip(state) {
            // Adding 1e-20 keeps unused rows from decaying into slow subnormal numbers.
            *momentum = BETA_1 * *momentum + (1.0 - BETA_1) * slope + 1e-20;
            *variance = BETA_2 * *variance + (1.0 - BETA_2) * slope * slope + 1e-20;
            let change = unbiased * *momentum / (variance.sqrt() + 1e-6);
            *weight = (*weight * (1.0 - WEIGHT_DECAY * rate) - change).clamp(-BOUND, BOUND);
        }
    }

    fn weights(&self) -> Vec<Row> {
        let mut weights = self.parameters[..ROWS].to_vec();
        for (pair, shared) in shared_rows() {
            add(&mut weights[pair], &self.parameters[shared], 1.0);
        }
        weights
    }

    fn quantised(&self) -> impl Iterator<Item = i16> + use<> {
        self.weights().into_iter().flatten().map(|weight| (weight * f32::from(ONE)).round() as i16)
    }

    pub fn network(&self) -> Network {
        Network::from_weights(self.quantised())
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.quantised().flat_map(i16::to_le_bytes).collect()
    }
}

/// Each pair's row, with the row of its inner count and again with that of its outer count.
fn shared_rows() -> impl Iterator<Item = (usize, usize)> {
    (0..2 * WINDOW).flat_map(|table| {
        (0..PAIRS).flat_map(move |pair| {
            let row = pair_row(table / WINDOW, pair, table % WINDOW);
            [pair / 16, 16 + pair % 16].map(|count| (row, ROWS + 32 * table + count))
        })
    })
}

/// The gradient over one shard of a batch, and its summed squared error.
fn shard(weights: &[Row], samples: &[Sample], seed: u64) -> (Vec<Row>, f32) {
    let mut rng = Rng::with_seed(seed);
    let mut gradient = vec![[0.0; WIDTH]; ROWS];
    // Copying first lets the cache misses overlap.
    let drawn: Vec<_> = (0..BATCH / SHARDS)
        .map(|_| &samples[rng.usize(..samples.len())])
        .map(|sample| (sample.rules, sample.position, sample.target))
        .collect();
    let mut squared_error = 0.0;
    for (rules, position, target) in &drawn {
        squared_error += vectorised(
            #[inline(always)]
            || {
                backpropagate(weights, &mut gradient, &Features::of(rules, position), *target)
                    .powi(2)
            },
        );
    }
    (gradient, squared_error)
}

/// What the forward pass leaves for the backward one.
struct Activations {
    columns: [Row; 32],
    pooled: Row,
    head: Row,
    /// As log-odds.
    output: f32,
}

/// The floating-point twin of `Network::evaluate`.
#[inline(always)]
fn forward(weights: &[Row], features: &Features) -> Activations {
    let mean = 1.0 / features.holes as f32;
    let (mut context, mut head, mut pooled) = ([0.0; WIDTH], [0.0; WIDTH], [0.0; WIDTH]);
    for row in features.context {
        add(&mut context, &weights[row], 1.0);
        add(&mut head, &weights[row + 1], 1.0);
    }
    let mut columns = [context; 32];
    for (column, sum) in columns[..features.holes].iter_mut().enumerate() {
        for row in features.column(column) {
            add(sum, &weights[row], 1.0);
        }
        add(&mut pooled, &lanes(|i| sum[i].clamp(0.0, BOUND)), mean);
    }
    for i in 0..WIDTH {
        add(&mut head, &weights[DENSE_START + i], pooled[i]);
    }
    let head: Row = lanes(|i| head[i].max(0.0));
    let output = dot(&head, &weights[OUTPUT_ROW]);
    Activations { columns, pooled, head, output }
}

/// Adds the gradient of the cross-entropy loss to `gradient`. Returns the error.
#[inline(always)]
fn backpropagate(weights: &[Row], gradient: &mut [Row], features: &Features, target: f32) -> f32 {
    let Activations { columns, pooled, head, output } = forward(weights, features);
    let (error, mean) = (sigmoid(output) - target, 1.0 / features.holes as f32);

    add(&mut gradient[OUTPUT_ROW], &head, error);
    let to_head: Row = lanes(|i| if head[i] > 0.0 { error * weights[OUTPUT_ROW][i] } else { 0.0 });
    let mut to_pooled = [0.0; WIDTH];
    for i in 0..WIDTH {
        add(&mut gradient[DENSE_START + i], &to_head, pooled[i]);
        to_pooled[i] = mean * dot(&to_head, &weights[DENSE_START + i]);
    }
    let mut to_context = [0.0; WIDTH];
    for (column, sum) in columns[..features.holes].iter().enumerate() {
        let to_sum = lanes(|i| if (sum[i] > 0.0) & (sum[i] < BOUND) { to_pooled[i] } else { 0.0 });
        for row in features.column(column) {
            add(&mut gradient[row], &to_sum, 1.0);
        }
        add(&mut to_context, &to_sum, 1.0);
    }
    for row in features.context {
        add(&mut gradient[row], &to_context, 1.0);
        add(&mut gradient[row + 1], &to_head, 1.0);
    }
    error
}

#[inline(always)]
pub fn sigmoid(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

#[inline(always)]
fn add(sum: &mut Row, row: &Row, times: f32) {
    *sum = lanes(|i| sum[i] + times * row[i]);
    // Stops the compiler from vectorising across rows instead of along one.
    std::hint::black_box(());
}

/// Summed by halves, an order that vectors can follow.
#[inline(always)]
fn dot(a: &Row, b: &Row) -> f32 {
    let half: [f32; 16] = lanes(|i| a[i] * b[i] + a[i + 16] * b[i + 16]);
    let quarter: [f32; 8] = lanes(|i| half[i] + half[i + 8]);
    let eighth: [f32; 4] = lanes(|i| quarter[i] + quarter[i + 4]);
    eighth.iter().sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{engine::eval::network::VALUE, rules::sample_positions};

    /// The target is the mover's share of the stones.
    fn samples(seed: u64, count: usize) -> Vec<Sample> {
        let sample = |(rules, position): (Rules, Position)| {
            let [own, other] = position.rings().map(|ring| crate::simd::sum(ring) as f32);
            Sample { rules, position, target: own / (own + other) }
        };
        sample_positions(seed, count).into_iter().map(sample).collect()
    }

    fn quantised_output(network: &Network, sample: &Sample) -> f32 {
        network.evaluate(&sample.rules, &sample.position) as f32 / f32::from(ONE)
    }

    #[test]
    fn the_gradient_is_the_slope_of_the_loss() {
        const STEP: f32 = 1.0 / 1024.0;
        let mut weights = Learner::new(1).weights();
        let (mut compared, mut wrong) = (0, 0);
        for Sample { rules, position, .. } in samples(1, 12) {
            // Far from what an untrained network says, so that the slopes are not all tiny.
            let (features, target) = (Features::of(&rules, &position), 0.0);
            let mut gradient = vec![[0.0; WIDTH]; ROWS];
            backpropagate(&weights, &mut gradient, &features, target);
            let used = features.context.into_iter().flat_map(|row| [row, row + 1]);
            let used = used.chain(features.column(1)).chain(DENSE_START..ROWS);
            for (row, lane) in used.flat_map(|row| (0..WIDTH).map(move |lane| (row, lane))) {
                let weight = weights[row][lane];
                let mut loss_at = |weight| {
                    weights[row][lane] = weight;
                    f64::from(forward(&weights, &features).output).exp().ln_1p()
                };
                let [below, above, here] = [weight - STEP, weight + STEP, weight].map(&mut loss_at);
                let slopes = [here - below, above - here].map(|rise| rise as f32 / STEP);
                // Where a unit switches on within the step, only one side has the true slope.
                let is_near =
                    |slope: &f32| (slope - gradient[row][lane]).abs() < 0.002 + 0.02 * slope.abs();
                compared += usize::from(gradient[row][lane].abs() > 0.01);
                wrong += usize::from(!slopes.iter().any(is_near));
            }
        }
        assert!(compared > 3000 && wrong <= compared / 200, "{wrong} of {compared}");
    }

    #[test]
    fn the_float_network_agrees_with_the_quantised_one_on_the_shipped_weights() {
        let bytes = include_bytes!("../../assets/networks/value.bin");
        let weight =
            |&pair| f32::from(i16::from_le_bytes(pair).clamp(-CLIP, CLIP)) / f32::from(ONE);
        let weights = Vec::from_iter(bytes.as_chunks().0.iter().map(weight));
        for sample in samples(2, 500) {
            let float =
                forward(weights.as_chunks().0, &Features::of(&sample.rules, &sample.position));
            let difference = float.output - quantised_output(&VALUE, &sample);
            assert!(difference.abs() < 0.05, "{difference} in {}", sample.position);
        }
    }

    #[test]
    fn what_is_learnt_survives_quantising_and_holds_on_unseen_positions() {
        let (mut learner, unseen) = (Learner::new(3), samples(4, 300));
        let error = |network: Network| {
            let error =
                |sample| (sigmoid(quantised_output(&network, sample)) - sample.target).abs();
            unseen.iter().map(error).sum::<f32>() / unseen.len() as f32
        };
        let before = error(learner.network());
        learner.fit(&samples(3, 4000), 100 * BATCH, 0.004);
        let (weights, network) = (learner.weights(), Network::from_bytes(&learner.bytes()));
        for sample in &unseen {
            let float = forward(&weights, &Features::of(&sample.rules, &sample.position));
            let difference = float.output - quantised_output(&network, sample);
            assert!(difference.abs() < 0.1, "{difference} in {}", sample.position);
        }
        let after = error(network);
        assert!(after < before / 4.0, "{before} to {after}");
    }
}
