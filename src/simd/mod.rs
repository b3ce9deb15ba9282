//! Vector instructions, chosen at run time by `fearless_simd`.
//!
//! Most hot code is plain Rust over arrays, which [`vectorised`] compiles once for each instruction
//! set. The few routines that the compiler does not vectorise well are written by hand in `x86`,
//! and tested against their twins in `portable`.

mod portable;
#[cfg(target_arch = "x86_64")]
mod x86;

use fearless_simd::{Level, dispatch};
pub use portable::Matrix;

/// The best instruction set that this CPU has.
#[inline(always)]
pub fn level() -> Level {
    forced().unwrap_or_else(Level::new)
}

/// The name of [`level`].
pub fn level_name() -> &'static str {
    match level() {
        #[cfg(target_arch = "x86_64")]
        Level::Avx512(_) => "AVX-512",
        #[cfg(target_arch = "x86_64")]
        Level::Avx2(_) => "AVX2",
        #[cfg(target_arch = "x86_64")]
        Level::Sse4_2(_) => "SSE4.2",
        #[cfg(target_arch = "x86_64")]
        Level::Sse2(_) => "SSE2",
        _ => "portable",
    }
}

/// Runs `work`, which should be `#[inline(always)]`, compiled for [`level`].
#[inline(always)]
pub fn vectorised<R>(work: impl FnOnce() -> R) -> R {
    dispatch!(level(), _simd => work())
}

/// Like `array::from_fn`, but always inlined, and so compiled for the caller's vectors.
#[inline(always)]
pub fn lanes<T: Copy + Default, const N: usize>(lane: impl Fn(usize) -> T) -> [T; N] {
    let mut lanes = [T::default(); N];
    for (index, value) in lanes.iter_mut().enumerate() {
        *value = lane(index);
    }
    lanes
}

/// A bit for each count of two or more.
#[inline(always)]
pub fn at_least_two(counts: &[u8; 64]) -> u64 {
    #[cfg(target_arch = "x86_64")]
    if let Some(sse2) = sse2() {
        return x86::at_least_two(sse2, counts);
    }
    portable::at_least_two(counts)
}

#[inline(always)]
pub fn sum(bytes: &[u8; 64]) -> u32 {
    #[cfg(target_arch = "x86_64")]
    if let Some(sse2) = sse2() {
        return x86::sum(sse2, bytes);
    }
    portable::sum(bytes)
}

#[inline(always)]
pub fn largest(bytes: &[u8; 64]) -> u8 {
    #[cfg(target_arch = "x86_64")]
    if let Some(sse2) = sse2() {
        return x86::largest(sse2, bytes);
    }
    portable::largest(bytes)
}

#[inline(always)]
pub fn multiply(matrix: &Matrix, inputs: &[i16; 32]) -> [i32; 32] {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = level().as_avx2() {
        return x86::multiply(avx2, matrix, inputs);
    }
    portable::multiply(matrix, inputs)
}

/// Every x86-64 CPU has SSE2, so outside tests this costs no check.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn sse2() -> Option<fearless_simd::Sse2> {
    forced().unwrap_or(Level::baseline()).as_sse2()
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

    /// What `work` gives with this thread held to each instruction set that the CPU has. The
    /// first result is from the portable code alone.
    pub fn on_each_level<R>(mut work: impl FnMut() -> R) -> Vec<R> {
        let best = Level::new();
        let mut levels = vec![Level::fallback()];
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

    #[cfg(target_arch = "x86_64")]
    #[test]
    fn each_instruction_set_can_be_forced() {
        let seen = on_each_level(|| (level_name(), sse2().is_some(), level().as_avx2().is_some()));
        assert_eq!(seen[..2], [("portable", false, false), ("SSE2", true, false)]);
        assert_eq!(seen.last().unwrap().0, level_name());
    }

    #[test]
    fn arithmetic_is_the_same_on_every_instruction_set() {
        let mut rng = fastrand::Rng::with_seed(1);
        for most in [1, 3, 255].repeat(100) {
            let bytes = from_fn(|_| rng.u8(..=most));
            let matrix = from_fn(|_| from_fn(|_| from_fn(|_| rng.i16(-1023..=1023))));
            let inputs = from_fn(|_| rng.i16(0..));
            let results = on_each_level(|| {
                (at_least_two(&bytes), sum(&bytes), largest(&bytes), multiply(&matrix, &inputs))
            });
            assert!(results.iter().all_equal(), "{results:?}");
        }
    }
}
