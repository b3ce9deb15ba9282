//! What each move would capture, read off the board without sowing it.
//!
//! This repeats the capture rule for speed. A test compares it with sowing.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;

pub use portable::Outlook;

use crate::rules::{Position, Rules};

impl Outlook {
    /// The mover's outlook, then the opponent's.
    #[inline(always)]
    pub fn of_both_sides(rules: &Rules, position: &Position) -> [Outlook; 2] {
        let [own, other] = position.rings();
        let (holes, single) = (position.holes().clamp(1, 32), rules.single_hole_capture());
        #[cfg(target_arch = "x86_64")]
        if let Some(token) = crate::simd::level().as_avx2() {
            return match holes {
                ..=16 => avx2::follow::<1>(token, [own, other], holes, single),
                _ => avx2::follow::<2>(token, [own, other], holes, single),
            };
        }
        [portable::outlook(own, other, holes, single), portable::outlook(other, own, holes, single)]
    }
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
        let start = trace.before.pit(trace.hole);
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
                let index = Outlook::index(trace.before.pit(trace.hole), rules.holes());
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
