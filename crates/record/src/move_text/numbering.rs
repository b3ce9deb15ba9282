//! Holding a list's numbers against its moves, which shows a lost line or a second game.

/// How a number breaks the count.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Miscount {
    Skips,
    StartsAgain,
    GoesBack,
}

/// A list may number each move, or each pair or row of moves, but must keep to one way.
#[derive(Clone, Copy)]
pub struct Numbering {
    /// The last number, and the moves that had been played before it.
    last: Option<(usize, usize)>,
    may_count_moves: bool,
    may_count_rows: bool,
}

impl Default for Numbering {
    fn default() -> Numbering {
        Numbering { last: None, may_count_moves: true, may_count_rows: true }
    }
}

impl Numbering {
    pub fn is_in_use(&self) -> bool {
        self.last.is_some()
    }

    /// The count once `number` has stood before the move that follows the first `moves`. A game from
    /// a position `may_start_anywhere`, since it may go on from that position's number.
    pub fn after(
        self,
        number: usize,
        moves: usize,
        may_start_anywhere: bool,
    ) -> Result<Numbering, Miscount> {
        let is_free = moves == 0 && (number == 0 || may_start_anywhere);
        let (last, then) = self.last.unwrap_or((if is_free { number } else { 1 }, 0));
        let (step, since) = (number.checked_sub(last), moves - then);
        let may_count_moves = self.may_count_moves && step == Some(since);
        let is_next_row = step == Some(since / 2) || since > 0 && step == Some(1);
        let may_count_rows = self.may_count_rows && is_next_row;
        if may_count_moves || may_count_rows {
            Ok(Numbering { last: Some((number, moves)), may_count_moves, may_count_rows })
        } else if number <= 1 {
            Err(Miscount::StartsAgain)
        } else if number - 1 <= last {
            Err(Miscount::GoesBack)
        } else {
            Err(Miscount::Skips)
        }
    }
}
