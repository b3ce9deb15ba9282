//! The thread on which files are read and written, so that a slow disk never holds up play.

use std::{
    sync::mpsc::{self, Sender},
    thread,
};

use hus_language::{Language, in_this_language};

use super::home::Home;

type Job = Box<dyn FnOnce(&Home) + Send>;

/// A handle for queueing jobs on the file thread. Jobs run one at a time and in order, so a read
/// sees every write that was queued before it.
#[derive(Clone)]
pub struct FileThread {
    jobs: Sender<Job>,
}

impl FileThread {
    /// The thread starts in the caller's language. It keeps that when a guest's move queues a job,
    /// because it is the host who reads about a failed save.
    pub fn start(home: Home) -> FileThread {
        let (jobs, queue) = mpsc::channel::<Job>();
        thread::spawn(in_this_language(move || queue.iter().for_each(|job| job(&home))));
        FileThread { jobs }
    }

    /// Returns a handle with no thread behind it, which discards every job.
    pub fn none() -> FileThread {
        FileThread { jobs: mpsc::channel().0 }
    }

    pub fn run(&self, job: impl FnOnce(&Home) + Send + 'static) {
        _ = self.jobs.send(Box::new(job));
    }

    /// Makes the jobs that are queued from now on speak the caller's language.
    pub fn speak(&self) {
        let language = Language::current();
        self.run(|_| language.make_current());
    }

    /// Blocks until all the jobs that were queued so far are done.
    pub fn wait(&self) {
        let (sender, done) = mpsc::channel();
        self.run(move |_| _ = sender.send(()));
        _ = done.recv();
    }
}
