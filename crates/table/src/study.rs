//! The study board: navigating a game and its side lines, trying moves, and editing the move tree.

use std::sync::Arc;

use hus_record::{Limit, ListedMove, Mark, MoveTree, NodeId};
use hus_rules::{Game, Hole, Position};

/// The most changes that can be undone. Each keeps a copy of the tree.
const MOST_UNDONE: usize = 100;

/// A game's move tree, with a cursor at one position of the game or of a side line.
pub struct Study {
    game: Arc<Game>,
    tree: Arc<MoveTree>,
    listed: Vec<ListedMove>,
    /// The root node, followed by the node of each move of the game.
    game_nodes: Vec<NodeId>,
    side_line: Option<SideLine>,
    /// The cursor: how many moves of the current line lead to the position shown.
    at: usize,
    /// The states before the latest changes, and after the changes that have been undone. In both,
    /// the nearest is last.
    earlier: Vec<Snapshot>,
    later: Vec<Snapshot>,
}

/// The tree and the cursor, as they were at some time.
struct Snapshot {
    tree: Arc<MoveTree>,
    node: NodeId,
}

/// The side line that the cursor is in, as a whole line from the start of the game to the side
/// line's last move.
struct SideLine {
    game: Arc<Game>,
    nodes: Vec<NodeId>,
}

impl Study {
    pub fn new(game: Arc<Game>, tree: Arc<MoveTree>) -> Study {
        let (listed, game_nodes) = (tree.listed().collect(), tree.path_to(tree.game_end()));
        Study {
            game,
            tree,
            listed,
            game_nodes,
            side_line: None,
            at: 0,
            earlier: Vec::new(),
            later: Vec::new(),
        }
    }

    pub fn game(&self) -> &Arc<Game> {
        &self.game
    }

    pub fn tree(&self) -> &Arc<MoveTree> {
        &self.tree
    }

    pub fn listed(&self) -> &[ListedMove] {
        &self.listed
    }

    /// Returns the current line: the side line that the cursor is in, or otherwise the game.
    pub fn line(&self) -> &Arc<Game> {
        self.side_line.as_ref().map_or(&self.game, |line| &line.game)
    }

    fn nodes(&self) -> &[NodeId] {
        self.side_line.as_ref().map_or(&self.game_nodes, |line| &line.nodes)
    }

    pub fn at(&self) -> usize {
        self.at
    }

    /// Returns the node of the move that led to the current position, or the root at the start.
    pub fn node(&self) -> NodeId {
        self.nodes()[self.at]
    }

    /// Returns the next move of the current line. Returns `None` after the game's last move, even
    /// if the tree has moves that continue from there.
    pub fn next_node(&self) -> Option<NodeId> {
        self.nodes().get(self.at + 1).copied()
    }

    pub fn position(&self) -> &Position {
        &self.line().positions()[self.at]
    }

    pub fn is_in_side_line(&self) -> bool {
        self.side_line.is_some()
    }

    /// Whether the game is over by the rules in the current position. A declared result, such as a
    /// resignation, does not count, because moves can still be tried from the last position.
    pub fn is_over_here(&self) -> bool {
        self.next_node().is_none() && self.line().outcome().is_some() && !self.line().is_declared()
    }

    /// Moves the cursor to the position after `at` moves of the current line, or to the end of the
    /// line if it is shorter.
    pub fn go_to(&mut self, at: usize) {
        let at = at.min(self.line().moves().len());
        if self.is_in_side_line() { self.go_to_node(self.nodes()[at]) } else { self.at = at }
    }

    /// Moves the cursor to the position after `at` moves of the game itself, leaving any side line.
    pub fn go_to_in_game(&mut self, at: usize) {
        (self.side_line, self.at) = (None, at.min(self.game.moves().len()));
    }

    /// Moves the cursor from a side line to the move of the game that the line replaces, or to the
    /// game's end if the line goes on from there. In the game itself, the cursor stays.
    pub fn leave_side_line(&mut self) {
        if self.is_in_side_line() {
            self.go_to_in_game(self.moves_of_the_game() + 1);
        }
    }

    pub fn go_to_node(&mut self, node: NodeId) {
        let mut nodes = self.tree.path_to(node);
        self.at = nodes.len() - 1;
        if self.game_nodes.get(self.at) == Some(&node) {
            self.side_line = None;
            return;
        }
        nodes.extend(self.tree.continuation(node));
        if nodes != self.nodes() {
            let shared = moves_in_common(&nodes, self.nodes());
            let mut game = self.line().truncated(shared);
            for &node in &nodes[shared + 1..] {
                game.play(self.tree.hole(node)).expect("a tree holds only legal moves");
            }
            self.side_line = Some(SideLine { game: Arc::new(game), nodes });
        }
    }

