//! A place in a game or its side lines: moving about, trying moves, and editing the tree.

use std::sync::Arc;

use hus_record::{Limit, ListedMove, Mark, MoveTree, NodeId};
use hus_rules::{Game, Hole, Position};

pub struct Study {
    game: Arc<Game>,
    tree: Arc<MoveTree>,
    listed: Vec<ListedMove>,
    /// The start, and the game's moves.
    game_nodes: Vec<NodeId>,
    side_line: Option<SideLine>,
    /// The moves played on the board that is shown.
    at: usize,
}

/// The line that the place is in, from the start to its end.
struct SideLine {
    game: Arc<Game>,
    nodes: Vec<NodeId>,
}

impl Study {
    pub fn new(game: Arc<Game>, tree: Arc<MoveTree>) -> Study {
        let (listed, game_nodes) = (tree.listed().collect(), tree.path_to(tree.game_end()));
        Study { game, tree, listed, game_nodes, side_line: None, at: 0 }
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

    /// The game, or the side line that the place is in.
    pub fn line(&self) -> &Arc<Game> {
        self.side_line.as_ref().map_or(&self.game, |line| &line.game)
    }

    fn nodes(&self) -> &[NodeId] {
        self.side_line.as_ref().map_or(&self.game_nodes, |line| &line.nodes)
    }

    pub fn at(&self) -> usize {
        self.at
    }

    /// The move that led here.
    pub fn node(&self) -> NodeId {
        self.nodes()[self.at]
    }

    /// The next move of this line. The game ends where it ends, whatever goes on from there.
    pub fn next_node(&self) -> Option<NodeId> {
        self.nodes().get(self.at + 1).copied()
    }

    pub fn position(&self) -> &Position {
        &self.line().positions()[self.at]
    }

    pub fn is_in_side_line(&self) -> bool {
        self.side_line.is_some()
    }

    pub fn has_side_lines(&self) -> bool {
        self.listed.len() > self.game.moves().len()
    }

    /// A game that was resigned can be played on from its last position.
    pub fn is_over_here(&self) -> bool {
        self.next_node().is_none() && self.line().outcome().is_some() && !self.line().is_declared()
    }

    /// Goes along this line, to the board after `at` moves or to its end.
    pub fn go_to(&mut self, at: usize) {
        let at = at.min(self.line().moves().len());
        if self.is_in_side_line() { self.go_to_node(self.nodes()[at]) } else { self.at = at }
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

    /// The moves of the game that come before this line leaves it.
    pub fn moves_of_the_game(&self) -> usize {
        moves_in_common(self.nodes(), &self.game_nodes).min(self.at)
    }

    /// The first move of the next side line as they are listed, or of the one before.
    pub fn neighbouring_side_line(&self, is_forward: bool) -> Option<NodeId> {
        let here = self.listed.iter().position(|listed| listed.node == self.node());
        let (before, after) = self.listed.split_at(here.map_or(0, |here| here + 1));
        let is_other = |listed: &&ListedMove| listed.starts_line && listed.node != self.node();
        let found =
            if is_forward { after.iter().find(is_other) } else { before.iter().rfind(is_other) };
        found.map(|listed| listed.node)
    }

    /// Adds the moves from here, as far as they are legal, and goes along the first `steps` of them.
    pub fn try_line(&mut self, moves: &[Hole], steps: usize) -> Result<(), Limit> {
        let mut game = self.line().truncated(self.at);
        let legal = moves.iter().take_while(|&&hole| game.play(hole).is_ok()).count();
        let (walked, rest) = moves[..legal].split_at(steps.min(legal));
        let here = self.node();
        let reached = self.edit(|tree| {
            let reached = tree.add_line(here, walked);
            tree.add_line(reached, rest);
            reached
        })?;
        self.go_to_node(reached);
        Ok(())
    }

    /// The first move of the side line that the place is in.
    fn first_of_side_line(&self) -> Option<NodeId> {
        self.nodes()[..=self.at].iter().copied().rfind(|&node| self.tree.starts_side_line(node))
    }

    /// Whether this side line comes straight from the game, and so would take its place.
    pub fn would_become_the_game(&self) -> bool {
        self.first_of_side_line()
            .is_some_and(|first| first == self.nodes()[self.moves_of_the_game() + 1])
    }

    /// This side line changes places with the line that it comes from.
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

    /// The moves that [`Study::delete`] would take out: this one, and all that follow from it.
    pub fn moves_from_here(&self) -> usize {
        let (mut to_count, mut count) = (vec![self.node()], 0);
        while let Some(node) = to_count.pop() {
            to_count.extend(self.tree.children(node));
            count += 1;
        }
        count
    }

    /// The game's own moves are never deleted.
    pub fn delete(&mut self) {
        if self.is_in_side_line() {
            let (node, parent) = (self.node(), self.nodes()[self.at - 1]);
            Arc::make_mut(&mut self.tree).remove(node);
            self.listed = self.tree.listed().collect();
            self.go_to_node(parent);
        }
    }

    pub fn set_note(&mut self, node: NodeId, text: &str) {
        Arc::make_mut(&mut self.tree).set_note(node, text);
    }

    pub fn set_mark(&mut self, node: NodeId, mark: Option<Mark>) {
        Arc::make_mut(&mut self.tree).set_mark(node, mark);
    }

    /// `edit` must add only legal moves.
    pub fn edit<T>(&mut self, edit: impl FnOnce(&mut MoveTree) -> T) -> Result<T, Limit> {
        let answer = Arc::make_mut(&mut self.tree).within_limits(edit)?;
        self.listed = self.tree.listed().collect();
        Ok(answer)
    }
}

/// Both lines begin with the start, which is no move.
fn moves_in_common(a: &[NodeId], b: &[NodeId]) -> usize {
    a.iter().zip(b).take_while(|(a, b)| a == b).count() - 1
}

#[cfg(test)]
mod tests {
    use hus_record::{Record, samples::any_record};
    use proptest::{collection::vec, prelude::*};

    use super::*;

    proptest! {
        #![proptest_config(hus_record::samples::seeded(300))]

        #[test]
        fn whatever_is_done_the_board_is_the_places_and_the_record_reads_back(
            record in any_record(),
            acts in vec((0..7, any::<usize>()), 0..30),
        ) {
            let mut study = Study::new(Arc::new(record.game()), record.tree().clone());
            for (act, choice) in acts {
                let (legal, listed) = (Vec::from_iter(study.position().legal_moves()), study.listed().len());
                match act {
                    0 => study.go_to(choice % 8),
                    1 => {
                        if let Some(node) = study.neighbouring_side_line(choice % 2 == 0) {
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
                    _ => {}
                }
                let now = Record::of_parts(study.game(), Default::default(), study.tree().clone());
                prop_assert_eq!(*study.position(), *now.game_up_to(study.node()).position());
                prop_assert_eq!(Record::parse(now.to_string().as_bytes(), record.rules()), Ok(now));
            }
        }
    }
}
