//! The routines that are written by hand for x86-64.

use std::arch::x86_64::*;

use bytemuck::must_cast;
use fearless_simd::kernel;

use super::portable::Matrix;

kernel!(
    #[inline(always)]
    pub fn at_least_two(sse2: Sse2, counts: &[u8; 64]) -> u64 {
        let [a, b, c, d]: [__m128i; 4] = must_cast(*counts);
        let bits = |quarter| _mm_movemask_epi8(_mm_adds_epu8(quarter, _mm_set1_epi8(126))) as u64;
        bits(a) | bits(b) << 16 | bits(c) << 32 | bits(d) << 48
    }
);

kernel!(
    #[inline(always)]
    pub fn sum(sse2: Sse2, bytes: &[u8; 64]) -> u32 {
        let [a, b, c, d]: [__m128i; 4] = must_cast(*bytes);
        let add = |a, b| {
            _mm_add_epi64(
                _mm_sad_epu8(a, _mm_setzero_si128()),
                _mm_sad_epu8(b, _mm_setzero_si128()),
            )
        };
        let halves = _mm_add_epi64(add(a, b), add(c, d));
        _mm_cvtsi128_si32(_mm_add_epi64(halves, _mm_srli_si128::<8>(halves))) as u32
    }
);

kernel!(
    #[inline(always)]
    pub fn largest(sse2: Sse2, bytes: &[u8; 64]) -> u8 {
        let [a, b, c, d]: [__m128i; 4] = must_cast(*bytes);
        let most = _mm_max_epu8(_mm_max_epu8(a, b), _mm_max_epu8(c, d));
        let most = _mm_max_epu8(most, _mm_srli_si128::<8>(most));
        let most = _mm_max_epu8(most, _mm_srli_si128::<4>(most));
        let most = _mm_max_epu8(most, _mm_srli_si128::<2>(most));
        _mm_cvtsi128_si32(_mm_max_epu8(most, _mm_srli_si128::<1>(most))) as u8
    }
);

kernel!(
    #[inline(always)]
    pub fn multiply(avx2: Avx2, matrix: &Matrix, inputs: &[i16; 32]) -> [i32; 32] {
        let pairs: [i32; 16] = must_cast(*inputs);
        let mut sums = [_mm256_setzero_si256(); 4];
        for (weights, pair) in matrix.iter().zip(pairs) {
            let weights: [__m256i; 4] = must_cast(*weights);
            for (sum, weights) in sums.iter_mut().zip(weights) {
                *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(weights, _mm256_set1_epi32(pair)));
            }
        }
        must_cast(sums)
    }
);
