//! The x86-64 versions. What each function means is written on its twin in `portable`.

use std::{arch::x86_64::*, mem::transmute, sync::LazyLock};

use super::{Matrix, Outlook, lanes, portable};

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
pub fn outlook(
    own: &[u8; 64],
    other: &[u8; 64],
    holes: usize,
    single_hole_capture: bool,
) -> Outlook {
    match *LEVEL {
        // SAFETY: `LEVEL` found every feature that the function enables.
        Level::Avx512 if holes <= 16 => unsafe {
            follow_chains::<2>(own, other, holes, single_hole_capture)
        },
        Level::Avx512 => unsafe { follow_chains::<4>(own, other, holes, single_hole_capture) },
        Level::Avx2 | Level::Sse2 => portable::outlook(own, other, holes, single_hole_capture),
    }
}

/// Follows every pit's chain of laps at once, doubling the distance covered at each step. The set
/// of inner pits on a chain is kept in `PLANES` vectors of bytes.
#[inline]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt,avx512bw,avx512vl,avx512vbmi")]
fn follow_chains<const PLANES: usize>(
    own: &[u8; 64],
    other: &[u8; 64],
    holes: usize,
    single: bool,
) -> Outlook {
    // SAFETY: the sizes agree.
    let vector = |bytes: [u8; 64]| unsafe { transmute::<[u8; 64], __m512i>(bytes) };
    let bytes = |vector: __m512i| unsafe { transmute::<__m512i, [u8; 64]>(vector) };
    let splat = |value: usize| _mm512_set1_epi8(value as i8);
    let pit = vector(lanes(|i| i as u8));
    let (own, other, pits) = (vector(*own), vector(*other), splat(2 * holes));
    let occupied = _mm512_test_epi8_mask(own, own);
    let inner = _mm512_mask_cmpge_epu8_mask(occupied, pit, splat(holes));
    let inner_index = _mm512_sub_epi8(pit, splat(holes));
    let facing = _mm512_permutexvar_epi8(_mm512_sub_epi8(splat(3 * holes - 1), pit), other);
    let behind = _mm512_permutexvar_epi8(inner_index, other);
    let needed = if single { facing } else { _mm512_min_epu8(facing, behind) };
    let captures = _mm512_mask_test_epi8_mask(inner, needed, needed);

    let mut gain = _mm512_maskz_add_epi8(captures, facing, behind);
    let hand = _mm512_mask_mov_epi8(_mm512_adds_epu8(own, splat(1)), captures, gain);
    let next = _mm512_adds_epu8(pit, hand);
    let mut live = _mm512_mask_cmplt_epu8_mask(occupied, next, pits);
    let mut next = _mm512_mask_mov_epi8(splat(0xff), live, next);
    let mut planes = [splat(0); PLANES];
    for (index, plane) in planes.iter_mut().enumerate() {
        let bits = _mm512_maskz_set1_epi64(1 << index, 0x8040_2010_0804_0201u64 as i64);
        *plane = _mm512_maskz_permutexvar_epi8(inner, inner_index, bits);
    }
    let mut steps = 0;
    // Three steps nearly always suffice, and a fixed count is never mispredicted.
    while steps < 3 || live != 0 {
        let ahead = |values| _mm512_maskz_permutexvar_epi8(live, next, values);
        gain = _mm512_add_epi8(gain, ahead(gain));
        for plane in &mut planes {
            *plane = _mm512_or_si512(*plane, ahead(*plane));
        }
        next = _mm512_mask_permutexvar_epi8(next, live, next, next);
        live = !_mm512_movepi8_mask(next);
        steps += 1;
    }

    let first = _mm512_adds_epu8(pit, own);
    let first = _mm512_min_epu8(first, _mm512_sub_epi8(first, pits));
    let moves = _mm512_mask_cmplt_epu8_mask(_mm512_cmpge_epu8_mask(own, splat(2)), first, pits);
    let started = |values| _mm512_maskz_permutexvar_epi8(moves, first, values);
    let plane = |index: usize| if index < PLANES { started(planes[index]) } else { splat(0) };
    let zip_bytes = |a, b| _mm512_or_si512(_mm512_unpacklo_epi8(a, b), _mm512_unpackhi_epi8(a, b));
    let (low, high) = (zip_bytes(plane(0), plane(1)), zip_bytes(plane(2), plane(3)));
    let sets = _mm512_or_si512(_mm512_unpacklo_epi16(low, high), _mm512_unpackhi_epi16(low, high));
    let reach = u64::from(_mm512_reduce_or_epi32(sets) as u32) << holes;
    Outlook { gains: bytes(started(gain)), reached: bytes(_mm512_maskz_set1_epi8(reach, 1)) }
}
