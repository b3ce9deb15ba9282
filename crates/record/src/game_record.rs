//! [`Record`]: a game with its details, side lines and notes.

use std::sync::Arc;

use hus_rules::{Game, Hole, Outcome, Position, Rules, Side};

use crate::{
    details::{Details, PlayerKind, Team},
    tree::{MoveTree, NodeId},
};

/// A legal game with its details, side lines and notes. Its `Display` form is the saved-game
/// format.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    #[doc(hidden)]
    pub details: Details,
    rules: Rules,
    start: Position,
    moves: Vec<Hole>,
    /// The same moves, with their side lines, marks and notes.
    tree: Arc<MoveTree>,
    opening_length: usize,
    end: Position,
    outcome: Option<Outcome>,
}

impl Record {
    /// Creates a record of `game` in its current state, with no names or date.
    pub fn new(game: &Game) -> Record {
        Record::with_details(game, Details::default())
    }

    #[doc(hidden)]
    pub fn with_details(game: &Game, details: Details) -> Record {
        Record::of_parts(game, details, MoveTree::of_game(game.moves()).into())
    }

    /// The main line of `tree` must be the moves of `game`, and all its side lines must be legal.
    #[doc(hidden)]
    pub fn of_parts(game: &Game, details: Details, tree: Arc<MoveTree>) -> Record {
        Record {
            details,
            tree,
            rules: *game.rules(),
            start: *game.start(),
            moves: game.moves().to_vec(),
            opening_length: game.opening_length(),
            end: *game.position(),
            outcome: game.outcome(),
        }
    }

    /// Replays the moves and returns the resulting [`Game`], which has none of the side lines.
    pub fn game(&self) -> Game {
        let mut game = self.game_up_to(self.tree.game_end());
        game.mark_opening(self.opening_length);
        game
    }

    /// Replays the game or a side line, up to and including the move `node`.
    #[doc(hidden)]
    pub fn game_up_to(&self, node: NodeId) -> Game {
        let mut game = Game::from_position(self.rules, self.start);
        for &node in &self.tree.path_to(node)[1..] {
            game.play(self.tree.hole(node)).expect("a record holds only legal moves");
        }
        if let Some(outcome) = self.outcome.filter(|_| node == self.tree.game_end()) {
            game.declare(outcome);
        }
        game
    }

    /// Returns the name of the player of `side`. The members of a team are separated by commas.
    pub fn name(&self, side: Side) -> Option<&str> {
        self.details.names[side.index()].as_ref().map(Team::as_str)
    }

    /// Names the player of `side`. Control characters are replaced.
    pub fn set_name(&mut self, side: Side, name: &str) {
        self.details.names[side.index()] = Team::named(name);
    }

    #[doc(hidden)]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    #[doc(hidden)]
    pub fn start(&self) -> &Position {
        &self.start
    }

    #[doc(hidden)]
    pub fn has_usual_start(&self) -> bool {
        self.start == Position::start(&self.rules)
    }

    #[doc(hidden)]
    pub fn moves(&self) -> &[Hole] {
        &self.moves
    }

    /// Whether the two records have the same rules and the same start position.
    pub(crate) fn has_board_of(&self, other: &Record) -> bool {
        (self.rules, self.start) == (other.rules, other.start)
    }

    /// Whether the two records have the same rules, start position, moves and outcome. Their notes,
    /// side lines and details may differ.
    #[doc(hidden)]
    pub fn has_game_of(&self, other: &Record) -> bool {
        self.has_board_of(other) && (&self.moves, self.outcome) == (&other.moves, other.outcome)
    }

    #[doc(hidden)]
    pub fn tree(&self) -> &Arc<MoveTree> {
        &self.tree
    }

    #[doc(hidden)]
    pub fn length(&self) -> usize {
        self.moves.len()
    }

    #[doc(hidden)]
    pub fn opening_length(&self) -> usize {
        self.opening_length
    }

    #[doc(hidden)]
    pub fn end(&self) -> &Position {
        &self.end
    }

    #[doc(hidden)]
    pub fn is_between_people(&self) -> bool {
        Side::BOTH.into_iter().all(|side| self.details.player(side) == PlayerKind::Human)
    }

    /// Whether this is an unfinished game between two people.
    #[doc(hidden)]
    pub fn is_open_between_people(&self) -> bool {
        self.outcome.is_none() && self.is_between_people()
    }

    /// Whether the game has ended, and its series has not.
    #[doc(hidden)]
    pub fn series_goes_on(&self) -> bool {
        self.details.series.is_some_and(|series| series.needs_another(self.outcome))
    }

    #[doc(hidden)]
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }
}
