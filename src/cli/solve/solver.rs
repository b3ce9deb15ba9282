//! The work behind `hus solve`: proving the winner, verifying the proof (`--verify`), and proving
//! the winner after each legal move (`--each`).

use std::{
    collections::VecDeque,
    sync::mpsc::Sender,
    time::{Duration, Instant},
};

use anyhow::{Result, bail};
use hus_engine::{Limits, SearchRoot, proof::Prover};
use hus_rules::{Game, Hole, Side};

use crate::{store::CheckpointFile, wording::reports::SolveStage};

/// The smallest node budget for one turn, when several proofs take turns on the prover. Beyond this
/// minimum, the budget grows by about half with each round.
const SHORTEST_TURN: u64 = 20_000;
/// With `--each`, every move first gets this many nodes. So the easy moves have their winners even
/// if the position itself is never proved.
const FIRST_TRY_OF_A_MOVE: u64 = 200_000;

#[derive(Default)]
pub struct Solution {
    pub winner: Option<Side>,
    /// The side whose win the prover estimated to be cheaper to prove.
    pub favourite: Option<Side>,
    pub line: Vec<Hole>,
    pub nodes: u64,
    pub time: Duration,
    /// The number of positions that the checker visited, or `None` if it did not run or did not
    /// finish.
    pub checked: Option<u64>,
    pub each: Vec<(Hole, Option<Side>)>,
}

/// A message from the solver to the thread that shows the progress bar.
pub enum SolveEvent {
    Stage(SolveStage),
    Unsaved(anyhow::Error),
}

pub struct Solver<'a> {
    pub prover: &'a Prover,
    pub limits: Limits,
    pub checkpoint: Option<CheckpointFile<'a>>,
    pub events: Sender<SolveEvent>,
    pub verifies: bool,
    pub proves_each_move: bool,
}

impl Solver<'_> {
    pub fn solve(mut self, game: &Game) -> Result<Solution> {
        let (nodes_before, started) = (self.prover.progress.nodes(), Instant::now());
        let moves = if self.proves_each_move { game.legal_moves() } else { Vec::new() };
        // At least half of the time is left for the position itself.
        let halfway =
            self.limits.deadline.map(|end| started + end.saturating_duration_since(started) / 2);
        let each =
            moves.into_iter().map(|hole| (hole, self.easy_winner(&after(game, hole), halfway)));
        let each = each.collect();
        let winner = self.winners(&[(SolveStage::Proving, game.clone())])[0];
        let mut solution = Solution {
            winner,
            favourite: self.prover.progress.favourite(),
            nodes: self.prover.progress.nodes() - nodes_before,
            time: started.elapsed(),
            each,
            ..Solution::default()
        };
        let Some(winner) = winner else { return Ok(solution) };
        solution.line = self.prover.line(&SearchRoot::exactly(game), winner, &self.limits);
        if self.verifies {
            solution.checked = self.verify(game, winner)?;
        }
        self.finish_each_move(game, winner, solution.line.first(), &mut solution.each);
        Ok(solution)
    }

    /// Verifies the proof with the separate checker. Returns the number of positions checked, or
    /// `None` if a limit was reached first. Fails if the proof is flawed.
    fn verify(&self, game: &Game, winner: Side) -> Result<Option<u64>> {
        _ = self.events.send(SolveEvent::Stage(SolveStage::Checking));
        let (prover, limits) = (self.prover, &self.limits);
        let seen_twice = Vec::from_iter(game.seen_twice_before(game.moves().len()).copied());
        match prover.check(game.position(), &seen_twice, winner, limits) {
            Ok(positions) => Ok(Some(positions)),
            Err(_) if limits.reached(0) => Ok(None),
            Err(flaw) => bail!("the proof failed its check, which is a fault in hus: {flaw}"),
        }
    }

    /// Returns the winner of `game`, if that takes no more than a first try.
    fn easy_winner(&self, game: &Game, deadline: Option<Instant>) -> Option<Side> {
        if let Some(outcome) = game.outcome() {
            return outcome.winner();
        }
        let nodes = Some(self.prover.progress.nodes() + FIRST_TRY_OF_A_MOVE);
        let limits = Limits { nodes, deadline, ..self.limits.clone() };
        Some(self.prover.solve(&SearchRoot::exactly(game), &limits)?.winner(game.position()))
    }

    /// Fills in the winners that `each` lacks, where they can be proved. The main proof already
    /// covers every move of the loser and the winner's `proved` move, so only the winner's other
    /// moves are searched.
    fn finish_each_move(
        &mut self,
        game: &Game,
        winner: Side,
        proved: Option<&Hole>,
        each: &mut [(Hole, Option<Side>)],
    ) {
        let (mut open, mut games) = (Vec::new(), Vec::new());
        for (hole, known) in each {
            if hole.owner() != winner || Some(&*hole) == proved {
                *known = Some(winner);
            } else if known.is_none() {
                games.push((SolveStage::ProvingMove(*hole), after(game, *hole)));
                open.push(known);
            }
        }
        for (known, found) in open.into_iter().zip(self.winners(&games)) {
            *known = found;
        }
    }

    /// Returns the winner of each game, where that could be proved. The proofs take turns on the
    /// prover, so that one that is too hard does not use up all the time.
    fn winners(&mut self, games: &[(SolveStage, Game)]) -> Vec<Option<Side>> {
        let limits = self.limits.clone();
        let progress = &self.prover.progress;
        let mut winners = Vec::from_iter(games.iter().map(|(_, game)| game.outcome()?.winner()));
        let mut open = VecDeque::from_iter(games.iter().zip(&mut winners));
        open.retain(|((_, game), _)| game.outcome().is_none());
        let nodes_before = progress.nodes();
        while !limits.reached(progress.nodes())
            && let Some((next @ (stage, game), winner)) = open.pop_front()
        {
            _ = self.events.send(SolveEvent::Stage(*stage));
            let share = (progress.nodes() - nodes_before) / (2 * (open.len() as u64 + 1));
            let saving = self.checkpoint.as_ref().map(CheckpointFile::due);
            let turn = Limits {
                nodes: (!open.is_empty())
                    .then(|| progress.nodes() + share.max(SHORTEST_TURN))
                    .or(limits.nodes),
                deadline: limits.deadline.into_iter().chain(saving).min(),
                ..limits.clone()
            };
            match self.prover.solve(&SearchRoot::exactly(game), &turn) {
                Some(proof) => *winner = Some(proof.winner(game.position())),
                None if turn.reached(progress.nodes()) => open.push_back((next, winner)),
                None => {}
            }
            if saving.is_some_and(|due| due <= Instant::now()) {
                self.save();
            }
        }
        if progress.nodes() > nodes_before {
            self.save();
        }
        winners
    }

    /// Saves the checkpoint, if there is one. A failure is reported but does not stop the proof,
    /// which matters more than its checkpoint.
    fn save(&mut self) {
        if let Some(Err(error)) = self.checkpoint.as_mut().map(CheckpointFile::save) {
            _ = self.events.send(SolveEvent::Unsaved(error));
        }
    }
}

