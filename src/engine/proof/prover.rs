//! Asking who wins, and by which moves.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::{costs::COSTS, table::ProofTable, walk::Walk};
use crate::{
    engine::{Limits, Question},
    rules::{Hole, Position, Rules, Side},
};

/// Dearer than any guess: a position still unproved at this cost is probably drawn.
const HOPELESS: f64 = 1e30;

/// How far a prover has got, for another thread to watch.
#[derive(Default)]
pub struct Progress {
    pub nodes: AtomicU64,
    /// 0 until known, then 1 more than the index of the side whose win is being tried.
    favourite: AtomicU64,
}

impl Progress {
    /// The side whose win looks the cheaper to prove.
    pub fn favourite(&self) -> Option<Side> {
        Side::BOTH.get(self.favourite.load(Relaxed).checked_sub(1)? as usize).copied()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    /// The mover wins by playing this.
    Wins(Hole),
    /// The mover loses whatever it plays.
    Loses,
}

impl Proof {
    pub fn winner(self, position: &Position) -> Side {
        if self == Proof::Loses { position.turn().opponent() } else { position.turn() }
    }
}

pub struct Prover {
    rules: Rules,
    table: ProofTable,
    /// Whether to use rayon's threads.
    pub parallel: bool,
    pub progress: Progress,
}

impl Prover {
    pub fn new(rules: Rules, megabytes: usize) -> Prover {
        Prover {
            rules,
            table: ProofTable::new(rules, megabytes),
            parallel: false,
            progress: Progress::default(),
        }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Proves a win for either side, unless the limits come first or neither has one.
    pub fn solve(&self, question: &Question, limits: &Limits) -> Option<Proof> {
        self.solve_within(question, HOPELESS, limits)
    }

    /// As [`Prover::solve`], but gives up as soon as a proof looks dearer than `most` nodes.
    pub fn solve_within(&self, question: &Question, most: f64, limits: &Limits) -> Option<Proof> {
        let position = &question.position;
        self.walk(limits, |walk| {
            walk.line = question.earlier().collect();
            let (mut to_win, mut to_lose) =
                (walk.estimate(position), COSTS.to_refute(&self.rules, position));
            while to_lose > 0.0 && to_win.min(to_lose) <= most {
                let limit = (8.0 * to_win.min(to_lose)).max(1000.0).min(most);
                let favourite =
                    if to_win <= to_lose { position.turn() } else { position.turn().opponent() };
                self.progress.favourite.store(favourite.index() as u64 + 1, Relaxed);
                if favourite == position.turn() {
                    let (cost, pit) = walk.attack(position, limit).ok()?;
                    if cost == 0.0 {
                        return Some(Proof::Wins(position.hole(pit)));
                    }
                    to_win = cost;
                } else {
                    to_lose = walk.defend(position, limit).ok()?;
                }
            }
            (to_lose == 0.0).then_some(Proof::Loses)
        })
    }

    /// A move proved to win, unless a proof looks dearer than `most` nodes.
    pub fn prove_win(&self, question: &Question, most: f64, limits: &Limits) -> Option<Hole> {
        self.walk(limits, |walk| {
            walk.line = question.earlier().collect();
            let (cost, pit) = walk.attack(&question.position, most).ok()?;
            (cost == 0.0).then(|| question.position.hole(pit))
        })
    }

    /// The winning move in a position that is part of a proof, proved again if it was forgotten.
    pub fn winning_move(&self, position: &Position, limits: &Limits) -> Option<Hole> {
        self.walk(limits, |walk| {
            let mut limit = 1e5;
            while limit < HOPELESS {
                match walk.attack(position, limit).ok()? {
                    (0.0, pit) => return Some(position.hole(pit)),
                    (cost, _) => limit = 8.0 * cost,
                }
            }
            None
        })
    }

    /// The nodes spent on proving that the mover wins, as far as that is remembered.
    fn work(&self, position: &Position) -> f32 {
        self.table.get(position).map_or(0.0, |known| known.work)
    }

    /// A game from a proved `start`, in which the loser makes the replies that were hardest to beat.
    pub fn line(&self, start: &Position, winner: Side, limits: &Limits) -> Vec<Hole> {
        let mut position = *start;
        let step = || {
            let work = |pit| self.work(&position.after(&self.rules, pit));
            let pit = match position.turn() == winner {
                true => self.winning_move(&position, limits)?.pit(position.holes()),
                false => position.pits().max_by(|&a, &b| work(a).total_cmp(&work(b)))?,
            };
            let hole = position.hole(pit);
            position = position.after(&self.rules, pit);
            Some(hole)
        };
        std::iter::from_fn(step).take(1000).collect()
    }

    fn walk<R>(&self, limits: &Limits, work: impl FnOnce(&mut Walk) -> R) -> R {
        let mut walk = Walk {
            rules: &self.rules,
            costs: &COSTS,
            table: &self.table,
            limits,
            progress: &self.progress,
            parallel: self.parallel,
            line: Vec::new(),
            nodes: 0,
            reported: 0,
        };
        let result = work(&mut walk);
        walk.report();
        result
    }
}
