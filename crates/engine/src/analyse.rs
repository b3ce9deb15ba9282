//! The one place where the book, the prover and the search are combined.

use std::collections::{HashMap, HashSet};

use hus_rules::{Hole, Position, Rules, Variant};

use crate::{
    analysis::{Analysis, Proved},
    budget::{Budget, LINE_NODES, POSITION_SHARE, ProofAllowance},
    chances,
    eval::BoardClass,
    limits::{Limits, Stop},
    proof::{Proof, Prover, book, estimator::CostEstimator},
    root::SearchRoot,
    score::FORCED,
    search::{Scope, ScoredMove, Search, SearchResult},
};

/// The proved result of each move that has one.
type Proofs = HashMap<Hole, Proved>;
/// The mover's chance after each move.
type Chances = HashMap<Hole, f64>;

/// The number of moves to which a short line is extended. A forced line is extended to the end of
/// the game instead.
const SHORTEST_LINE: usize = 6;

/// Analyses positions. It keeps the search's and the prover's tables from one analysis to the next.
#[derive(Default)]
pub struct Engine {
    pub search: Search<'static>,
    /// The prover, and the `seen_twice` set of the roots for which its stored proofs are valid.
    prover: Option<(Prover, HashSet<u64>)>,
}

impl Engine {
    /// Returns an engine after loading the networks, so that its first answer is as quick as later
    /// ones.
    pub fn ready() -> Engine {
        for rules in [Variant::Hus, Variant::Owela].map(Rules::new) {
            CostEstimator::of(&rules).to_attack(&rules, &Position::start(&rules));
            BoardClass::of(&rules).network();
        }
        Engine::default()
    }

    pub fn with_threads(threads: usize) -> Engine {
        let mut engine = Engine::default();
        engine.search.threads = threads;
        engine
    }

    /// Analyses `root`: estimates each move's chance, proves what it can, and then searches. Calls
    /// `report` after each depth that the search completes. If `stop` is raised, returns the
    /// results so far. Returns `None` if the game is over.
    pub fn analyse(
        &mut self,
        root: &SearchRoot,
        budget: &Budget,
        stop: &Stop,
        mut report: impl FnMut(&Analysis),
    ) -> Option<Analysis> {
        if root.is_drawn {
            return None;
        }
        let deadline = budget.time.and_then(|time| Limits::time(time).deadline);
        let chances = budget
            .chance_nodes
            .map(|nodes| chances_of_moves(root, nodes, stop))
            .unwrap_or_default();
        let proofs = match budget.for_proofs(&root.rules) {
            Some(allowance) => self.prove(root, budget.scope, allowance, stop),
            None => Proofs::new(),
        };

        // If only the best move is wanted and a win is already proved, the search gets just its
        // minimum time, because all it can add is a faster win.
        let soonest = budget.least_search_time().and_then(|time| Limits::time(time).deadline);
        let has_its_move = budget.scope == Scope::BestMove && winning_move(&proofs).is_some();
        let deadline = if has_its_move { soonest } else { soonest.max(deadline) };
        let limits =
            Limits { depth: budget.depth, nodes: budget.nodes, deadline, stop: stop.clone() };

        let combined = |mut result: SearchResult| {
            let proved = result.moves.iter_mut().filter(|found| proofs.contains_key(&found.hole));
            proved.for_each(|found| keep_line_to_the_book(root, found));
            combine(result, budget.scope, &proofs, &chances)
        };
        let report = |result: &SearchResult| report(&combined(result.clone()));
        self.search.think(root, budget.scope, &limits, report).map(combined)
    }

    /// Extends the lines of `analysis`. A line can be short because the transposition table lost an
    /// entry, or because the book overruled the search. Adds the book's moves or else the search's,
    /// and follows a forced win to the end of the game. No score or proof is changed.
    pub fn lengthen_lines(&mut self, root: &SearchRoot, analysis: &mut Analysis, stop: &Stop) {
        let limits = Limits { nodes: Some(LINE_NODES), ..Limits::default() }.stopped_by(stop);
        analysis.lengthen_lines(|found| {
            let plies = found.plies_to_end();
            let end = found.line().fold(root.clone(), |end, hole| end.after_move(hole));
            let wanted = plies.map_or(SHORTEST_LINE, |plies| plies as usize);
            if found.replies.len() + 1 >= wanted || end.is_repeat() || stop.is_raised() {
                return None;
            }
            if let (None, Some(hole)) = (plies, book::best_move(&end)) {
                return Some(hole);
            }
            let next =
                self.search.think(&end, Scope::BestMove, &limits, |_| {})?.moves.swap_remove(0);
            // Extend a forced line only while the search still finds a forced result. Otherwise the
            // line might contradict a claim such as "wins in 7".
            (plies.is_none() || next.score.abs() > FORCED).then_some(next.hole)
        });
    }

