//! One thread's principal variation search, with late move reductions and the history heuristic.

use std::{cmp::Reverse, collections::HashSet};

use super::table::{Bound, Entry, TranspositionTable};
use crate::{
    engine::{
        eval::{Evaluation, Outlook},
        limits::{Interrupted, Limits},
        score::{FORCED, WIN},
    },
    rules::{Hole, Position, RING, Rules},
    simd::vectorised,
};

pub const MAX_DEPTH: u32 = 120;
const NODES_BETWEEN_CHECKS: u64 = 64;
/// A move is searched one ply less for each time that its static score is this far below alpha.
const SHORTFALL_PER_PLY: i32 = 100;
/// Late move pruning: at depth 1, moves stop being tried once their number times the distance
/// below alpha passes this.
const PRUNING_MARGIN: i32 = 500;
/// Late move reductions are the product of two logarithms, divided by this.
const REDUCTION_DIVISOR: i32 = 40;
/// The game's earlier positions are looked for only this near the root, to save time.
const GAME_REPETITION_PLIES: i32 = 4;

/// For the move order: the table's move, and each stone that a move would capture.
const TT_MOVE_PRIORITY: i32 = 1 << 20;
const CAPTURE_PRIORITY: i32 = 64;
/// At each cutoff every move's history loses one part in this many, and that move's gains the bonus.
const HISTORY_DECAY: i32 = 16;
const HISTORY_BONUS: i32 = 48;

#[derive(Clone, Copy, Default)]
pub struct Candidate {
    pub pit: usize,
    pub score: i32,
}

/// The scores that matter: nothing at or below `alpha`, and nothing at or above `beta`.
#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    pub const FULL: Window = Window { alpha: -WIN, beta: WIN };

    fn for_opponent(self) -> Window {
        Window { alpha: -self.beta, beta: -self.alpha }
    }

    /// The null window, which asks only whether a move beats `alpha`.
    fn null(self) -> Window {
        Window { beta: self.alpha + 1, ..self }
    }
}

pub struct SearchThread<'a> {
    rules: &'a Rules,
    evaluation: Evaluation<'a>,
    table: &'a TranspositionTable,
    limits: &'a Limits,
    /// Fingerprints of the game's positions, and of the line being searched.
    past: &'a HashSet<u64>,
    line: Vec<u64>,
    /// By side and pit, how often the move has lately caused a cutoff.
    history: [[i32; RING]; 2],
    pub nodes: u64,
    /// The limits are next looked at when this many nodes have been visited.
    pub next_check: u64,
}

