//! Work that must not block the UI thread: searches, and everything that touches a file.

use std::{
    sync::mpsc::{self, Receiver, Sender},
    thread::{self, JoinHandle},
};

use hus_engine::{Interrupted, Stop};
use hus_language::in_this_language;

use crate::{
    runner::{Services, on_one_core, spawn_network_thread},
    store::{FileThread, GameFile, Home, Saver},
    tui::input::Event,
};

/// A handle to background work. Dropping it raises the work's stop flag and discards any later
/// answer.
pub struct Task<T> {
    answers: Receiver<T>,
    stop: Stop,
}

impl<T> Task<T> {
    /// The newest answer since the last call.
    pub fn answer(&self) -> Option<T> {
        self.answers.try_iter().last()
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.stop.raise();
    }
}

/// Polls a task that answers only once. If the answer has arrived, returns it and sets `task` to
/// `None`.
pub fn finished<T>(task: &mut Option<Task<T>>) -> Option<T> {
    let answer = task.as_ref()?.answer()?;
    *task = None;
    Some(answer)
}

/// Starts background work. Only the file jobs that it runs are given the [`Home`] folders, so a
/// screen cannot reach the user's files from the UI thread.
pub struct Tasks {
    events: Sender<Event>,
    readers: Vec<JoinHandle<()>>,
    pub services: Services,
    has_files: bool,
    /// A channel for the error messages of failed writes.
    failures: (Sender<String>, Receiver<String>),
}

impl Tasks {
    /// Without a `home`, no file job is ever run.
    pub fn new(home: Option<Home>, events: Sender<Event>) -> Tasks {
        Tasks {
            events,
            readers: Vec::new(),
            has_files: home.is_some(),
            services: Services::with(home.map_or_else(FileThread::none, FileThread::start)),
            failures: mpsc::channel(),
        }
    }

    /// Whether file jobs can run. They cannot on a guest's or a watcher's screen.
    pub fn has_files(&self) -> bool {
        self.has_files
    }

    /// Runs `work` on a thread of its own. It may answer any number of times.
    pub fn stream<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Stop, &(dyn Fn(T) + Sync)) + Send + 'static,
    ) -> Task<T> {
        let (task, stop, answer) = self.task();
        let work = self.services.workers.counted(in_this_language(move || work(&stop, &answer)));
        if self.has_files {
            thread::spawn(work);
        } else {
            _ = spawn_network_thread(|| on_one_core(work));
        }
        task
    }

    /// Runs `work` on a thread of its own, for one answer.
    pub fn think<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Stop) -> Result<T, Interrupted> + Send + 'static,
    ) -> Task<T> {
        self.stream(move |stop, answer| _ = work(stop).map(answer))
    }

    /// Runs `job` after all the writes that were queued before it. The job has a thread of its own,
    /// so that a long read delays neither saving nor quitting.
    pub fn read<T: Send + 'static>(
        &mut self,
        job: impl FnOnce(&Home, &Stop) -> Result<T, Interrupted> + Send + 'static,
    ) -> Task<T> {
        let (task, stop, answer) = self.task();
        let (sender, turn) = mpsc::channel();
        self.services.files.run(move |home| _ = sender.send(home.clone()));
        self.readers.retain(|thread| !thread.is_finished());
        self.readers.push(thread::spawn(in_this_language(move || {
            if let Ok(home) = turn.recv() {
                _ = job(&home, &stop).map(answer);
            }
        })));
        task
    }

    /// Runs `job` on the file thread, and returns a task for its result. Dropping the task does not
    /// cancel the job.
    pub fn change<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Home) -> T + Send + 'static,
    ) -> Task<T> {
        let (task, _, answer) = self.task();
        self.services.files.run(move |home| answer(job(home)));
        task
    }

    /// Runs `job` on the file thread. It cannot be cancelled, and any error is reported through
    /// [`Tasks::failures`].
    pub fn write(&self, job: impl FnOnce(&Home) -> Result<(), String> + Send + 'static) {
        let (failures, wake) = (self.failures.0.clone(), self.waker());
        self.services.files.run(move |home| {
            if let Err(message) = job(home) {
                _ = failures.send(message);
                wake();
            }
        });
    }

    /// Returns the error messages of the writes that have failed since the last call.
    pub fn failures(&self) -> Vec<String> {
        self.failures.1.try_iter().collect()
    }

    pub fn saver(&self, file: GameFile) -> Saver {
        Saver::new(self.services.files.clone(), file, self.waker())
    }

    /// Blocks until every write is done.
    pub fn finish_writes(&self) {
        self.services.files.wait();
    }

    /// Blocks until every write and every read is done.
    #[cfg(test)]
    pub fn finish_files(&mut self) {
        self.finish_writes();
        self.readers.drain(..).for_each(|thread| thread.join().unwrap());
    }

    #[cfg(test)]
    pub fn is_thinking(&self) -> bool {
        self.services.workers.are_busy()
    }

    /// Returns a new task, its stop flag, and a function that sends it an answer and wakes the
    /// event loop.
    fn task<T: Send>(&self) -> (Task<T>, Stop, impl Fn(T) + Send + Sync + use<T>) {
        let ((sender, answers), stop, wake) = (mpsc::channel(), Stop::default(), self.waker());
        let answer = move |answer| {
            if sender.send(answer).is_ok() {
                wake();
            }
        };
        (Task { answers, stop: stop.clone() }, stop, answer)
    }

    /// Returns a function that wakes the event loop, so that the screens tick.
    pub fn waker(&self) -> impl Fn() + Send + Sync + use<> {
        let events = self.events.clone();
        move || _ = events.send(Event::Wake)
    }
}

impl Drop for Tasks {
    fn drop(&mut self) {
        self.services.workers.wait_briefly();
    }
}