    fn prove(
        &mut self,
        root: &SearchRoot,
        scope: Scope,
        allowance: ProofAllowance,
        stop: &Stop,
    ) -> Proofs {
        // A stored proof may pass through a position that would now draw, and following two proofs
        // in turn could lead round a cycle. So the prover is replaced whenever `seen_twice` or the
        // rules change.
        self.prover.take_if(|(prover, seen_twice)| {
            *prover.rules() != root.rules || *seen_twice != root.seen_twice
        });
        let new_prover = || (Prover::new(root.rules, book::PROOF_MB), root.seen_twice.clone());
        let (prover, _) = self.prover.get_or_insert_with(new_prover);
        let budgeted = BudgetedProver::begin(prover, allowance, stop);

        let proof = book::proof(root).or_else(|| match scope {
            Scope::BestMove => budgeted.prove_win(root).map(Proof::Wins),
            Scope::EveryMove => budgeted.solve(root, POSITION_SHARE),
        });
        let mut proofs = match proof {
            Some(Proof::Loses) => {
                return root.position.legal_moves().map(|hole| (hole, Proved::Loss)).collect();
            }
            Some(Proof::Wins(hole)) => Proofs::from([(hole, Proved::Win)]),
            None => Proofs::new(),
        };
        if scope == Scope::EveryMove {
            let open =
                root.position.pits().filter(|&pit| !proofs.contains_key(&root.position.hole(pit)));
            let children = open.map(|pit| (root.position.hole(pit), root.child(pit)));
            // Skip moves that repeat a position. They may draw, whatever could be proved about the
            // position itself.
            let children = Vec::from_iter(children.filter(|(_, child)| !child.is_repeat()));
            // In the first pass each move gets a fraction of the remaining nodes. In the second,
            // each move that is still unproved may use all that remain.
            for share in [1.0 / children.len() as f64, 1.0] {
                for (hole, child) in &children {
                    if !proofs.contains_key(hole)
                        && let Some(proof) =
                            book::proof(child).or_else(|| budgeted.solve(child, share))
                    {
                        proofs.insert(
                            *hole,
                            if proof == Proof::Loses { Proved::Win } else { Proved::Loss },
                        );
                    }
                }
            }
        }
        proofs
    }
}

/// Estimates the mover's chance after each move. Every move gets the same number of nodes, so that
/// the chances are comparable.
pub(crate) fn chances_of_moves(root: &SearchRoot, nodes: u64, stop: &Stop) -> Chances {
    let after = |pit| {
        let child = root.child(pit);
        if child.is_drawn { 0.5 } else { 1.0 - chances::of_mover(&child, nodes, stop) }
    };
    root.position.pits().map(|pit| (root.position.hole(pit), after(pit))).collect()
}

/// The search does not know the book, so its line may give the winner a move that is not proved.
/// This ends the line with the book's move instead. A forced line is a proof of its own, and stays.
fn keep_line_to_the_book(root: &SearchRoot, found: &mut ScoredMove) {
    if found.score.abs() > FORCED {
        return;
    }
    let mut end = root.after_move(found.hole);
    for (index, &expected) in found.replies.iter().enumerate() {
        if let Some(proved) = book::best_move(&end).filter(|&proved| proved != expected) {
            found.replies.splice(index.., [proved]);
            return;
        }
        end = end.after_move(expected);
    }
}

fn winning_move(proofs: &Proofs) -> Option<Hole> {
    proofs.iter().find(|&(_, &proved)| proved == Proved::Win).map(|(&hole, _)| hole)
}

