//! A position, and playing a move in it.

use std::hash::{Hash, Hasher};

use crate::{
    Direction, Hole, RING, Ring, Rules, Side,
    sowing::{Observer, SowResult, SowRules, sow},
};

/// The most stones that a board may hold in all. With this limit, a hole's count always fits in a
/// byte.
pub const MAX_STONES: u32 = 255;

/// The stones on a board, the side to move and the number of moves played.
///
/// Its text form is rows D to A, the side to move, and the moves played:
///
/// ```
/// # use hus_rules::{Position, Side};
///
/// let position: Position = "2,2,2,2/2,2,0,0/0,0,2,2/2,2,2,5 n 7".parse()?;
/// assert_eq!(position.turn(), Side::North);
/// assert_eq!(position.stones("A4".parse()?), 5);
/// # Ok::<(), hus_rules::NotationError>(())
/// ```
#[derive(Clone, Copy, Eq)]
pub struct Position {
    mover: Ring,
    opponent: Ring,
    holes: u8,
    turn: Side,
    played: u32,
    /// The direction in which the holes of both rings are ordered. Keeping the rings in sowing
    /// order lets the same sowing and engine code serve both directions. The order does not change
    /// which stones are in which hole, so equality ignores this field.
    direction: Direction,
}

impl PartialEq for Position {
    fn eq(&self, other: &Position) -> bool {
        (self.holes, self.played) == (other.holes, other.played) && self.repeats(other)
    }
}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Position { mover, opponent, turn, played, .. } = self.ordered_for(Direction::default());
        (mover, opponent, turn, played).hash(state);
    }
}

/// What a move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MoveSummary {
    /// The number of laps sown, at least one.
    pub laps: u32,
    /// The stones taken from the opponent.
    pub captured: u32,
    /// Where the last stone fell.
    pub last: Hole,
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The board has no such column.
    #[error("{0} is not on this board")]
    OffBoard(Hole),
    /// The hole belongs to the side that is not to move.
    #[error("{hole} is {}'s, and it is {}'s turn", .0.owner(), .0.owner().opponent(), hole = .0)]
    OpponentsHole(Hole),
    /// The hole has no stones.
    #[error("{0} is empty: a move needs at least two stones")]
    Empty(Hole),
    /// The hole has one stone.
    #[error("{0} holds a single stone: a move needs at least two")]
    Single(Hole),
    /// The game has ended.
    #[error("the game is already over")]
    GameOver,
}

impl Position {
    /// Returns the starting position under `rules`.
    pub fn start(rules: &Rules) -> Position {
        let mut ring = Ring([0; RING]);
        ring[..rules.holes() + rules.filled_inner_holes()].fill(2);
        let empty = Position::empty(rules.holes(), Side::South, 0);
        Position { mover: ring, opponent: ring, ..empty }.ordered_for(rules.direction())
    }

    #[doc(hidden)]
    pub fn empty(holes: usize, turn: Side, played: u32) -> Position {
        let (ring, direction) = (Ring([0; RING]), Direction::Anticlockwise);
        Position { mover: ring, opponent: ring, holes: holes as u8, turn, played, direction }
    }

    /// Returns the same position with its rings reordered, so that pits are numbered for sowing in
    /// `direction`. No stone changes its hole.
    #[doc(hidden)]
    pub fn ordered_for(mut self, direction: Direction) -> Position {
        if self.direction != direction {
            let holes = self.holes();
            for ring in [&mut self.mover, &mut self.opponent] {
                ring[..2 * holes].chunks_mut(holes).for_each(<[u8]>::reverse);
            }
        }
        Position { direction, ..self }
    }

    /// The direction in which the pits are numbered. After [`Position::start`] or a move it is the
    /// direction of the rules that were used. A parsed position is anticlockwise.
    #[doc(hidden)]
    pub fn direction(&self) -> Direction {
        self.direction
    }

    /// The number of holes in each row.
    pub fn holes(&self) -> usize {
        self.holes.into()
    }

    /// The side to move.
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// The number of moves played so far, by both sides.
    pub fn moves_played(&self) -> u32 {
        self.played
    }

