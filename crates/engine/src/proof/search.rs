//! The proof search, a relative of depth-first proof-number search (df-pn).
//!
//! As in df-pn, the search goes depth first into the child that looks cheapest to prove, and
//! returns once that child's cost passes a threshold set by its siblings. A cost is an estimated
//! number of nodes. Unlike df-pn it keeps no disproof numbers, and a new position starts with a
//! learnt estimate of its cost rather than 1. The attacker is the side whose win is being proved.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use hus_rules::{Position, Rules};
use itertools::Itertools;
use rayon::prelude::*;

use super::{
    bias::{MoveBias, SearchPool},
    estimator::{Cost, CostEstimator},
    prover::Progress,
    table::{Generation, ProofEntry, ProofTable, State},
};
use crate::{
    limits::{Interrupted, Limits},
    search::{History, Ranking},
    simd::vectorised,
};

/// The length of the alpha-beta search behind a [`MoveBias`] depends on the work done plus the
/// estimated cost. This caps the estimated part, so that a wild estimate cannot start a long
/// search.
const MOST_ESTIMATED_EFFORT: f64 = 500_000.0;
/// A line that repeats a position, or is too long, is given a cost of this many times the current
/// limit.
const REPETITION_COST: f64 = 4.0;
const MAX_PROOF_PLIES: usize = 600;
const NODES_BETWEEN_CHECKS: u64 = 4096;
/// A position whose estimated cost is at most this is quicker to prove again than to look up.
const WORTH_LOOKING_UP: f64 = 300.0;
/// Once the hardest reply is refuted, the rest are searched in parallel if at least two have an
/// estimated cost above this.
const WORTH_SHARING: f64 = 100.0;
/// If at least two replies cost more than this, all are searched in parallel without waiting for
/// the hardest to be refuted. That work is wasted if the hardest reply holds.
const WORTH_SHARING_UNTRIED: f64 = 20_000.0;
/// The search stays with a move until it looks this many times as expensive as the next best. This
/// is df-pn's 1 + ε.
const THRESHOLD_FACTOR: f64 = 1.6;
/// Nodes that are added to that threshold, because changing moves costs more than a tiny overrun.
const THRESHOLD_MARGIN: f64 = 30.0;
/// A move whose estimated cost is at most this is tried before the other moves are estimated.
/// Estimating them would take about as long as a cheaper proof could save.
pub const CHEAP_ENOUGH: f64 = 60.0;
/// The cost that is assumed for the best of the moves that have not been estimated.
const NOT_YET_ESTIMATED: f64 = 2.0 * CHEAP_ENOUGH;
/// The fraction of the nodes already spent that is added to a cost, because a proof that has
/// overrun its estimate is likely to go on doing so.
const OVERRUN: f64 = 0.03;

#[derive(Clone)]
pub struct ProofSearch<'a> {
    pub rules: &'a Rules,
    pub estimator: &'a CostEstimator,
    pub search_pool: &'a SearchPool,
    pub table: &'a ProofTable,
    pub limits: &'a Limits,
    pub progress: &'a Progress,
    pub parallel: bool,
    /// The fingerprints of the positions that a proof must not return to: the current line, and
    /// earlier positions of the game. A hash collision can make the search miss a proof, but never
    /// accept a false one.
    pub line: Vec<u64>,
    /// The generation of the attacker's latest position on the line. Table entries from earlier
    /// generations are ignored.
    pub generation: Generation,
    pub nodes: u64,
    /// How many of `nodes` have been added to `progress`.
    pub reported: u64,
}

/// The result of trying to prove that the mover wins. `Open` holds the estimated cost of finishing
/// the proof.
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

/// A move, and the remaining cost of the proof after it. The resulting position is not kept,
/// because playing the move again is quicker.
#[derive(Clone, Copy)]
struct Branch {
    pit: usize,
    cost: Cost,
}

/// The attacker's moves in one position.
struct Moves {
    estimated: Vec<Branch>,
    /// The other moves, with the largest capture first.
    rest: Ranking,
}

