//! The proof search, a relative of depth-first proof-number search (df-pn).
//!
//! As in df-pn, it goes depth first into the child that looks cheapest to prove, and comes back
//! once that child's cost passes a threshold set by its siblings. Unlike df-pn it keeps no
//! disproof numbers, and a new position starts with a learnt estimate of its cost rather than 1.
//! The attacker is the side whose win is being proved.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use rayon::prelude::*;

use super::{
    bias::MoveBias,
    cost::Cost,
    estimator::CostEstimator,
    progress::Progress,
    table::{Generation, ProofEntry, ProofTable, State},
};
use crate::{
    engine::limits::{Interrupted, Limits},
    rules::{Position, Rules},
    simd::vectorised,
};

/// The most that an estimate adds to the effort that a [`MoveBias`] is given, so that a wild
/// estimate cannot start a long search.
const MOST_ESTIMATED_EFFORT: f64 = 50_000.0;
/// A line that repeats a position is said to cost this many times its limit.
const REPETITION_COST: f64 = 4.0;
const LONGEST_LINE: usize = 600;
const NODES_BETWEEN_CHECKS: u64 = 4096;
/// A proof this cheap is quicker to redo than to look up, or to share between threads.
const WORTH_LOOKING_UP: f64 = 300.0;
const WORTH_SHARING: f64 = 100.0;
/// Replies this expensive are shared even before the hardest is beaten, which may waste them.
const WORTH_SHARING_UNTRIED: f64 = 20_000.0;
/// A move is kept until it looks this many times as expensive as the next best: df-pn's 1 + ε.
const THRESHOLD_FACTOR: f64 = 1.2;
/// The share of the work done that is added to a cost: a proof that has overrun its estimate is
/// likely to go on doing so.
const OVERRUN: f64 = 0.03;

#[derive(Clone)]
pub struct ProofSearch<'a> {
    pub rules: &'a Rules,
    pub estimator: &'a CostEstimator,
    pub table: &'a ProofTable,
    pub limits: &'a Limits,
    pub progress: &'a Progress,
    pub parallel: bool,
    /// Fingerprints that a proof must not come back to. A false match can only lose a proof.
    pub line: Vec<u64>,
    /// The generation of the attacker's last position on the line. Older entries are not used.
    pub generation: Generation,
    pub nodes: u64,
    pub reported: u64,
}

/// What came of trying to prove that the mover wins.
#[derive(Clone, Copy)]
pub enum Attack {
    Wins { pit: usize },
    Open(f64),
}

impl Attack {
    pub fn cost(self) -> Cost {
        match self {
            Attack::Wins { .. } => Cost::Proved,
            Attack::Open(nodes) => Cost::Open(nodes),
        }
    }
}

struct Branch {
    pit: usize,
    position: Position,
    cost: Cost,
}

