//! Vector instructions, chosen at run time. This is the only module with `unsafe` in it.
//!
//! Every use is of one of two kinds: calling a function compiled for instructions that the CPU
//! has been seen to have, or reinterpreting an array as vectors of the same size, for which every
//! bit pattern is valid. Each function has a portable twin that it is tested against.
#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
mod chains;
#[cfg_attr(target_arch = "x86_64", allow(dead_code))]
mod portable;
#[cfg(target_arch = "x86_64")]
mod x86;

#[cfg(not(target_arch = "x86_64"))]
pub use portable::*;
#[cfg(target_arch = "x86_64")]
pub use x86::*;

/// Like `array::from_fn`, but always inlined, and so compiled for the caller's vectors.
#[inline(always)]
pub fn lanes<T: Copy + Default, const N: usize>(lane: impl Fn(usize) -> T) -> [T; N] {
    let mut lanes = [T::default(); N];
    for (index, value) in lanes.iter_mut().enumerate() {
        *value = lane(index);
    }
    lanes
}

/// A 32×32 matrix, stored by pair of inputs, then by output, then by input within the pair.
pub type Matrix = [[[i16; 2]; 32]; 16];

/// A side's holes, and an estimate of what each move would do. Columns count from the side's own
/// left, and an array of 64 holds the outer row and then, from index 32, the inner.
///
/// Sowing changes only the holes behind the hand, so until a move comes round to the outer row
/// again its laps can be read off the board as it stands. One sweep follows all moves that far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outlook {
    pub counts: [u8; 64],
    /// The stones that playing the hole captures on its first pass along the inner row.
    pub gains: [u8; 64],
    /// 1 for an occupied inner hole in which some move lands.
    pub reached: [u8; 32],
}

impl Outlook {
    /// Where a pit is in the arrays of 64.
    pub fn index(pit: usize, holes: usize) -> usize {
        if pit < holes { pit } else { (31 + 2 * holes - pit) % 64 }
    }
}

#[cfg(test)]
mod tests {
    use std::array::from_fn;

    use super::*;

    #[test]
    fn arithmetic_matches_the_portable_twins() {
        let mut rng = fastrand::Rng::with_seed(1);
        for most in [1, 3, 255].repeat(100) {
            let bytes = from_fn(|_| rng.u8(..=most));
            assert_eq!(at_least_two(&bytes), portable::at_least_two(&bytes));
            assert_eq!(sum(&bytes), portable::sum(&bytes));
            assert_eq!(largest(&bytes), portable::largest(&bytes));
            let matrix = from_fn(|_| from_fn(|_| from_fn(|_| rng.i16(-1023..=1023))));
            let inputs = from_fn(|_| rng.i16(0..));
            assert_eq!(multiply(&matrix, &inputs), portable::multiply(&matrix, &inputs));
        }
    }

    #[test]
    fn the_outlook_matches_its_portable_twin() {
        let mut rng = fastrand::Rng::with_seed(2);
        for _ in 0..5000 {
            let (holes, single, fewest) = (2 * rng.usize(2..=16), rng.bool(), rng.u8(..2));
            let most = (127 / (2 * holes) as u8).min(rng.u8(1..20));
            let mut ring =
                || from_fn(|pit| if pit < 2 * holes { rng.u8(fewest..=most) } else { 0 });
            let (own, other) = (ring(), ring());
            let found = outlooks([&own, &other], holes, single);
            assert_eq!(found, portable::outlooks([&own, &other], holes, single));
        }
    }

    #[test]
    fn the_outlook_adds_up_a_chain_of_captures() {
        let ring = |counts: [u8; 12]| from_fn(|pit| counts.get(pit).copied().unwrap_or(0));
        let own = ring([0, 0, 0, 0, 2, 0, 1, 0, 1, 0, 0, 0]);
        let other = ring([1, 0, 4, 0, 0, 0, 0, 0, 0, 3, 0, 1]);
        let [found, _] = outlooks([&own, &other], 6, true);
        assert_eq!(found.gains[4], 9);
        assert_eq!(found.reached[..6], [0, 0, 0, 1, 0, 1]);
    }
}
