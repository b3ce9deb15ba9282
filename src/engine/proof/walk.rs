//! The proof search: depth first, always along the proof that looks cheapest to finish.
//!
//! Each function returns the cost still to pay, which is zero only for a finished proof, and gives
//! up once that passes its `limit`.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use rayon::prelude::*;

use super::{
    Progress,
    costs::Costs,
    table::{Knowledge, ProofTable},
};
use crate::{
    engine::{Limits, search::Interrupted},
    rules::{Position, Rules},
    simd::vectorised,
};

/// Advice is sought for the work done and foreseen, but a wild guess must not start a long search.
const MOST_FORESEEN: f64 = 50_000.0;
const LONGEST_LINE: usize = 600;
const NODES_BETWEEN_CHECKS: u64 = 4096;
/// A proof this cheap is quicker to redo than to look up, or to share between threads.
const WORTH_LOOKING_UP: f64 = 300.0;
const WORTH_SHARING: f64 = 100.0;
/// Replies this dear are shared even before the hardest has been beaten, which may waste them.
const WORTH_SHARING_UNTRIED: f64 = 20_000.0;
/// A move is kept until it looks this many times dearer than the next best.
const PATIENCE: f64 = 1.2;
/// The share of the work done that is added to a cost: a proof that has overrun its guess is
/// likely to go on doing so.
const OVERRUN: f64 = 0.03;

#[derive(Clone)]
pub struct Walk<'a> {
    pub rules: &'a Rules,
    pub costs: &'a Costs,
    pub table: &'a ProofTable,
    pub limits: &'a Limits,
    pub progress: &'a Progress,
    pub parallel: bool,
    /// Positions that a proof must not come back to. A false match costs a proof, not its truth.
    pub line: Vec<u64>,
    pub nodes: u64,
    pub reported: u64,
}

struct Branch {
    pit: usize,
    position: Position,
    cost: f64,
}

