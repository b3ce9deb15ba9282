//! What each move would capture, read off the board without sowing it.
//!
//! This repeats the capture rule for speed. A test compares it with sowing.

use std::array;

use crate::rules::{Position, Rules};

/// A side's holes, and an estimate of what each move would do. Columns count from the side's own
/// left, and an array of 64 holds the outer row and then, from index 32, the inner.
///
/// Sowing changes only the holes behind the hand, so until a move comes round to the outer row
/// again its laps can be read off the board as it stands. One sweep follows all moves that far.
#[derive(Clone, Copy, Debug, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Outlook {
    pub counts: [u8; 64],
    /// The stones that playing the hole captures on its first pass along the inner row.
    pub gains: [u8; 64],
    /// 1 for an occupied inner hole in which some move lands.
    pub reached: [u8; 32],
}

impl Outlook {
    /// The mover's outlook, then the opponent's.
    #[inline(always)]
    pub fn of_both_sides(rules: &Rules, position: &Position) -> [Outlook; 2] {
        let [own, other] = position.rings();
        let (holes, single) = (position.holes().clamp(1, 32), rules.single_hole_capture());
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = crate::simd::level().as_avx2() {
            use super::outlook_avx2::follow;
            return bytemuck::must_cast(match holes {
                ..=16 => follow::<1>(avx2, [own, other], holes, single),
                _ => follow::<2>(avx2, [own, other], holes, single),
            });
        }
        [portable(own, other, holes, single), portable(other, own, holes, single)]
    }

    /// Where a pit is in the arrays of 64.
    pub fn index(pit: usize, holes: usize) -> usize {
        if pit < holes { pit } else { (31 + 2 * holes - pit) % 64 }
    }
}

fn portable(own: &[u8; 64], other: &[u8; 64], holes: usize, single_hole_capture: bool) -> Outlook {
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

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::{
        rules::{LapEnd, MoveTrace, sample_positions},
        simd::on_each_level,
    };

    #[test]
    fn every_instruction_set_gives_the_same_outlook_in_real_games() {
        let mut boards_with_captures = Vec::new();
        for (rules, position) in sample_positions(2, 3000) {
            let outlooks = on_each_level(|| Outlook::of_both_sides(&rules, &position));
            assert!(outlooks.iter().all_equal(), "{rules} {position}");
            if outlooks[0][0].gains != [0; 64] {
                boards_with_captures.push(position.holes());
            }
        }
        assert_eq!(boards_with_captures.iter().unique().count(), 15, "every row length is tried");
    }

    /// What sowing captures on its first pass along the inner row. None if the hand goes right
    /// round before that pass ends, because the outlook then reads counts that have changed.
    fn first_pass_gain(trace: &MoveTrace) -> Option<u32> {
        let holes = trace.before.holes();
        let start = trace.hole.pit(holes);
        // Counted on from pit 0, without wrapping round.
        let mut reached = start;
        let turns_the_corner = start + trace.laps[0].stones as usize >= 2 * holes;
        let end_of_pass = if turns_the_corner { 4 * holes } else { 2 * holes };
        let mut gain = 0;
        for lap in &trace.laps {
            reached += lap.stones as usize;
            if reached >= end_of_pass {
                break;
            }
            if reached >= start + 2 * holes {
                return None;
            }
            if let LapEnd::Captures { inner, outer } = lap.end {
                gain += inner + outer;
            }
        }
        Some(gain)
    }

    #[test]
    fn the_gains_are_what_sowing_captures() {
        let mut captures = 0;
        for (rules, position) in sample_positions(8, 2000) {
            // The outlook takes no notice of a truce.
            if position.moves_played() < rules.truce() {
                continue;
            }
            let [outlook, _] = Outlook::of_both_sides(&rules, &position);
            for trace in MoveTrace::of_every_move(&rules, &position) {
                let Some(gain) = first_pass_gain(&trace) else { continue };
                let index = Outlook::index(trace.hole.pit(rules.holes()), rules.holes());
                assert_eq!(u32::from(outlook.gains[index]), gain, "{} in {position}", trace.hole);
                captures += usize::from(gain > 0);
            }
        }
        assert!(captures > 2000, "only {captures} capturing moves were compared");
    }

    #[test]
    fn a_chain_of_captures_is_added_up() {
        let position = "0,0,0,4,0,1/0,0,0,3,0,1/0,0,0,1,0,1/0,0,0,0,2,0 s".parse().unwrap();
        let [found, _] = Outlook::of_both_sides(&Rules::default(), &position);
        assert_eq!(found.gains[4], 9);
        assert_eq!(found.reached[..6], [0, 0, 0, 1, 0, 1]);
    }
}
