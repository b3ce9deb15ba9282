//! The outlook, and working it out on any CPU.

use std::array;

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

pub fn outlook(
    own: &[u8; 64],
    other: &[u8; 64],
    holes: usize,
    single_hole_capture: bool,
) -> Outlook {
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
