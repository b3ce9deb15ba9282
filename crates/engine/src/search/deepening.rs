//! Iterative deepening. Helper threads search the same position, deeper than the main thread does,
//! and share its tables (Lazy SMP).

use std::{
    cmp::Reverse,
    collections::HashSet,
    sync::atomic::{AtomicU32, Ordering::Relaxed},
    thread::{self, ScopedJoinHandle},
};

use hus_rules::{Hole, Position, Rules};

use super::{
    in_progress::MovesInProgress,
    memory::Memory,
    moves::Candidate,
    pruning::{MAX_DEPTH, PLY, Window},
    thread::SearchThread,
};
use crate::{
    eval::{Basis, Evaluation},
    limits::{Interrupted, Limits, Stop},
    root::SearchRoot,
    score::{FORCED, WIN, plies_to_end},
};

pub const DEFAULT_HASH_MB: usize = 64;
/// Roughly what a thread visits in a millisecond.
const NODES_PER_MILLISECOND: u64 = 5000;
/// Aspiration windows: from this depth on, an iteration first searches within `ASPIRATION_MARGIN`
/// of the previous iteration's score.
const ASPIRATION_DEPTH: i32 = 4;
const ASPIRATION_MARGIN: i32 = 58;

/// What a search has found so far.
#[derive(Clone, Debug)]
pub struct SearchResult {
    pub depth: u32,
    pub nodes: u64,
    /// Best first. With [`Scope::BestMove`], the scores after the first are only upper bounds.
    pub moves: Vec<ScoredMove>,
}

#[derive(Clone, Debug)]
pub struct ScoredMove {
    pub hole: Hole,
    pub score: i32,
    /// The moves that are expected to follow, if the score is exact.
    pub replies: Vec<Hole>,
}

impl SearchResult {
    pub fn best(&self) -> Hole {
        self.moves[0].hole
    }

    pub fn score(&self) -> i32 {
        self.moves[0].score
    }

    /// The key for choosing the best of several threads' results. A faster win, and then a larger
    /// number of forced results, outrank depth, because a deeper search can miss them through
    /// pruning.
    fn worth(&self, scope: Scope) -> (i32, usize, u32) {
        let exact = scope.exact_moves(&self.moves);
        let forced = exact.iter().filter(|found| plies_to_end(found.score).is_some()).count();
        (self.score().max(FORCED), forced, self.depth)
    }
}

/// Which moves get an exact score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    BestMove,
    EveryMove,
}

impl Scope {
    fn exact_moves(self, moves: &[ScoredMove]) -> &[ScoredMove] {
        match self {
            Scope::BestMove => &moves[..1],
            Scope::EveryMove => moves,
        }
    }
}

/// An alpha-beta search, which keeps its table from one position to the next.
pub struct Search<'a> {
    evaluation: Evaluation<'a>,
    pub threads: usize,
    hash_mb: usize,
    memory: Memory,
    /// The rules, and the positions that would draw the game, for which the scores in `memory` are
    /// valid.
    memory_is_for: Option<(Rules, HashSet<u64>)>,
}

impl Default for Search<'_> {
    fn default() -> Self {
        Search::new(Evaluation::by(Basis::Network), DEFAULT_HASH_MB)
    }
}

