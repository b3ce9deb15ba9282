//! Estimates what each move would capture, without sowing it.
//!
//! Sowing changes only the holes that it has already passed. So until a move comes round to the
//! outer row again, its laps can be worked out from the unchanged board. The chains of laps from
//! all holes are followed at once, in vector lanes, and each step doubles the number of laps
//! covered (pointer jumping). This code duplicates the capture rule for speed, and a test compares
//! it with real sowing.

use fearless_simd::{dispatch, prelude::*, u8x32, u8x64};
use hus_rules::{Position, RING, Rules};

use crate::simd::{BothSides, level};

/// The stones in both sides' holes, and an estimate of what each move would do. Each lane is a
/// column, counted from where that side starts sowing its outer row.
pub struct CaptureEstimates<V> {
    pub outer: V,
    pub inner: V,
    /// The stones that playing the outer hole captures on its first pass along the inner row.
    pub outer_gain: V,
    pub inner_gain: V,
    /// 1 for each occupied inner hole in which a lap of one of its owner's moves ends, and
    /// otherwise 0.
    pub reached: V,
    /// For each lane, the index that the other side gives to the same column. Lanes that are off
    /// the board hold an out-of-range index, for which `pick` returns zero.
    pub mirrored: V,
}

/// For each hole of the inner row, in sowing order, what the rest of the pass along that row does
/// after a lap ends there.
struct InnerChains<V> {
    gain: V,
    /// The occupied holes in which laps end, as a bit set for each lane. Each vector holds the bits
    /// of eight holes.
    landings: [V; 4],
}

/// What each of the mover's pits would capture on its first pass along the inner row.
pub fn gains_by_pit(rules: &Rules, position: &Position) -> [u8; RING] {
    dispatch!(level(), simd => match position.holes() {
        ..=16 => CaptureEstimates::<u8x32<_>>::of(simd, rules, position).gains_by_pit(position),
        _ => CaptureEstimates::<u8x64<_>>::of(simd, rules, position).gains_by_pit(position),
    })
}

impl<V> CaptureEstimates<V> {
    #[inline(always)]
    fn gains_by_pit<S: Simd>(self, position: &Position) -> [u8; RING]
    where
        V: BothSides<S>,
    {
        let ([outer, _], [inner, _]) =
            (self.outer_gain.sides(), self.inner_gain.pick(self.mirrored).sides());
        let mut gains = [0; RING];
        gains[..32].copy_from_slice(&outer);
        gains[position.holes().min(32)..][..32].copy_from_slice(&inner);
        gains
    }

    #[inline(always)]
    pub fn of<S: Simd>(simd: S, rules: &Rules, position: &Position) -> CaptureEstimates<V>
    where
        V: BothSides<S>,
    {
        let ([own, other], holes) = (position.rings(), position.holes().clamp(1, V::HOLES));
        let (index, zero) = (V::indices(simd), V::splat(simd, 0));
        let mirrored = V::splat(simd, holes as u8 - 1) - index;
        let outer = index.simd_lt(holes as u8).select(V::of(simd, [&own[..], &other[..]]), zero);
        let sown_inner = V::of(simd, [&own[holes..], &other[holes..]]);
        let inner = sown_inner.pick(mirrored);

        // A side sows its inner row in the order in which the opponent numbers the columns, so
        // swapping the halves lines up each inner hole with the holes that it faces.
        let (facing, behind) = (inner.swapped(), outer.swapped());
        let needed = if rules.single_hole_capture() { facing } else { facing.min(behind) };
        let captured = (facing + behind).where_nonzero(needed.min(sown_inner));
        let chains = InnerChains::follow(sown_inner, captured, rules.lift_with_capture());

        let holes = holes as u8;
        let to_inner_row = distance_to_inner_row(outer);
        let from_outer = first_inner_landing(index, outer, to_inner_row, holes);
        let from_inner = first_inner_landing(mirrored + holes, inner, to_inner_row, holes);
        let mut reached = zero;
        for (part, set) in chains.landings[..V::HOLES / 8].iter().enumerate() {
            let all = (set.pick(from_outer) | set.pick(from_inner)).fold(V::bitor);
            reached |= all & bits::<S, V>(simd, part);
        }
        CaptureEstimates {
            outer,
            inner,
            outer_gain: chains.gain.pick(from_outer),
            inner_gain: chains.gain.pick(from_inner),
            reached: reached.pick(mirrored).min(1),
            mirrored,
        }
    }
}

