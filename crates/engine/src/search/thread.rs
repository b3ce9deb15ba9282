//! One thread's principal variation search.

use hus_rules::{Hole, Position, Rules};

use super::{
    in_progress::MovesInProgress,
    memory::{CachedScores, Memory},
    moves::{Candidate, History, Moves},
    pruning::{PLY, Reduction, Window},
    table::{Bound, Entry},
};
use crate::{
    eval::Evaluation,
    limits::{Interrupted, Limits},
    root::SearchRoot,
    score::{FORCED, WIN},
    simd::vectorised,
};

const NODES_BETWEEN_CHECKS: u64 = 256;
/// Late move pruning: at the last ply, no more moves are evaluated once the number evaluated so
/// far, times the best score's distance below alpha, exceeds this.
const PRUNING_MARGIN: i32 = 780;
/// When the transposition table's move is given its reduction, its static score is first raised by
/// this much, though not above alpha.
const TT_MOVE_CREDIT: i32 = 150;
/// A cutoff's score is moved this many 256ths of the way back to beta, because the moves that
/// would have lowered it were searched less deeply.
const CUTOFF_DAMPING: i32 = 110;
/// Returning to a position that has arisen once in the game is scored as a draw only within this
/// many plies of the root, to save time. A position that has arisen twice is a draw at any depth.
const GAME_REPETITION_PLIES: i32 = 4;
/// The least depth at which a move is deferred because another thread is searching it. Shallower
/// searches end too soon for deferring to help.
const DEFERRING_DEPTH: i32 = 5 * PLY;

pub struct SearchThread<'a> {
    rules: &'a Rules,
    evaluation: Evaluation<'a>,
    memory: &'a Memory,
    /// The moves that all threads are searching, or `None` if this is the only thread.
    in_progress: Option<&'a MovesInProgress>,
    limits: &'a Limits,
    root: &'a SearchRoot,
    /// The fingerprints of the positions on the line being searched.
    line: Vec<u64>,
    history: History,
    pub nodes: u64,
    /// The node count at which the limits are next checked.
    next_check: u64,
}

/// A position whose moves are being searched.
#[derive(Clone, Copy)]
struct Node<'a> {
    position: &'a Position,
    key: u64,
    cached: CachedScores<'a>,
    tt_move: Option<usize>,
}