impl<'a> Search<'a> {
    pub fn new(evaluation: Evaluation<'a>, hash_mb: usize) -> Search<'a> {
        Search { evaluation, threads: 1, hash_mb, memory: Memory::default(), memory_is_for: None }
    }

    /// Searches for the best move. Returns `None` if the mover has lost.
    pub fn best(&mut self, root: &SearchRoot, limits: &Limits) -> Option<SearchResult> {
        self.think(root, Scope::BestMove, limits, |_| {})
    }

    /// Searches by iterative deepening, and calls `report` after each completed depth. If a helper
    /// thread ends with a better result, that is reported last and returned. Returns `None` if the
    /// mover has lost.
    pub fn think(
        &mut self,
        root: &SearchRoot,
        scope: Scope,
        limits: &Limits,
        mut report: impl FnMut(&SearchResult),
    ) -> Option<SearchResult> {
        if root.position.is_lost() {
            return None;
        }
        self.prepare_memory(root, limits);
        let (position, evaluation, memory) = (&root.position, self.evaluation, &self.memory);
        let helpers_stop = Stop::default();
        let helper_limits = Limits::default().stopped_by(&helpers_stop);
        let in_progress = (self.threads > 1).then(MovesInProgress::new);
        let new_thread =
            |limits| SearchThread::new(root, evaluation, memory, in_progress.as_ref(), limits);
        let last_depth = limits.depth.unwrap_or(MAX_DEPTH).min(MAX_DEPTH);
        let main_depth = AtomicU32::new(2);
        let help = || {
            // Helpers search only depths beyond the main thread's. No depth lies beyond the last
            // one, so they search that one together with it.
            let is_useful = |&depth: &u32| depth > main_depth.load(Relaxed) || depth == last_depth;
            let depths = (2..=last_depth).filter(is_useful);
            deepen(new_thread(&helper_limits), position, scope, depths, |_| {})
        };
        let (mut result, helpers_results) = thread::scope(|threads| {
            let stop_helpers = RaiseOnDrop(&helpers_stop);
            // If the system cannot start a helper thread, the search is still correct without it.
            let spawn = |_| thread::Builder::new().spawn_scoped(threads, help).ok();
            let helpers = Vec::from_iter((1..self.threads).filter_map(spawn));
            let depths = (2..=last_depth).inspect(|&depth| main_depth.store(depth, Relaxed));
            let result = deepen(new_thread(limits), position, scope, depths, &mut report);
            drop(stop_helpers);
            let join =
                |helper: ScopedJoinHandle<_>| helper.join().expect("a helper does not panic");
            (result, Vec::<SearchResult>::from_iter(helpers.into_iter().map(join)))
        });
        result.nodes += helpers_results.iter().map(|found| found.nodes).sum::<u64>();
        if let Some(helpers_best) =
            helpers_results.into_iter().max_by_key(|found| found.worth(scope))
            && helpers_best.worth(scope) > result.worth(scope)
        {
            result = SearchResult { nodes: result.nodes, ..helpers_best };
            report(&result);
        }
        Some(result)
    }

    pub fn set_hash(&mut self, megabytes: usize) {
        if std::mem::replace(&mut self.hash_mb, megabytes) != megabytes {
            self.memory = Memory::default();
        }
    }

    fn prepare_memory(&mut self, root: &SearchRoot, limits: &Limits) {
        let wanted = Some((root.rules, root.seen_twice.clone()));
        if self.memory_is_for != wanted {
            (self.memory, self.memory_is_for) = (Memory::default(), wanted);
        }
        let per_millisecond = NODES_PER_MILLISECOND * self.threads as u64;
        let by_time = limits
            .time_left()
            .map(|time| per_millisecond.saturating_mul(time.as_millis() as u64 + 1));
        let by_depth = limits.depth.map(|depth| 512 << depth.min(24));
        let expected =
            [limits.nodes, by_time, by_depth].into_iter().flatten().min().unwrap_or(u64::MAX);
        self.memory.reserve(expected, self.hash_mb);
    }
}

/// Stops the helper threads when dropped. Otherwise, if the main thread panicked, the thread scope
/// would wait for them for ever.
struct RaiseOnDrop<'a>(&'a Stop);

impl Drop for RaiseOnDrop<'_> {
    fn drop(&mut self) {
        self.0.raise();
    }
}

fn deepen(
    mut search: SearchThread,
    position: &Position,
    scope: Scope,
    depths: impl Iterator<Item = u32>,
    mut report: impl FnMut(&SearchResult),
) -> SearchResult {
    let scored = |pit| {
        let Candidate { score, .. } = search.score_move(position, pit);
        ScoredMove { hole: position.hole(pit), score, replies: Vec::new() }
    };
    let mut moves = Vec::from_iter(position.pits().map(scored));
    moves.sort_by_key(|found| Reverse(found.score));
    let result = |depth, search: &SearchThread, moves: &[ScoredMove]| SearchResult {
        depth,
        nodes: search.nodes,
        moves: moves.to_vec(),
    };
    let mut completed = 1;
    report(&result(completed, &search, &moves));
    for depth in depths {
        let settled =
            |found: &ScoredMove| plies_to_end(found.score).is_some_and(|plies| plies < depth);
        if scope.exact_moves(&moves).iter().all(settled) {
            break;
        }
        let searched = match scope {
            Scope::BestMove => aspiration_search(&mut search, position, &mut moves, depth as i32),
            Scope::EveryMove => rank_all(&mut search, position, &mut moves, depth as i32),
        };
        if searched.is_err() {
            break;
        }
        completed = depth;
        report(&result(completed, &search, &moves));
    }
    result(completed, &search, &moves)
}

/// Searches to `depth` and moves the best move to the front of `moves`, widening the aspiration
/// window until the score falls inside it. If interrupted, the best move so far is at the front.
fn aspiration_search(
    search: &mut SearchThread,
    position: &Position,
    moves: &mut [ScoredMove],
    depth: i32,
) -> Result<(), Interrupted> {
    let mut margin = ASPIRATION_MARGIN;
    let mut window = match depth >= ASPIRATION_DEPTH {
        true => Window::around(moves[0].score, margin),
        false => Window::FULL,
    };
    loop {
        let score = promote_best(search, position, moves, depth, window)?;
        if window.contains(score) {
            return Ok(());
        }
        margin *= 2;
        window = window.widened_past(score, margin);
    }
}