impl Walk<'_> {
    /// Proves that the mover wins, and returns the pit to play as well.
    pub fn attack(&mut self, position: &Position, limit: f64) -> Result<(f64, usize), Interrupted> {
        let nodes_before = self.nodes;
        let mut moves = self.branches(position);
        match moves.last() {
            None => return Ok((f64::INFINITY, 0)),
            Some(last) if last.position.is_lost() => return Ok((0.0, last.pit)),
            Some(_) => {}
        }
        let known = self.table.get(position);
        if let Some(known) = known.filter(|known| known.is_won() || f64::from(known.cost) > limit) {
            return Ok((known.cost.into(), known.pit.into()));
        }
        if self.nodes >= self.reported + NODES_BETWEEN_CHECKS && self.limits.reached(self.report())
        {
            return Err(Interrupted);
        }

        for branch in &mut moves {
            branch.cost = self.costs.to_refute(self.rules, &branch.position);
        }
        self.line.push(position.fingerprint());
        let (earlier_work, mut advice) =
            known.map_or_else(Default::default, |known| (known.work, known.advice));
        loop {
            let cheapest = moves.iter().map(|branch| branch.cost).fold(f64::INFINITY, f64::min);
            if cheapest > 0.0 && cheapest <= limit {
                let work = f64::from(earlier_work) + (self.nodes - nodes_before) as f64;
                self.nodes += advice.renew(
                    self.rules,
                    position,
                    work + cheapest.min(MOST_FORESEEN),
                    self.limits,
                );
            }
            let burden = |branch: &Branch| branch.cost * advice.weight(branch.pit);
            moves.sort_by(|a, b| burden(a).total_cmp(&burden(b)));
            if moves[0].cost == 0.0 || moves[0].cost > limit {
                break;
            }
            let rival = moves.get(1).map_or(f64::INFINITY, burden) / advice.weight(moves[0].pit);
            moves[0].cost = self.defend(&moves[0].position, limit.min(PATIENCE * rival))?;
        }
        self.line.pop();

        let Branch { cost, pit, .. } = moves[0];
        let work = (self.nodes - nodes_before) as f32;
        self.table.put(position, Knowledge { cost: cost as f32, pit: pit as u8, advice, work });
        Ok((cost, pit))
    }

    /// Proves that the mover loses.
    pub fn defend(&mut self, position: &Position, limit: f64) -> Result<f64, Interrupted> {
        let nodes_before = self.nodes;
        let mut replies = self.branches(position);
        for reply in &mut replies {
            reply.cost = self.estimate(&reply.position);
        }
        let comes_back = |position: &Position| self.line.contains(&position.fingerprint());
        if self.line.len() > LONGEST_LINE
            || comes_back(position)
            || replies.iter().any(|reply| comes_back(&reply.position))
        {
            // Too dear for now, but not for ever: another line may reach here without repeating.
            return Ok(4.0 * limit);
        }
        // The hardest reply is the likeliest to show that there is no proof.
        replies.sort_unstable_by(|a, b| b.cost.total_cmp(&a.cost));
        self.line.push(position.fingerprint());
        let total = |replies: &[Branch]| replies.iter().map(|reply| reply.cost).sum::<f64>();
        let overrun = |nodes: u64| OVERRUN * (nodes - nodes_before) as f64;
        for next in 0..replies.len() {
            let slack = limit - total(&replies) - overrun(self.nodes);
            let rest = &mut replies[next..];
            if slack < 0.0 || rest[0].cost == 0.0 {
                break;
            }
            let worth_sharing = if next == 0 { WORTH_SHARING_UNTRIED } else { WORTH_SHARING };
            if self.parallel && rest.get(1).is_some_and(|reply| reply.cost > worth_sharing) {
                self.attack_together(rest, slack)?;
                break;
            }
            rest[0].cost = self.attack(&rest[0].position, rest[0].cost + slack)?.0;
            if rest[0].cost > 0.0 {
                break;
            }
        }
        self.line.pop();
        let cost = total(&replies);
        // Rounding must not let an unfinished proof seem to be within its limit.
        Ok(if cost > 0.0 { (cost + overrun(self.nodes)).max(1.01 * limit) } else { 0.0 })
    }

    fn attack_together(&mut self, replies: &mut [Branch], slack: f64) -> Result<(), Interrupted> {
        let has_failed = AtomicBool::new(false);
        let attack = |reply: &mut Branch| {
            // Every reply is begun even after one is interrupted, so each must look for itself.
            if self.limits.reached(self.progress.nodes.load(Relaxed)) {
                return Err(Interrupted);
            }
            let mut walk = Walk { nodes: 0, reported: 0, ..self.clone() };
            if reply.cost > 0.0 && !has_failed.load(Relaxed) {
                reply.cost = walk.attack(&reply.position, reply.cost + slack)?.0;
                has_failed.fetch_or(reply.cost > 0.0, Relaxed);
            }
            walk.report();
            Ok(walk.nodes)
        };
        let nodes = replies.par_iter_mut().with_max_len(1).map(attack).sum::<Result<u64, _>>()?;
        self.nodes += nodes;
        self.reported += nodes;
        Ok(())
    }

    /// The cost of proving that the mover wins, from memory or else by guessing.
    pub fn estimate(&self, position: &Position) -> f64 {
        let guess = self.costs.to_attack(self.rules, position);
        let known = (guess > WORTH_LOOKING_UP).then(|| self.table.get(position)).flatten();
        known.map_or(guess, |known| known.cost.into())
    }

    /// Plays each move, up to the first that wins at once.
    fn branches(&mut self, position: &Position) -> Vec<Branch> {
        let mut branches = Vec::with_capacity(position.pits().len());
        vectorised(
            #[inline(always)]
            || {
                for pit in position.pits() {
                    let position = position.after(self.rules, pit);
                    branches.push(Branch { pit, position, cost: 0.0 });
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
        self.progress.nodes.fetch_add(fresh, Relaxed) + fresh
    }
}
