//! Vector instructions, chosen at run time by `fearless_simd`.
//!
//! Each routine is written once, on that crate's vector types or as plain Rust over arrays, and
//! compiled for every instruction set. Any function that a routine calls must be
//! `#[inline(always)]`, or that function is compiled only for the baseline instruction set.

mod both_sides;

pub use both_sides::BothSides;
use fearless_simd::{Level, dispatch, i16x32, prelude::*};

/// The best instruction set that this CPU has.
#[inline(always)]
pub fn level() -> Level {
    forced().unwrap_or_else(Level::new)
}

/// The name of the instruction set in use. It can be older than [`level`], if the build was
/// configured to leave out the newer sets.
pub fn level_name() -> &'static str {
    match dispatch!(level(), simd => simd.level()) {
        #[cfg(target_arch = "x86_64")]
        Level::Avx512(_) => "AVX-512",
        #[cfg(target_arch = "x86_64")]
        Level::Avx2(_) => "AVX2",
        #[cfg(target_arch = "x86_64")]
        Level::Sse4_2(_) => "SSE4.2",
        #[cfg(target_arch = "x86_64")]
        Level::Sse2(_) => "SSE2",
        #[cfg(target_arch = "aarch64")]
        Level::Neon(_) => "NEON",
        _ => "portable",
    }
}

/// Runs `work`, which should be `#[inline(always)]`, compiled for [`level`].
#[inline(always)]
pub fn vectorised<R>(work: impl FnOnce() -> R) -> R {
    dispatch!(level(), _simd => work())
}

/// Returns the index and value of the maximum. Of equal values, the first is chosen.
#[inline(always)]
pub fn largest(values: &[i16; 64]) -> (usize, i16) {
    dispatch!(forced().unwrap_or(Level::baseline()), simd => {
        let (low, high) = values.split_at(32);
        let (low, high) = (i16x32::from_slice(simd, low), i16x32::from_slice(simd, high));
        let largest = low.max(high).reduce_max();
        let found = low.simd_eq(largest).narrow(high.simd_eq(largest)).to_bitmask();
        (found.trailing_zeros() as usize % 64, largest)
    })
}

#[cfg(not(test))]
#[inline(always)]
fn forced() -> Option<Level> {
    None
}

#[cfg(test)]
use testing::forced;
#[cfg(test)]
pub use testing::on_each_level;

#[cfg(test)]
mod testing {
    use std::cell::Cell;

    use fearless_simd::Level;

    thread_local! {
        static FORCED: Cell<Option<Level>> = const { Cell::new(None) };
    }

    pub fn forced() -> Option<Level> {
        FORCED.get()
    }

    /// Runs `work` once with this thread forced to each instruction set that the CPU has, oldest
    /// first, and returns the results. With the feature `test-scalar`, the first result is from the
    /// scalar code.
    pub fn on_each_level<R>(mut work: impl FnMut() -> R) -> Vec<R> {
        let best = Level::new();
        let mut levels = vec![
            #[cfg(feature = "test-scalar")]
            Level::fallback(),
        ];
        #[cfg(target_arch = "x86_64")]
        {
            levels.extend(best.as_sse2().map(Level::Sse2));
            levels.extend(best.as_sse4_2().map(Level::Sse4_2));
            levels.extend(best.as_avx2().map(Level::Avx2));
            levels.extend(best.as_avx512().map(Level::Avx512));
        }
        #[cfg(not(target_arch = "x86_64"))]
        levels.push(best);
        let run = |level| {
            FORCED.set(Some(level));
            let result = work();
            FORCED.set(None);
            result
        };
        levels.into_iter().map(run).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::array::from_fn;

    use itertools::Itertools;

    use super::*;

    #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
    #[test]
    fn each_instruction_set_can_be_forced() {
        let seen = on_each_level(level_name);
        assert_eq!(seen[0] == "portable", cfg!(feature = "test-scalar"));
        assert_eq!(seen.last(), Some(&level_name()));
        assert!(seen.iter().all_unique(), "{seen:?}");
    }

    #[test]
    fn every_instruction_set_finds_the_first_of_the_largest() {
        let mut rng = fastrand::Rng::with_seed(2);
        for range in [i16::MIN..=i16::MIN, -9..=9, i16::MIN..=i16::MAX].iter().cycle().take(300) {
            let values: [i16; 64] = from_fn(|_| rng.i16(range.clone()));
            let most = *values.iter().max().unwrap();
            let first = values.iter().position(|&value| value == most).unwrap();
            assert!(on_each_level(|| largest(&values)).iter().all(|&found| found == (first, most)));
        }
    }
}
