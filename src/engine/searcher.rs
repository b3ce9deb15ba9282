//! Iterative deepening, on one thread or several.

use std::{
    cmp::Reverse,
    collections::HashSet,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    thread,
};

use super::{
    limits::{Limits, Stop},
    network::VALUE,
    score::{Evaluation, WIN, plies_to_end},
    search::{Candidate, Interrupted, MAX_DEPTH, Search, Window},
    table::Table,
};
use crate::{
    game::Game,
    rules::{Hole, Position, Rules},
};

pub const DEFAULT_HASH_MB: usize = 64;
/// Looking further back for repetitions would cost a very long game more than it gains.
const REMEMBERED_POSITIONS: usize = 64;
/// Roughly what a thread stores in a millisecond.
const ENTRIES_PER_MILLISECOND: u64 = 4000;

/// What a search has found so far.
#[derive(Clone, Debug)]
pub struct Finding {
    pub depth: u32,
    pub nodes: u64,
    /// Best first. Only the first score is exact, unless every move was asked for.
    pub moves: Vec<(Hole, i32)>,
    /// The best move, and those that are expected to follow it.
    pub line: Vec<Hole>,
}

impl Finding {
    pub fn best(&self) -> Hole {
        self.moves[0].0
    }

    pub fn score(&self) -> i32 {
        self.moves[0].1
    }
}

/// Which moves get an exact score.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    BestMove,
    EveryMove,
}

/// A position to think about, with what came before it.
#[derive(Clone)]
pub struct Question {
    pub rules: Rules,
    pub position: Position,
    pub past: HashSet<u64>,
}

impl Question {
    pub fn new(rules: Rules, position: Position) -> Question {
        Question { rules, position, past: HashSet::from([position.fingerprint()]) }
    }

    /// The position after the first `moves` moves of `game`.
    pub fn after(game: &Game, moves: usize) -> Question {
        let positions = &game.positions()[..=moves];
        let past = positions.iter().rev().take(REMEMBERED_POSITIONS).map(Position::fingerprint);
        Question { rules: *game.rules(), position: positions[moves], past: past.collect() }
    }

    /// The position now, remembering just those that would draw the game if they arose again.
    pub fn exactly(game: &Game) -> Question {
        Question {
            rules: *game.rules(),
            position: *game.position(),
            past: game.seen_twice().collect(),
        }
    }

    /// The fingerprints of the other positions that are remembered.
    pub fn earlier(&self) -> impl Iterator<Item = u64> {
        self.past.iter().copied().filter(|&key| key != self.position.fingerprint())
    }

    pub fn now(game: &Game) -> Question {
        Question::after(game, game.moves().len())
    }
}

/// An engine, which remembers what it has learnt from one search to the next.
pub struct Searcher<'a> {
    pub evaluation: Evaluation<'a>,
    pub threads: usize,
    hash_mb: usize,
    table: Table,
    table_rules: Option<Rules>,
}

impl Default for Searcher<'_> {
    fn default() -> Self {
        Searcher::new(Evaluation::by(&VALUE), DEFAULT_HASH_MB)
    }
}

