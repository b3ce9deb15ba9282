//! Trains a network on samples, with the Adam optimiser.
//!
//! The weights are kept in floating point, but the columns are computed in bytes, exactly as in
//! play. The network therefore learns to compensate for that rounding.

mod gradient;

use fastrand::Rng;
use gradient::{FEATURE_WEIGHTS, WEIGHTS, gradient};
pub use gradient::{Sample, sigmoid};
use rayon::prelude::*;

use crate::eval::{
    features::{COUNT_CLASSES, PAIRS, WINDOW, pair_row},
    network::{
        COLUMN_ONE, DENSE_START, FILE_BYTES, HEAD_WIDTH, LARGEST_WEIGHT, Network, ONE, WIDTH,
    },
};

/// Samples are drawn and shuffled this many at a time.
const SHUFFLED: usize = 1 << 19;
const BATCH: usize = 4096;
/// A batch is always split this many ways, so that the result does not depend on the machine.
const SHARDS: usize = 2;
/// Adam's decay rates for the mean and the variance of the gradient, and the weight decay.
const BETA_1: f32 = 0.9;
const BETA_2: f32 = 0.999;
const WEIGHT_DECAY: f32 = 0.02;
const BOUND: f32 = LARGEST_WEIGHT as f32 / ONE as f32;
/// The number of trained parameters. Besides the network's weights, there is a shared row for each
/// inner count and each outer count. A pair's weights are its own row plus the shared rows of its
/// two counts, so that rare pairs learn from common ones.
const PARAMETERS: usize = WEIGHTS + 2 * WINDOW * 2 * COUNT_CLASSES * WIDTH;

#[derive(Clone, PartialEq)]
pub struct Learner {
    parameters: Vec<f32>,
    momentum: Vec<f32>,
    variance: Vec<f32>,
    /// [`BETA_2`] to the power of the number of steps. Adam uses it to correct for the variance
    /// starting at zero.
    bias: f32,
}

impl Learner {
    pub fn new(rng: &mut Rng) -> Learner {
        let dense = FEATURE_WEIGHTS + DENSE_START * HEAD_WIDTH..WEIGHTS;
        let weight = |index| if dense.contains(&index) { 0.5 } else { 0.1 } * (rng.f32() - 0.45);
        let (parameters, zeros) = ((0..PARAMETERS).map(weight).collect(), vec![0.0; PARAMETERS]);
        Learner { parameters, momentum: zeros.clone(), variance: zeros, bias: 1.0 }
    }

    /// Returns a learner that goes on from the contents of a weights file.
    pub fn from_weights_file(file: &[u8; FILE_BYTES]) -> Learner {
        let (features, head) = file.split_at(FEATURE_WEIGHTS);
        let features = features.iter().map(|&byte| f32::from(byte as i8) / f32::from(COLUMN_ONE));
        let head = head.as_chunks().0.iter();
        let head = head.map(|&pair| f32::from(i16::from_le_bytes(pair)) / f32::from(ONE));
        let mut parameters = Vec::from_iter(features.chain(head));
        parameters.resize(PARAMETERS, 0.0);
        let zeros = vec![0.0; PARAMETERS];
        Learner { parameters, momentum: zeros.clone(), variance: zeros, bias: 1.0 }
    }

    /// Trains on `count` samples, while the learning rate falls linearly from `rate` to zero. Each
    /// call of `draw` must return some random samples. Returns the root mean square error on the
    /// last group of shuffled samples.
    pub fn learn<Drawn: IntoIterator<Item = Sample>>(
        &mut self,
        count: usize,
        rate: f32,
        rng: &mut Rng,
        draw: impl Fn(&mut Rng) -> Drawn,
    ) -> f32 {
        let (mut samples, mut error) = (Vec::new(), 0.0);
        for start in (0..count).step_by(SHUFFLED) {
            let end = count.min(start + SHUFFLED);
            samples.clear();
            samples.extend(std::iter::repeat_with(|| draw(rng)).flatten().take(end - start));
            rng.shuffle(&mut samples);
            let rates = [start, end].map(|done| rate * (1.0 - done as f32 / count as f32));
            error = self.fit(&samples, rates);
        }
        error
    }

    /// Trains on each of `samples` once, while the learning rate goes from `rates[0]` to
    /// `rates[1]`. Returns the root mean square error.
    fn fit(&mut self, samples: &[Sample], rates: [f32; 2]) -> f32 {
        let mut squared_error = 0.0;
        for (number, batch) in samples.chunks(BATCH).enumerate() {
            let weights = self.weights();
            let network = network(&quantised(&weights));
            let shards = batch.par_chunks(BATCH / SHARDS);
            let shards: Vec<_> = shards.map(|shard| gradient(&weights, &network, shard)).collect();
            let mut slopes = vec![0.0; PARAMETERS];
            for (part, error) in &shards {
                slopes.iter_mut().zip(part).for_each(|(sum, part)| *sum += part / BATCH as f32);
                squared_error += f64::from(*error);
            }
            let (own, shared) = slopes.split_at_mut(WEIGHTS);
            for (pair, count) in shared_rows() {
                add_row(&mut shared[count * WIDTH..], &own[pair * WIDTH..]);
            }
            let done = (number * BATCH) as f32 / samples.len() as f32;
            self.step(&slopes, rates[0] + (rates[1] - rates[0]) * done);
        }
        (squared_error / samples.len().max(1) as f64).sqrt() as f32
    }

