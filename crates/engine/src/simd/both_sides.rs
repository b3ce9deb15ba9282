//! A vector that holds one row of each side.

use fearless_simd::{prelude::*, u8x16, u8x32, u8x64};

/// A vector whose first half has a byte for each hole in one of the mover's rows, and whose second
/// half has the same for the opponent. `u8x32` serves rows of up to 16 holes, and `u8x64` longer
/// ones.
pub trait BothSides<S: Simd>: SimdInt<S, Element = u8> {
    /// The number of lanes for each side.
    const HOLES: usize = Self::LEN / 2;

    /// Loads the first [`Self::HOLES`] bytes of each side's slice.
    fn of(simd: S, sides: [&[u8]; 2]) -> Self;

    /// Returns the mover's bytes and the opponent's, each padded with zeros to 32.
    fn sides(self) -> [[u8; 32]; 2];

    /// Returns the vector with its two halves exchanged.
    fn swapped(self) -> Self;

    /// A table lookup within each half: lane `i` of the result is lane `indices[i]` of the same
    /// side, or zero if that index is out of range.
    fn pick(self, indices: Self) -> Self;

    /// Returns a vector whose halves each hold 0, 1, 2 and so on.
    #[inline(always)]
    fn indices(simd: S) -> Self {
        const INDICES: [u8; 32] = [
            0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23,
            24, 25, 26, 27, 28, 29, 30, 31,
        ];
        Self::of(simd, [&INDICES; 2])
    }

    /// Keeps the lanes in which `other` is not zero, and sets the rest to zero.
    #[inline(always)]
    fn where_nonzero(self, other: Self) -> Self {
        other.simd_eq(0).select(Self::splat(self.token(), 0), self)
    }

    /// Reduces each side's lanes with `combine`, and puts the result in every lane of that side.
    #[inline(always)]
    fn fold(mut self, combine: impl Fn(Self, Self) -> Self) -> Self {
        let indices = Self::indices(self.token());
        for step in 0..Self::HOLES.ilog2() {
            self = combine(self, self.pick(indices ^ 1u8 << step));
        }
        self
    }

    /// The first lane of each side.
    #[inline(always)]
    fn firsts(self) -> [u8; 2] {
        [self[0], self[Self::HOLES]]
    }
}

impl<S: Simd> BothSides<S> for u8x32<S> {
    #[inline(always)]
    fn of(simd: S, [own, other]: [&[u8]; 2]) -> Self {
        u8x16::from_slice(simd, &own[..16]).combine(u8x16::from_slice(simd, &other[..16]))
    }

    #[inline(always)]
    fn sides(self) -> [[u8; 32]; 2] {
        let (own, other) = self.split();
        [own.combine(0).to_array(), other.combine(0).to_array()]
    }

    #[inline(always)]
    fn swapped(self) -> Self {
        let (own, other) = self.split();
        other.combine(own)
    }

    #[inline(always)]
    fn pick(self, indices: Self) -> Self {
        // What a swizzle gives for an index past the end differs between processors.
        let is_within = (indices & 0xf0).simd_eq(0);
        is_within.select(self.swizzle_dyn_within_blocks(indices), Self::splat(self.token(), 0))
    }
}

impl<S: Simd> BothSides<S> for u8x64<S> {
    #[inline(always)]
    fn of(simd: S, [own, other]: [&[u8]; 2]) -> Self {
        u8x32::from_slice(simd, &own[..32]).combine(u8x32::from_slice(simd, &other[..32]))
    }

    #[inline(always)]
    fn sides(self) -> [[u8; 32]; 2] {
        let (own, other) = self.split();
        [own.to_array(), other.to_array()]
    }

    #[inline(always)]
    fn swapped(self) -> Self {
        let (own, other) = self.split();
        other.combine(own)
    }

    #[inline(always)]
    fn pick(self, indices: Self) -> Self {
        let ((own, other), (own_indices, other_indices)) = (self.split(), indices.split());
        own.swizzle_dyn_precise(own_indices).combine(other.swizzle_dyn_precise(other_indices))
    }
}