impl ProofSearch<'_> {
    /// Works on proving that the mover wins, until that is done or looks to cost over `limit`.
    pub fn attack(&mut self, position: &Position, limit: f64) -> Result<Attack, Interrupted> {
        let nodes_before = self.nodes;
        let mut moves = self.branches(position);
        match moves.last() {
            None => return Ok(Attack::Open(f64::INFINITY)),
            Some(last) if last.position.is_lost() => return Ok(Attack::Wins { pit: last.pit }),
            Some(_) => {}
        }
        let (earlier_work, mut bias) = match self.table.get(position, self.generation) {
            None => (0.0, MoveBias::default()),
            Some(ProofEntry { state, work, .. }) => match state {
                State::Won { pit } => return Ok(Attack::Wins { pit: pit.into() }),
                State::Open { nodes, .. } if f64::from(nodes) > limit => {
                    return Ok(Attack::Open(nodes.into()));
                }
                State::Open { bias, .. } => (f64::from(work), bias),
            },
        };
        if self.nodes >= self.reported + NODES_BETWEEN_CHECKS && self.limits.reached(self.report())
        {
            return Err(Interrupted);
        }

        for branch in &mut moves {
            branch.cost = self.estimate_loss(&branch.position);
        }
        self.line.push(position.fingerprint());
        let visit = self.table.visit(position, self.generation);
        let outer_generation = std::mem::replace(&mut self.generation, visit.generation);
        loop {
            let costs = moves.iter().map(|branch| branch.cost);
            let cheapest = costs.min_by(|a, b| a.nodes().total_cmp(&b.nodes()));
            if let Some(cheapest) = cheapest.filter(|cost| cost.is_open_within(limit)) {
                let work = earlier_work + (self.nodes - nodes_before) as f64;
                let effort = work + cheapest.nodes().min(MOST_ESTIMATED_EFFORT);
                self.nodes += bias.renew(self.rules, position, effort, self.limits);
            }
            let biased = |branch: &Branch| branch.cost.nodes() * bias.weight(branch.pit);
            moves.sort_by(|a, b| biased(a).total_cmp(&biased(b)));
            if !moves[0].cost.is_open_within(limit) {
                break;
            }
            let second = moves.get(1).map_or(f64::INFINITY, biased) / bias.weight(moves[0].pit);
            moves[0].cost =
                self.defend(&moves[0].position, limit.min(THRESHOLD_FACTOR * second))?;
        }
        self.generation = outer_generation;
        self.line.pop();

        let Branch { cost, pit, .. } = moves[0];
        let (state, attack) = match cost {
            Cost::Proved => (State::Won { pit: pit as u8 }, Attack::Wins { pit }),
            Cost::Open(nodes) => (State::Open { nodes: nodes as f32, bias }, Attack::Open(nodes)),
        };
        visit.finish(state, (self.nodes - nodes_before) as f32);
        Ok(attack)
    }

    /// Works on proving that the mover loses, until that is done or looks to cost over `limit`.
    pub fn defend(&mut self, position: &Position, limit: f64) -> Result<Cost, Interrupted> {
        let nodes_before = self.nodes;
        let mut replies = self.branches(position);
        for reply in &mut replies {
            reply.cost = self.estimate_win(&reply.position);
        }
        let comes_back = |position: &Position| self.line.contains(&position.fingerprint());
        if self.line.len() > LONGEST_LINE
            || comes_back(position)
            || replies.iter().any(|reply| comes_back(&reply.position))
        {
            // Too expensive for now, but not for ever: another line may get here without repeating.
            return Ok(Cost::Open(REPETITION_COST * limit));
        }
        // The hardest reply is the likeliest to show that there is no proof.
        replies.sort_unstable_by(|a, b| b.cost.nodes().total_cmp(&a.cost.nodes()));
        self.line.push(position.fingerprint());
        let total =
            |replies: &[Branch]| replies.iter().map(|reply| reply.cost.nodes()).sum::<f64>();
        let overrun = |nodes: u64| OVERRUN * (nodes - nodes_before) as f64;
        for next in 0..replies.len() {
            let slack = limit - total(&replies) - overrun(self.nodes);
            let rest = &mut replies[next..];
            if slack < 0.0 || rest[0].cost.is_proved() {
                break;
            }
            let worth_sharing = if next == 0 { WORTH_SHARING_UNTRIED } else { WORTH_SHARING };
            if self.parallel && rest.get(1).is_some_and(|reply| reply.cost.nodes() > worth_sharing)
            {
                self.attack_in_parallel(rest, slack)?;
                break;
            }
            rest[0].cost = self.attack(&rest[0].position, rest[0].cost.nodes() + slack)?.cost();
            if !rest[0].cost.is_proved() {
                break;
            }
        }
        self.line.pop();
        if replies.iter().all(|reply| reply.cost.is_proved()) {
            return Ok(Cost::Proved);
        }
        // Rounding must not let an unfinished proof seem to be within its limit.
        Ok(Cost::Open((total(&replies) + overrun(self.nodes)).max(1.01 * limit)))
    }

    fn attack_in_parallel(
        &mut self,
        replies: &mut [Branch],
        slack: f64,
    ) -> Result<(), Interrupted> {
        let has_failed = AtomicBool::new(false);
        let attack = |reply: &mut Branch| {
            // Every reply is begun even after one is interrupted, so each must look for itself.
            if self.limits.reached(self.progress.nodes()) {
                return Err(Interrupted);
            }
            let mut search = ProofSearch { nodes: 0, reported: 0, ..self.clone() };
            if !reply.cost.is_proved() && !has_failed.load(Relaxed) {
                reply.cost = search.attack(&reply.position, reply.cost.nodes() + slack)?.cost();
                has_failed.fetch_or(!reply.cost.is_proved(), Relaxed);
            }
            search.report();
            Ok(search.nodes)
        };
        let nodes = replies.par_iter_mut().with_max_len(1).map(attack).sum::<Result<u64, _>>()?;
        self.nodes += nodes;
        self.reported += nodes;
        Ok(())
    }

    /// The cost of proving that the mover wins, from the table or else by estimate.
    pub fn estimate_win(&self, position: &Position) -> Cost {
        let estimate = self.estimator.to_attack(self.rules, position);
        if estimate > WORTH_LOOKING_UP
            && let Some(entry) = self.table.get(position, self.generation)
        {
            return entry.cost();
        }
        Cost::Open(estimate)
    }

    /// The cost of proving that the mover loses.
    pub fn estimate_loss(&self, position: &Position) -> Cost {
        if position.is_lost() {
            return Cost::Proved;
        }
        Cost::Open(self.estimator.to_refute(self.rules, position))
    }

    /// Plays each move, up to the first that wins at once.
    fn branches(&mut self, position: &Position) -> Vec<Branch> {
        let mut branches = Vec::with_capacity(position.pits().len());
        vectorised(
            #[inline(always)]
            || {
                for pit in position.pits() {
                    let position = position.after(self.rules, pit);
                    branches.push(Branch { pit, position, cost: Cost::Open(f64::INFINITY) });
                    if position.is_lost() {
                        break;
                    }
                }
            },
        );
        self.nodes += branches.len() as u64;
        branches
    }

    /// Adds the latest nodes to the shared count, and returns that.
    pub fn report(&mut self) -> u64 {
        let fresh = self.nodes - self.reported;
        self.reported = self.nodes;
        self.progress.add_nodes(fresh)
    }
}
