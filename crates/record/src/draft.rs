//! A game as its text gives it, before any rules are applied.

use std::collections::BTreeSet;

use hus_rules::{Game, Position, Side};
use itertools::{Itertools, chain};

use crate::{
    details::{Details, Team},
    document::{self, Field},
    error::ReadError,
    game_record::Record,
    older,
    reading::Notice,
    result::StatedResult,
    saved::SavedGame,
    tree::{MoveTree, NodeId},
};

#[derive(Default)]
pub struct Draft {
    pub fields: Vec<Field>,
    pub details: Details,
    /// How many of the first moves were dealt.
    pub opening_length: usize,
    /// South and North in a title like "Ana v Ben". They are taken only if a result needs them.
    pub titled_names: Option<[Team; 2]>,
    pub start: Option<Position>,
    /// Its moves may be illegal.
    pub tree: MoveTree,
    /// The line on which each move is written.
    pub lines: Vec<(NodeId, usize)>,
    /// The number of moves, without those of side lines.
    pub length: usize,
    /// The number of moves before each blank line or line of dashes, unless the moves are numbered.
    pub paragraph_ends: BTreeSet<usize>,
    /// The results that are stated, each once.
    pub stated_results: Vec<StatedResult>,
    pub notices: Vec<Notice>,
    /// Nothing after it was read.
    pub fault: Option<ReadError>,
}

impl Draft {
    /// With what the `fields` say, and no moves yet.
    pub fn new(fields: Vec<Field>) -> Result<Draft, ReadError> {
        let (details, opening_length) =
            SavedGame::read(&older::upgraded(&fields)?).map_err(|(_, error)| error)?;
        let start = document::parsed(&fields, "start", str::parse)?;
        Ok(Draft { fields, details, opening_length, start, ..Draft::default() })
    }

    /// The side that is to move after the moves so far.
    pub fn turn(&self) -> Side {
        let first = self.start.map_or(Side::South, |start| start.turn());
        if self.length.is_multiple_of(2) { first } else { first.opponent() }
    }

    /// For names that were not given by a key.
    pub fn name_players(&mut self, [south, north]: [Team; 2]) {
        self.tell(Notice::Players { south: south.as_str().into(), north: north.as_str().into() });
        self.details.names = [Some(south), Some(north)];
    }

    pub fn tell(&mut self, notice: Notice) {
        notice.add_to(&mut self.notices);
    }

    /// Refuses moves in several paragraphs, if each paragraph is also a game from the start of `record`.
    pub fn check_is_one_game(&self, record: &Record) -> Result<(), ReadError> {
        /// A pair of moves does not count as a game, because one game is often written in such pairs.
        const FEWEST_MOVES: usize = 3;
        if self.paragraph_ends.iter().all(|&end| end == 0 || end == self.length) {
            return Ok(());
        }
        let nodes = &self.tree.path_to(self.tree.game_end())[1..];
        let ends = chain!([0], self.paragraph_ends.iter().copied(), [nodes.len()]).dedup();
        let paragraphs = ends.tuple_windows().map(|(from, to)| &nodes[from..to]).collect_vec();
        let is_game = |nodes: &&[NodeId]| {
            let mut game = Game::from_position(*record.rules(), *record.start());
            nodes.len() >= FEWEST_MOVES
                && nodes.iter().all(|&node| game.play(self.tree.hole(node)).is_ok())
        };
        if !paragraphs.iter().all(is_game) {
            return Ok(());
        }
        Err(ReadError::at(
            self.line_of(paragraphs[1][0]),
            "these moves may begin another game: number the moves of each game, from 1.",
        ))
    }

    fn line_of(&self, node: NodeId) -> usize {
        self.lines.iter().find(|&&(written, _)| written == node).map_or(0, |&(_, line)| line)
    }

    /// Plays the game's moves in `game`, as far as they are legal. Returns the tree without any
    /// illegal move, and the fault that matters most: one in the game comes before one in a side line.
    pub fn play(&self, game: &mut Game) -> (MoveTree, Result<(), ReadError>) {
        let (mut tree, mut illegal, mut illegal_in_side_line) = (self.tree.clone(), None, None);
        let mut play = |game: &mut Game,
                        node: NodeId,
                        place: &str,
                        fault: &mut Option<ReadError>| {
            let (number, hole) = (game.moves().len() + 1, self.tree.hole(node));
            let Err(why) = game.play(hole) else { return true };
            tree.remove(node);
            fault.get_or_insert_with(|| {
                ReadError::at(
                    self.line_of(node),
                    format!("move {number} ({hole}){place} is illegal in {}: {why}", game.rules()),
                )
            });
            false
        };
        let mut at = Some(NodeId::START);
        while let Some(before) = at {
            let (length, next) = (
                game.moves().len(),
                self.tree.next(before).filter(|_| before != self.tree.game_end()),
            );
            let mut to_try = self
                .tree
                .children(before)
                .filter(|&node| Some(node) != next)
                .map(|node| (node, length))
                .collect_vec();
            while let Some((node, length)) = to_try.pop() {
                undo_to(game, length);
                if play(game, node, " of a side line", &mut illegal_in_side_line) {
                    to_try.extend(self.tree.children(node).map(|child| (child, length + 1)));
                }
            }
            undo_to(game, length);
            at = next.filter(|&node| play(game, node, "", &mut illegal));
        }
        if illegal.is_some() {
            tree.set_game(game.moves());
        }
        (tree, illegal.or(self.fault.clone()).or(illegal_in_side_line).map_or(Ok(()), Err))
    }
}

fn undo_to(game: &mut Game, length: usize) {
    while game.moves().len() > length {
        game.undo();
    }
}
