//! The result of analysing a position. Estimates and proved results are kept in separate fields.

use std::cmp::Reverse;

use hus_rules::Hole;

use crate::{
    eval::network::ONE,
    score::{FORCED, WIN, plies_to_end},
    search::{ScoredMove, SearchResult},
};

/// The result for the mover that has been proved, given best play by both sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Proved {
    Win,
    Loss,
}

impl Proved {
    pub fn for_opponent(self) -> Proved {
        match self {
            Proved::Win => Proved::Loss,
            Proved::Loss => Proved::Win,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct MoveAnalysis {
    pub hole: Hole,
    /// The search's score for the mover, which assumes good play by both sides.
    pub score: i32,
    /// The chance, from 0 to 1, that an ordinary player wins after playing this move. It remains an
    /// estimate even when the result is proved.
    pub chance: f64,
    pub proved: Option<Proved>,
    /// The moves that are expected to follow. They come from the search, or from the book.
    pub replies: Vec<Hole>,
}

impl MoveAnalysis {
    fn new(ScoredMove { hole, score, replies }: ScoredMove, chance: f64) -> MoveAnalysis {
        MoveAnalysis { hole, score, chance, proved: forced(score), replies }
    }

    /// The move, followed by its expected replies.
    pub fn line(&self) -> impl Iterator<Item = Hole> {
        std::iter::once(self.hole).chain(self.replies.iter().copied())
    }

    /// The number of moves that the winner needs to end the game, if the search saw that far.
    pub fn moves_to_end(&self) -> Option<u32> {
        Some(self.plies_to_end()?.div_ceil(2))
    }

    /// The number of moves by both sides until the game ends, if the search saw that far.
    pub fn plies_to_end(&self) -> Option<u32> {
        plies_to_end(self.score).filter(|_| forced(self.score) == self.proved)
    }

    /// Returns the score as log-odds of winning, or `None` if the score is a forced result.
    pub fn log_odds(&self) -> Option<f64> {
        forced(self.score).is_none().then(|| f64::from(self.score) / f64::from(ONE))
    }

    pub fn wins_at_once(&self) -> bool {
        self.score == WIN - 1
    }

    /// Orders moves by their proved results alone: 1 for a win, -1 for a loss, and otherwise 0.
    pub fn proved_rank(&self) -> i32 {
        match self.proved {
            Some(Proved::Win) => 1,
            None => 0,
            Some(Proved::Loss) => -1,
        }
    }

    /// The key for ordering moves, where higher is better. It compares the proved result first,
    /// then the chance, and then the score.
    fn rank(&self) -> impl Ord + use<> {
        // Non-negative floats sort in the same order as their bit patterns.
        (self.proved_rank(), self.chance.to_bits(), self.score)
    }
}

/// Returns the result that `score` proves, if it is a forced win or loss. Such a score is a proof,
/// because the search reached the end of every line.
fn forced(score: i32) -> Option<Proved> {
    (score.abs() > FORCED).then_some(if score > 0 { Proved::Win } else { Proved::Loss })
}

#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    pub depth: u32,
    pub nodes: u64,
    /// Best first, and never empty.
    moves: Vec<MoveAnalysis>,
}

impl Analysis {
    /// Builds an analysis from a search result. The moves stay in the search's order until
    /// [`Analysis::add_proofs`] ranks them.
    pub fn new(result: SearchResult, chance: impl Fn(&ScoredMove) -> f64) -> Analysis {
        let with_chance = |found| {
            let chance = chance(&found);
            MoveAnalysis::new(found, chance)
        };
        let moves = result.moves.into_iter().map(with_chance).collect();
        Analysis { depth: result.depth, nodes: result.nodes, moves }
    }

    /// Every legal move, best first. With a budget whose scope is `BestMove`, only the best move.
    pub fn moves(&self) -> &[MoveAnalysis] {
        &self.moves
    }

    pub fn best(&self) -> &MoveAnalysis {
        &self.moves[0]
    }

    /// The proved result for the mover: a win if any move is proved to win, and a loss if every
    /// move is proved to lose.
    pub fn proved(&self) -> Option<Proved> {
        let mut proofs = self.moves.iter().map(|found| found.proved);
        if proofs.clone().any(|proved| proved == Some(Proved::Win)) {
            Some(Proved::Win)
        } else {
            proofs.all(|proved| proved == Some(Proved::Loss)).then_some(Proved::Loss)
        }
    }

    pub fn of_move(&self, hole: Hole) -> Option<&MoveAnalysis> {
        self.moves.iter().find(|found| found.hole == hole)
    }

    /// Records the result that `proof` returns for each move, if any, and sorts the moves again.
    pub fn add_proofs(&mut self, proof: impl Fn(Hole) -> Option<Proved>) {
        self.note_proofs(proof);
        self.moves.sort_by_key(|found| Reverse(found.rank()));
    }

    /// Like [`Analysis::add_proofs`], but leaves the order of the moves unchanged.
    pub fn note_proofs(&mut self, proof: impl Fn(Hole) -> Option<Proved>) {
        for found in &mut self.moves {
            found.proved = proof(found.hole).or(found.proved);
        }
    }

    /// Extends each move's line with the holes that `next` returns, until it returns `None`.
    pub fn lengthen_lines(&mut self, mut next: impl FnMut(&MoveAnalysis) -> Option<Hole>) {
        for found in &mut self.moves {
            while let Some(hole) = next(found) {
                found.replies.push(hole);
            }
        }
    }

    /// Moves `hole` to the front if it ranks above the current best move.
    pub fn promote(&mut self, hole: Hole) {
        let is_better =
            |found: &MoveAnalysis| found.hole == hole && found.rank() > self.best().rank();
        if let Some(index) = self.moves.iter().position(is_better) {
            self.moves[..=index].rotate_right(1);
        }
    }
}
