//! The outlook in AVX2: every pit's chain of laps is followed at once, twice as far at each step.
//!
//! A row is `N` vectors. The low half of each holds 16 pits of the mover, and the high half the
//! same pits of the opponent.

use std::arch::x86_64::*;

use bytemuck::must_cast;
use fearless_simd::kernel;

use super::portable::Outlook;
use crate::simd::lanes;

/// Applies an intrinsic to each vector of some rows.
macro_rules! each {
    ($operation:expr, $($row:expr),+) => {{
        let mut result = [_mm256_setzero_si256(); N];
        for (chunk, vector) in result.iter_mut().enumerate() {
            *vector = $operation($($row[chunk]),+);
        }
        result
    }};
}

kernel!(
    #[inline(always)]
    pub fn follow<const N: usize>(
        avx2: Avx2,
        rings: [&[u8; 64]; 2],
        holes: usize,
        single_hole_capture: bool,
    ) -> [Outlook; 2] {
        follow_chains::<N>(rings, holes, single_hole_capture)
    }
);

#[inline]
#[target_feature(enable = "avx2")]
fn follow_chains<const N: usize>(
    rings: [&[u8; 64]; 2],
    holes: usize,
    single_hole_capture: bool,
) -> [Outlook; 2] {
    let splat = |value: usize| [_mm256_set1_epi8(value as i8); N];
    let is_zero = |row: [__m256i; N]| each!(_mm256_cmpeq_epi8, row, splat(0));
    let unless = |mask: [__m256i; N], row: [__m256i; N]| each!(_mm256_andnot_si256, mask, row);
    let plus = |a: [__m256i; N], b: [__m256i; N]| each!(_mm256_adds_epu8, a, b);
    let minus = |a: [__m256i; N], b: [__m256i; N]| each!(_mm256_sub_epi8, a, b);
    let either = |a: [__m256i; N], b: [__m256i; N]| each!(_mm256_or_si256, a, b);
    let opponents = |row: [__m256i; N]| each!(_mm256_permute4x64_epi64::<0b0100_1110>, row);
    let index = load([&lanes::<u8, 64>(|pit| pit as u8); 2], 0);
    let mirrored = minus(splat(holes - 1), index);
    let outer = unless(each!(_mm256_cmpgt_epi8, splat(0), mirrored), load(rings, 0));
    let inner = load(rings, holes.min(32));

    let (facing, behind) = (pick(opponents(inner), mirrored), opponents(outer));
    let needed = if single_hole_capture { facing } else { each!(_mm256_min_epu8, facing, behind) };
    let no_capture = is_zero(each!(_mm256_min_epu8, needed, inner));
    let mut gain = unless(no_capture, plus(facing, behind));
    // How far the hand goes on from a landing. From an empty pit, or one off the row, not at all.
    let lift = |row| unless(is_zero(row), plus(row, splat(1)));
    let (mut outer_jump, mut inner_jump) =
        (lift(outer), each!(_mm256_blendv_epi8, gain, lift(inner), no_capture));
    // The inner pits on a chain, as a set with one byte in each plane.
    let bit = |plane: usize| {
        load([&lanes::<u8, 64>(|pit| if pit / 8 == plane { 1 << (pit % 8) } else { 0 }); 2], 0)
    };
    let mut planes = [splat(0); 4];
    for (number, plane) in planes[..2 * N].iter_mut().enumerate() {
        *plane = unless(is_zero(inner), bit(number));
    }
    for _ in 0..3 + N {
        let next = plus(index, inner_jump);
        gain = plus(gain, pick(gain, next));
        for plane in &mut planes[..2 * N] {
            *plane = either(*plane, pick(*plane, next));
        }
        inner_jump = plus(inner_jump, pick(inner_jump, next));
        outer_jump = plus(outer_jump, pick(outer_jump, plus(index, outer_jump)));
    }

    // Where in the inner row each move first lands.
    let entry = |pits, counts: [__m256i; N]| {
        let landing = plus(pits, counts);
        let landing = each!(_mm256_min_epu8, landing, minus(landing, splat(2 * holes)));
        let unplayable = is_zero(each!(_mm256_subs_epu8, counts, splat(1)));
        either(minus(plus(landing, pick(outer_jump, landing)), splat(holes)), unplayable)
    };
    let inner = pick(inner, mirrored);
    let (from_outer, from_inner) =
        (entry(index, outer), entry(minus(splat(2 * holes - 1), index), inner));
    let mut reached = splat(0);
    for (number, &plane) in planes[..2 * N].iter().enumerate() {
        let all = [union(either(pick(plane, from_outer), pick(plane, from_inner))); N];
        reached = either(reached, each!(_mm256_and_si256, all, bit(number)));
    }
    let reached = by_side(each!(_mm256_min_epu8, pick(reached, mirrored), splat(1)));
    let counts = [by_side(outer), by_side(inner)];
    let gains = [by_side(pick(gain, from_outer)), by_side(pick(gain, from_inner))];
    let outlook = |side: usize| Outlook {
        counts: must_cast([counts[0][side], counts[1][side]]),
        gains: must_cast([gains[0][side], gains[1][side]]),
        reached: must_cast(reached[side]),
    };
    [outlook(0), outlook(1)]
}

#[inline]
#[target_feature(enable = "avx2")]
fn load<const N: usize>(rings: [&[u8; 64]; 2], start: usize) -> [__m256i; N] {
    let chunks = |side: usize| {
        rings[side][start..]
            .as_chunks()
            .0
            .iter()
            .map(|&chunk| must_cast::<[u8; 16], __m128i>(chunk))
    };
    let mut row = [_mm256_setzero_si256(); N];
    for (vector, (own, other)) in row.iter_mut().zip(chunks(0).zip(chunks(1))) {
        *vector = _mm256_set_m128i(other, own);
    }
    row
}

/// `table[index]` for each index, and zero for one that is past the end.
#[inline]
#[target_feature(enable = "avx2")]
fn pick<const N: usize>(table: [__m256i; N], indices: [__m256i; N]) -> [__m256i; N] {
    let mut picked = [_mm256_setzero_si256(); N];
    for (picked, indices) in picked.iter_mut().zip(indices) {
        for (chunk, &values) in table.iter().enumerate() {
            let within = _mm256_sub_epi8(indices, _mm256_set1_epi8(16 * chunk as i8));
            let within = _mm256_adds_epu8(within, _mm256_set1_epi8(0x70));
            *picked = _mm256_or_si256(*picked, _mm256_shuffle_epi8(values, within));
        }
    }
    picked
}

/// In every byte, the bits of all of its side's bytes.
#[inline]
#[target_feature(enable = "avx2")]
fn union<const N: usize>(row: [__m256i; N]) -> __m256i {
    let all = _mm256_or_si256(row[0], row[N - 1]);
    let all = _mm256_or_si256(all, _mm256_alignr_epi8::<8>(all, all));
    let all = _mm256_or_si256(all, _mm256_alignr_epi8::<4>(all, all));
    let all = _mm256_or_si256(all, _mm256_alignr_epi8::<2>(all, all));
    _mm256_or_si256(all, _mm256_alignr_epi8::<1>(all, all))
}

/// The mover's 32 bytes, and the opponent's.
#[inline]
#[target_feature(enable = "avx2")]
fn by_side<const N: usize>(row: [__m256i; N]) -> [__m256i; 2] {
    let (first, second) = (row[0], if N > 1 { row[N - 1] } else { _mm256_setzero_si256() });
    [
        _mm256_permute2x128_si256::<0x20>(first, second),
        _mm256_permute2x128_si256::<0x31>(first, second),
    ]
}
