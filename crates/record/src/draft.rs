//! A game as parsed from text, before its moves are checked against any rules.

use std::collections::BTreeSet;

use hus_language::t;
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
    /// How many of the first moves are a random opening, which the players did not choose.
    pub opening_length: usize,
    /// South's and North's names from a title like "Ana v Ben". They become the players' names only
    /// if a stated result cannot be understood without them.
    pub titled_names: Option<[Team; 2]>,
    pub start: Option<Position>,
    /// The moves as written, which may be illegal.
    pub tree: MoveTree,
    /// The line on which each move is written.
    pub lines: Vec<(NodeId, usize)>,
    /// The number of moves, without those of side lines.
    pub length: usize,
    /// The number of moves before each blank line or line of dashes. Empty if the moves are
    /// numbered.
    pub paragraph_ends: BTreeSet<usize>,
    /// The results that the text states, with no outcome repeated.
    pub stated_results: Vec<StatedResult>,
    pub notices: Vec<Notice>,
    /// The first error in the text. No moves after it were read.
    pub fault: Option<ReadError>,
    /// The draft is refused unplayed if its moves could come to more laps than this.
    pub most_laps: Option<u64>,
}

impl Draft {
    /// Creates a draft with the details and start position in `fields`, and no moves yet.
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

    /// Sets names that were inferred from a title or a sheet's headings, and adds a notice that
    /// says so.
    pub fn name_players(&mut self, [south, north]: [Team; 2]) {
        self.add_notice(Notice::Players {
            south: south.as_str().into(),
            north: north.as_str().into(),
        });
        self.details.names = [Some(south), Some(north)];
    }

    pub fn add_notice(&mut self, notice: Notice) {
        notice.add_to(&mut self.notices);
    }

    /// Fails if the text may hold several games: its moves are in several paragraphs, and each
    /// paragraph is also a legal game from the start position of `record`.
    pub fn check_is_one_game(&self, record: &Record) -> Result<(), ReadError> {
        /// A pair of moves does not count as a game, because one game is often written in such
        /// pairs.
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
        Err(ReadError::at(self.line_of(paragraphs[1][0]), t!(error_may_be_two_games)))
    }

    fn line_of(&self, node: NodeId) -> usize {
        self.lines.iter().find(|&&(written, _)| written == node).map_or(0, |&(_, line)| line)
    }

    /// Plays the main line in `game` as far as it is legal, and checks the side lines.
    ///
    /// Returns the tree without its illegal moves, and the most important error: an illegal move in
    /// the main line, else the draft's own `fault`, else an illegal move in a side line.
    pub fn play(&self, game: &mut Game) -> (MoveTree, Result<(), ReadError>) {
        let (mut tree, mut illegal, mut illegal_in_side_line) = (self.tree.clone(), None, None);
        let mut play =
            |game: &mut Game, node: NodeId, is_side_line: bool, fault: &mut Option<ReadError>| {
                let (number, hole) = (game.moves().len() + 1, self.tree.hole(node));
                let Err(why) = game.play(hole) else { return true };
                tree.remove(node);
                fault.get_or_insert_with(|| {
                    ReadError::at(
                        self.line_of(node),
                        match is_side_line {
                            false => t!(
                                error_illegal_move,
                                number,
                                hole,
                                rules = game.rules(),
                                problem = why
                            ),
                            true => t!(
                                error_illegal_move_in_side_line,
                                number,
                                hole,
                                rules = game.rules(),
                                problem = why
                            ),
                        },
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
                if play(game, node, true, &mut illegal_in_side_line) {
                    to_try.extend(self.tree.children(node).map(|child| (child, length + 1)));
                }
            }
            undo_to(game, length);
            at = next.filter(|&node| play(game, node, false, &mut illegal));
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
