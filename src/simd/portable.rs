//! The plain versions, for any CPU.

use std::array;

use super::{Matrix, Outlook};

/// Runs `work`, which should be `#[inline(always)]`, compiled for the widest vectors this CPU has.
#[inline(always)]
pub fn vectorised<R>(work: impl FnOnce() -> R) -> R {
    work()
}

/// The name of the instructions that [`vectorised`] uses.
pub fn level() -> &'static str {
    "portable"
}

/// A bit for each count of two or more.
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

pub fn outlooks(
    [own, other]: [&[u8; 64]; 2],
    holes: usize,
    single_hole_capture: bool,
) -> [Outlook; 2] {
    [(own, other), (other, own)].map(|(own, other)| outlook(own, other, holes, single_hole_capture))
}

fn outlook(own: &[u8; 64], other: &[u8; 64], holes: usize, single_hole_capture: bool) -> Outlook {
    let pits = 2 * holes;
    // What follows a landing in each pit: stones gained in the high half, and a set of inner pits.
    let mut onward = [0u64; 65];
    for pit in (0..pits).rev() {
        let (mut hand, mut here) = (usize::from(own[pit]) + 1, 0);
        if pit >= holes {
            let (inner, outer) = (other[3 * holes - 1 - pit], other[pit - holes]);
            let captures = (inner > 0) & (single_hole_capture | (outer > 0));
            let taken = u8::from(captures) * (inner + outer);
            hand = if captures { taken.into() } else { hand };
            here = u64::from(taken) << 32 | 1 << (pits - 1 - pit);
        }
        onward[pit] = u64::from(own[pit] > 0) * (here + onward[(pit + hand).min(64)]);
    }
    let (mut counts, mut gains, mut reach) = ([0; 64], [0; 64], 0);
    for pit in 0..pits {
        let landing = pit + usize::from(own[pit]);
        let landing = if landing >= pits { landing - pits } else { landing };
        let chain = u64::from(own[pit] > 1) * onward[landing.min(64)];
        counts[Outlook::index(pit, holes)] = own[pit];
        gains[Outlook::index(pit, holes)] = (chain >> 32) as u8;
        reach |= chain as u32;
    }
    Outlook { counts, gains, reached: array::from_fn(|column| (reach >> column & 1) as u8) }
}
