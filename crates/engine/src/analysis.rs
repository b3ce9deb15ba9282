//! What the engine makes of a position. An estimate and a proof are kept apart.

use std::cmp::Reverse;

use hus_rules::Hole;

use crate::{
    eval::network::ONE,
    score::{FORCED, WIN, plies_to_end},
    search::{ScoredMove, SearchResult},
};

/// What best play is proved to bring the mover.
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
    /// From 0 to 1, how often an ordinary player would win after it. A proof does not change it.
    pub chance: f64,
    pub proved: Option<Proved>,
    /// The moves that the search expects to follow.
    pub replies: Vec<Hole>,
}

impl MoveAnalysis {
    fn new(ScoredMove { hole, score, replies }: ScoredMove, chance: f64) -> MoveAnalysis {
        MoveAnalysis { hole, score, chance, proved: forced(score), replies }
    }

    /// The move and its replies.
    pub fn line(&self) -> impl Iterator<Item = Hole> {
        std::iter::once(self.hole).chain(self.replies.iter().copied())
    }

    /// The winner's moves until the game ends, if the search saw that far.
    pub fn moves_to_end(&self) -> Option<u32> {
        Some(self.plies_to_end()?.div_ceil(2))
    }

    /// The same, for both sides' moves.
    pub fn plies_to_end(&self) -> Option<u32> {
        plies_to_end(self.score).filter(|_| forced(self.score) == self.proved)
    }

    /// The score in its natural unit; none if the search saw the end.
    pub fn log_odds(&self) -> Option<f64> {
        forced(self.score).is_none().then(|| f64::from(self.score) / f64::from(ONE))
    }

    /// Whether as much is proved of it as of `best`: a win must be as fast.
    pub fn is_proved_no_worse_than(&self, best: &MoveAnalysis) -> bool {
        let length = |found: &MoveAnalysis| found.moves_to_end().unwrap_or(u32::MAX);
        self.proved == best.proved
            && (self.proved != Some(Proved::Win) || length(self) <= length(best))
    }

    pub fn wins_at_once(&self) -> bool {
        self.score == WIN - 1
    }

    /// Higher is better: what is proved comes first, then the chance, and then the score.
    fn rank(&self) -> impl Ord + use<> {
        let proved = match self.proved {
            Some(Proved::Win) => 1,
            None => 0,
            Some(Proved::Loss) => -1,
        };
        // The bits of a number that is not negative are in its own order.
        (proved, self.chance.to_bits(), self.score)
    }
}

/// A search that reaches the end of every line has proved its result.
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
    /// Its moves are in the search's order until [`Analysis::add_proofs`] ranks them.
    pub fn new(result: SearchResult, chance: impl Fn(&ScoredMove) -> f64) -> Analysis {
        let with_chance = |found| {
            let chance = chance(&found);
            MoveAnalysis::new(found, chance)
        };
        let moves = result.moves.into_iter().map(with_chance).collect();
        Analysis { depth: result.depth, nodes: result.nodes, moves }
    }

    /// Every legal move, best first; or the best alone, if the budget asked for no more.
    pub fn moves(&self) -> &[MoveAnalysis] {
        &self.moves
    }

    pub fn best(&self) -> &MoveAnalysis {
        &self.moves[0]
    }

    /// What is proved of the position, for the mover.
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

    /// Takes in what `proof` knows of each move, and ranks the moves again.
    pub fn add_proofs(&mut self, proof: impl Fn(Hole) -> Option<Proved>) {
        self.note_proofs(proof);
        self.moves.sort_by_key(|found| Reverse(found.rank()));
    }

    /// As [`Analysis::add_proofs`], but the order stays as it is.
    pub fn note_proofs(&mut self, proof: impl Fn(Hole) -> Option<Proved>) {
        for found in &mut self.moves {
            found.proved = proof(found.hole).or(found.proved);
        }
    }

    /// Adds to each move's line whatever `next` gives, until it gives none.
    pub fn lengthen_lines(&mut self, mut next: impl FnMut(&MoveAnalysis) -> Option<Hole>) {
        for found in &mut self.moves {
            while let Some(hole) = next(found) {
                found.replies.push(hole);
            }
        }
    }

    /// Makes `hole` the best move, if it ranks above the one that is.
    pub fn promote(&mut self, hole: Hole) {
        let is_better =
            |found: &MoveAnalysis| found.hole == hole && found.rank() > self.best().rank();
        if let Some(index) = self.moves.iter().position(is_better) {
            self.moves[..=index].rotate_right(1);
        }
    }
}
