//! The plain versions, for any CPU.

use std::array;

/// A 32×32 matrix, stored by pair of inputs, then by output, then by input within the pair.
pub type Matrix = [[[i16; 2]; 32]; 16];

pub fn at_least_two(counts: &[u8; 64]) -> u64 {
    counts.iter().enumerate().fold(0, |bits, (i, &count)| bits | u64::from(count >= 2) << i)
}

pub fn sum(bytes: &[u8; 64]) -> u32 {
    bytes.iter().map(|&byte| u32::from(byte)).sum()
}

pub fn largest(bytes: &[u8; 64]) -> u8 {
    bytes.iter().fold(0, |largest, &byte| largest.max(byte))
}

pub fn multiply(matrix: &Matrix, inputs: &[i16; 32]) -> [i32; 32] {
    matrix.iter().zip(inputs.as_chunks::<2>().0).fold([0; 32], |sums, (weights, pair)| {
        let product = |i: usize, k: usize| i32::from(weights[i][k]) * i32::from(pair[k]);
        array::from_fn(|i| sums[i] + product(i, 0) + product(i, 1))
    })
}
