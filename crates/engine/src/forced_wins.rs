//! An exact search for wins within a few moves, used to judge answers to puzzles. Unlike the
//! engine's main search it skips no move that could matter, so it can also show that there is no
//! such win.

use std::cmp::Reverse;

use hus_rules::{Hole, Position, Rules};

use crate::{Interrupted, Stop};

/// The exact search. Every number of moves in its methods counts only the winner's moves.
pub struct ForcedWins<'a> {
    pub rules: &'a Rules,
    pub stop: &'a Stop,
}

impl ForcedWins<'_> {
    /// The moves that win within `moves`, against any defence.
    pub fn winning_moves(&self, position: &Position, moves: u32) -> Result<Vec<Hole>, Interrupted> {
        let mut winning = Vec::new();
        for pit in position.pits() {
            if moves > 0 && self.loses_within(&position.after(self.rules, pit), moves - 1)? {
                winning.push(position.hole(pit));
            }
        }
        Ok(winning)
    }

    /// Returns the fewest moves in which the mover can force a win, or `None` if that takes more
    /// than `most`.
    pub fn fastest_win(&self, position: &Position, most: u32) -> Result<Option<u32>, Interrupted> {
        for moves in 1..=most {
            if self.wins_within(position, moves)? {
                return Ok(Some(moves));
            }
        }
        Ok(None)
    }

    /// Returns the mover's best defence against an opponent who must win within `moves`: a move
    /// that escapes the loss if there is one, and otherwise the move that delays it longest.
    pub fn best_defence(
        &self,
        position: &Position,
        moves: u32,
    ) -> Result<Option<Hole>, Interrupted> {
        let mut replies = Vec::new();
        for pit in position.pits() {
            let after = position.after(self.rules, pit);
            let lasts = self.fastest_win(&after, moves)?.unwrap_or(u32::MAX);
            replies.push(((lasts, after.is_lost(), after.total(position.turn())), pit));
        }
        Ok(replies.into_iter().max().map(|(_, pit)| position.hole(pit)))
    }

    /// Whether the mover has lost already, or loses by force within `moves` moves of the opponent.
    pub fn loses_within(&self, position: &Position, moves: u32) -> Result<bool, Interrupted> {
        if position.is_lost() || moves == 0 {
            return Ok(position.is_lost());
        }
        for after in self.strongest_first(position) {
            if !self.wins_within(&after, moves)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether the mover wins within `moves` whatever either side plays, so that there is nothing
    /// left to find.
    pub fn cannot_miss(&self, position: &Position, moves: u32) -> Result<bool, Interrupted> {
        self.stop.check()?;
        if position.is_lost() {
            return Ok(false);
        }
        for after in self.strongest_first(position) {
            for next in self.strongest_first(&after) {
                if moves <= 1 || !self.cannot_miss(&next, moves - 1)? {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    fn wins_within(&self, position: &Position, moves: u32) -> Result<bool, Interrupted> {
        self.stop.check()?;
        if moves == 1 {
            return Ok(position.pits().any(|pit| position.after(self.rules, pit).is_lost()));
        }
        for after in self.strongest_first(position) {
            if self.loses_within(&after, moves - 1)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Returns the position after each move. Those that leave the mover the most stones come first,
    /// and among them those that leave the opponent the fewest moves.
    fn strongest_first(&self, position: &Position) -> Vec<Position> {
        let mut children =
            Vec::from_iter(position.pits().map(|pit| position.after(self.rules, pit)));
        children.sort_by_cached_key(|after| {
            (Reverse(after.total(position.turn())), after.pits().len())
        });
        children
    }
}

#[cfg(test)]
mod tests {
    use hus_rules::Variant;

    use super::*;

    /// Each of these searches would take years if it were not stopped.
    #[test]
    fn a_raised_stop_ends_every_question() {
        let (rules, stop) = (Rules::new(Variant::Tournament), Stop::default());
        stop.raise();
        let (search, start) = (ForcedWins { rules: &rules, stop: &stop }, Position::start(&rules));
        assert_eq!(search.winning_moves(&start, 12), Err(Interrupted));
        assert_eq!(search.fastest_win(&start, 12), Err(Interrupted));
        assert_eq!(search.best_defence(&start, 12), Err(Interrupted));
        assert_eq!(search.loses_within(&start, 12), Err(Interrupted));
    }
}