    fn step(&mut self, slopes: &[f32], rate: f32) {
        self.bias = (self.bias * BETA_2).max(1e-20);
        let unbiased = rate * (1.0 - self.bias).sqrt();
        let state = self.momentum.iter_mut().zip(&mut self.variance);
        for ((weight, &slope), (momentum, variance)) in
            self.parameters.iter_mut().zip(slopes).zip(state)
        {
            // Adding 1e-20 keeps unused rows from decaying into slow subnormal numbers.
            *momentum = BETA_1 * *momentum + (1.0 - BETA_1) * slope + 1e-20;
            *variance = BETA_2 * *variance + (1.0 - BETA_2) * slope * slope + 1e-20;
            let change = unbiased * *momentum / (variance.sqrt() + 1e-6);
            *weight = (*weight * (1.0 - WEIGHT_DECAY * rate) - change).clamp(-BOUND, BOUND);
        }
    }

    fn weights(&self) -> Vec<f32> {
        let (own, shared) = self.parameters.split_at(WEIGHTS);
        let mut weights = own.to_vec();
        for (pair, count) in shared_rows() {
            add_row(&mut weights[pair * WIDTH..], &shared[count * WIDTH..]);
        }
        weights
    }

    pub fn network(&self) -> Network {
        network(&self.weights_file())
    }

    pub fn weights_file(&self) -> Vec<u8> {
        quantised(&self.weights())
    }

    /// Serialises the whole training state, so that [`Learner::restored`] can continue exactly from
    /// here.
    pub fn saved(&self) -> Vec<u8> {
        let numbers = [&self.parameters[..], &self.momentum, &self.variance, &[self.bias]].concat();
        numbers.into_iter().flat_map(f32::to_le_bytes).collect()
    }

    pub fn restored(saved: &[u8]) -> Option<Learner> {
        let numbers = Vec::from_iter(saved.as_chunks().0.iter().copied().map(f32::from_le_bytes));
        let ([parameters, momentum, variance], &[bias]) = numbers.as_chunks::<PARAMETERS>() else {
            return None;
        };
        let [parameters, momentum, variance] = [parameters, momentum, variance].map(|x| x.to_vec());
        Some(Learner { parameters, momentum, variance, bias })
    }
}

fn quantised(weights: &[f32]) -> Vec<u8> {
    // `f32::round` is a slow call on x86-64.
    let rounded = |value: f32| (value + 0.5f32.copysign(value)) as i32;
    let (features, head) = weights.split_at(FEATURE_WEIGHTS);
    let byte = |&weight: &f32| rounded(weight * f32::from(COLUMN_ONE)).clamp(-127, 127) as u8;
    let two_bytes = |&weight: &f32| (rounded(weight * f32::from(ONE)) as i16).to_le_bytes();
    features.iter().map(byte).chain(head.iter().flat_map(two_bytes)).collect()
}

fn network(file: &[u8]) -> Network {
    Network::from_bytes(file.try_into().expect("there is a weight for every row"))
}

/// Yields the indices `(pair's row, shared row)`, twice for each pair: once for its inner count and
/// once for its outer count.
fn shared_rows() -> impl Iterator<Item = (usize, usize)> {
    (0..2 * WINDOW).flat_map(|table| {
        (0..PAIRS).flat_map(move |pair| {
            let row = pair_row(table / WINDOW, pair, table % WINDOW);
            let (inner, outer) = (pair / COUNT_CLASSES, COUNT_CLASSES + pair % COUNT_CLASSES);
            [inner, outer].map(|count| (row, 2 * COUNT_CLASSES * table + count))
        })
    })
}

fn add_row(sums: &mut [f32], row: &[f32]) {
    sums[..WIDTH].iter_mut().zip(&row[..WIDTH]).for_each(|(sum, value)| *sum += value);
}

#[cfg(test)]
mod tests {
    use hus_rules::{Position, sample_positions};

    use super::*;

    #[test]
    fn what_is_learnt_holds_on_unseen_positions() {
        let share_of_stones = |position: &Position| {
            let [own, other] = [position.turn(), position.turn().opponent()]
                .map(|side| position.total(side) as f32);
            own / (own + other)
        };
        let (seen, unseen) = (sample_positions(3, 4000), sample_positions(4, 300));
        let error = |network: Network| {
            let errors = unseen.iter().map(|(rules, position)| {
                let output = network.evaluate(rules, position) as f32 / f32::from(ONE);
                (sigmoid(output) - share_of_stones(position)).abs()
            });
            errors.sum::<f32>() / unseen.len() as f32
        };
        let mut rng = Rng::with_seed(3);
        let mut learner = Learner::new(&mut rng);
        let before = error(learner.network());
        learner.learn(40 * BATCH, 0.008, &mut rng, |rng| {
            let (rules, position) = &seen[rng.usize(..seen.len())];
            [Sample::new(rules, position, share_of_stones(position))]
        });
        let after = error(learner.network());
        assert!(after < before / 3.0, "{before} to {after}");
    }
}
