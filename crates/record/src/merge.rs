//! A three-way merge of two versions of one game that were changed independently.

use std::sync::Arc;

use crate::{
    details::Details,
    game_record::Record,
    tree::{MoveTree, NodeId},
};

impl Record {
    /// Returns this record with the changes from `before` to `after` applied to it too. Returns
    /// `None` if this is a different game, if the two versions were continued with different moves,
    /// or if the merged tree would exceed a limit.
    #[doc(hidden)]
    pub fn with_changes(&self, before: &Record, after: &Record) -> Option<Record> {
        if !self.is_version_of(before) {
            return None;
        }
        let is_played_on = !self.has_game_of(before) && !self.has_game_of(after);
        let (newer, other) = match (is_played_on, after.has_game_of(before)) {
            (true, true) => (self, after),
            (true, false) if self.goes_on_from(after) && after.goes_on_from(before) => {
                (self, after)
            }
            (true, false) if after.goes_on_from(self) && self.goes_on_from(before) => (after, self),
            (true, false) => return None,
            (false, true) if after.details == before.details => (self, after),
            (false, _) => (after, self),
        };
        let (base, own, theirs) = (&before.details, &newer.details, &other.details);
        let details = Details {
            title: changed(&base.title, &own.title, &theirs.title),
            date: changed(&base.date, &own.date, &theirs.date),
            names: changed(&base.names, &own.names, &theirs.names),
            other_tags: changed(&base.other_tags, &own.other_tags, &theirs.other_tags),
            helped: own.helped || theirs.helped,
            ..own.clone()
        };
        let mut tree = MoveTree::clone(self.tree());
        let merge = |tree: &mut MoveTree| {
            add_changes(tree, before.tree(), after.tree());
            tree.set_game(newer.moves());
        };
        tree.within_limits(merge).ok()?;
        Some(Record::of_parts(&newer.game(), details, Arc::new(tree)))
    }

    fn goes_on_from(&self, earlier: &Record) -> bool {
        earlier.outcome().is_none() && self.moves().starts_with(earlier.moves())
    }

    /// Whether this record is a version of `other` that has all its moves, marks and notes, and its
    /// title.
    #[doc(hidden)]
    pub fn includes(&self, other: &Record) -> bool {
        let mut tree = MoveTree::clone(self.tree());
        add_changes(&mut tree, &MoveTree::default(), other.tree());
        let has_title = other.details.title.is_none() || other.details.title == self.details.title;
        self.is_version_of(other) && has_title && tree == **self.tree()
    }

    /// Whether the two records are the same game, perhaps at different stages. They are compared by
    /// id if both have one. Otherwise the moves of one must start with all the moves of the other.
    #[doc(hidden)]
    pub fn is_version_of(&self, other: &Record) -> bool {
        let is_same = match (self.details.id, other.details.id) {
            (Some(own), Some(others)) => own == others,
            _ => self.moves().iter().zip(other.moves()).all(|(own, others)| own == others),
        };
        is_same && self.has_board_of(other)
    }
}

/// Returns `own` if it differs from `base`, and otherwise `theirs`.
fn changed<T: Clone + PartialEq>(base: &T, own: &T, theirs: &T) -> T {
    if own == base { theirs } else { own }.clone()
}

/// Applies to `tree` the changes in moves, marks and notes from `before` to `after`. A note that
/// changed in both `tree` and `after` keeps both texts. A line that was deleted in one of them is
/// left out, unless it was changed in the other.
fn add_changes(tree: &mut MoveTree, before: &MoveTree, after: &MoveTree) {
    let mut to_visit = vec![(NodeId::START, Some(NodeId::START), NodeId::START)];
    while let Some((own, old, new)) = to_visit.pop() {
        if after.mark(new) != old.and_then(|old| before.mark(old)) {
            tree.set_mark(own, after.mark(new));
        }
        let (old_note, new_note) = (old.and_then(|old| before.note(old)), after.note(new));
        if new_note != old_note && new_note != tree.note(own) {
            if tree.note(own) == old_note {
                tree.set_note(own, "");
            }
            tree.add_to_note(own, new_note.unwrap_or_default());
        }
        for old_child in old.into_iter().flat_map(|old| before.children(old)) {
            let hole = before.hole(old_child);
            if after.child(new, hole).is_none()
                && let Some(own_child) = tree.child(own, hole)
                && !has_changed((tree, own_child), (before, old_child))
            {
                tree.remove(own_child);
            }
        }
        for child in after.children(new) {
            let hole = after.hole(child);
            let old_child = old.and_then(|old| before.child(old, hole));
            match (tree.child(own, hole), old_child) {
                (Some(own_child), _) => to_visit.push((own_child, old_child, child)),
                (None, Some(old_child)) if !has_changed((after, child), (before, old_child)) => {}
                (None, _) => to_visit.push((tree.add(own, hole), None, child)),
            }
        }
    }
}

/// Whether the subtree of `tree` at `own` has an extra move, or a different mark or note, compared
/// with the subtree of `before` at `old`.
fn has_changed((tree, own): (&MoveTree, NodeId), (before, old): (&MoveTree, NodeId)) -> bool {
    let mut to_visit = vec![(own, Some(old))];
    while let Some((own, old)) = to_visit.pop() {
        let Some(old) = old else { return true };
        if (tree.mark(own), tree.note(own)) != (before.mark(old), before.note(old)) {
            return true;
        }
        to_visit.extend(tree.children(own).map(|it| (it, before.child(old, tree.hole(it)))));
    }
    false
}
