//! Full strength: the book, the prover and the search together.

use std::time::{Duration, Instant};

use super::{
    Finding, Limits, Question, Scope, Searcher,
    proof::{Prover, book, costs::COSTS},
    score::FORCED,
};
use crate::rules::{Hole, Position, Rules};

/// Fewer than the prover visits on one core, so that what it starts it usually finishes.
const PROOF_NODES_PER_SECOND: f64 = 2e6;

#[derive(Default)]
pub struct Brain {
    pub searcher: Searcher<'static>,
    prover: Option<Prover>,
}

/// A move, and whether it is proved to win.
pub struct Choice {
    pub hole: Hole,
    pub proved: bool,
    pub finding: Finding,
}

impl Brain {
    /// A brain whose networks are unpacked, so that its first answer is as prompt as the rest.
    pub fn ready() -> Brain {
        COSTS.to_attack(&Rules::default(), &Position::start(&Rules::default()));
        Brain::default()
    }

    /// The move to play; none if the mover has lost. On a solved board a proof may take
    /// `proof_time`, even if that runs past the limits.
    pub fn choose(
        &mut self,
        question: &Question,
        limits: &Limits,
        proof_time: Duration,
        report: impl FnMut(&Finding),
    ) -> Option<Choice> {
        let allowed = limits.time_left();
        let proved = self.proved_move(question, limits, proof_time);
        // The search always gets a quarter of the time. With a win in hand it gets no more,
        // because it is then only looking for a faster one.
        let quarter = allowed.and_then(|time| Instant::now().checked_add(time / 4));
        let deadline = if proved.is_some() { quarter } else { quarter.max(limits.deadline) };
        let limits = Limits { deadline, ..limits.clone() };
        let finding = self.searcher.think(question, Scope::BestMove, &limits, report)?;
        let forced = finding.score() > FORCED;
        let hole = proved.filter(|_| !forced).unwrap_or(finding.best());
        Some(Choice { hole, proved: forced || proved.is_some(), finding })
    }

    fn proved_move(
        &mut self,
        question: &Question,
        limits: &Limits,
        time: Duration,
    ) -> Option<Hole> {
        let Question { rules, position, .. } = question;
        if !book::is_solved(rules) || time.is_zero() {
            return None;
        }
        book::winning_move(rules, position).or_else(|| {
            self.prover.take_if(|prover| prover.rules() != rules);
            let prover = self.prover.get_or_insert_with(|| Prover::new(*rules, book::PROOF_MB));
            let most = PROOF_NODES_PER_SECOND * time.as_secs_f64();
            prover.prove_win(question, most, &Limits::time(time).stopped_by(&limits.stop))
        })
    }
}