    /// The number of stones in `hole`, or 0 if the hole is off the board.
    pub fn stones(&self, hole: Hole) -> u32 {
        if hole.column() >= self.holes() {
            return 0;
        }
        self.ring(hole.owner())[self.pit(hole)].into()
    }

    /// All the stones in `side`'s two rows.
    #[inline(always)]
    pub fn total(&self, side: Side) -> u32 {
        // The sum is at most `MAX_STONES`, so it can be added up in bytes, which is fastest.
        self.ring(side).iter().fold(0u8, |sum, &stones| sum.wrapping_add(stones)).into()
    }

    /// The holes that the side to move can play, by row and then column. A side with no legal move
    /// has lost.
    pub fn legal_moves(&self) -> impl Iterator<Item = Hole> + use<> {
        let position = *self;
        self.all_holes().filter(move |&hole| position.check(hole).is_ok())
    }

    /// Plays `hole`, and returns the new position and a summary of the move. The position's own row
    /// length is used, even if `rules` has a different one.
    pub fn play(&self, rules: &Rules, hole: Hole) -> Result<(Position, MoveSummary), IllegalMove> {
        self.ordered_for(rules.direction()).play_observed(rules, hole, &mut ())
    }

    /// Like [`Position::play`], but reports each lap to `observer`. The pits must already be
    /// numbered for the direction of `rules`: see [`Position::ordered_for`].
    pub(crate) fn play_observed(
        &self,
        rules: &Rules,
        hole: Hole,
        observer: &mut impl Observer,
    ) -> Result<(Position, MoveSummary), IllegalMove> {
        self.check(hole)?;
        let (after, sown) = self.sow(rules, self.pit(hole), observer);
        let last = self.hole(sown.last_pit);
        Ok((after, MoveSummary { laps: sown.laps, captured: sown.captured.into(), last }))
    }

    /// Returns the position after `pit` is played. This is the fast path, and checks nothing: `pit`
    /// must come from [`Position::pits`], and the pits must already be numbered for the direction
    /// of `rules` (see [`Position::ordered_for`]).
    #[inline(always)]
    #[doc(hidden)]
    pub fn after(&self, rules: &Rules, pit: usize) -> Position {
        self.sow(rules, pit, &mut ()).0
    }

    #[inline(always)]
    fn sow(
        &self,
        rules: &Rules,
        pit: usize,
        observer: &mut impl Observer,
    ) -> (Position, SowResult) {
        debug_assert_eq!(self.direction, rules.direction());
        let sow_rules = SowRules {
            holes: self.holes(),
            may_capture: self.played >= rules.truce(),
            single_hole_capture: rules.single_hole_capture(),
            lift_with_capture: rules.lift_with_capture(),
            lap_limit: rules.lap_limit(),
        };
        let mut after = self.passed();
        let sown = sow(&mut after.opponent, &mut after.mover, pit, sow_rules, observer);
        (after, sown)
    }

    /// Returns the position as if the mover had passed: the same stones, the other side to move,
    /// and one more move played.
    #[inline(always)]
    #[doc(hidden)]
    pub fn passed(&self) -> Position {
        Position {
            mover: self.opponent,
            opponent: self.mover,
            holes: self.holes,
            turn: self.turn.opponent(),
            played: self.played.saturating_add(1),
            direction: self.direction,
        }
    }

    /// Returns the same stones and side to move, with no moves counted as played.
    #[doc(hidden)]
    pub fn uncounted(self) -> Position {
        Position { played: 0, ..self }
    }

    #[doc(hidden)]
    pub fn check(&self, hole: Hole) -> Result<(), IllegalMove> {
        match self.stones(hole) {
            _ if hole.column() >= self.holes() => Err(IllegalMove::OffBoard(hole)),
            _ if hole.owner() != self.turn => Err(IllegalMove::OpponentsHole(hole)),
            0 => Err(IllegalMove::Empty(hole)),
            1 => Err(IllegalMove::Single(hole)),
            _ => Ok(()),
        }
    }

