//! Sowing: the code that moves the stones when a move is played.
//!
//! Each lap is added to the whole ring at once, as a vector. A loop over single stones would spend
//! most of its time on mispredicted branches.

use std::{
    hint::select_unpredictable as select,
    ops::{Deref, DerefMut},
};

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

/// The most pits that a side can have.
pub const RING: usize = 64;

/// A side's stones by pit. Pits past the end of the board hold nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(align(64))]
pub struct Ring(pub [u8; RING]);

impl Ring {
    /// Returns a bit mask of the pits that hold two stones or more.
    #[inline(always)]
    pub fn playable(&self) -> u64 {
        // The baseline instruction set is known when compiling, so this costs no check at run time.
        dispatch!(Level::baseline(), simd => {
            u8x64::load_array_ref(simd, &self.0).simd_ge(2).to_bitmask()
        })
    }
}

impl Deref for Ring {
    type Target = [u8; RING];

    fn deref(&self) -> &[u8; RING] {
        &self.0
    }
}

impl DerefMut for Ring {
    fn deref_mut(&mut self) -> &mut [u8; RING] {
        &mut self.0
    }
}

/// Like `array::from_fn`, but always inlined, so that it is compiled with the caller's vector
/// instruction set.
#[inline(always)]
pub fn lanes<T: Copy + Default, const N: usize>(lane: impl Fn(usize) -> T) -> [T; N] {
    let mut lanes = [T::default(); N];
    for (index, value) in lanes.iter_mut().enumerate() {
        *value = lane(index);
    }
    lanes
}

/// A copy of the first `N` pits of a ring, meant to stay in vector registers. On a short board, 32
/// pits cover every hole in use.
#[derive(Clone, Copy)]
struct Front<const N: usize>([u8; N]);

impl<const N: usize> Front<N> {
    #[inline(always)]
    fn of(ring: &Ring) -> Self {
        Front(lanes(|pit| ring[pit]))
    }

    #[inline(always)]
    fn plus(self, other: &Ring) -> Self {
        Front(lanes(|pit| self.0[pit].wrapping_add(other[pit])))
    }

    #[inline(always)]
    fn minus(self, other: &Ring) -> Self {
        Front(lanes(|pit| self.0[pit].wrapping_sub(other[pit])))
    }

    #[inline(always)]
    fn without(self, emptied: usize) -> Self {
        Front(lanes(|pit| self.0[pit] & ALL_BUT[emptied][pit]))
    }

    #[inline(always)]
    fn store(self, ring: &mut Ring) {
        ring[..N].copy_from_slice(&self.0);
    }
}

/// `FIRST[k]` has one stone in each of the first `k` pits.
static FIRST: [Ring; RING + 1] = {
    let mut table = [Ring([0; RING]); RING + 1];
    let mut pit = 0;
    while pit < RING {
        table[pit + 1] = table[pit];
        table[pit + 1].0[pit] = 1;
        pit += 1;
    }
    table
};

/// `ALL_BUT[k]` is a mask that empties pit `k`.
static ALL_BUT: [Ring; RING] = {
    let mut table = [Ring([u8::MAX; RING]); RING];
    let mut pit = 0;
    while pit < RING {
        table[pit].0[pit] = 0;
        pit += 1;
    }
    table
};

/// Receives a call for each lap as it is sown. The implementation for `()` does nothing, and is
/// optimised away.
pub(crate) trait Observer {
    /// Reports a lap of `stones` stones, which began in the pit after `from` and ended in
    /// `landing`.
    fn lap(&mut self, _from: usize, _stones: usize, _landing: usize) {}
    /// Reports that the lap just sown captured these stones from the opponent's inner and outer
    /// holes. The next lap sows them, together with `_own` stones from the landing pit.
    fn capture(&mut self, _inner: u8, _outer: u8, _own: u8) {}
}

impl Observer for () {}

/// The rule values that sowing needs for one move.
#[derive(Clone, Copy)]
pub(crate) struct SowRules {
    pub holes: usize,
    pub may_capture: bool,
    pub single_hole_capture: bool,
    pub lift_with_capture: bool,
    pub lap_limit: u32,
}

pub(crate) struct SowResult {
    pub laps: u32,
    pub captured: u8,
    pub last_pit: usize,
}

/// Plays the move that starts by lifting `pit` of `own`.
#[inline(always)]
pub fn sow(
    own: &mut Ring,
    other: &mut Ring,
    pit: usize,
    rules: SowRules,
    observer: &mut impl Observer,
) -> SowResult {
    match rules.holes {
        ..=16 => sow_within::<32>(own, other, pit, rules, observer),
        _ => sow_within::<RING>(own, other, pit, rules, observer),
    }
}

#[inline(always)]
fn sow_within<const N: usize>(
    own: &mut Ring,
    other: &mut Ring,
    mut pit: usize,
    rules: SowRules,
    observer: &mut impl Observer,
) -> SowResult {
    let holes = rules.holes;
    let pits = (2 * holes).min(RING);
    let mut hand = usize::from(own[pit % RING]);
    let mut ring = Front::<N>::of(own).without(pit % RING);
    // Until sowing has gone once round the ring, the pits ahead still have the counts stored in
    // `own`. Reading a landing pit from `own`, rather than from `ring`, means that a lap need not
    // wait for the previous lap's vector arithmetic.
    let mut travelled = 0;
    let (mut laps, mut captured) = (0, 0u8);
    loop {
        laps += 1;
        let mut rest = hand;
        travelled += hand;
        if travelled >= pits {
            while rest > pits {
                ring = ring.plus(&FIRST[pits]);
                rest -= pits;
            }
            ring.store(own);
            travelled = 0;
        }
        let wrapped = select(pit + rest >= pits, pits, 0);
        let landing = (pit + rest - wrapped) % RING;
        let count = own[landing].wrapping_add(1);
        ring = ring.plus(&FIRST[wrapped]).plus(&FIRST[landing + 1]).minus(&FIRST[pit % RING + 1]);
        if travelled == 0 {
            ring.store(own);
        }
        observer.lap(pit, hand, landing);
        if count == 1 || laps == rules.lap_limit {
            ring.store(own);
            return SowResult { laps, captured, last_pit: landing };
        }

        let inner_pit = (3 * holes - 1).wrapping_sub(landing) % RING;
        let outer_pit = landing.wrapping_sub(holes) % RING;
        let (inner, outer) = (other[inner_pit], other[outer_pit]);
        let needed = select(rules.single_hole_capture, inner, inner.min(outer));
        if select(rules.may_capture & (landing >= holes), needed, 0) > 0 {
            hand = usize::from(inner) + usize::from(outer);
            if rules.lift_with_capture {
                ring = ring.without(landing);
                hand += usize::from(count);
            }
            observer.capture(inner, outer, if rules.lift_with_capture { count } else { 0 });
            Front::<N>::of(other).without(inner_pit).without(outer_pit).store(other);
            captured = captured.wrapping_add(inner).wrapping_add(outer);
        } else {
            ring = ring.without(landing);
            hand = count.into();
        }
        pit = landing;
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn the_playable_pits_are_those_with_two_stones_or_more() {
        let mut rng = fastrand::Rng::with_seed(1);
        for most in [1, 3, 255].repeat(100) {
            let counts: [u8; RING] = std::array::from_fn(|_| rng.u8(..=most));
            let expected: u64 = counts.iter().positions(|&count| count >= 2).map(|i| 1 << i).sum();
            assert_eq!(Ring(counts).playable(), expected);
        }
    }
}
