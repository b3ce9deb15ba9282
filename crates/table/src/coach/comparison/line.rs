//! A move, and the good play that follows it.

use std::cmp::Ordering;

use hus_engine::{
    Limits, Search, SearchRoot, Stop,
    eval::{Basis, Evaluation},
    proof::book,
};
use hus_rules::{Hole, MoveTrace, Position};

use crate::coach::practice::GameResult;

/// Fifteen times what `level6` searches, and still only milliseconds.
const NODES_PER_MOVE: u64 = 10_000;
const HASH_MB: usize = 1;

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// Never empty.
    moves: Vec<MoveTrace>,
    /// The result for the player who makes the first move, if the last move ends the game.
    pub result: Option<GameResult>,
}

impl Line {
    pub fn moves(&self) -> &[MoveTrace] {
        &self.moves
    }

    pub fn holes(&self) -> impl Iterator<Item = Hole> {
        self.moves.iter().map(|trace| trace.hole)
    }

    /// The move that the line starts with.
    pub fn hole(&self) -> Hole {
        self.moves[0].hole
    }

    pub fn last(&self) -> &MoveTrace {
        self.moves.last().expect("a line has a move")
    }

    /// The stones that the first move's player has gained by the end, less those that they have
    /// lost.
    pub fn stones(&self) -> i32 {
        let total = |position: &Position| position.total(self.hole().owner()) as i32;
        total(&self.last().after) - total(&self.moves[0].before)
    }

    /// The stones that the first move's player captures in the line.
    pub fn taken(&self) -> u32 {
        self.moves.iter().step_by(2).map(|trace| trace.summary.captured).sum()
    }

    /// The stones that their opponent captures.
    pub fn given_up(&self) -> u32 {
        self.moves.iter().skip(1).step_by(2).map(|trace| trace.summary.captured).sum()
    }

    /// Orders lines by their results alone. A draw ranks with a game that goes on.
    pub(super) fn standing(&self) -> Ordering {
        match self.result {
            Some(GameResult::Won) => Ordering::Greater,
            Some(GameResult::Lost) => Ordering::Less,
            Some(GameResult::Drawn) | None => Ordering::Equal,
        }
    }
}

/// A line that is searched only as far as it is asked for.
pub(super) struct Playout {
    moves: Vec<MoveTrace>,
    end: SearchRoot,
    search: Search<'static>,
    limits: Limits,
}

impl Playout {
    pub fn begin(root: &SearchRoot, hole: Hole, stop: &Stop) -> Playout {
        let limits = Limits::nodes(NODES_PER_MOVE).stopped_by(stop);
        let search = Search::new(Evaluation::by(Basis::NetworkAndStones), HASH_MB);
        let mut playout = Playout { moves: Vec::new(), end: root.clone(), search, limits };
        playout.play(hole);
        playout
    }

    fn play(&mut self, hole: Hole) {
        let SearchRoot { rules, position, .. } = &self.end;
        self.moves.push(MoveTrace::of(rules, position, hole).expect("the move is legal"));
        self.end = self.end.after_move(hole);
    }

    /// The book's move comes first, because a hint in that position would name it.
    fn good_move(&mut self) -> Option<Hole> {
        book::best_move(&self.end)
            .or_else(|| Some(self.search.best(&self.end, &self.limits)?.best()))
    }

    /// Returns the first `plies` moves, or fewer if the game ends sooner.
    pub fn line(&mut self, plies: usize) -> Line {
        while self.moves.len() < plies
            && !self.end.is_drawn
            && let Some(hole) = self.good_move()
        {
            self.play(hole);
        }
        let mover = self.moves[0].hole.owner();
        let result = match self.end.position {
            _ if self.moves.len() > plies => None,
            _ if self.end.is_drawn => Some(GameResult::Drawn),
            end if !end.is_lost() => None,
            end if end.turn() == mover => Some(GameResult::Lost),
            _ => Some(GameResult::Won),
        };
        Line { moves: self.moves.iter().take(plies).cloned().collect(), result }
    }
}
