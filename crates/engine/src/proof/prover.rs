//! The prover's interface: finding which side wins a position, and with which moves.

use std::sync::{
    Mutex,
    atomic::{AtomicU64, Ordering::Relaxed},
};

use hus_checker::{Flaw, LONGEST_LINE};
use hus_rules::{Hole, Position, Rules, Side};

use super::{
    bias::{BIAS, Goal, SearchPool},
    check::check,
    estimator::CostEstimator,
    search::{Attack, ProofSearch, win_at_once},
    table::{Generation, ProofTable, State},
};
use crate::{limits::Limits, lock::locked, root::SearchRoot};

/// A cost above any that the networks estimate. A position whose cost grows to this without a proof
/// is probably a draw.
const HOPELESS: f64 = 1e30;
/// After a round that finds no proof, the next round's cost limit is this many times the new
/// estimate.
const GROWTH: f64 = 8.0;
/// The smallest cost limit of a round, in nodes.
const FIRST_ROUND: f64 = 1000.0;
/// The cost limit of the first round when only one side's win is to be proved.
const FIRST_ROUND_OF_A_WIN: f64 = 1e5;
/// Once a proof's effort reaches this many nodes, an alpha-beta search is run to see which side is
/// ahead. It is repeated each time the effort has grown fourfold.
const WORTH_SEARCHING: f64 = 2e6;
/// If the alpha-beta search puts a side this far ahead, that side's win is treated as [`BIAS`]
/// times cheaper to prove. Twice the lead squares the factor. The factor must grow this fast
/// because, where the search is sure, the cost estimates can be wrong by many powers of ten.
const SCORE_OF_ONE_BIAS: f64 = 80.0;
/// Each alpha-beta search gets one megabyte of hash for every this many megabytes that the prover
/// has.
const MB_FOR_EACH_SEARCH_MB: usize = 256;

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
    pub(super) table: ProofTable,
    search_pool: SearchPool,
    /// Whether to use rayon's threads.
    pub(super) parallel: bool,
    pub progress: Progress,
}

impl Prover {
    pub fn new(rules: Rules, megabytes: usize) -> Prover {
        Prover::with_threads(rules, megabytes, 1)
    }