impl<V> InnerChains<V> {
    #[inline(always)]
    fn follow<S: Simd>(counts: V, captured: V, lift_with_capture: bool) -> InnerChains<V>
    where
        V: BothSides<S>,
    {
        let simd = counts.token();
        let after_a_capture =
            if lift_with_capture { captured.saturating_add(lifted(counts)) } else { captured };
        let mut jump = captured.simd_eq(0).select(lifted(counts), after_a_capture);
        let mut chains = InnerChains { gain: captured, landings: [counts; 4] };
        for (part, set) in chains.landings[..V::HOLES / 8].iter_mut().enumerate() {
            *set = bits::<S, V>(simd, part).where_nonzero(counts);
        }
        for _ in 0..V::HOLES.ilog2() {
            let next = V::indices(simd).saturating_add(jump);
            chains.gain += chains.gain.pick(next);
            for set in &mut chains.landings[..V::HOLES / 8] {
                *set |= set.pick(next);
            }
            jump = jump.saturating_add(jump.pick(next));
        }
        chains
    }
}

/// Returns the length of the next lap after a lap ends in each hole without capturing: the hole's
/// count plus one, or 0 if the hole was empty.
#[inline(always)]
fn lifted<S: Simd, V: BothSides<S>>(counts: V) -> V {
    counts.saturating_add(counts.min(1))
}

/// Returns how many holes sowing travels after a lap ends in each outer hole, until the move ends
/// or leaves the outer row.
#[inline(always)]
fn distance_to_inner_row<S: Simd, V: BothSides<S>>(outer: V) -> V {
    let mut jump = lifted(outer);
    // Each further lap covers at least two holes, so a row holds at most `HOLES / 2` laps.
    for _ in 0..(V::HOLES / 2).ilog2() {
        jump = jump.saturating_add(jump.pick(V::indices(outer.token()).saturating_add(jump)));
    }
    jump
}

/// For a move from each of `pits`, returns the index along the inner row at which a lap first ends
/// there. The index is out of range if no lap does.
#[inline(always)]
fn first_inner_landing<S: Simd, V: BothSides<S>>(pits: V, counts: V, onward: V, holes: u8) -> V {
    let landing = pits.saturating_add(counts);
    let landing = landing.min(landing - 2 * holes);
    let landing = landing.saturating_add(onward.pick(landing)) - holes;
    counts.saturating_sub(1).simd_eq(0).select(V::splat(pits.token(), u8::MAX), landing)
}

/// Returns a vector in which each of the eight holes from `8 * part` on has its own bit set. All
/// other lanes are zero.
#[inline(always)]
fn bits<S: Simd, V: BothSides<S>>(simd: S, part: usize) -> V {
    const BITS: [u8; 56] = {
        let (mut bits, mut hole) = ([0; 56], 0);
        while hole < 8 {
            bits[24 + hole] = 1 << hole;
            hole += 1;
        }
        bits
    };
    V::of(simd, [&BITS[24 - 8 * part..]; 2])
}

#[cfg(test)]
mod tests {
    use hus_rules::{LapEnd, MoveTrace, sample_positions};
    use itertools::Itertools;

    use super::*;
    use crate::simd::on_each_level;

    /// By side and column: the outer gains, the inner gains, and the holes reached.
    type Found = [[[u8; 32]; 2]; 3];

    fn found<S: Simd, V: BothSides<S>>(simd: S, rules: &Rules, position: &Position) -> Found {
        let estimates = CaptureEstimates::<V>::of(simd, rules, position);
        [estimates.outer_gain, estimates.inner_gain, estimates.reached].map(V::sides)
    }

    fn estimates(rules: &Rules, position: &Position) -> Found {
        dispatch!(level(), simd => found::<_, u8x64<_>>(simd, rules, position))
    }

