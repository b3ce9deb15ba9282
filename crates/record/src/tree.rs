//! A tree of a game's moves with their side lines, marks and notes. It does not check that the
//! moves are legal.
//!
//! The game is the chain of first children from the root to `game_end`. Moves below `game_end`,
//! such as those that were undone, continue from the game's last position but are not part of the
//! game.

use std::{collections::BTreeMap, iter::successors, num::NonZeroU32};

use hus_language::{InWords, t};
use hus_rules::{
    Hole,
    text::{plain_spaces, printable},
};
use itertools::Itertools;

use crate::mark::Mark;

/// The most moves that a tree may hold, counting the game and its side lines together.
pub const MAX_MOVES: usize = 1_000_000;
pub const MAX_NESTING: usize = 1000;

/// A size limit that a tree exceeds.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("{}", self.in_words())]
pub enum Limit {
    Moves,
    Nesting,
}

impl InWords for Limit {
    fn in_words(&self) -> String {
        match self {
            Limit::Moves => t!(error_too_many_moves, limit = MAX_MOVES),
            Limit::Nesting => t!(error_nested_too_deeply, limit = MAX_NESTING),
        }
    }
}

/// Identifies a move, or the start of the game. An id stays valid while the tree is edited.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct NodeId(NonZeroU32);

impl NodeId {
    pub const START: NodeId = NodeId(NonZeroU32::MIN);

    fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

#[derive(Clone, Debug)]
struct Node {
    /// The hole that was played. The start node has only a placeholder here.
    hole: Hole,
    mark: Option<Mark>,
    parent: Option<NodeId>,
    first_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
}

impl Node {
    fn new(hole: Hole, parent: Option<NodeId>) -> Node {
        Node { hole, mark: None, parent, first_child: None, next_sibling: None }
    }
}

#[derive(Clone, Debug)]
pub struct MoveTree {
    /// A parent comes before its children. A deleted move stays in this vector, but its parent has
    /// no link to it.
    nodes: Vec<Node>,
    notes: BTreeMap<NodeId, String>,
    game_end: NodeId,
}

/// A move as [`MoveTree::listed`] yields it. In that order, a side line follows the move that it
/// replaces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ListedMove {
    pub node: NodeId,
    /// The number of moves from the start of the game to just before this move.
    pub index: usize,
    /// The number of side lines that this move is nested in, which is 0 for a move of the game.
    pub depth: usize,
    pub starts_line: bool,
}

impl Default for MoveTree {
    fn default() -> MoveTree {
        MoveTree::of_game(&[])
    }
}

impl MoveTree {
    pub fn of_game(moves: &[Hole]) -> MoveTree {
        let mut nodes = Vec::with_capacity(moves.len() + 1);
        nodes.push(Node::new(Hole::at(0, 0), None));
        let mut tree = MoveTree { nodes, notes: BTreeMap::new(), game_end: NodeId::START };
        tree.set_game(moves);
        tree
    }

    pub fn game_end(&self) -> NodeId {
        self.game_end
    }

    /// Makes `moves` the game. Any moves of the previous game that differ are kept as a side line.
    pub fn set_game(&mut self, moves: &[Hole]) {
        self.game_end = NodeId::START;
        for &hole in moves {
            self.play(hole);
        }
    }

    /// Appends `hole` to the game.
    pub fn play(&mut self, hole: Hole) {
        self.game_end = self.add(self.game_end, hole);
        self.make_first(self.game_end);
    }

    /// Shortens the game by one move. The move stays in the tree, below `game_end`.
    pub fn take_back(&mut self) {
        self.game_end = self.parent(self.game_end).unwrap_or(NodeId::START);
    }

    /// Returns the node for the move `hole` after `parent`, adding it if it is not there yet.
    pub fn add(&mut self, parent: NodeId, hole: Hole) -> NodeId {
        if let Some(known) = self.child(parent, hole) {
            return known;
        }
        let added = NodeId(NodeId::START.0.saturating_add(self.nodes.len() as u32));
        self.nodes.push(Node::new(hole, Some(parent)));
        match self.children(parent).last() {
            Some(last) => self.nodes[last.index()].next_sibling = Some(added),
            None => self.nodes[parent.index()].first_child = Some(added),
        }
        added
    }

    /// Adds a sequence of `moves` after `parent` with [`MoveTree::add`]. Returns the node of the
    /// last move.
    pub fn add_line(&mut self, parent: NodeId, moves: &[Hole]) -> NodeId {
        moves.iter().fold(parent, |node, &hole| self.add(node, hole))
    }

    /// Makes `node` the first child of its parent.
    pub fn make_first(&mut self, node: NodeId) {
        let Some(parent) = self.parent(node) else { return };
        self.remove(node);
        self.nodes[node.index()].next_sibling =
            self.nodes[parent.index()].first_child.replace(node);
    }

    /// Removes a move of a side line, with all the moves that follow it.
    pub fn remove(&mut self, node: NodeId) {
        let Some(parent) = self.parent(node) else { return };
        let after = self.nodes[node.index()].next_sibling;
        match self.children(parent).take_while(|&child| child != node).last() {
            Some(before) => self.nodes[before.index()].next_sibling = after,
            None => self.nodes[parent.index()].first_child = after,
        }
    }