impl ProofSearch<'_> {
    /// Tries to prove that the mover wins. Stops when it succeeds or the estimated cost exceeds
    /// `limit`.
    pub fn attack(&mut self, position: &Position, limit: f64) -> Result<Attack, Interrupted> {
        if position.is_lost() {
            return Ok(Attack::Open(f64::INFINITY));
        }
        if let Some(pit) = win_at_once(self.rules, position, |pit| self.play(position, pit)) {
            return Ok(Attack::Wins { pit });
        }
        let (pin, entry) = self.table.pin(position, self.generation);
        let (earlier_work, mut bias) = match entry {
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
        let nodes_before = self.nodes;
        let rest = History::NONE.order(self.rules, position, position.pits());
        let mut moves = Moves { estimated: Vec::with_capacity(position.pits().len()), rest };
        self.line.push(position.fingerprint());
        let outer_generation = std::mem::replace(&mut self.generation, pin.generation);
        let ending = self.try_moves(position, &mut moves, &mut bias, earlier_work, limit);
        self.generation = outer_generation;
        self.line.pop();

        // The entry is stored even after an interruption, so that the proof can be resumed.
        let Branch { cost, pit } = moves.estimated[0];
        let (state, attack) = match cost {
            Cost::Proved => (State::Won { pit: pit as u8 }, Attack::Wins { pit }),
            Cost::Open(nodes) => (State::Open { nodes: nodes as f32, bias }, Attack::Open(nodes)),
        };
        pin.finish(state, (self.nodes - nodes_before) as f32);
        ending.map(|()| attack)
    }

    /// Repeatedly searches the move that looks cheapest, until one is proved or the cheapest
    /// exceeds `limit`. Leaves that move first among the estimated ones.
    fn try_moves(
        &mut self,
        position: &Position,
        Moves { estimated: moves, rest }: &mut Moves,
        bias: &mut MoveBias,
        earlier_work: f64,
        limit: f64,
    ) -> Result<(), Interrupted> {
        let nodes_before = self.nodes;
        while !moves.first().is_some_and(|branch| branch.cost.is_proved()) {
            let mut cheapest =
                moves.iter().map(|branch| branch.cost.nodes()).fold(f64::INFINITY, f64::min);
            while cheapest > CHEAP_ENOUGH.min(limit)
                && let Some(pit) = rest.next()
            {
                let after = self.play(position, pit);
                let cost = self.estimate_loss(&after);
                cheapest = cheapest.min(cost.nodes());
                moves.push(Branch { pit, cost });
            }
            if cheapest <= limit {
                let work = earlier_work + (self.nodes - nodes_before) as f64;
                self.renew(bias, position, work + cheapest.min(MOST_ESTIMATED_EFFORT));
            }
            let biased = |branch: &Branch| branch.cost.nodes() * bias.weight(position, branch.pit);
            let first = moves.iter().map(biased).position_min_by(f64::total_cmp);
            moves.swap(0, first.unwrap_or(0));
            let Branch { pit, cost } = moves[0];
            if !cost.is_open_within(limit) {
                break;
            }
            let is_complete = moves.len() == position.pits().len();
            let of_the_rest = if is_complete { f64::INFINITY } else { NOT_YET_ESTIMATED };
            let second = moves[1..].iter().map(biased).fold(of_the_rest, f64::min);
            let second = cost.nodes().max(second / bias.weight(position, pit));
            let threshold = limit.min(THRESHOLD_FACTOR * second + THRESHOLD_MARGIN);
            moves[0].cost = self.defend(&self.after(position, pit), threshold)?;
        }
        Ok(())
    }

    /// Updates `bias` with a new alpha-beta search, if `effort` has grown enough. That search's
    /// nodes count towards `progress` but not `self.nodes`, where they would raise the effort and
    /// trigger further searches.
    fn renew(&self, bias: &mut MoveBias, position: &Position, effort: f64) {
        let nodes = self.search_pool.renew(bias, self.rules, position, effort, self.limits);
        if nodes > 0 {
            self.progress.add_nodes(nodes);
        }
    }

    /// Tries to prove that the mover loses. Stops when it succeeds or the estimated cost exceeds
    /// `limit`.
    pub fn defend(&mut self, position: &Position, limit: f64) -> Result<Cost, Interrupted> {
        let nodes_before = self.nodes;
        let mut comes_back = self.line.contains(&position.fingerprint());
        let mut replies = Vec::with_capacity(position.pits().len());
        for pit in position.pits() {
            let after = self.play(position, pit);
            comes_back |= self.line.contains(&after.fingerprint());
            replies.push(Branch { pit, cost: self.estimate_win(&after) });
        }
        if comes_back || self.line.len() > MAX_PROOF_PLIES {
            // Return a cost above the limit, but a finite one: another line may reach this position
            // without a repetition.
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
                self.attack_in_parallel(position, rest, slack)?;
                break;
            }
            self.attack_after(position, &mut rest[0], slack)?;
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

    /// Tries to prove the attacker's win after `reply`, and updates the reply's cost. Stops once
    /// that cost has grown by more than `slack`.
    fn attack_after(
        &mut self,
        position: &Position,
        reply: &mut Branch,
        slack: f64,
    ) -> Result<(), Interrupted> {
        let after = self.after(position, reply.pit);
        reply.cost = self.attack(&after, reply.cost.nodes() + slack)?.cost();
        Ok(())
    }

    fn attack_in_parallel(
        &mut self,
        position: &Position,
        replies: &mut [Branch],
        slack: f64,
    ) -> Result<(), Interrupted> {
        let (has_failed, nodes) = (AtomicBool::new(false), AtomicU64::new(0));
        let attack = |reply: &mut Branch| {
            // Rayon may start a reply's job even after another was interrupted, so each job checks
            // the limits itself.
            if self.limits.reached(self.progress.nodes()) {
                return Err(Interrupted);
            }
            if reply.cost.is_proved() || has_failed.load(Relaxed) {
                return Ok(());
            }
            let mut search = ProofSearch { nodes: 0, reported: 0, ..self.clone() };
            let ending = search.attack_after(position, reply, slack);
            has_failed.fetch_or(!reply.cost.is_proved(), Relaxed);
            search.report();
            nodes.fetch_add(search.nodes, Relaxed);
            ending
        };
        let ending = replies.par_iter_mut().with_max_len(1).try_for_each(attack);
        let nodes = nodes.into_inner();
        self.nodes += nodes;
        self.reported += nodes;
        ending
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

    /// Like [`Self::after`], but also counts a node.
    fn play(&mut self, position: &Position, pit: usize) -> Position {
        self.nodes += 1;
        self.after(position, pit)
    }

    fn after(&self, position: &Position, pit: usize) -> Position {
        vectorised(
            #[inline(always)]
            || position.after(self.rules, pit),
        )
    }

    /// Adds the nodes not yet reported to the shared count, and returns the new total.
    pub fn report(&mut self) -> u64 {
        let fresh = self.nodes - self.reported;
        self.reported = self.nodes;
        self.progress.add_nodes(fresh)
    }
}

/// Returns a move that leaves the opponent without one. `play` makes each move that is tried, so
/// that the caller can count them.
pub fn win_at_once(
    rules: &Rules,
    position: &Position,
    mut play: impl FnMut(usize) -> Position,
) -> Option<usize> {
    if !may_win_at_once(position) {
        return None;
    }
    History::NONE.order(rules, position, position.pits()).find(|&pit| play(pit).is_lost())
}

/// Whether the mover could leave the opponent without a move. It cannot if the opponent can play an
/// outer hole that has an empty inner hole in front of it, because such a hole is never captured.
pub fn may_win_at_once(position: &Position) -> bool {
    let (holes, other) = (position.holes(), position.rings()[1]);
    position.passed().pits().all(|pit| pit >= holes || other[2 * holes - 1 - pit] > 0)
}
