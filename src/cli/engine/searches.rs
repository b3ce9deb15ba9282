//! The searches that `go` asks for, run one after another on their own thread.

use std::{
    fmt::Display,
    io::{self, Write},
    sync::mpsc::{self, Sender},
    thread::{self, JoinHandle},
    time::Instant,
};

use hus_engine::{Analysis, Budget, Engine, Proved, SearchRoot, Stop, affordable_megabytes};
use itertools::Itertools;

pub struct Request {
    /// The position to search. Its game must not be over.
    pub root: SearchRoot,
    pub budget: Budget,
    pub threads: usize,
    pub hash_mb: usize,
}

/// Prints a line to standard output. Write errors are ignored: if the controlling program has gone,
/// standard input closes too, and the engine then exits.
pub fn say(line: impl Display) {
    _ = writeln!(io::stdout(), "{line}");
}

enum Job {
    Search(Box<Request>, Stop),
    NoMove,
    Forget,
}

/// The search thread and its queue of jobs.
pub struct Searches {
    jobs: Sender<Job>,
    thread: JoinHandle<()>,
    /// The stop flag shared by every search queued since the last `stop` command.
    stop: Stop,
    last_is_endless: bool,
}

impl Searches {
    pub fn start() -> Searches {
        let (jobs, queue) = mpsc::channel();
        let thread = thread::spawn(move || {
            let (mut engine, mut hash_mb) = (Engine::ready(), None);
            for job in queue {
                match job {
                    Job::Search(request, stop) => {
                        if hash_mb.replace(request.hash_mb) != Some(request.hash_mb) {
                            set_hash(&mut engine, request.hash_mb);
                        }
                        search(&mut engine, &request, &stop);
                    }
                    Job::NoMove => say("bestmove none"),
                    Job::Forget => (engine, hash_mb) = (Engine::default(), None),
                }
            }
        });
        Searches { jobs, thread, stop: Stop::default(), last_is_endless: false }
    }

    pub fn add(&mut self, request: Request) {
        self.end_endless_search();
        self.last_is_endless = request.budget.is_endless();
        _ = self.jobs.send(Job::Search(Box::new(request), self.stop.clone()));
    }

    /// Queues `bestmove none` as the reply to an invalid `go`, after the replies to earlier
    /// searches. The controlling program waits for one `bestmove` for every `go`.
    pub fn add_refused(&mut self) {
        self.end_endless_search();
        _ = self.jobs.send(Job::NoMove);
    }

    fn end_endless_search(&mut self) {
        if self.last_is_endless {
            self.stop();
        }
    }

    /// Queues a reset of the engine's hash tables, so that later searches do not depend on earlier
    /// ones.
    pub fn forget(&self) {
        _ = self.jobs.send(Job::Forget);
    }

    pub fn stop(&mut self) {
        std::mem::take(&mut self.stop).raise();
        self.last_is_endless = false;
        self.thread.thread().unpark();
    }

    /// Stops any infinite search, and waits for the other queued searches to finish.
    pub fn finish(mut self) {
        self.end_endless_search();
        drop(self.jobs);
        _ = self.thread.join();
    }
}

fn set_hash(engine: &mut Engine, wanted: usize) {
    // Free the old hash table first, so that its memory counts as available.
    engine.search.set_hash(0);
    let megabytes = affordable_megabytes(wanted);
    if megabytes < wanted {
        say(format!(
            "info string there is no room for a Hash of {wanted} MB: using {megabytes} MB"
        ));
    }
    engine.search.set_hash(megabytes);
}

fn search(engine: &mut Engine, request: &Request, stop: &Stop) {
    let started = Instant::now();
    engine.search.threads = request.threads;
    let report = |analysis: &Analysis| {
        let (best, time) = (analysis.best(), started.elapsed().as_millis());
        let score = match best.moves_to_end() {
            Some(moves) => format!("mate {}", best.score.signum() * moves as i32),
            None => format!("cp {}", best.score),
        };
        let (depth, nodes, line) = (analysis.depth, analysis.nodes, best.line().join(" "));
        say(format!("info depth {depth} score {score} nodes {nodes} time {time} pv {line}"));
    };
    let analysis = engine.analyse(&request.root, &request.budget, stop, report);
    let analysis = analysis.expect("a game that is not over has moves");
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