impl<'a> Searcher<'a> {
    pub fn new(evaluation: Evaluation<'a>, hash_mb: usize) -> Searcher<'a> {
        Searcher { evaluation, threads: 1, hash_mb, table: Table::default(), table_rules: None }
    }

    /// The best move; none if the mover has lost.
    pub fn best(&mut self, question: &Question, limits: &Limits) -> Option<Finding> {
        self.think(question, Scope::BestMove, limits, |_| {})
    }

    /// Searches ever deeper, and tells `report` of each depth completed.
    pub fn think(
        &mut self,
        question: &Question,
        scope: Scope,
        limits: &Limits,
        mut report: impl FnMut(&Finding),
    ) -> Option<Finding> {
        if question.position.is_lost() {
            return None;
        }
        self.prepare_table(question.rules, limits);
        let Question { rules, position, past } = question;
        let (evaluation, table) = (self.evaluation, &self.table);
        let helpers_stop = Stop::default();
        let helper_limits =
            Limits { depth: limits.depth, ..Limits::default() }.stopped_by(&helpers_stop);
        let helper_nodes = AtomicU64::new(0);
        let mut finding = thread::scope(|threads| {
            // Helpers search the same position, and help only by filling the table.
            for helper in 1..self.threads {
                let (limits, nodes) = (&helper_limits, &helper_nodes);
                threads.spawn(move || {
                    let search = Search::new(rules, evaluation, table, limits, past);
                    let found =
                        deepen(search, position, scope, 2 + helper as u32 % 2, limits, |_| {});
                    nodes.fetch_add(found.nodes, Relaxed);
                });
            }
            let search = Search::new(rules, evaluation, table, limits, past);
            let finding = deepen(search, position, scope, 2, limits, &mut report);
            helpers_stop.raise();
            finding
        });
        finding.nodes += helper_nodes.into_inner();
        Some(finding)
    }

    pub fn set_hash(&mut self, megabytes: usize) {
        if std::mem::replace(&mut self.hash_mb, megabytes) != megabytes {
            self.table = Table::default();
        }
    }

    fn prepare_table(&mut self, rules: Rules, limits: &Limits) {
        if self.table_rules.replace(rules) != Some(rules) {
            self.table = Table::default();
        }
        let per_millisecond = ENTRIES_PER_MILLISECOND * self.threads as u64;
        let by_time = limits
            .time_left()
            .map(|time| per_millisecond.saturating_mul(time.as_millis() as u64 + 1));
        let by_depth = limits.depth.map(|depth| 64 << (2 * depth).min(24));
        let expected =
            [limits.nodes, by_time, by_depth].into_iter().flatten().min().unwrap_or(u64::MAX);
        let most = (self.hash_mb.max(1) as u64) << 17;
        self.table.reserve(expected.clamp(1024, most).next_power_of_two().min(most) as usize);
    }
}

fn deepen(
    mut search: Search,
    position: &Position,
    scope: Scope,
    first_depth: u32,
    limits: &Limits,
    mut report: impl FnMut(&Finding),
) -> Finding {
    let mut moves: Vec<Candidate> =
        position.pits().map(|pit| search.glance(position, pit)).collect();
    moves.sort_by_key(|candidate| Reverse(candidate.score));
    let finding = |depth, search: &Search, moves: &[Candidate]| {
        let line = search.expected_line(position, moves[0].pit).take(depth as usize).collect();
        let moves = moves.iter().map(|found| (position.hole(found.pit), found.score)).collect();
        Finding { depth, nodes: search.nodes, moves, line }
    };
    let mut completed = 1;
    report(&finding(completed, &search, &moves));
    for depth in first_depth..=limits.depth.unwrap_or(MAX_DEPTH).min(MAX_DEPTH) {
        let settled =
            |found: &Candidate| plies_to_end(found.score).is_some_and(|plies| plies < depth);
        let wanted = if scope == Scope::EveryMove { &moves[..] } else { &moves[..1] };
        if wanted.iter().all(settled) {
            break;
        }
        let searched = match scope {
            Scope::BestMove => promote_best(&mut search, position, &mut moves, depth as i32),
            Scope::EveryMove => rank_all(&mut search, position, &mut moves, depth as i32),
        };
        if searched.is_err() {
            break;
        }
        completed = depth;
        report(&finding(completed, &search, &moves));
    }
    finding(completed, &search, &moves)
}

/// Brings the best move to the front. If interrupted, the best so far is there.
fn promote_best(
    search: &mut Search,
    position: &Position,
    moves: &mut [Candidate],
    depth: i32,
) -> Result<(), Interrupted> {
    let mut window = Window::FULL;
    for rank in 0..moves.len() {
        // A move's last score is only a bound, which is no ground for searching it less.
        let candidate = Candidate { score: WIN, ..moves[rank] };
        let score = search.try_move(position, candidate, rank, depth, window)?;
        moves[rank].score = score;
        if score > window.alpha {
            window.alpha = score;
            moves[..=rank].rotate_right(1);
        }
    }
    Ok(())
}

/// Scores and sorts every move, or if interrupted leaves them as they were.
fn rank_all(
    search: &mut Search,
    position: &Position,
    moves: &mut Vec<Candidate>,
    depth: i32,
) -> Result<(), Interrupted> {
    let scored = moves.iter().map(|&candidate| {
        Ok(Candidate {
            score: search.try_move(position, candidate, 0, depth, Window::FULL)?,
            ..candidate
        })
    });
    *moves = scored.collect::<Result<_, _>>()?;
    moves.sort_by_key(|candidate| Reverse(candidate.score));
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::sample_positions;

    #[test]
    fn every_legal_move_is_ranked_and_the_expected_line_can_be_played() {
        for (rules, position) in sample_positions(7, 50) {
            let question = Question::new(rules, position);
            let found = Searcher::default()
                .think(&question, Scope::EveryMove, &Limits::nodes(3000), |_| {})
                .unwrap();
            assert_eq!(found.moves.len(), position.legal_moves().count());
            assert!(found.moves.is_sorted_by_key(|&(_, score)| Reverse(score)));
            assert!(
                found
                    .line
                    .iter()
                    .try_fold(position, |position, &hole| position
                        .play(&rules, hole)
                        .map(|played| played.0))
                    .is_ok()
            );
        }
    }
}