    pub fn hole(&self, node: NodeId) -> Hole {
        self.nodes[node.index()].hole
    }

    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.nodes[node.index()].parent
    }

    /// The move that follows `node` in its own line.
    pub fn next(&self, node: NodeId) -> Option<NodeId> {
        self.nodes[node.index()].first_child
    }

    pub fn child(&self, parent: NodeId, hole: Hole) -> Option<NodeId> {
        self.children(parent).find(|&child| self.hole(child) == hole)
    }

    pub fn children(&self, parent: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.next(parent), |child| self.nodes[child.index()].next_sibling)
    }

    /// The rest of the line after `node`.
    pub fn continuation(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.next(node), |&node| self.next(node))
    }

    /// Returns the start node, followed by each move from there to `node`.
    pub fn path_to(&self, node: NodeId) -> Vec<NodeId> {
        let mut path = Vec::from_iter(successors(Some(node), |&node| self.parent(node)));
        path.reverse();
        path
    }

    pub fn starts_side_line(&self, node: NodeId) -> bool {
        self.parent(node)
            .is_some_and(|parent| parent == self.game_end || self.next(parent) != Some(node))
    }

    pub fn mark(&self, node: NodeId) -> Option<Mark> {
        self.nodes[node.index()].mark
    }

    pub fn set_mark(&mut self, node: NodeId, mark: Option<Mark>) {
        self.nodes[node.index()].mark = mark;
    }

    /// Returns the move with its mark, like "B5?!".
    pub fn marked_hole(&self, node: NodeId) -> String {
        format!("{}{}", self.hole(node), self.mark(node).iter().format(""))
    }

    /// Returns the note on `node`. It has no line breaks and is safe to print.
    pub fn note(&self, node: NodeId) -> Option<&str> {
        self.notes.get(&node).map(String::as_str)
    }

    pub fn set_note(&mut self, node: NodeId, text: &str) {
        self.notes.remove(&node);
        self.add_to_note(node, text);
    }

    pub fn add_to_note(&mut self, node: NodeId, text: &str) {
        for word in printable(&plain_spaces(text)).split_whitespace() {
            let note = self.notes.entry(node).or_default();
            if !note.is_empty() {
                note.push(' ');
            }
            note.push_str(word);
        }
    }

    pub fn has_notes(&self) -> bool {
        !self.notes.is_empty()
    }

    /// Whether the tree has any note, mark or side line.
    pub fn is_annotated(&self) -> bool {
        self.note(NodeId::START).is_some()
            || self.listed().any(|ListedMove { node, depth, .. }| {
                depth > 0 || self.mark(node).is_some() || self.note(node).is_some()
            })
    }

    /// Returns every move, in the order in which move text writes them.
    pub fn listed(&self) -> impl Iterator<Item = ListedMove> {
        let after = move |parent: NodeId, index, depth| {
            let starts_line = parent == self.game_end;
            let depth = depth + usize::from(starts_line);
            self.next(parent).map(|node| ListedMove { node, index, depth, starts_line })
        };
        let mut to_come = Vec::from_iter(after(NodeId::START, 0, 0));
        std::iter::from_fn(move || {
            let listed @ ListedMove { node, index, depth, .. } = to_come.pop()?;
            to_come.extend(after(node, index + 1, depth));
            if let Some(sibling) = self.nodes[node.index()].next_sibling {
                let is_first = self.parent(node).and_then(|parent| self.next(parent)) == Some(node);
                let depth = depth + usize::from(is_first);
                let side_line = ListedMove { node: sibling, index, depth, starts_line: true };
                // A side line is listed to its end before the next side line starts. A first
                // child's line continues only after all the side lines that replace that move.
                let place = to_come.len() - usize::from(!is_first && self.next(node).is_some());
                to_come.insert(place, side_line);
            }
            Some(listed)
        })
    }

    pub fn is_full(&self) -> bool {
        self.nodes.len() > MAX_MOVES
    }

    /// Checks the number of moves and the nesting depth. The check ignores `game_end`, so taking a
    /// move back never breaks a limit.
    pub fn check_limits(&self) -> Result<(), Limit> {
        let mut nesting = vec![0; self.nodes.len()];
        for ListedMove { node, .. } in self.listed() {
            let parent = self.parent(node).expect("a move has a parent");
            nesting[node.index()] =
                nesting[parent.index()] + usize::from(self.next(parent) != Some(node));
        }
        if self.nodes.len() > MAX_MOVES + 1 {
            Err(Limit::Moves)
        } else if nesting.into_iter().any(|depth| depth > MAX_NESTING) {
            Err(Limit::Nesting)
        } else {
            Ok(())
        }
    }

    /// Applies `edit`, unless the tree would then exceed a limit and so could not be read back from
    /// a file. In that case the tree is unchanged.
    pub fn within_limits<T>(&mut self, edit: impl FnOnce(&mut MoveTree) -> T) -> Result<T, Limit> {
        let mut edited = self.clone();
        let answer = edit(&mut edited);
        edited.check_limits()?;
        *self = edited;
        Ok(answer)
    }
}

/// Two trees are equal if they would be written as the same move text, in whatever order their
/// moves were added.
impl PartialEq for MoveTree {
    fn eq(&self, other: &MoveTree) -> bool {
        fn written(tree: &MoveTree) -> impl Iterator<Item = impl PartialEq> {
            tree.listed().map(|ListedMove { node, index, depth, .. }| {
                (tree.hole(node), tree.mark(node), tree.note(node), index, depth)
            })
        }
        self.note(NodeId::START) == other.note(NodeId::START) && written(self).eq(written(other))
    }
}
