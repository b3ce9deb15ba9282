//! The work of `hus solve`: the proof, its check, and the proofs after each move.

use std::{
    collections::VecDeque,
    sync::mpsc::Sender,
    time::{Duration, Instant},
};

use anyhow::{Result, bail};

use crate::{
    engine::{
        Limits, SearchRoot,
        proof::{Line, Prover, check},
    },
    game::Game,
    rules::{Hole, Side},
    store::CheckpointFile,
    wording::reports::SolveStage,
};

/// The nodes of a turn, where several proofs take turns. Turns grow by half with each round.
const SHORTEST_TURN: u64 = 20_000;

#[derive(Default)]
pub struct Solution {
    pub winner: Option<Side>,
    pub line: Vec<Hole>,
    pub nodes: u64,
    pub time: Duration,
    /// The positions that the checker visited, if it finished.
    pub checked: Option<u64>,
    pub each: Vec<(Hole, Option<Side>)>,
}

pub struct Solver<'a> {
    pub prover: &'a Prover,
    pub limits: Limits,
    pub checkpoint: Option<CheckpointFile<'a>>,
    pub stages: Sender<SolveStage>,
    pub verifies: bool,
    pub proves_each_move: bool,
}

impl Solver<'_> {
    pub fn solve(mut self, game: &Game) -> Result<Solution> {
        let (nodes_before, started) = (self.prover.progress.nodes(), Instant::now());
        let limits = match self.limits.time_left() {
            Some(time) if self.proves_each_move => {
                Limits::time(time / 2).stopped_by(&self.limits.stop)
            }
            _ => self.limits.clone(),
        };
        let winner = self.winners(&[(SolveStage::Proving, game.clone())], &limits)?[0];
        let (nodes, time) = (self.prover.progress.nodes() - nodes_before, started.elapsed());
        let mut solution = Solution { winner, nodes, time, ..Solution::default() };
        if let Some(winner) = winner {
            solution.line = self.prover.line(game.position(), winner, &self.limits);
            if self.verifies {
                solution.checked = self.verify(game, winner)?;
            }
        }
        if self.proves_each_move {
            self.prove_each_move(game, &mut solution)?;
        }
        Ok(solution)
    }

    /// The positions checked, unless the limits came first.
    fn verify(&self, game: &Game, winner: Side) -> Result<Option<u64>> {
        _ = self.stages.send(SolveStage::Checking);
        let (prover, limits) = (self.prover, &self.limits);
        let strategy =
            |line: &Line| prover.winning_move(line, limits).filter(|_| !limits.reached(0));
        match check(game.rules(), game.position(), winner, &strategy) {
            Ok(positions) => Ok(Some(positions)),
            Err(_) if limits.reached(0) => Ok(None),
            Err(flaw) => bail!("the proof failed its check, which is a fault in hus: {flaw}"),
        }
    }

    fn prove_each_move(&mut self, game: &Game, solution: &mut Solution) -> Result<()> {
        let mover = game.position().turn();
        let after = |hole| {
            let mut after = game.clone();
            after.play(hole).expect("the move is legal");
            after
        };
        // A proof already covers every move of the loser, and the winner's own move.
        let is_covered = |hole: &Hole| {
            solution.winner == Some(mover.opponent()) || solution.line.first() == Some(hole)
        };
        let moves = game.legal_moves();
        let open = moves.iter().filter(|hole| !is_covered(hole));
        let open = Vec::from_iter(open.map(|&hole| (SolveStage::ProvingMove(hole), after(hole))));
        let mut winners = self.winners(&open, &self.limits.clone())?.into_iter();
        let winner_after =
            |hole| if is_covered(&hole) { solution.winner } else { winners.next().flatten() };
        let each =
            Vec::from_iter(moves.iter().copied().zip(moves.iter().copied().map(winner_after)));

        // The moves may settle a position whose own half of the time did not.
        if solution.winner.is_none() && !each.is_empty() {
            if let Some(&(hole, _)) = each.iter().find(|(_, winner)| *winner == Some(mover)) {
                (solution.winner, solution.line) = (Some(mover), vec![hole]);
            } else if each.iter().all(|(_, winner)| winner.is_some()) {
                solution.winner = Some(mover.opponent());
            }
        }
        solution.each = each;
        Ok(())
    }

    /// Who wins each game. They take turns, so that one with no proof does not use up the time.
    fn winners(
        &mut self,
        games: &[(SolveStage, Game)],
        limits: &Limits,
    ) -> Result<Vec<Option<Side>>> {
        let progress = &self.prover.progress;
        let mut winners = Vec::from_iter(games.iter().map(|(_, game)| game.outcome()?.winner()));
        let mut open =
            VecDeque::from_iter((0..games.len()).filter(|&i| games[i].1.outcome().is_none()));
        let nodes_before = progress.nodes();
        while !limits.reached(progress.nodes())
            && let Some(next) = open.pop_front()
        {
            let (stage, game) = &games[next];
            _ = self.stages.send(*stage);
            let share = (progress.nodes() - nodes_before) / (2 * (open.len() as u64 + 1));
            let saving = self.checkpoint.as_ref().map(CheckpointFile::due);
            let turn = Limits {
                nodes: (!open.is_empty()).then(|| progress.nodes() + share.max(SHORTEST_TURN)),
                deadline: limits.deadline.into_iter().chain(saving).min(),
                ..limits.clone()
            };
            match self.prover.solve(&SearchRoot::exactly(game), &turn) {
                Some(proof) => winners[next] = Some(proof.winner(game.position())),
                None if turn.reached(progress.nodes()) => open.push_back(next),
                None => {}
            }
            if let Some(file) = self.checkpoint.as_mut().filter(|file| file.due() <= Instant::now())
            {
                file.save()?;
            }
        }
        self.checkpoint.as_mut().map(CheckpointFile::save).transpose()?;
        Ok(winners)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;
    use crate::rules::{Rules, Variant};

    #[test]
    fn a_proof_that_is_out_of_reach_leaves_time_for_those_after_it() {
        let rules = Rules::with_holes(Variant::Hus, 10).unwrap();
        let after = |hole: &str| {
            let (mut game, hole) = (Game::new(rules), hole.parse().unwrap());
            game.play(hole).unwrap();
            (SolveStage::ProvingMove(hole), game)
        };
        let (prover, limits) = (Prover::new(rules, 64), Limits::nodes(1_500_000));
        let mut solver = Solver {
            prover: &prover,
            limits: limits.clone(),
            checkpoint: None,
            stages: mpsc::channel().0,
            verifies: false,
            proves_each_move: true,
        };
        let winners = solver.winners(&["B7", "B6", "A2", "A1"].map(after), &limits).unwrap();
        assert_eq!(winners, [None, None, Some(Side::North), Some(Side::North)]);
    }
}
