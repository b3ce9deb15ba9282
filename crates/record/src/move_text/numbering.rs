//! Checking a list's move numbers against its moves, which reveals a missing line or the start of a
//! second game.

/// The way in which a move number fails to continue the count.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Miscount {
    Skips,
    StartsAgain,
    GoesBack,
}

/// Tracks a list's move numbers. A list may number each move, or each pair or row of moves, but
/// must keep to one scheme.
#[derive(Clone, Copy)]
pub struct Numbering {
    /// The last move number, and how many moves came before it.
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

    /// Returns the state after reading `number` when `moves` moves have been played, or how that
    /// number breaks the count. `may_start_anywhere` is for a game from a set-up position, whose
    /// numbering may continue from that position's move number.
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
