//! One job of a large proof: proving that the mover wins one position, on one thread.
//!
//! A job's proof depends on nothing but its rules and its position. It starts with an empty table, so it
//! takes the same number of nodes every time.

use hus_checker::{Claim, Flaw, check_win};
use hus_rules::{Hole, Position, Rules};

use super::{
    bias::{Goal, is_clearly_ahead},
    check::following,
    prover::Prover,
    top_tree::{Line, Status, replies},
};
use crate::{
    limits::Limits,
    root::SearchRoot,
    search::{DEFAULT_HASH_MB, Scope, ScoredMove},
};

/// A job's size, which is the most nodes that its proof may take, unless another is asked for.
pub const USUAL_SIZE: u64 = 200_000_000;
/// The table grows up to this many megabytes. A different size could change a job's nodes.
const MEMORY_MB: usize = 4096;
/// A job's size divided by this is the nodes of each of its lesser tasks: a search, a trial of a
/// position that is probably too big, and the proof of one reply after a split.
const SMALL_SHARE: u64 = 128;
/// A job's size divided by this is the nodes of the second search in a doubtful position.
const DOUBTFUL_SHARE: u64 = 8;

// These are scores of the alpha-beta search, in which 256 is log-odds of 1.
/// A position with a lower score fails.
const LOSING: i32 = -256;
/// A position with a lower score is searched again for longer, because it may have just one win.
const DOUBTFUL: i32 = 384;
/// A position with a lower score is probably too big, so it is split unless a trial proves it. The
/// nodes spent on a position that is then split are wasted.
const CLEARLY_WON: i32 = 800;

#[derive(Clone, Debug, PartialEq)]
pub struct Job {
    /// The position, in which the winner is to move.
    pub position: Position,
    /// The moves that have failed, and so must not be split on.
    pub failed: Vec<Hole>,
}

/// What came of a job.
pub struct Report {
    /// The lines to merge into the top tree, in order. The first is that of the job's own position.
    pub lines: Vec<Line>,
    /// The nodes searched, including those that proved nothing.
    pub nodes: u64,
}

impl Job {
    /// Proves the job and checks its proof, or else splits it, or finds that it fails. Returns an
    /// error if the job has no move to try, or if the checker rejects a proof, which would be a fault
    /// in the prover.
    pub fn run(&self, rules: &Rules, size: u64) -> Result<Report, Flaw> {
        let (position, small) = (self.position, size / SMALL_SHARE);
        let mut work = Work { rules, report: Report { lines: Vec::new(), nodes: 0 } };
        let mut best = work.best_move(self, Goal::BestMove, small)?;
        // A job with failed moves was split before, so it is known to be too big.
        if self.failed.is_empty() && work.prove(position, best.score, size)? {
            return Ok(work.report);
        }
        if best.score < DOUBTFUL {
            best = work.best_move(self, Goal::BestMove, size / DOUBTFUL_SHARE)?;
        } else if is_clearly_won(rules, &position, best.score) {
            best.hole = work.best_move(self, Goal::CheapestWin(position.turn()), small)?.hole;
        }
        let status = if best.score < LOSING { Status::Failed } else { Status::Split };
        work.report.lines.push(Line { position, hole: best.hole, status });
        if status == Status::Split {
            // Proving the easy replies now saves listing many jobs that are over in an instant.
            let replies = replies(rules, &position, best.hole);
            for position in replies.into_iter().filter(|reply| !reply.is_lost()) {
                let reply = Job { position, failed: Vec::new() };
                let score = work.best_move(&reply, Goal::BestMove, small / SMALL_SHARE)?.score;
                work.prove(position, score, small)?;
            }
        }
        Ok(work.report)
    }
}

/// Whether `position` looks won both to a search, which gave it `score`, and at a glance. A win that
/// only a long search can see is easily missed by the prover's short ones.
fn is_clearly_won(rules: &Rules, position: &Position, score: i32) -> bool {
    score >= CLEARLY_WON && is_clearly_ahead(rules, position)
}

/// A job in progress.
struct Work<'a> {
    rules: &'a Rules,
    report: Report,
}

impl Work<'_> {
    /// Returns the best move of `job` that has not failed, by a search of `nodes`.
    fn best_move(&mut self, job: &Job, goal: Goal, nodes: u64) -> Result<ScoredMove, Flaw> {
        let root = SearchRoot::new(*self.rules, job.position);
        let scope = if job.failed.is_empty() { Scope::BestMove } else { Scope::EveryMove };
        let mut search = goal.new_search(self.rules, DEFAULT_HASH_MB);
        let found = search.think(&root, scope, &Limits::nodes(nodes), |_| {});
        self.report.nodes += found.as_ref().map_or(0, |found| found.nodes);
        let mut moves = found.into_iter().flat_map(|found| found.moves);
        let best = moves.find(|found| !job.failed.contains(&found.hole));
        best.ok_or_else(|| format!("there is no move to try in {}", job.position.without_count()))
    }

    /// Tries to prove `position`, which a search gave `score`. If that succeeds, checks the proof,
    /// reports its line and returns `true`.
    fn prove(&mut self, position: Position, score: i32, size: u64) -> Result<bool, Flaw> {
        let is_likely = is_clearly_won(self.rules, &position, score);
        let limits = Limits::nodes(if is_likely { size } else { size / SMALL_SHARE });
        let prover = Prover::new(*self.rules, MEMORY_MB);
        let hole = prover.prove_win_at_any_cost(&position, [].into_iter(), &limits);
        let nodes = prover.progress.nodes();
        self.report.nodes += nodes;
        if let Some(hole) = hole {
            prover.check(&position, &[], position.turn(), &Limits::default())?;
            self.report.lines.push(Line { position, hole, status: Status::Proved(nodes) });
        }
        Ok(hole.is_some())
    }
}

/// The figures of a job that has been proved and checked again.
#[derive(Debug, PartialEq)]
pub struct Recheck {
    pub nodes: u64,
    pub positions: u64,
}

/// Proves a job again within `size` nodes, and has the checker confirm that `hole` wins it.
///
/// The claim is what the checker itself read in the proof file. `rules` only steer the prover.
pub fn recheck(
    claim: &Claim,
    hole: hus_checker::Hole,
    rules: &Rules,
    size: u64,
) -> Result<Recheck, Flaw> {
    let start: Position = claim.start.to_string().parse().map_err(|error| format!("{error}"))?;
    let start = start.ordered_for(rules.direction());
    let (prover, limits) = (Prover::new(*rules, MEMORY_MB), Limits::nodes(size));
    prover.prove_win_at_any_cost(&start, [].into_iter(), &limits);
    let nodes = prover.progress.nodes();
    let mut proved = following(rules, &start, |position, earlier| {
        prover.winning_move(position, earlier.iter().map(Position::fingerprint), &limits)
    });
    let mut strategy = |moves: &[_]| if moves.is_empty() { Some(hole) } else { proved(moves) };
    Ok(Recheck { nodes, positions: check_win(claim, &mut strategy)? })
}
