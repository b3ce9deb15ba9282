//! Work that the screen must not wait for.

use std::{
    sync::mpsc::{self, Receiver, Sender},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use super::input::Event;
use crate::engine::Stop;

/// Long enough for a stopped task to end an outside engine.
const CLOSING_TIME: Duration = Duration::from_secs(1);

/// A question being worked on. Dropping it stops the work, and no late answer can then be heard.
pub struct Task<T> {
    answers: Receiver<T>,
    stop: Stop,
}

impl<T> Task<T> {
    /// The newest answer since the last look.
    pub fn answer(&self) -> Option<T> {
        self.answers.try_iter().last()
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.stop.raise();
    }
}

/// The answer of a task that gives only one, which ends the task.
pub fn finished<T>(task: &mut Option<Task<T>>) -> Option<T> {
    let answer = task.as_ref()?.answer()?;
    *task = None;
    Some(answer)
}

pub struct Workers {
    events: Sender<Event>,
    threads: Vec<JoinHandle<()>>,
}

impl Workers {
    pub fn new(events: Sender<Event>) -> Workers {
        Workers { events, threads: Vec::new() }
    }

    /// Runs `work` on its own thread. It may answer any number of times.
    pub fn start<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Stop, &(dyn Fn(T) + Sync)) + Send + 'static,
    ) -> Task<T> {
        let (sender, answers) = mpsc::channel();
        let (task, wake) = (Task { answers, stop: Stop::default() }, self.waker());
        let stop = task.stop.clone();
        self.threads.retain(|thread| !thread.is_finished());
        self.threads.push(thread::spawn(move || {
            work(&stop, &|answer| sender.send(answer).map_or((), |()| wake()))
        }));
        task
    }

    pub fn waker(&self) -> impl Fn() + Send + Sync + use<> {
        let events = self.events.clone();
        move || _ = events.send(Event::Wake)
    }

    pub fn are_busy(&self) -> bool {
        self.threads.iter().any(|thread| !thread.is_finished())
    }
}

impl Drop for Workers {
    fn drop(&mut self) {
        let started = Instant::now();
        while self.are_busy() && started.elapsed() < CLOSING_TIME {
            thread::sleep(Duration::from_millis(2));
        }
    }
}