fn combine(mut result: SearchResult, scope: Scope, proofs: &Proofs, chances: &Chances) -> Analysis {
    if scope == Scope::BestMove {
        // Keep only one move, because the scores of the others are just bounds. A forced win from
        // the search has a known length, so it is preferred to a win from the prover.
        let proved = winning_move(proofs).filter(|_| result.score() <= FORCED);
        let (best, score) = (proved.unwrap_or(result.best()), result.score());
        result.moves.retain(|found| found.hole == best);
        // If the prover's move was kept, its own score may be just a bound, so use the position's
        // score.
        result.moves[0].score = score;
    }
    let mut analysis = Analysis::new(result, |found| {
        chances.get(&found.hole).copied().unwrap_or_else(|| chances::of_score(found.score))
    });
    analysis.add_proofs(|hole| proofs.get(&hole).copied());
    analysis
}

/// On a board with a whole book, a win is tried until its estimate is this many times the allowance.
const ESTIMATE_MAY_BE_HIGH_BY: f64 = 30.0;

/// A prover with one allowance of nodes and time, which several proofs share.
struct BudgetedProver<'a> {
    prover: &'a Prover,
    /// The node limit here is a value of the prover's running total, which includes the nodes of
    /// earlier analyses.
    limits: Limits,
}

impl<'a> BudgetedProver<'a> {
    fn begin(prover: &'a Prover, allowance: ProofAllowance, stop: &Stop) -> BudgetedProver<'a> {
        let nodes = Some(prover.progress.nodes().saturating_add(allowance.nodes));
        let timed = allowance.time.map(Limits::time).unwrap_or_default();
        BudgetedProver { prover, limits: Limits { nodes, ..timed }.stopped_by(stop) }
    }

    /// Returns the fraction `share` of the remaining nodes, and limits that stop the prover after
    /// that many. Returns `None` if the allowance is used up or the work was stopped.
    fn share(&self, share: f64) -> Option<(f64, Limits)> {
        let spent = self.prover.progress.nodes();
        if self.limits.reached(spent) {
            return None;
        }
        let nodes = ((self.limits.nodes? - spent) as f64 * share) as u64;
        Some((nodes as f64, Limits { nodes: Some(spent + nodes), ..self.limits.clone() }))
    }

    fn prove_win(&self, root: &SearchRoot) -> Option<Hole> {
        let (most, limits) = self.share(1.0)?;
        // Giving up on an estimate that is too high would lose a proof that the book relies on.
        // Going on at any estimate would waste the allowance in every lost position.
        let doubt = if book::is_whole(&root.rules) { ESTIMATE_MAY_BE_HIGH_BY } else { 1.0 };
        self.prover.prove_win(root, doubt * most, &limits)
    }

    fn solve(&self, root: &SearchRoot, share: f64) -> Option<Proof> {
        let (most, limits) = self.share(share)?;
        // The estimated cost of a proof can be a thousand times too high. On a board with a whole
        // book, proofs are known to be feasible, so try whatever the estimate says.
        if book::is_whole(&root.rules) {
            self.prover.solve(root, &limits)
        } else {
            self.prover.solve_within(root, most, &limits)
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use hus_rules::{Game, sample_positions};

    use super::*;

    fn analysed(game: &Game, budget: Budget) -> Analysis {
        Engine::default()
            .analyse(&SearchRoot::now(game), &budget, &Stop::default(), |_| {})
            .unwrap()
    }

    #[test]
    fn a_proved_loss_keeps_its_estimate() {
        let analysis = analysed(&Game::new(Rules::default()), Budget::review(1));
        assert_eq!(analysis.moves().len(), 12);
        assert!(analysis.moves().iter().all(|found| found.proved == Some(Proved::Loss)));
        assert!(analysis.best().chance > 0.05 && analysis.best().moves_to_end().is_none());
    }

    #[test]
    fn the_one_winning_first_move_comes_first_on_every_budget() {
        let game = Game::new(Rules::with_holes(Variant::Hus, 6).unwrap());
        let ample = Duration::from_secs(600);
        let ugi = Budget::ugi(Some(2), None, Some(ample));
        let best = Budget::best(Duration::from_millis(1), true);
        for budget in [Budget::hint(), Budget::review(60), ugi, best] {
            let best = analysed(&game, budget).best().clone();
            assert_eq!((best.hole.to_string(), best.proved), ("B4".into(), Some(Proved::Win)));
        }
        let every_move = analysed(&game, Budget::review(1));
        assert!(every_move.moves()[1..].iter().all(|found| found.proved == Some(Proved::Loss)));
    }

    #[test]
    fn on_twelve_holes_the_book_proves_the_first_move_and_refutes_every_reply() {
        let mut game = Game::new(Rules::with_holes(Variant::Hus, 12).unwrap());
        for budget in [Budget::hint(), Budget::best(Duration::from_millis(1), false)] {
            let best = analysed(&game, budget).best().clone();
            assert_eq!((best.hole.to_string(), best.proved), ("B7".into(), Some(Proved::Win)));
        }
        game.play("B7".parse().unwrap()).unwrap();
        let replies = analysed(&game, Budget::review(60));
        assert!(replies.moves().iter().all(|found| found.proved == Some(Proved::Loss)));
    }

    #[test]
    fn the_line_of_a_proved_move_has_the_books_move_wherever_the_book_has_one() {
        let mut game = Game::new(Rules::with_holes(Variant::Hus, 12).unwrap());
        let mut from_the_book = 0;
        // With one node the lines are nearly all lengthened, and with many they are the search's.
        for (hole, nodes) in [("B7", 1), ("D10", 100_000), ("B8", 100_000), ("D7", 1), ("A2", 1)] {
            game.play(hole.parse().unwrap()).unwrap();
            let (root, mut engine) = (SearchRoot::now(&game), Engine::default());
            let budget = Budget::repeatable(nodes);
            let mut analysis = engine.analyse(&root, &budget, &Stop::default(), |_| {}).unwrap();
            engine.lengthen_lines(&root, &mut analysis, &Stop::default());
            let proved = analysis.moves().iter().filter(|found| found.proved.is_some());
            for found in proved.filter(|found| found.plies_to_end().is_none()) {
                let mut end = root.after_move(found.hole);
                for &reply in &found.replies {
                    if let Some(proved) = book::best_move(&end) {
                        assert_eq!(reply, proved, "after {hole}: {found:?}");
                        from_the_book += 1;
                    }
                    end = end.after_move(reply);
                }
            }
        }
        assert!(from_the_book > 40, "{from_the_book}");
    }

    #[test]
    fn whatever_is_called_proved_is_what_a_full_proof_finds() {
        let (mut rng, mut proved) = (fastrand::Rng::with_seed(4), 0);
        for variant in [Variant::Hus, Variant::Owela].repeat(6) {
            let mut game = Game::new(Rules::with_holes(variant, 6).unwrap());
            let prover = Prover::new(*game.rules(), 64);
            while let Some(hole) =
                rng.choice(game.legal_moves()).filter(|_| game.moves().len() < 12)
            {
                let (root, budget) = (SearchRoot::now(&game), Budget::review(5000));
                for found in analysed(&game, budget).moves() {
                    let Some(claim) = found.proved else { continue };
                    let after = root.after_move(found.hole);
                    let proof = prover.solve(&after, &Limits::default()).unwrap();
                    assert_eq!(proof == Proof::Loses, claim == Proved::Win, "{found:?}");
                    proved += 1;
                }
                game.play(hole).unwrap();
            }
        }
        assert!(proved > 300, "{proved}");
    }

    #[test]
    fn a_move_has_the_same_chance_however_long_it_is_analysed() {
        let chances = |game: &Game, budget| {
            let analysis = analysed(game, budget);
            Vec::from_iter(
                game.legal_moves().iter().map(|&hole| analysis.of_move(hole).unwrap().chance),
            )
        };
        for (rules, position) in sample_positions(3, 8) {
            let game = Game::from_position(rules, position);
            let hint = chances(&game, Budget::hint());
            for budget in [Budget::review(60), Budget::timed(Duration::from_millis(1))] {
                assert_eq!(chances(&game, budget), hint, "{position}");
            }
        }
    }

    #[test]
    fn a_stopped_analysis_still_ranks_every_move() {
        let (stop, game) = (Stop::default(), Game::new(Rules::new(Variant::Tournament)));
        stop.raise();
        let budget = Budget::timed(Duration::from_secs(3600));
        let analysis = Engine::default().analyse(&SearchRoot::now(&game), &budget, &stop, |_| {});
        assert_eq!(analysis.unwrap().moves().len(), game.legal_moves().len());
    }
}
