//! Holding a list's numbers against its moves, which shows a lost line or a second game.

/// How a number breaks the count.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slip {
    Skips,
    StartsAgain,
    GoesBack,
}

/// A list may number each move, or each pair or row of moves, but must keep to one way.
pub struct Numbering {
    /// The last number, and the moves that had been played before it.
    last: Option<(usize, usize)>,
    /// A game from a position may go on from that position's number.
    may_start_anywhere: bool,
    may_count_moves: bool,
    may_count_rows: bool,
}

impl Numbering {
    pub fn new(may_start_anywhere: bool) -> Numbering {
        Numbering { last: None, may_start_anywhere, may_count_moves: true, may_count_rows: true }
    }

    pub fn is_in_use(&self) -> bool {
        self.last.is_some()
    }

    /// `number` stands before the move that follows the first `moves`.
    pub fn check(&mut self, number: usize, moves: usize) -> Result<(), Slip> {
        let is_free = moves == 0 && (number == 0 || self.may_start_anywhere);
        let (last, then) = self.last.unwrap_or((if is_free { number } else { 1 }, 0));
        let (step, since) = (number.checked_sub(last), moves - then);
        self.may_count_moves &= step == Some(since);
        self.may_count_rows &= step == Some(since / 2) || since > 0 && step == Some(1);
        if self.may_count_moves || self.may_count_rows {
            self.last = Some((number, moves));
            Ok(())
        } else if number <= 1 {
            Err(Slip::StartsAgain)
        } else if number <= last + 1 {
            Err(Slip::GoesBack)
        } else {
            Err(Slip::Skips)
        }
    }
}