impl<'a> SearchThread<'a> {
    pub fn new(
        root: &'a SearchRoot,
        evaluation: Evaluation<'a>,
        memory: &'a Memory,
        in_progress: Option<&'a MovesInProgress>,
        limits: &'a Limits,
    ) -> SearchThread<'a> {
        let (line, history) = (Vec::new(), History::NONE);
        SearchThread {
            rules: &root.rules,
            evaluation,
            memory,
            in_progress,
            limits,
            root,
            line,
            history,
            nodes: 0,
            next_check: 0,
        }
    }

    /// Like [`Self::try_move`], but ignores the move's static score, so the move is never pruned.
    pub fn try_root_move(
        &mut self,
        position: &Position,
        pit: usize,
        rank: usize,
        depth: i32,
        window: Window,
    ) -> Result<i32, Interrupted> {
        self.try_move(position, Candidate { pit, score: window.alpha + 1 }, rank, depth, window)
    }

    /// Returns the score of playing `pit`, which is exact if it falls inside `window`. A move that
    /// is expected to fall outside is first searched less deeply, and is searched in full only if
    /// that result contradicts the expectation. If the reduction uses up all the depth, the static
    /// score may be returned without a search.
    fn try_move(
        &mut self,
        position: &Position,
        Candidate { pit, score: static_score }: Candidate,
        rank: usize,
        depth: i32,
        window: Window,
    ) -> Result<i32, Interrupted> {
        let (reduction, depth) = (Reduction::of(depth, rank, static_score, window), depth - PLY);
        let needs_no_search = match reduction {
            Reduction::FailLow(by) => by >= depth && static_score <= window.alpha,
            Reduction::FailHigh(by) => by >= depth,
            Reduction::None => false,
        };
        if needs_no_search {
            return Ok(static_score);
        }
        let after = self.play(position, pit);
        let mut search = |depth, window: Window| {
            self.node(&after, depth, window.for_opponent()).map(|score| -score)
        };
        match reduction {
            Reduction::FailLow(by) if by < depth => {
                let score = search(depth - by, Window::above(window.alpha))?;
                if score <= window.alpha {
                    return Ok(score);
                }
            }
            Reduction::FailHigh(by) => {
                let score = search(depth - by, Window::above(window.beta - 1))?;
                if score >= window.beta {
                    return Ok(score);
                }
            }
            _ => {}
        }
        if rank > 0 && !window.is_null() {
            let score = search(depth, Window::above(window.alpha))?;
            if score <= window.alpha || score >= window.beta {
                return Ok(score);
            }
        }
        search(depth, window)
    }

    /// Returns the line that starts with `pit` and then follows the transposition table's best
    /// moves. The iterator may be endless.
    pub fn principal_variation(
        &self,
        position: &Position,
        pit: usize,
    ) -> impl Iterator<Item = Hole> {
        let next = |(position, pit): &(Position, usize)| {
            let after = position.after(self.rules, *pit);
            let pit = self.memory.table.get(self.table_key(after.fingerprint(), &after), 0)?.pit;
            after.pits().contains(pit).then_some((after, pit))
        };
        std::iter::successors(Some((*position, pit)), next)
            .map(|(position, pit)| position.hole(pit))
    }

    /// Returns `pit` with its static score: the evaluation, for the mover, of the position after
    /// it.
    pub fn score_move(&mut self, position: &Position, pit: usize) -> Candidate {
        let after = self.play(position, pit);
        let score = if after.is_lost() {
            WIN - self.ply()
        } else {
            -self.evaluation.evaluate(self.rules, &after)
        };
        Candidate { pit, score }
    }

    fn score_and_cache(&mut self, node: Node, pit: usize) -> Candidate {
        let candidate = self.score_move(node.position, pit);
        if candidate.score < FORCED {
            node.cached.put(pit, candidate.score as i16);
        }
        candidate
    }

    fn play(&mut self, position: &Position, pit: usize) -> Position {
        self.nodes += 1;
        vectorised(
            #[inline(always)]
            || position.after(self.rules, pit),
        )
    }

    /// Returns the position's key in the tables. It includes the moves left in the truce, because
    /// those change the value of the same stones.
    fn table_key(&self, fingerprint: u64, position: &Position) -> u64 {
        let truce_left = self.rules.truce().saturating_sub(position.moves_played());
        fingerprint ^ u64::from(truce_left) << 32
    }

    /// The distance from the root of a position reached by the next move.
    fn ply(&self) -> i32 {
        self.line.len() as i32 + 1
    }

    fn check_limits(&mut self) -> Result<(), Interrupted> {
        if self.nodes >= self.next_check {
            if self.limits.reached(self.nodes) {
                return Err(Interrupted);
            }
            let most_nodes = self.limits.nodes.unwrap_or(u64::MAX);
            self.next_check = most_nodes.min(self.nodes + NODES_BETWEEN_CHECKS);
        }
        Ok(())
    }

    /// Returns the score of `position` for its mover. Searches at least one ply, however small
    /// `depth` is.
    fn node(
        &mut self,
        position: &Position,
        depth: i32,
        window: Window,
    ) -> Result<i32, Interrupted> {
        let (ply, depth) = (self.ply(), depth.max(PLY));
        if position.is_lost() {
            return Ok(ply - WIN);
        }
        let key = position.fingerprint();
        let SearchRoot { past, seen_twice, .. } = self.root;
        let drawing = if ply <= GAME_REPETITION_PLIES { past } else { seen_twice };
        if self.line.contains(&key) || drawing.contains(&key) {
            return Ok(0);
        }
        self.check_limits()?;
        // Mate distance pruning: no line from here can beat a win that is already shorter.
        let window =
            Window { alpha: window.alpha.max(ply + 1 - WIN), beta: window.beta.min(WIN - ply - 1) };
        if window.alpha >= window.beta {
            return Ok(window.alpha);
        }

        let (table_key, Memory { table, evaluations, .. }) =
            (self.table_key(key, position), self.memory);
        let known = table.get(table_key, ply).filter(|entry| position.pits().contains(entry.pit));
        if let Some(entry) = known.filter(|entry| entry.depth >= depth && entry.settles(window)) {
            return Ok(entry.score);
        }

        self.line.push(key);
        let tt_move = known.map(|entry| entry.pit);
        let node = Node { position, key, cached: evaluations.of(table_key), tt_move };
        let best = match depth {
            PLY => Ok(self.best_by_static_score(node, window)),
            _ => self.best_by_search(node, depth, window),
        };
        self.line.pop();
        let Candidate { pit, score } = best?;
        table.put(table_key, ply, Entry { score, bound: Bound::of(score, window), depth, pit });
        Ok(score)
    }

    /// Scores the most promising of the unscored moves.
    fn score_next(&mut self, node: Node, moves: &mut Moves) -> Option<Candidate> {
        let pit =
            moves.take_unscored(|pits| self.history.order(self.rules, node.position, pits))?;
        Some(self.score_and_cache(node, pit))
    }

    /// Finds the best move at the last ply, from static scores alone.
    fn best_by_static_score(&mut self, node: Node, window: Window) -> Candidate {
        let mut moves = Moves::of(node.position, node.cached, None);
        let mut best = moves.scored.best().unwrap_or(Candidate { pit: 0, score: -WIN });
        let scored = node.position.pits().len() - moves.unscored.len();
        for rank in scored as i32.. {
            // The further the best score so far is below alpha, the fewer of the remaining moves
            // are evaluated.
            let is_futile = rank >= 2
                && window.alpha.abs() < FORCED
                && (window.alpha - best.score) * rank > PRUNING_MARGIN;
            if is_futile || best.score >= window.beta {
                break;
            }
            let Some(candidate) = self.score_next(node, &mut moves) else { break };
            if candidate.score >= window.beta {
                self.history.add_cutoff(node.position, candidate.pit);
            }
            best = best.or_better(candidate);
        }
        best
    }

    fn best_by_search(
        &mut self,
        node: Node,
        depth: i32,
        window: Window,
    ) -> Result<Candidate, Interrupted> {
        let mut best = Candidate { pit: 0, score: -WIN };
        if let Some(pit) = node.tt_move {
            best = Candidate { pit, score: self.try_tt_move(node, pit, depth, window)? };
            if best.score >= window.beta {
                return Ok(best);
            }
        }
        let mut moves = Moves::of(node.position, node.cached, node.tt_move);
        let mut rank = usize::from(node.tt_move.is_some());
        let in_progress = self.in_progress.filter(|_| depth >= DEFERRING_DEPTH);
        let mut deferred = Vec::new();
        while let Some(candidate) = self.next_move(node, &mut moves, window.beta) {
            if candidate.score > FORCED {
                return Ok(candidate);
            }
            if rank > 0 && in_progress.is_some_and(|moves| moves.contains(node.key, candidate.pit))
            {
                deferred.push((rank, candidate));
                rank += 1;
                continue;
            }
            let _claim = in_progress.map(|moves| moves.claim(node.key, candidate.pit));
            let nodes_before = self.nodes;
            best = self.improve_on(best, node, candidate, rank, depth, window)?;
            // An unchanged node count means that the move was pruned without being played. The
            // remaining moves have no better static scores, so they are skipped too.
            if best.score >= window.beta || self.nodes == nodes_before {
                break;
            }
            rank += 1;
        }
        for (rank, candidate) in deferred {
            if best.score < window.beta {
                best = self.improve_on(best, node, candidate, rank, depth, window)?;
            }
        }
        Ok(best)
    }

    /// Searches one more move, and returns the better of it and `best`.
    fn improve_on(
        &mut self,
        best: Candidate,
        node: Node,
        candidate: Candidate,
        rank: usize,
        depth: i32,
        window: Window,
    ) -> Result<Candidate, Interrupted> {
        let window = Window { alpha: window.alpha.max(best.score), ..window };
        let score = self.try_move(node.position, candidate, rank, depth, window)?;
        if score < window.beta {
            return Ok(best.or_better(Candidate { score, ..candidate }));
        }
        self.history.add_cutoff(node.position, candidate.pit);
        Ok(Candidate { score: damped(score, window.beta), ..candidate })
    }

    fn try_tt_move(
        &mut self,
        node: Node,
        pit: usize,
        depth: i32,
        window: Window,
    ) -> Result<i32, Interrupted> {
        let score = match node.cached.get(pit) {
            Some(score) => score.into(),
            None => self.score_and_cache(node, pit).score,
        };
        if score > FORCED {
            return Ok(score);
        }
        let score = score.max((score + TT_MOVE_CREDIT).min(window.alpha));
        self.try_move(node.position, Candidate { pit, score }, 0, depth, window)
    }

    /// Removes and returns the next move to search, normally the one with the best static score.
    /// Evaluation stops early at a move whose score reaches `beta`, because that move will probably
    /// cause a cutoff.
    fn next_move(&mut self, node: Node, moves: &mut Moves, beta: i32) -> Option<Candidate> {
        let mut best = moves.scored.best();
        while best.is_none_or(|best| best.score < beta.min(FORCED))
            && let Some(candidate) = self.score_next(node, moves)
        {
            moves.scored.insert(candidate.pit, candidate.score as i16);
            best = Some(best.map_or(candidate, |best| best.or_better(candidate)));
        }
        best.inspect(|best| moves.scored.remove(best.pit))
    }
}

fn damped(score: i32, beta: i32) -> i32 {
    if score.abs() > FORCED || beta.abs() > FORCED {
        return score;
    }
    score - (score - beta) * CUTOFF_DAMPING / 256
}