    #[test]
    fn every_instruction_set_and_vector_length_gives_the_same_estimate_in_real_games() {
        let mut boards_with_captures = Vec::new();
        for (rules, position) in sample_positions(2, 3000) {
            let mut all_estimates = on_each_level(|| estimates(&rules, &position));
            if position.holes() <= 16 {
                all_estimates.extend(on_each_level(
                    || dispatch!(level(), simd => found::<_, u8x32<_>>(simd, &rules, &position)),
                ));
            }
            assert!(all_estimates.iter().all_equal(), "{rules} {position}");
            if all_estimates[0][0][0] != [0; 32] {
                boards_with_captures.push(position.holes());
            }
        }
        assert_eq!(boards_with_captures.iter().unique().count(), 15, "every row length is tried");
    }

    #[test]
    fn the_opponent_has_the_estimate_that_it_would_have_if_it_were_to_move() {
        for (rules, position) in sample_positions(5, 500) {
            let swapped = estimates(&rules, &position.passed()).map(|[own, other]| [other, own]);
            assert_eq!(estimates(&rules, &position), swapped, "{position}");
        }
    }

    /// Returns the stones that real sowing captures on its first pass along the inner row, and the
    /// columns of the occupied inner holes where its laps end. Returns `None` if sowing goes right
    /// round the ring before that pass ends, because the estimate then reads counts that have
    /// changed.
    fn first_pass(trace: &MoveTrace) -> Option<(u32, Vec<usize>)> {
        let holes = trace.before.holes();
        let start = trace.before.pit(trace.hole);
        // The pit reached so far, not wrapped at the end of the ring.
        let mut reached = start;
        let turns_the_corner = start + trace.laps[0].stones as usize >= 2 * holes;
        let end_of_pass = if turns_the_corner { 4 * holes } else { 2 * holes };
        let (mut gain, mut columns) = (0, Vec::new());
        for lap in &trace.laps {
            reached += lap.stones as usize;
            if reached >= start + 2 * holes && reached.min(start + 2 * holes) < end_of_pass {
                return None;
            }
            if reached >= end_of_pass {
                break;
            }
            if let LapEnd::Captures { inner, outer, .. } = lap.end {
                gain += inner + outer;
            }
            let pit = reached % (2 * holes);
            if pit >= holes && trace.before.rings()[0][pit] > 0 {
                columns.push(2 * holes - 1 - pit);
            }
        }
        Some((gain, columns))
    }

    #[test]
    fn the_gains_and_the_holes_reached_are_those_of_sowing() {
        let (mut captures, mut whole_positions) = (0, 0);
        for (rules, position) in sample_positions(8, 2000) {
            // The estimates ignore the truce.
            if position.moves_played() < rules.truce() {
                continue;
            }
            let [[outer, _], [inner, _], [reached, _]] = estimates(&rules, &position);
            let (holes, mut landings) = (position.holes(), Some(Vec::new()));
            for trace in MoveTrace::of_every_move(&rules, &position) {
                let Some((gain, columns)) = first_pass(&trace) else {
                    landings = None;
                    continue;
                };
                let pit = position.pit(trace.hole);
                let found = if pit < holes { outer[pit] } else { inner[2 * holes - 1 - pit] };
                assert_eq!(u32::from(found), gain, "{} in {position}", trace.hole);
                assert_eq!(gains_by_pit(&rules, &position)[pit], found);
                captures += usize::from(gain > 0);
                landings.iter_mut().for_each(|landings| landings.extend(&columns));
            }
            if let Some(landings) = landings {
                let expected = std::array::from_fn(|column| u8::from(landings.contains(&column)));
                assert_eq!(reached, expected, "{position}");
                whole_positions += 1;
            }
        }
        assert!(captures > 2000 && whole_positions > 500, "{captures}, {whole_positions}");
    }

    #[test]
    fn a_chain_of_captures_is_added_up() {
        let position = "0,0,0,4,0,1/0,0,0,3,0,1/0,0,0,1,0,1/0,0,0,0,2,0 s".parse().unwrap();
        let [[outer_gains, _], _, [reached, _]] = estimates(&Rules::default(), &position);
        assert_eq!(outer_gains[4], 9);
        assert_eq!(reached[..6], [0, 0, 0, 1, 0, 1]);
    }
}