    /// Returns how many of the moves before the cursor belong to the game and not to a side line.
    pub fn moves_of_the_game(&self) -> usize {
        moves_in_common(self.nodes(), &self.game_nodes).min(self.at)
    }

    /// Returns the nearest highlight after the cursor in the move list, or before it if
    /// `is_forward` is false. A highlight is a move that starts a side line, has a note or a mark,
    /// or is one of the game's `key_moments`, which are given by index.
    pub fn neighbouring_highlight(
        &self,
        is_forward: bool,
        key_moments: &[usize],
    ) -> Option<NodeId> {
        let here = self.listed.iter().position(|listed| listed.node == self.node());
        let (before, after) = self.listed.split_at(here.map_or(0, |here| here + 1));
        let is_highlight = |&&ListedMove { node, index, depth, starts_line }: &&ListedMove| {
            let is_annotated = self.tree.note(node).is_some() || self.tree.mark(node).is_some();
            let is_key_moment = depth == 0 && key_moments.contains(&index);
            node != self.node() && (starts_line || is_annotated || is_key_moment)
        };
        let found = if is_forward {
            after.iter().find(is_highlight)
        } else {
            before.iter().rfind(is_highlight)
        };
        found.map(|listed| listed.node)
    }

    /// Returns the first move of each side line that can be entered here: those in place of the
    /// current move and, at the end of the game, any that go on from it.
    pub fn side_lines_here(&self) -> Vec<NodeId> {
        let (tree, node) = (&self.tree, self.node());
        let siblings = tree.parent(node).into_iter().flat_map(|parent| tree.children(parent));
        let onwards = tree.children(node).filter(|_| self.next_node().is_none());
        siblings
            .filter(|&other| other != node && tree.starts_side_line(other))
            .chain(onwards)
            .collect()
    }

    /// Adds `moves` to the tree at the cursor, stopping before the first illegal one, and advances
    /// the cursor through the first `steps` of them.
    pub fn try_line(&mut self, moves: &[Hole], steps: usize) -> Result<(), Limit> {
        let mut game = self.line().truncated(self.at);
        let legal = moves.iter().take_while(|&&hole| game.play(hole).is_ok()).count();
        let here = self.node();
        let follow = |tree: &MoveTree, line: &[Hole]| {
            line.iter().try_fold(here, |node, &hole| tree.child(node, hole))
        };
        // If the tree has these moves already, nothing is edited, so undone changes can still be redone.
        if follow(&self.tree, &moves[..legal]).is_none() {
            self.edit(|tree| tree.add_line(here, &moves[..legal]))?;
        }
        self.go_to_node(
            follow(&self.tree, &moves[..steps.min(legal)]).expect("the line is in the tree"),
        );
        Ok(())
    }

    /// Returns the first move of the innermost side line that the cursor is in.
    fn first_of_side_line(&self) -> Option<NodeId> {
        self.nodes()[..=self.at].iter().copied().rfind(|&node| self.tree.starts_side_line(node))
    }

    /// Whether the current side line branches directly from the game, so that [`Study::promote`]
    /// would make it the game.
    pub fn would_become_the_game(&self) -> bool {
        self.first_of_side_line()
            .is_some_and(|first| first == self.nodes()[self.moves_of_the_game() + 1])
    }

    /// Swaps the current side line with the line that it branches from. If that makes a new game,
    /// no earlier change can be undone.
    pub fn promote(&mut self) -> Result<(), Limit> {
        let (Some(first), here) = (self.first_of_side_line(), self.node()) else { return Ok(()) };
        if self.would_become_the_game() {
            let game = self.line().clone();
            self.edit(|tree| tree.set_game(game.moves()))?;
            *self = Study::new(game, self.tree.clone());
        } else {
            self.edit(|tree| tree.make_first(first))?;
        }
        self.go_to_node(here);
        Ok(())
    }

    /// Counts the moves that [`Study::delete`] would remove: the current move and all its
    /// descendants.
    pub fn moves_from_here(&self) -> usize {
        let (mut to_count, mut count) = (vec![self.node()], 0);
        while let Some(node) = to_count.pop() {
            to_count.extend(self.tree.children(node));
            count += 1;
        }
        count
    }

