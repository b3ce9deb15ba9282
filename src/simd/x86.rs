//! The x86-64 versions. What each function means is written on its twin in `portable`.

use std::{arch::x86_64::*, mem::transmute, sync::LazyLock};

use super::{Matrix, Outlook, chains, portable};

#[derive(Clone, Copy, PartialEq)]
enum Level {
    Sse2,
    Avx2,
    Avx512,
}

static LEVEL: LazyLock<Level> = LazyLock::new(|| {
    let avx2 = is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt");
    let avx512 = is_x86_feature_detected!("avx512bw")
        && is_x86_feature_detected!("avx512vl")
        && is_x86_feature_detected!("avx512vbmi");
    match (avx2, avx512) {
        (true, true) => Level::Avx512,
        (true, false) => Level::Avx2,
        (false, _) => Level::Sse2,
    }
});

pub fn level() -> &'static str {
    ["SSE2", "AVX2", "AVX-512"][*LEVEL as usize]
}

#[inline(always)]
pub fn vectorised<R>(work: impl FnOnce() -> R) -> R {
    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    fn with_avx2<R>(work: impl FnOnce() -> R) -> R {
        work()
    }
    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt,avx512bw,avx512vl,avx512vbmi")]
    fn with_avx512<R>(work: impl FnOnce() -> R) -> R {
        work()
    }
    match *LEVEL {
        // SAFETY: `LEVEL` found every feature that these two functions enable.
        Level::Avx512 => unsafe { with_avx512(work) },
        Level::Avx2 => unsafe { with_avx2(work) },
        Level::Sse2 => work(),
    }
}

#[inline(always)]
pub fn at_least_two(counts: &[u8; 64]) -> u64 {
    // SAFETY: the sizes agree, and SSE2 is part of every x86-64 CPU.
    unsafe {
        let [a, b, c, d]: [__m128i; 4] = transmute(*counts);
        let bits = |quarter| _mm_movemask_epi8(_mm_adds_epu8(quarter, _mm_set1_epi8(126))) as u64;
        bits(a) | bits(b) << 16 | bits(c) << 32 | bits(d) << 48
    }
}

#[inline(always)]
pub fn sum(bytes: &[u8; 64]) -> u32 {
    // SAFETY: as in `at_least_two`.
    unsafe {
        let [a, b, c, d]: [__m128i; 4] = transmute(*bytes);
        let add = |a, b| {
            _mm_add_epi64(
                _mm_sad_epu8(a, _mm_setzero_si128()),
                _mm_sad_epu8(b, _mm_setzero_si128()),
            )
        };
        let halves = _mm_add_epi64(add(a, b), add(c, d));
        _mm_cvtsi128_si32(_mm_add_epi64(halves, _mm_srli_si128::<8>(halves))) as u32
    }
}

#[inline(always)]
pub fn largest(bytes: &[u8; 64]) -> u8 {
    // SAFETY: as in `at_least_two`.
    unsafe {
        let [a, b, c, d]: [__m128i; 4] = transmute(*bytes);
        let most = _mm_max_epu8(_mm_max_epu8(a, b), _mm_max_epu8(c, d));
        let most = _mm_max_epu8(most, _mm_srli_si128::<8>(most));
        let most = _mm_max_epu8(most, _mm_srli_si128::<4>(most));
        let most = _mm_max_epu8(most, _mm_srli_si128::<2>(most));
        _mm_cvtsi128_si32(_mm_max_epu8(most, _mm_srli_si128::<1>(most))) as u8
    }
}

#[inline(always)]
pub fn multiply(matrix: &Matrix, inputs: &[i16; 32]) -> [i32; 32] {
    #[inline]
    #[target_feature(enable = "avx2")]
    fn with_avx2(matrix: &Matrix, inputs: &[i16; 32]) -> [i32; 32] {
        // SAFETY: the sizes agree, here and below.
        let pairs: [i32; 16] = unsafe { transmute(*inputs) };
        let mut sums = [_mm256_setzero_si256(); 4];
        for (weights, pair) in matrix.iter().zip(pairs) {
            let weights: [__m256i; 4] = unsafe { transmute(*weights) };
            for (sum, weights) in sums.iter_mut().zip(weights) {
                *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(weights, _mm256_set1_epi32(pair)));
            }
        }
        unsafe { transmute(sums) }
    }
    match *LEVEL {
        // SAFETY: `LEVEL` found AVX2.
        Level::Avx2 | Level::Avx512 => unsafe { with_avx2(matrix, inputs) },
        Level::Sse2 => portable::multiply(matrix, inputs),
    }
}

#[inline(always)]
pub fn outlooks(rings: [&[u8; 64]; 2], holes: usize, single_hole_capture: bool) -> [Outlook; 2] {
    match *LEVEL {
        Level::Sse2 => portable::outlooks(rings, holes, single_hole_capture),
        // SAFETY: `LEVEL` found AVX2.
        _ if holes <= 16 => unsafe { chains::follow::<1>(rings, holes, single_hole_capture) },
        _ => unsafe { chains::follow::<2>(rings, holes, single_hole_capture) },
    }
}