    /// Creates a prover for a rayon pool of `threads` threads. `megabytes` covers both the proof
    /// table and each thread's alpha-beta searches.
    pub fn with_threads(rules: Rules, megabytes: usize, threads: usize) -> Prover {
        let search_mb = (megabytes / MB_FOR_EACH_SEARCH_MB).clamp(1, 16);
        let table =
            ProofTable::new(rules, megabytes.saturating_sub(Goal::COUNT * threads * search_mb));
        let (search_pool, progress) = (SearchPool::new(search_mb), Progress::default());
        Prover { rules, table, search_pool, parallel: threads > 1, progress }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Proves a win for one side or the other. Returns `None` if a limit is reached first, or if
    /// neither side can force a win.
    pub fn solve(&self, root: &SearchRoot, limits: &Limits) -> Option<Proof> {
        self.solve_within(root, HOPELESS, limits)
    }

    /// Like [`Prover::solve`], but gives up once a proof is estimated to need more than `most`
    /// nodes.
    pub fn solve_within(&self, root: &SearchRoot, most: f64, limits: &Limits) -> Option<Proof> {
        let position = &root.position;
        self.search(root.earlier(), limits, |search| {
            let (mut win, mut loss) =
                (search.estimate_win(position), search.estimate_loss(position));
            let (mut handicap, mut next_search) = (1.0, WORTH_SEARCHING);
            while !loss.is_proved() {
                let cheaper = win.nodes().min(loss.nodes());
                if cheaper > most {
                    return None;
                }
                let effort = search.nodes as f64 + cheaper.min(WORTH_SEARCHING);
                if effort >= next_search {
                    handicap = self.handicap_of_a_win(position, effort, limits);
                    next_search = 4.0 * effort;
                }
                let tries_to_win = win.nodes() <= most
                    && (handicap * win.nodes() <= loss.nodes() || loss.nodes() > most);
                let cost = if tries_to_win { win } else { loss };
                let limit = (GROWTH * cost.nodes()).max(FIRST_ROUND).min(most);
                if tries_to_win {
                    self.progress.set_favourite(position.turn());
                    match search.attack(position, limit).ok()? {
                        Attack::Wins { pit } => return Some(Proof::Wins(position.hole(pit))),
                        open => win = open.cost(),
                    }
                } else {
                    self.progress.set_favourite(position.turn().opponent());
                    loss = search.defend(position, limit).ok()?;
                }
            }
            Some(Proof::Loses)
        })
    }

    /// Runs an alpha-beta search, and returns a factor for the cost of proving the mover's win. The
    /// factor is below 1 if the mover is ahead, so that the prover tries the leading side first.
    fn handicap_of_a_win(&self, position: &Position, effort: f64, limits: &Limits) -> f64 {
        let found = self.search_pool.search(Goal::BestMove, &self.rules, position, effort, limits);
        found.map_or(1.0, |found| {
            self.progress.add_nodes(found.nodes);
            BIAS.powf(-(f64::from(found.score()) / SCORE_OF_ONE_BIAS).clamp(-10.0, 10.0))
        })
    }

    /// Returns a move that is proved to win. Returns `None` if there is none, if a limit is
    /// reached, or if a proof is estimated to need more than `most` nodes.
    pub fn prove_win(&self, root: &SearchRoot, most: f64, limits: &Limits) -> Option<Hole> {
        self.search(root.earlier(), limits, |search| match search.attack(&root.position, most) {
            Ok(Attack::Wins { pit }) => Some(root.position.hole(pit)),
            _ => None,
        })
    }

    /// Like [`Prover::prove_win`], but goes on whatever the proof is estimated to need. The proof
    /// avoids the `earlier` positions. It takes the same nodes under any limits that let it finish.
    pub fn prove_win_at_any_cost(
        &self,
        position: &Position,
        earlier: impl Iterator<Item = u64>,
        limits: &Limits,
    ) -> Option<Hole> {
        self.search(earlier, limits, |search| {
            let mut limit = FIRST_ROUND_OF_A_WIN;
            while limit < HOPELESS {
                match search.attack(position, limit).ok()? {
                    Attack::Wins { pit } => return Some(position.hole(pit)),
                    Attack::Open(nodes) => limit = GROWTH * nodes,
                }
            }
            None
        })
    }

    /// Gives the proof that `winner` wins from `start` to the independent checker. `drawn` holds
    /// the positions that have already arisen twice. Returns the number of positions checked.
    pub fn check(
        &self,
        start: &Position,
        drawn: &[Position],
        winner: Side,
        limits: &Limits,
    ) -> Result<u64, Flaw> {
        check(&self.rules, start, drawn, winner, |position, earlier| {
            let earlier = earlier.iter().chain(drawn).map(Position::fingerprint);
            self.winning_move(position, earlier, limits).filter(|_| !limits.reached(0))
        })
    }

    /// Returns the moves of a sample game from a proved `root`. The loser plays the replies that
    /// took the most work to refute.
    pub fn line(&self, root: &SearchRoot, winner: Side, limits: &Limits) -> Vec<Hole> {
        let (mut position, mut moves) = (root.position, Vec::new());
        let mut earlier = Vec::from_iter(root.earlier());
        while moves.len() < LONGEST_LINE {
            let hole = if position.turn() == winner {
                self.winning_move(&position, earlier.iter().copied(), limits)
            } else {
                self.hardest_reply(&position)
            };
            let Some(hole) = hole else { break };
            moves.push(hole);
            earlier.push(position.fingerprint());
            position = position.after(&self.rules, position.pit(hole));
        }
        moves
    }

    /// Returns the winning move in a position that a proof leads to. If that part of the proof was
    /// evicted from the table, it is proved again while avoiding the `earlier` positions.
    pub fn winning_move(
        &self,
        position: &Position,
        earlier: impl Iterator<Item = u64>,
        limits: &Limits,
    ) -> Option<Hole> {
        // The checker asks for every move of a proof, so try immediate wins and the table before
        // paying to set up a search.
        let play = |pit| position.after(&self.rules, pit);
        if let Some(pit) = win_at_once(&self.rules, position, play) {
            return Some(position.hole(pit));
        }
        match self.table.get(position, Generation::default()).map(|entry| entry.state) {
            Some(State::Won { pit }) => Some(position.hole(pit.into())),
            _ => self.prove_win_at_any_cost(position, earlier, limits),
        }
    }

    /// Returns the nodes spent on proving the mover's win, or 0 if the position is not in the
    /// table.
    pub fn work_on(&self, position: &Position) -> f32 {
        self.table.get(position, Generation::default()).map_or(0.0, |entry| entry.work)
    }

    fn hardest_reply(&self, position: &Position) -> Option<Hole> {
        let work = |pit| self.work_on(&position.after(&self.rules, pit));
        let pit = position.pits().max_by(|&a, &b| work(a).total_cmp(&work(b)))?;
        Some(position.hole(pit))
    }

    fn search<R>(
        &self,
        earlier: impl Iterator<Item = u64>,
        limits: &Limits,
        work: impl FnOnce(&mut ProofSearch) -> R,
    ) -> R {
        let mut search = ProofSearch {
            rules: &self.rules,
            estimator: CostEstimator::of(&self.rules),
            search_pool: &self.search_pool,
            table: &self.table,
            limits,
            progress: &self.progress,
            parallel: self.parallel,
            line: earlier.collect(),
            generation: Generation::default(),
            nodes: 0,
            reported: 0,
        };
        let result = work(&mut search);
        search.report();
        result
    }
}

/// How far a prover has got, for another thread to watch.
#[derive(Default)]
pub struct Progress {
    nodes: AtomicU64,
    favourite: Mutex<Option<Side>>,
}

impl Progress {
    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    /// Returns the new total.
    pub(super) fn add_nodes(&self, nodes: u64) -> u64 {
        self.nodes.fetch_add(nodes, Relaxed) + nodes
    }

    /// The side whose win looks the cheaper to prove.
    pub fn favourite(&self) -> Option<Side> {
        *locked(&self.favourite)
    }

    pub(super) fn set_favourite(&self, side: Side) {
        *locked(&self.favourite) = Some(side);
    }
}
