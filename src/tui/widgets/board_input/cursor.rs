//! Moves the cursor among the playable holes, on the board and in the list beside it.

use hus_rules::{Hole, Position};
use itertools::Itertools;

use super::BoardInput;
use crate::{store::settings::cycled, tui::input::Action};

impl BoardInput {
    /// Returns the holes that can be chosen, as they stand on the screen: row by row from the top
    /// left.
    pub fn listed(&self, position: &Position) -> Vec<Hole> {
        let own = position.all_holes().filter(|hole| hole.owner() == position.turn());
        let open = own.filter(|&hole| self.takes_any_hole || position.check(hole).is_ok());
        open.sorted_by_key(|&hole| self.place(hole)).collect()
    }

    /// Returns the playable hole that `action` leads to from the cursor, if there is one.
    ///
    /// The arrows go the way that they point on the board. Up and Down step through the list
    /// instead if the other row has nothing to offer in that direction, or if the list is `ranked`
    /// by an analysis.
    pub(super) fn stepped(
        &self,
        action: Action,
        position: &Position,
        ranked: Option<Vec<Hole>>,
    ) -> Option<Hole> {
        let (is_ranked, (line, column)) = (ranked.is_some(), self.place(self.cursor));
        let listed = ranked.unwrap_or_else(|| self.listed(position));
        // `is_ahead` is given how far a hole lies below the cursor, and how far to its right.
        let nearest = |is_ahead: fn(isize, isize) -> bool| {
            let offset = |hole: &Hole| (self.place(*hole).0 - line, self.place(*hole).1 - column);
            let ahead = listed.iter().filter(|hole| is_ahead(offset(hole).0, offset(hole).1));
            ahead.min_by_key(|hole| (offset(hole).0.abs(), offset(hole).1.abs())).copied()
        };
        let in_list = |step: isize| {
            let index = listed.iter().position(|&hole| hole == self.cursor);
            listed.get(index.map_or(Some(0), |index| index.checked_add_signed(step))?).copied()
        };
        let in_row = listed.iter().copied().filter(|hole| hole.row() == self.cursor.row());
        match action {
            Action::Left => nearest(|_, right| right < 0),
            Action::Right => nearest(|_, right| right > 0),
            Action::Up if is_ranked => in_list(-1),
            Action::Down if is_ranked => in_list(1),
            Action::Up => nearest(|below, _| below < 0).or_else(|| in_list(-1)),
            Action::Down => nearest(|below, _| below > 0).or_else(|| in_list(1)),
            Action::First => in_row.min_by_key(|&hole| self.place(hole)),
            Action::Last => in_row.max_by_key(|&hole| self.place(hole)),
            Action::NextItem if !listed.is_empty() => Some(cycled(&listed, &self.cursor, 1)),
            _ => None,
        }
    }

    /// Returns coordinates that grow down the screen and to the right.
    fn place(&self, hole: Hole) -> (isize, isize) {
        let (row, column) = (hole.row() as isize, hole.column() as isize);
        if self.flipped { (row, -column) } else { (-row, column) }
    }
}