fn after(game: &Game, hole: Hole) -> Game {
    let mut after = game.clone();
    after.play(hole).expect("the move is legal");
    after
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use hus_rules::{Rules, Variant};

    use super::*;

    fn solver(prover: &Prover, nodes: u64) -> Solver<'_> {
        let (limits, events) = (Limits::nodes(nodes), mpsc::channel().0);
        Solver { prover, limits, checkpoint: None, events, verifies: true, proves_each_move: true }
    }

    #[test]
    fn a_proof_that_is_out_of_reach_leaves_time_for_those_after_it() {
        let rules = Rules::with_holes(Variant::Hus, 10).unwrap();
        let after = |hole: &str| {
            let hole = hole.parse().unwrap();
            (SolveStage::ProvingMove(hole), after(&Game::new(rules), hole))
        };
        let prover = Prover::new(rules, 64);
        let winners = solver(&prover, 1_500_000).winners(&["B7", "B6", "A2", "A1"].map(after));
        assert_eq!(winners, [None, None, Some(Side::North), Some(Side::North)]);
    }

    #[test]
    fn the_easy_moves_have_their_winners_when_the_position_is_not_proved() {
        let rules = Rules::with_holes(Variant::Owela, 6).unwrap();
        let game = after(&Game::new(rules), "B6".parse().unwrap());
        let solution = solver(&Prover::new(rules, 16), 1_000_000).solve(&game).unwrap();
        assert_eq!((solution.winner, solution.each.len()), (None, 8));
        assert!(solution.each.contains(&("D1".parse().unwrap(), Some(Side::South))));
    }

    #[test]
    fn each_move_is_given_its_own_winner() {
        let rules = Rules::with_holes(Variant::Hus, 6).unwrap();
        let prover = Prover::new(rules, 16);
        let solution = solver(&prover, u64::MAX).solve(&Game::new(rules)).unwrap();
        assert!(solution.checked.is_some() && solution.each.len() == 9);
        for (hole, winner) in solution.each {
            let expected = if hole.to_string() == "B4" { Side::South } else { Side::North };
            assert_eq!(winner, Some(expected), "{hole}");
        }
    }
}
