//! A table's background jobs: choosing a program's move, deciding a bot's answer to a draw offer,
//! and dealing a fair opening.

use std::{sync::Arc, time::Duration};

use hus_engine::{Stop, bot::accepts_draw};
use hus_rules::Game;
use hus_table::{
    Command, Offer, Table,
    player::{MoveAnswer, RequestId},
};

use crate::agent::{AgentConfig, Agents};

/// Tracks which jobs have been started for a table, so that none is started twice.
pub struct ProgramJobs {
    agents: Arc<Agents>,
    pub thinking_time: Duration,
    /// The move that was last asked for, and the flag that stops the work on it.
    thinking: Option<(RequestId, Stop)>,
    /// A program's chosen move, held here until the host's front end is ready to show it.
    pub answer: Option<MoveAnswer>,
    /// The last draw offer for which a job was started.
    judged_offer: Option<Offer>,
    /// Whether a job has been started for the opening that the table is waiting for.
    is_dealing: bool,
}

pub enum Answer {
    Move(MoveAnswer),
    /// A bot's answer to this offer.
    Draw(Offer, Command),
    Opening(Game),
}

/// Slow work to run on another thread. It returns `None` if it is stopped.
pub type Job = Box<dyn FnOnce() -> Option<Answer> + Send>;

impl ProgramJobs {
    pub fn new(table: &Table, thinking_time: Duration) -> ProgramJobs {
        ProgramJobs {
            agents: Arc::new(Agents::new(table.players(), [AgentConfig::new(table.seed); 2])),
            thinking_time,
            thinking: None,
            answer: None,
            judged_offer: None,
            is_dealing: false,
        }
    }

    /// Returns the jobs that `table` is waiting for and that have not been started yet. Also stops
    /// the search for a move that the table no longer wants.
    pub fn new_jobs(&mut self, table: &Table) -> Vec<Job> {
        let mut jobs: Vec<Job> = Vec::new();
        let request = table.move_wanted();
        if request.as_ref().map(|it| it.id) != self.thinking.as_ref().map(|(id, _)| *id) {
            self.stop();
            if let Some(request) = request {
                let (agents, stop) = (self.agents.clone(), Stop::default());
                let time = table.details().move_time.unwrap_or(self.thinking_time);
                self.thinking = Some((request.id, stop.clone()));
                jobs.push(Box::new(move || agents.answer(request, time, &stop).map(Answer::Move)));
            }
        }
        if let Some((offer, bot)) = table.offer_to_bot()
            && self.judged_offer.replace(offer) != Some(offer)
        {
            let game = table.game().clone();
            jobs.push(Box::new(move || {
                let accepts = accepts_draw(bot, &game, offer.by.opponent());
                let answer = if accepts { Command::Accept } else { Command::Decline };
                Some(Answer::Draw(offer, answer(offer)))
            }));
        }
        let opening = table.opening_wanted();
        let was_dealing = std::mem::replace(&mut self.is_dealing, opening.is_some());
        if let Some(deal) = opening.filter(|_| !was_dealing) {
            jobs.push(Box::new(move || Some(Answer::Opening(deal()))));
        }
        jobs
    }

    /// Keeps `answer`, unless its move is no longer wanted.
    pub fn hold(&mut self, answer: MoveAnswer) {
        if self.thinking.as_ref().is_some_and(|(id, _)| *id == answer.id) {
            self.answer = Some(answer);
        }
    }

    pub fn stop(&mut self) {
        self.answer = None;
        if let Some((_, stop)) = self.thinking.take() {
            stop.raise();
        }
    }

    /// Stops the search for a move, and releases the agents. Any outside engines are shut down as
    /// soon as that search has ended.
    pub fn shut_down(&mut self) {
        self.stop();
        self.agents = Arc::new(Agents::default());
    }
}