impl<'a> SearchThread<'a> {
    pub fn new(
        rules: &'a Rules,
        evaluation: Evaluation<'a>,
        table: &'a TranspositionTable,
        limits: &'a Limits,
        past: &'a HashSet<u64>,
    ) -> SearchThread<'a> {
        let (line, history) = (Vec::new(), [[0; RING]; 2]);
        SearchThread {
            rules,
            evaluation,
            table,
            limits,
            past,
            line,
            history,
            nodes: 0,
            next_check: 0,
        }
    }

    /// The score of playing `pit`, which is exact if it falls inside `window`. Moves that come
    /// late in the order (`rank`) or look poor are searched less deeply unless they beat alpha.
    pub fn try_move(
        &mut self,
        position: &Position,
        Candidate { pit, score: static_score }: Candidate,
        rank: usize,
        depth: i32,
        window: Window,
    ) -> Result<i32, Interrupted> {
        let reduction = reduction(depth, rank, static_score, window);
        if reduction > 0 && reduction >= depth - 1 && static_score <= window.alpha {
            return Ok(static_score);
        }
        let after = self.play(position, pit);
        if reduction > 0 && reduction < depth - 1 {
            let score = -self.node(&after, depth - 1 - reduction, window.null().for_opponent())?;
            if score <= window.alpha {
                return Ok(score);
            }
        }
        if rank > 0 && window.beta > window.alpha + 1 {
            let score = -self.node(&after, depth - 1, window.null().for_opponent())?;
            if score <= window.alpha {
                return Ok(score);
            }
        }
        Ok(-self.node(&after, depth - 1, window.for_opponent())?)
    }

    /// Playing `pit`, and then whatever the table holds best.
    pub fn principal_variation(
        &self,
        position: &Position,
        pit: usize,
    ) -> impl Iterator<Item = Hole> {
        let next = |(position, pit): &(Position, usize)| {
            let after = position.after(self.rules, *pit);
            let pit = self.table.get(self.table_key(after.fingerprint(), &after), 0)?.pit;
            after.pits().contains(pit).then_some((after, pit))
        };
        std::iter::successors(Some((*position, pit)), next)
            .map(|(position, pit)| position.hole(pit))
    }

    /// A move with the evaluation of the position after it.
    pub fn static_eval(&mut self, position: &Position, pit: usize) -> Candidate {
        let after = self.play(position, pit);
        let score = if after.is_lost() {
            WIN - self.ply()
        } else {
            -self.evaluation.evaluate(self.rules, &after)
        };
        Candidate { pit, score }
    }

    fn play(&mut self, position: &Position, pit: usize) -> Position {
        self.nodes += 1;
        vectorised(
            #[inline(always)]
            || position.after(self.rules, pit),
        )
    }

    /// The same stones are worth something else while a truce still runs.
    fn table_key(&self, fingerprint: u64, position: &Position) -> u64 {
        let truce_left = self.rules.truce().saturating_sub(position.moves_played());
        fingerprint ^ u64::from(truce_left) << 32
    }

    /// The distance from the root of a position reached by the next move.
    fn ply(&self) -> i32 {
        self.line.len() as i32 + 1
    }

    fn node(
        &mut self,
        position: &Position,
        depth: i32,
        window: Window,
    ) -> Result<i32, Interrupted> {
        let ply = self.ply();
        if position.is_lost() {
            return Ok(ply - WIN);
        }
        let key = position.fingerprint();
        if self.line.contains(&key) || ply <= GAME_REPETITION_PLIES && self.past.contains(&key) {
            return Ok(0);
        }
        if depth <= 0 {
            return Ok(self.evaluation.evaluate(self.rules, position));
        }
        if self.nodes >= self.next_check {
            if self.limits.reached(self.nodes) {
                return Err(Interrupted);
            }
            self.next_check = self.nodes + NODES_BETWEEN_CHECKS;
        }
        // Mate distance pruning: no line from here can beat a win that is already shorter.
        let window =
            Window { alpha: window.alpha.max(ply + 1 - WIN), beta: window.beta.min(WIN - ply - 1) };
        if window.alpha >= window.beta {
            return Ok(window.alpha);
        }

        let table_key = self.table_key(key, position);
        let known =
            self.table.get(table_key, ply).filter(|entry| position.pits().contains(entry.pit));
        if let Some(entry) = known.filter(|entry| entry.depth >= depth) {
            let settles = match entry.bound {
                Bound::Exact => true,
                Bound::Lower => entry.score >= window.beta,
                Bound::Upper => entry.score <= window.alpha,
            };
            if settles {
                return Ok(entry.score);
            }
        }

        self.line.push(key);
        let tt_move = known.map(|entry| entry.pit);
        let best = match depth {
            1 => Ok(self.best_by_static_eval(position, tt_move, window)),
            _ => self.best_by_search(position, tt_move, depth, window),
        };
        self.line.pop();
        let Candidate { pit, score } = best?;
        let bound = match score {
            _ if score >= window.beta => Bound::Lower,
            _ if score <= window.alpha => Bound::Upper,
            _ => Bound::Exact,
        };
        self.table.put(table_key, ply, Entry { score, bound, depth, pit });
        Ok(score)
    }

    /// The pits in the order most likely to find a good move early, estimated without playing them.
    fn move_order(
        &self,
        position: &Position,
        tt_move: Option<usize>,
    ) -> impl Iterator<Item = usize> + use<> {
        let holes = position.holes();
        let [outlook, _] = &Outlook::of_both_sides(self.rules, position);
        let history = &self.history[position.turn().index()];
        let mut keys = [0; RING];
        let count = position.pits().len();
        for (key, pit) in keys.iter_mut().zip(position.pits()) {
            let promise = if tt_move == Some(pit) {
                TT_MOVE_PRIORITY
            } else {
                CAPTURE_PRIORITY * i32::from(outlook.gains[Outlook::index(pit, holes)])
                    + history[pit]
            };
            *key = (promise + 1) * RING as i32 + pit as i32;
        }
        // Picking the best each time beats sorting, because most calls take only one or two.
        (0..count).map(move |_| {
            let best = keys[..count].iter().fold(0, |best, &key| best.max(key));
            for key in &mut keys[..count] {
                *key = if *key == best { 0 } else { *key };
            }
            best as usize % RING
        })
    }

    fn best_by_static_eval(
        &mut self,
        position: &Position,
        tt_move: Option<usize>,
        window: Window,
    ) -> Candidate {
        let mut best = Candidate { pit: 0, score: -WIN };
        for (rank, pit) in self.move_order(position, tt_move).enumerate() {
            // The further short the likely moves fall, the fewer of the others are worth a look.
            let shortfall = window.alpha - best.score;
            if rank >= 2 && window.alpha.abs() < FORCED && shortfall * rank as i32 > PRUNING_MARGIN
            {
                break;
            }
            let candidate = self.static_eval(position, pit);
            if candidate.score > best.score {
                best = candidate;
                if best.score >= window.beta {
                    self.update_history(position, pit);
                    break;
                }
            }
        }
        best
    }

    fn best_by_search(
        &mut self,
        position: &Position,
        tt_move: Option<usize>,
        depth: i32,
        mut window: Window,
    ) -> Result<Candidate, Interrupted> {
        let mut best = Candidate { pit: 0, score: -WIN };
        if let Some(pit) = tt_move {
            let unreduced = Candidate { pit, score: window.beta };
            best = Candidate { pit, score: self.try_move(position, unreduced, 0, depth, window)? };
            if best.score >= window.beta {
                return Ok(best);
            }
        }
        let mut others = [Candidate::default(); RING];
        let mut count = 0;
        for pit in self.move_order(position, None).filter(|&pit| tt_move != Some(pit)) {
            let candidate = self.static_eval(position, pit);
            if candidate.score > FORCED {
                return Ok(candidate);
            }
            others[count] = candidate;
            count += 1;
        }
        others[..count].sort_unstable_by_key(|candidate| (Reverse(candidate.score), candidate.pit));
        for (rank, &candidate) in (usize::from(tt_move.is_some())..).zip(&others[..count]) {
            window.alpha = window.alpha.max(best.score);
            let score = self.try_move(position, candidate, rank, depth, window)?;
            if score > best.score {
                best = Candidate { score, ..candidate };
                if score >= window.beta {
                    self.update_history(position, best.pit);
                    break;
                }
            }
        }
        Ok(best)
    }

    fn update_history(&mut self, position: &Position, pit: usize) {
        let history = &mut self.history[position.turn().index()];
        for count in history.iter_mut() {
            *count -= (*count + HISTORY_DECAY - 1) / HISTORY_DECAY;
        }
        history[pit] += HISTORY_BONUS;
    }
}

/// The plies by which a move is searched less deeply. None while a forced result is being
/// shortened or put off, where every move matters.
fn reduction(depth: i32, rank: usize, static_score: i32, window: Window) -> i32 {
    if window.alpha.abs() > FORCED {
        return 0;
    }
    // Close to 4 log₂ x for small x, in whole numbers so that every machine agrees.
    let log = |x: u32| (x * x * x * x).ilog2() as i32;
    let lateness = log(depth as u32) * log(rank as u32 + 1) / REDUCTION_DIVISOR;
    lateness + (window.alpha - static_score).max(0) / SHORTFALL_PER_PLY
}