    /// Sets the number of stones in `hole`, which must be on this board. Returns `false` and
    /// changes nothing if the board would then hold more than [`MAX_STONES`].
    #[doc(hidden)]
    pub fn set(&mut self, hole: Hole, stones: u32) -> bool {
        let others = self.total(Side::South) + self.total(Side::North) - self.stones(hole);
        let fits = stones <= MAX_STONES - others;
        if fits {
            let pit = self.pit(hole);
            let ring = if hole.owner() == self.turn { &mut self.mover } else { &mut self.opponent };
            ring[pit] = stones as u8;
        }
        fits
    }

    #[doc(hidden)]
    pub fn all_holes(&self) -> impl Iterator<Item = Hole> + use<> {
        let holes = self.holes();
        (0..4).flat_map(move |row| (0..holes).map(move |column| Hole::at(row, column)))
    }

    /// The mover's hole at `pit`.
    #[doc(hidden)]
    pub fn hole(&self, pit: usize) -> Hole {
        Hole::from_pit(self.turn, pit, self.holes(), self.direction)
    }

    /// The index of `hole` in its owner's ring.
    #[doc(hidden)]
    pub fn pit(&self, hole: Hole) -> usize {
        hole.pit(self.holes(), self.direction)
    }

    /// An endless iterator over the holes of `hole`'s owner in sowing order, starting with `hole`.
    #[doc(hidden)]
    pub fn onwards(&self, hole: Hole) -> impl Iterator<Item = Hole> + use<> {
        let (holes, direction) = (self.holes(), self.direction);
        let pits = (0..2 * holes).cycle().skip(self.pit(hole));
        pits.map(move |pit| Hole::from_pit(hole.owner(), pit, holes, direction))
    }

    #[inline(always)]
    #[doc(hidden)]
    pub fn ring(&self, side: Side) -> &Ring {
        if side == self.turn { &self.mover } else { &self.opponent }
    }

    /// The mover's ring, then the opponent's.
    #[inline(always)]
    #[doc(hidden)]
    pub fn rings(&self) -> [&Ring; 2] {
        [&self.mover, &self.opponent]
    }

    /// The pits that the mover can play.
    #[inline(always)]
    #[doc(hidden)]
    pub fn pits(&self) -> Pits {
        Pits(self.mover.playable())
    }

    /// Whether the side to move has no move.
    #[inline(always)]
    #[doc(hidden)]
    pub fn is_lost(&self) -> bool {
        self.pits().0 == 0
    }

    /// Whether `other` counts as a repetition of this position: it has the same stones and the same
    /// side to move. The number of moves played is ignored.
    #[doc(hidden)]
    pub fn repeats(&self, other: &Position) -> bool {
        self.turn == other.turn && self.rings() == other.ordered_for(self.direction).rings()
    }

    /// A hash of the stones and the side to move, which depends on the direction that the pits are
    /// numbered in. Opening books store these hashes, so changing the function invalidates them.
    #[inline(always)]
    #[doc(hidden)]
    pub fn fingerprint(&self) -> u64 {
        let mix = |a: u64, b: u64| {
            let product =
                u128::from(a ^ 0x9e37_79b9_7f4a_7c15) * u128::from(b ^ 0xd1b5_4a32_d192_ed03);
            product as u64 ^ (product >> 64) as u64
        };
        let [mover, opponent] = self.rings().map(|ring| ring.as_chunks::<8>().0);
        let words = mover.iter().zip(opponent).take(self.holes().div_ceil(4));
        let hash = words.fold(self.turn as u64 + 2 * u64::from(self.holes), |hash, (a, b)| {
            mix(hash.rotate_left(29) ^ u64::from_le_bytes(*a), hash ^ u64::from_le_bytes(*b))
        });
        mix(hash, 0)
    }
}

/// A set of pits, yielded in sowing order.
#[derive(Clone, Copy)]
pub struct Pits(u64);

impl Pits {
    pub fn contains(self, pit: usize) -> bool {
        self.0 >> (pit % RING) & 1 == 1
    }

    /// Removes `pit` if `condition` holds, without a branch.
    pub fn remove_if(&mut self, pit: usize, condition: bool) {
        self.0 &= !(u64::from(condition) << (pit % RING));
    }
}

impl Iterator for Pits {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let pit = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(pit)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.0.count_ones() as usize;
        (count, Some(count))
    }
}

impl ExactSizeIterator for Pits {}
