//! The searches that `go` asks for, run one after another on their own thread.

use std::{
    fmt::Display,
    io::{self, Write},
    sync::mpsc::{self, Sender},
    thread::{self, JoinHandle},
    time::Instant,
};

use itertools::Itertools;

use crate::engine::{Analysis, Budget, Engine, Proved, SearchRoot, Stop};

pub struct Request {
    /// None if the game is over.
    pub root: Option<SearchRoot>,
    pub budget: Budget,
    pub threads: usize,
    pub hash_mb: usize,
}

/// If nobody is listening any more, the input ends too, and the engine with it.
pub fn say(line: impl Display) {
    _ = writeln!(io::stdout(), "{line}");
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
            let mut engine = Engine::ready();
            for (request, stop) in queue {
                search(&mut engine, &request, &stop);
            }
        });
        Searches { requests, thread, stop: Stop::default(), last_is_endless: false }
    }

    pub fn add(&mut self, request: Request) {
        if self.last_is_endless {
            self.stop();
        }
        self.last_is_endless = request.budget.is_endless();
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

fn search(engine: &mut Engine, request: &Request, stop: &Stop) {
    let started = Instant::now();
    engine.search.threads = request.threads;
    engine.search.set_hash(request.hash_mb);
    let report = |analysis: &Analysis| {
        let (best, time) = (analysis.best(), started.elapsed().as_millis());
        let score = match best.moves_to_end() {
            Some(moves) => format!("mate {}", best.score.signum() * moves as i32),
            None => format!("cp {}", best.score),
        };
        let (depth, nodes, line) = (analysis.depth, analysis.nodes, best.line().join(" "));
        say(format!("info depth {depth} score {score} nodes {nodes} time {time} pv {line}"));
    };
    let root = request.root.as_ref();
    let Some(analysis) = root.and_then(|root| engine.analyse(root, &request.budget, stop, report))
    else {
        return say("info string the game is over\nbestmove none");
    };
    report(&analysis);
    let best = analysis.best();
    if best.proved == Some(Proved::Win) && best.moves_to_end().is_none() {
        say(format!("info string {} is proved to win", best.hole));
    }
    while request.budget.is_endless() && !stop.is_raised() {
        thread::park();
    }
    say(format!("bestmove {}", best.hole));
}
