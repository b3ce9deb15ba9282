//! A verdict on every move of a game.

use std::{
    fmt,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

use rayon::prelude::*;

use super::{
    chances::{FIT, percent},
    hint, narration, threats,
};
use crate::{
    engine::{
        Finding, Limits, Question, Scope, Searcher, Stop,
        proof::{Proof, Prover, book},
        score::{FORCED, WIN, plies_to_end},
    },
    game::{Game, Outcome},
    rules::{Hole, Side, Story},
    text::listed,
};

pub const NODES_PER_MOVE: u64 = 100_000;
/// A very long game gets a shallower look, so that it too is reviewed in seconds.
const NODES_PER_GAME: u64 = 30_000_000;
const PROOF_MB: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Verdict {
    /// The verdict on a move that is not the best, by the winning chance that it gave away.
    fn for_loss(loss: f64) -> Verdict {
        match loss {
            ..0.08 => Verdict::Good,
            ..0.16 => Verdict::Inaccuracy,
            ..0.30 => Verdict::Mistake,
            _ => Verdict::Blunder,
        }
    }

    pub fn mark(self) -> &'static str {
        ["", "", "?!", "?", "??"][self as usize]
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Judgement {
    pub hole: Hole,
    pub verdict: Verdict,
    /// None if the move played was the best.
    pub better: Option<Hole>,
    /// The mover's winning chance with the best move, and with the move played. Exactly 0 or 1
    /// only when that is proved.
    pub chance_before: f64,
    pub chance_after: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub moves: Vec<Judgement>,
}

impl Review {
    /// None if stopped. `progress` is told how many moves have been looked at.
    pub fn of(game: &Game, stop: &Stop, progress: impl Fn(usize) + Sync) -> Option<Review> {
        let length = game.moves().len();
        let nodes = (NODES_PER_GAME / length.max(1) as u64).clamp(200, NODES_PER_MOVE);
        let done = AtomicUsize::new(0);
        let search = |index| {
            let limits = Limits::nodes(nodes).stopped_by(stop);
            let found = Searcher::default().think(
                &Question::after(game, index),
                Scope::EveryMove,
                &limits,
                |_| {},
            );
            progress(done.fetch_add(1, Relaxed) + 1);
            found.filter(|_| !stop.is_raised())
        };
        let (findings, proofs): (Option<Vec<Finding>>, _) = rayon::join(
            || (0..length).into_par_iter().map(search).collect(),
            || prove_backwards(game, nodes, stop),
        );
        let judge = |(index, finding)| judge(game, index, finding, &proofs[index..]);
        Some(Review { moves: findings?.iter().enumerate().map(judge).collect() })
            .filter(|_| !stop.is_raised())
    }

    /// South's winning chance after the first `moves` moves.
    pub fn south_chance(&self, game: &Game, moves: usize) -> f64 {
        let (index, chance) = match (self.moves.get(moves), self.moves.last()) {
            (Some(next), _) => (moves, next.chance_before),
            (None, Some(last)) => (self.moves.len() - 1, last.chance_after),
            (None, None) => return 0.5,
        };
        if game.moves()[index].owner() == Side::South { chance } else { 1.0 - chance }
    }

    /// The indices of the moves on which the game turned.
    pub fn turning_points(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.moves.len()).filter(|&index| self.moves[index].verdict >= Verdict::Mistake)
    }

    /// "2 inaccuracies, 1 mistake, 0 blunders".
    pub fn tally(&self, side: Side) -> String {
        let count = |(verdict, plural): (Verdict, &str)| match self
            .moves
            .iter()
            .filter(|judged| judged.hole.owner() == side && judged.verdict == verdict)
            .count()
        {
            1 => format!("1 {verdict}"),
            count => format!("{count} {plural}"),
        };
        let kinds = [
            (Verdict::Inaccuracy, "inaccuracies"),
            (Verdict::Mistake, "mistakes"),
            (Verdict::Blunder, "blunders"),
        ];
        kinds.map(count).join(", ")
    }

    /// Why the move at `index` got its verdict, in a sentence or two.
    pub fn explain(&self, game: &Game, index: usize) -> String {
        let Judgement { hole, verdict, better, chance_before, chance_after } = self.moves[index];
        let (rules, before, after) =
            (game.rules(), &game.positions()[index], &game.positions()[index + 1]);
        let Some(better) = better.filter(|_| verdict > Verdict::Good) else {
            return match verdict {
                _ if after.is_lost() => format!("{hole} wins the game."),
                _ if chance_after == 1.0 => format!("{hole} wins by force."),
                _ if chance_before == 0.0 => format!(
                    "Nothing was better than {hole}: best play already wins for the other side."
                ),
                _ if chance_after < 0.2 => {
                    format!("{hole} is about as good as any move in a bad position.")
                }
                Verdict::Best => format!("{hole} is the best move."),
                _ => format!("{hole} is a good move."),
            };
        };
        let kind = if verdict == Verdict::Inaccuracy { "an" } else { "a" };
        let reply = threats::worst(rules, after).filter(|reply| reply.summary.captured > 0);
        let reply = reply.and_then(|reply| {
            Some(format!("; now {} {}", reply.hole, narration::captures(&reply)?))
        });
        let mut merits = Story::of(rules, before, better)
            .map(|story| hint::effects(rules, &story))
            .unwrap_or_default();
        merits.extend((chance_before == 1.0).then(|| "wins by force".to_owned()));
        let merits = if merits.is_empty() {
            String::new()
        } else {
            format!(", which {}", listed(merits, "and"))
        };
        let (from, to) = (percent(chance_before), percent(chance_after));
        format!(
            "{hole} is {kind} {verdict} ({}'s chance goes from {from} to {to}){}. Better was {better}{merits}.",
            hole.owner(),
            reply.unwrap_or_default()
        )
    }
}

/// What is proved about each position. From the end, each proof makes the next one cheaper.
fn prove_backwards(game: &Game, nodes: u64, stop: &Stop) -> Vec<Option<Proof>> {
    let (rules, positions) = (game.rules(), game.positions());
    let prover = Prover::new(*rules, PROOF_MB);
    let in_book = |position: &_| book::winning_move(rules, position);
    let mut proofs = vec![None; positions.len()];
    for (index, position) in positions.iter().enumerate().rev() {
        let later = proofs.get(index + 1).copied().flatten();
        // Only a harder look tells a move that lost the game from one made in a lost game.
        let effort = if later.is_some() { 6 * nodes } else { nodes / 4 };
        let spent = prover.progress.nodes.load(Relaxed);
        proofs[index] = match in_book(position) {
            _ if is_drawn_after(game, index) => None,
            _ if later == Some(Proof::Loses) => Some(Proof::Wins(game.moves()[index])),
            Some(hole) => Some(Proof::Wins(hole)),
            None if book::is_lost_start(rules, position) => Some(Proof::Loses),
            None if index > 0
                && in_book(&positions[index - 1]) == Some(game.moves()[index - 1]) =>
            {
                Some(Proof::Loses)
            }
            None if spent > NODES_PER_GAME / 4 => None,
            None => prover.solve_within(
                &Question::after(game, index),
                effort as f64,
                &Limits::nodes(spent + effort).stopped_by(stop),
            ),
        };
    }
    proofs
}

fn is_drawn_after(game: &Game, moves: usize) -> bool {
    moves == game.moves().len() && game.outcome() == Some(Outcome::Repetition)
}

/// `proofs` starts with the positions before and after the move.
fn judge(game: &Game, index: usize, finding: &Finding, proofs: &[Option<Proof>]) -> Judgement {
    let (hole, holes) = (game.moves()[index], game.rules().holes());
    let score =
        finding.moves.iter().find(|found| found.0 == hole).map_or(finding.score(), |found| found.1);
    // A move that is proved to lose is no longer the one to beat, whatever the search made of it.
    let is_refuted = matches!(proofs[1], Some(Proof::Wins(_))) && proofs[0].is_none();
    let rival = finding.moves.iter().find(|found| !is_refuted || found.0 != hole);
    let (best, best_score) = rival.copied().unwrap_or((hole, -WIN));
    let (best, chance_before) = match proofs[0] {
        Some(Proof::Wins(proved)) if best_score < FORCED => (proved, 1.0),
        Some(Proof::Loses) => (best, 0.0),
        _ => (best, FIT.chance(best_score, holes)),
    };
    let chance_after = match proofs[1] {
        _ if is_drawn_after(game, index + 1) => 0.5,
        Some(proof) => f64::from(proof == Proof::Loses),
        None if best == hole => chance_before,
        None => FIT.chance(score, holes).min(chance_before),
    };
    let as_good = best == hole
        || plies_to_end(score).is_some() && score == best_score && chance_after == chance_before;
    let verdict =
        if as_good { Verdict::Best } else { Verdict::for_loss(chance_before - chance_after) };
    Judgement { hole, verdict, better: (!as_good).then_some(best), chance_before, chance_after }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Adjustments, Rules};

    fn reviewed(position: &str, moves: &str) -> Vec<Judgement> {
        let mut game = Game::from_position(Rules::default(), position.parse().unwrap());
        moves.split(' ').for_each(|hole| _ = game.play(hole.parse().unwrap()).unwrap());
        Review::of(&game, &Stop::default(), |_| {}).unwrap().moves
    }

    #[test]
    fn trading_a_proved_win_for_a_proved_loss_is_a_blunder() {
        let judged = &reviewed("0,2,0,0/1,0,0,0/2,0,0,0/0,0,0,2 s", "A4")[0];
        assert_eq!(
            (judged.verdict, judged.chance_before, judged.chance_after),
            (Verdict::Blunder, 1.0, 0.0)
        );
        assert_eq!(judged.better.unwrap().to_string(), "B1");
    }

    #[test]
    fn no_move_in_a_lost_position_is_blamed() {
        let lost = "2,2,2,2/2,2,0,0/0,0,2,2/2,2,2,2 s";
        for hole in ["A1", "A2", "A3", "A4", "B3", "B4"] {
            assert!(reviewed(lost, hole)[0].verdict <= Verdict::Good, "{hole}");
        }
    }

    #[test]
    fn a_game_that_ends_by_repetition_ends_level() {
        let truce = Adjustments { truce: Some(1000), ..Adjustments::default() }.rules().unwrap();
        let mut game =
            Game::from_position(truce, "0,0,1,2/0,0,0,0/0,0,0,0/2,1,0,0 s".parse().unwrap());
        while let Some(&hole) = game.legal_moves().first() {
            game.play(hole).unwrap();
        }
        let review = Review::of(&game, &Stop::default(), |_| {}).unwrap();
        assert_eq!(review.south_chance(&game, game.moves().len()), 0.5);
    }

    #[test]
    fn the_first_move_is_not_blamed_on_a_board_that_north_wins() {
        let judged = &reviewed(&Game::new(Rules::default()).start().to_string(), "A1")[0];
        assert!(judged.verdict <= Verdict::Good && judged.chance_before == 0.0, "{judged:?}");
    }

    #[test]
    fn a_stopped_review_gives_nothing() {
        let (mut game, stop) = (Game::new(Rules::default()), Stop::default());
        game.play("A1".parse().unwrap()).unwrap();
        stop.raise();
        assert_eq!(Review::of(&game, &stop, |_| {}), None);
    }
}