    /// Deletes the current move and its descendants. Does nothing outside a side line, because the
    /// game's own moves are never deleted.
    pub fn delete(&mut self) {
        if self.is_in_side_line() {
            let (node, parent) = (self.node(), self.nodes()[self.at - 1]);
            self.remember(self.snapshot());
            Arc::make_mut(&mut self.tree).remove(node);
            self.listed = self.tree.listed().collect();
            self.go_to_node(parent);
        }
    }

    pub fn set_note(&mut self, node: NodeId, text: &str) {
        self.remember(self.snapshot());
        Arc::make_mut(&mut self.tree).set_note(node, text);
    }

    pub fn set_mark(&mut self, node: NodeId, mark: Option<Mark>) {
        self.remember(self.snapshot());
        Arc::make_mut(&mut self.tree).set_mark(node, mark);
    }

    /// Applies `edit` to the tree, or changes nothing if the result would exceed a limit. `edit`
    /// must add only legal moves.
    fn edit<T>(&mut self, edit: impl FnOnce(&mut MoveTree) -> T) -> Result<T, Limit> {
        let before = self.snapshot();
        let answer = Arc::make_mut(&mut self.tree).within_limits(edit)?;
        self.remember(before);
        self.listed = self.tree.listed().collect();
        Ok(answer)
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.later.is_empty()
    }

    /// Takes back the last change, and returns the cursor to where it was before that.
    pub fn undo(&mut self) {
        if let Some(earlier) = self.earlier.pop() {
            self.later.push(self.snapshot());
            self.restore(earlier);
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.later.pop() {
            self.earlier.push(self.snapshot());
            self.restore(later);
        }
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot { tree: self.tree.clone(), node: self.node() }
    }

    fn remember(&mut self, before: Snapshot) {
        if self.earlier.len() == MOST_UNDONE {
            self.earlier.remove(0);
        }
        self.earlier.push(before);
        self.later.clear();
    }

    fn restore(&mut self, Snapshot { tree, node }: Snapshot) {
        // The side line is built again, because its nodes may not be in the other tree.
        (self.listed, self.tree, self.side_line) = (tree.listed().collect(), tree, None);
        self.go_to_node(node);
    }
}

/// Counts the moves that two paths share before they diverge. Both begin with the root node, which
/// is not a move and is not counted.
fn moves_in_common(a: &[NodeId], b: &[NodeId]) -> usize {
    a.iter().zip(b).take_while(|(a, b)| a == b).count() - 1
}

#[cfg(test)]
mod tests {
    use hus_record::{Record, samples::any_record};
    use proptest::{collection::vec, prelude::*};

    use super::*;

    proptest! {
        #![proptest_config(hus_record::samples::seeded(150))]

        #[test]
        fn whatever_is_done_the_board_is_the_places_and_the_record_reads_back(
            record in any_record(),
            acts in vec((0..9, any::<usize>()), 0..30),
        ) {
            let game = Arc::new(record.game());
            let mut study = Study::new(game.clone(), record.tree().clone());
            for (act, choice) in acts {
                let (legal, listed) = (Vec::from_iter(study.position().legal_moves()), study.listed().len());
                match act {
                    0 => study.go_to(choice % 8),
                    1 => {
                        if let Some(node) = study.neighbouring_highlight(choice % 2 == 0, &[1]) {
                            study.go_to_node(node);
                        }
                    }
                    2..=4 if !legal.is_empty() => study.try_line(&[legal[choice % legal.len()]], 1).unwrap(),
                    5 => {
                        study.promote().unwrap();
                        prop_assert_eq!(study.listed().len(), listed);
                    }
                    6 if study.is_in_side_line() => {
                        let moves = study.moves_from_here();
                        study.delete();
                        prop_assert_eq!(study.listed().len(), listed - moves);
                    }
                    7 if study.can_undo() => {
                        let before = (study.tree().clone(), study.node());
                        study.undo();
                        study.redo();
                        prop_assert_eq!((study.tree().clone(), study.node()), before);
                    }
                    8 => study.undo(),
                    _ => {}
                }
                let now = Record::of_parts(study.game(), Default::default(), study.tree().clone());
                prop_assert_eq!(*study.position(), *now.game_up_to(study.node()).position());
                prop_assert_eq!(Record::parse(now.to_string().as_bytes(), record.rules()), Ok(now));
            }
            (0..30).for_each(|_| study.undo());
            if Arc::ptr_eq(study.game(), &game) {
                prop_assert_eq!(study.tree(), record.tree());
            }
        }
    }
}
