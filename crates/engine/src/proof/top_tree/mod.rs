//! The top of a proof that is too large for one run.
//!
//! Each line has a position in which the winner is to move, and the move to play. Either every
//! reply leads to another line, or the position is a [`Job`]. The tree grows by merging the lines
//! that jobs report. Nothing here is trusted: the checker reads the text for itself.

mod text;

use std::collections::{HashMap, HashSet};

use hus_rules::{Hole, Position, Rules, Side};
use itertools::Itertools;
pub use text::rules_as_comments;

use super::{estimator::CostEstimator, job::Job};
use crate::eval::{Basis, Evaluation};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Every reply to the move leads to another line.
    Split,
    /// A job of this many nodes proved and checked the rest.
    Proved(u64),
    /// Not yet proved. The move is only a guess.
    Open,
    /// The move does not seem to win. When a job reports this, neither does any other move. In a
    /// file these lines are comments, because they are no part of the proof.
    Failed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub position: Position,
    pub hole: Hole,
    pub status: Status,
}

/// The error when a position at the very top of the tree fails, so that no parent can try another
/// move.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{} does not seem to win from {}", .0.turn(), .0.without_count())]
pub struct NoWin(Box<Position>);

#[derive(Clone, Debug, PartialEq)]
pub struct TopTree {
    rules: Rules,
    winner: Side,
    lines: HashMap<Position, Line>,
    failed: HashSet<(Position, Hole)>,
    /// The comments of the file that are neither rules nor failed moves.
    remarks: Vec<String>,
}

impl TopTree {
    /// Begins the proof that `winner` wins from the usual start. The rules must have no truce.
    pub fn new(rules: Rules, winner: Side) -> Result<TopTree, NoWin> {
        let remarks = text::introduction(&rules, winner);
        let mut tree =
            TopTree { rules, winner, lines: HashMap::new(), failed: HashSet::new(), remarks };
        for root in tree.roots() {
            tree.open(root)?;
        }
        Ok(tree)
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn winner(&self) -> Side {
        self.winner
    }

    /// The lines that games can reach, depth first.
    pub fn lines(&self) -> Vec<Line> {
        self.reached_from(self.roots())
    }

    /// The open jobs, with those that look worst for the winner first. Those are the likeliest to
    /// fail, and a failure wastes whatever has been proved of the job's siblings.
    pub fn open_jobs(&self) -> Vec<Job> {
        let open = self.lines().into_iter().filter(|line| line.status == Status::Open);
        let value =
            |line: &Line| Evaluation::by(Basis::Network).evaluate(&self.rules, &line.position);
        let job = |Line { position, .. }| Job { position, failed: self.failed_moves(position) };
        open.sorted_by_cached_key(value).map(job).collect()
    }

    /// Merges a line that a job reported. Returns whether it was of use: a line is ignored unless
    /// its position is open, because results may arrive late or twice.
    pub fn merge(&mut self, line: Line) -> Result<bool, NoWin> {
        let Line { position, hole, status } = line;
        if self.lines.get(&position).is_none_or(|known| known.status != Status::Open) {
            return Ok(false);
        }
        match status {
            Status::Open => return Ok(false),
            Status::Split if self.failed.contains(&(position, hole)) => return Ok(false),
            Status::Proved(_) => _ = self.lines.insert(position, line),
            Status::Split | Status::Failed => {
                // A failure can spread to the top of the tree, and must then change nothing.
                let mut changed = self.clone();
                if status == Status::Split { changed.split(line) } else { changed.fail(position) }?;
                *self = changed;
            }
        }
        Ok(true)
    }

    fn split(&mut self, line: Line) -> Result<(), NoWin> {
        let replies = replies(&self.rules, &line.position, line.hole);
        let returns =
            self.reached_from(replies.clone()).iter().any(|it| it.position == line.position);
        if returns || replies.iter().any(|&reply| self.guess(reply).is_none()) {
            return self.fail_move(line);
        }
        self.lines.insert(line.position, line);
        for reply in replies {
            if !self.lines.contains_key(&reply) {
                self.open(reply)?;
            }
        }
        Ok(())
    }

    /// Gives up `position`, and so the move of every line that lets the loser reach it.
    fn fail(&mut self, position: Position) -> Result<(), NoWin> {
        if self.roots().contains(&position) {
            return Err(NoWin(Box::new(position)));
        }
        self.failed.extend(position.legal_moves().map(|hole| (position, hole)));
        self.lines.remove(&position);
        let is_parent = |line: &Line| {
            line.status == Status::Split
                && replies(&self.rules, &line.position, line.hole).contains(&position)
        };
        let parents = Vec::from_iter(self.lines.values().copied().filter(is_parent));
        parents.into_iter().try_for_each(|parent| self.fail_move(parent))
    }

    fn fail_move(&mut self, line: Line) -> Result<(), NoWin> {
        self.failed.insert((line.position, line.hole));
        self.open(line.position)
    }

    /// Makes `position` an open job, or gives it up if it has no move left to try.
    fn open(&mut self, position: Position) -> Result<(), NoWin> {
        let Some(hole) = self.guess(position) else { return self.fail(position) };
        self.lines.insert(position, Line { position, hole, status: Status::Open });
        Ok(())
    }

    /// The move that looks cheapest to prove, of those that have not failed.
    fn guess(&self, position: Position) -> Option<Hole> {
        let (rules, failed) = (&self.rules, self.failed_moves(position));
        let cost = |&hole: &Hole| {
            CostEstimator::of(rules).to_refute(rules, &position.after(rules, position.pit(hole)))
        };
        let untried = position.legal_moves().filter(|hole| !failed.contains(hole));
        untried.min_by(|a, b| cost(a).total_cmp(&cost(b)))
    }

    fn failed_moves(&self, position: Position) -> Vec<Hole> {
        position.legal_moves().filter(|&hole| self.failed.contains(&(position, hole))).collect()
    }

    /// The first positions of the game in which the winner is to move.
    fn roots(&self) -> Vec<Position> {
        let start = Position::start(&self.rules);
        if start.turn() == self.winner { vec![start] } else { children(&self.rules, &start) }
    }

    fn reached_from(&self, mut pending: Vec<Position>) -> Vec<Line> {
        let (mut seen, mut lines) = (HashSet::new(), Vec::new());
        pending.reverse();
        while let Some(position) = pending.pop() {
            let Some(&line) = self.lines.get(&position).filter(|_| seen.insert(position)) else {
                continue;
            };
            if line.status == Status::Split {
                pending.extend(replies(&self.rules, &position, line.hole).into_iter().rev());
            }
            lines.push(line);
        }
        lines
    }
}

/// The positions after `hole` and each reply to it.
pub fn replies(rules: &Rules, position: &Position, hole: Hole) -> Vec<Position> {
    children(rules, &position.after(rules, position.pit(hole)))
}

fn children(rules: &Rules, position: &Position) -> Vec<Position> {
    let after = |hole| position.after(rules, position.pit(hole)).uncounted();
    position.legal_moves().map(after).unique().collect()
}

#[cfg(test)]
mod tests;