/// Searches the root moves within `window`, moving each one that raises alpha to the front. Returns
/// the best score.
fn promote_best(
    search: &mut SearchThread,
    position: &Position,
    moves: &mut [ScoredMove],
    depth: i32,
    mut window: Window,
) -> Result<i32, Interrupted> {
    let mut best = -WIN;
    for rank in 0..moves.len() {
        let pit = position.pit(moves[rank].hole);
        let score = search.try_root_move(position, pit, rank, depth * PLY, window)?;
        best = best.max(score);
        // If the first move fails low, its new score is only an upper bound, so it keeps its
        // previous score.
        if rank > 0 || score > window.alpha {
            moves[rank].score = score;
        }
        if score > window.alpha {
            window.alpha = score;
            moves[0].replies.clear();
            moves[rank].replies = replies(search, position, pit, depth);
            moves[..=rank].rotate_right(1);
        }
        if score >= window.beta {
            break;
        }
    }
    Ok(best)
}

/// Scores and sorts every move, or if interrupted leaves them as they were.
fn rank_all(
    search: &mut SearchThread,
    position: &Position,
    moves: &mut Vec<ScoredMove>,
    depth: i32,
) -> Result<(), Interrupted> {
    let scored = moves.iter().map(|&ScoredMove { hole, .. }| {
        let pit = position.pit(hole);
        let score = search.try_root_move(position, pit, 0, depth * PLY, Window::FULL)?;
        Ok(ScoredMove { hole, score, replies: replies(search, position, pit, depth) })
    });
    *moves = scored.collect::<Result<_, _>>()?;
    moves.sort_by_key(|found| Reverse(found.score));
    Ok(())
}

/// Reads the expected replies to `pit` from the transposition table. Call it straight after
/// searching that move, before other moves overwrite the entries.
fn replies(search: &SearchThread, position: &Position, pit: usize, depth: i32) -> Vec<Hole> {
    search.principal_variation(position, pit).take(depth as usize).skip(1).collect()
}

#[cfg(test)]
mod tests {
    use hus_rules::sample_positions;
    use itertools::Itertools;

    use super::*;
    use crate::simd::on_each_level;

    #[test]
    fn every_legal_move_is_ranked_and_its_line_can_be_played() {
        for (rules, position) in sample_positions(7, 50) {
            let root = SearchRoot::new(rules, position);
            let found = Search::default()
                .think(&root, Scope::EveryMove, &Limits::nodes(3000), |_| {})
                .unwrap();
            assert_eq!(found.moves.len(), position.legal_moves().count());
            assert!(found.moves.is_sorted_by_key(|found| Reverse(found.score)));
            for ScoredMove { hole, replies, .. } in found.moves {
                let mut position = position;
                for hole in [hole].into_iter().chain(replies) {
                    position = position.play(&rules, hole).unwrap().0;
                }
            }
        }
    }

    #[test]
    fn several_threads_return_what_they_last_reported_and_keep_to_the_depth() {
        for (rules, position) in sample_positions(11, 20) {
            for limits in [Limits::depth(7), Limits::nodes(5000)] {
                let mut search = Search { threads: 3, ..Search::default() };
                let mut last = None;
                let report = |found: &SearchResult| last = Some((found.depth, found.best()));
                let root = SearchRoot::new(rules, position);
                let found = search.think(&root, Scope::EveryMove, &limits, report).unwrap();
                assert_eq!(last, Some((found.depth, found.best())));
                assert!(limits.depth.is_none_or(|depth| found.depth <= depth));
                assert_eq!(found.moves.len(), position.legal_moves().count());
            }
        }
    }

    #[test]
    fn a_forced_result_is_worth_more_than_a_deeper_search() {
        let hole = "A1".parse().unwrap();
        let worth = |scope, depth, scores: [i32; 2]| {
            let moves = scores.map(|score| ScoredMove { hole, score, replies: Vec::new() }).into();
            SearchResult { depth, nodes: 0, moves }.worth(scope)
        };
        let (best, every) = (Scope::BestMove, Scope::EveryMove);
        assert!(worth(best, 9, [-50, -60]) > worth(best, 8, [50, 7 - WIN]));
        assert!(worth(best, 8, [WIN - 7, 0]) > worth(best, 9, [900, 0]));
        assert!(worth(best, 8, [WIN - 7, 0]) > worth(best, 9, [WIN - 9, 0]));
        assert!(worth(every, 8, [50, 7 - WIN]) > worth(every, 9, [50, -900]));
    }

    /// Covers sowing, the move order and the network together.
    #[test]
    fn every_instruction_set_searches_the_same_tree() {
        let limits = Limits::depth(5);
        for (rules, position) in sample_positions(9, 60) {
            let results = on_each_level(|| {
                let found = Search::default().best(&SearchRoot::new(rules, position), &limits);
                found.map(|found| (found.best(), found.score(), found.nodes))
            });
            assert!(results.iter().all_equal(), "{results:?} in {position}");
        }
    }
}
