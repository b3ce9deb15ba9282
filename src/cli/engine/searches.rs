//! The searches that `go` asks for, run one after another on their own thread.

use std::{
    sync::mpsc::{self, Sender},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use super::say;
use crate::{
    engine::{Brain, Finding, Limits, Question, Stop, score::plies_to_end},
    text::joined,
};

#[derive(Default)]
pub struct Request {
    /// None if the game is over.
    pub question: Option<Question>,
    pub time: Option<Duration>,
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    pub threads: usize,
    pub hash_mb: usize,
}

impl Request {
    pub fn is_endless(&self) -> bool {
        self.time.is_none() && self.depth.is_none() && self.nodes.is_none()
    }
}

pub struct Searches {
    requests: Sender<(Request, Stop)>,
    thread: JoinHandle<()>,
    /// Shared by every search asked for since the last `stop`.
    stop: Stop,
    last_is_endless: bool,
}

impl Searches {
    pub fn start() -> Searches {
        let (requests, queue) = mpsc::channel::<(Request, Stop)>();
        let thread = thread::spawn(move || {
            let mut brain = Brain::ready();
            queue.iter().for_each(|(request, stop)| search(&mut brain, &request, &stop));
        });
        Searches { requests, thread, stop: Stop::default(), last_is_endless: false }
    }

    pub fn add(&mut self, request: Request) {
        if self.last_is_endless {
            self.stop();
        }
        self.last_is_endless = request.is_endless();
        _ = self.requests.send((request, self.stop.clone()));
    }

    pub fn stop(&mut self) {
        std::mem::take(&mut self.stop).raise();
        self.last_is_endless = false;
        self.thread.thread().unpark();
    }

    /// Waits for the searches that have an end.
    pub fn finish(mut self) {
        if self.last_is_endless {
            self.stop();
        }
        drop(self.requests);
        _ = self.thread.join();
    }
}

fn search(brain: &mut Brain, request: &Request, stop: &Stop) {
    let started = Instant::now();
    let timed = request.time.map(Limits::time).unwrap_or_default();
    let limits = Limits { depth: request.depth, nodes: request.nodes, ..timed }.stopped_by(stop);
    brain.searcher.threads = request.threads;
    brain.searcher.set_hash(request.hash_mb);
    let report = |finding: &Finding| {
        let score = match plies_to_end(finding.score()) {
            Some(plies) => format!("mate {}", finding.score().signum() * plies.div_ceil(2) as i32),
            None => format!("cp {}", finding.score()),
        };
        let (Finding { depth, nodes, line, .. }, time) = (finding, started.elapsed().as_millis());
        say(format!(
            "info depth {depth} score {score} nodes {nodes} time {time} pv {}",
            joined(line, " ")
        ));
    };
    let proof_time = request.time.unwrap_or_default() / 4 * 3;
    let Some(choice) = request
        .question
        .as_ref()
        .and_then(|question| brain.choose(question, &limits, proof_time, report))
    else {
        return say("info string the game is over\nbestmove none");
    };
    report(&choice.finding);
    if choice.hole != choice.finding.best() {
        say(format!("info string {} is proved to win", choice.hole));
    }
    while request.is_endless() && !stop.is_raised() {
        thread::park();
    }
    say(format!("bestmove {}", choice.hole));
}
