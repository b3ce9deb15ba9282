//! Saving in the background, so that neither a slow disk nor a long game holds up play.

use std::{
    sync::{
        Arc, Mutex, PoisonError,
        mpsc::{self, Sender},
    },
    thread,
};

use super::{
    Home,
    saving::{Autosave, SaveFile},
};
use crate::record::Record;

enum Order {
    Save(Box<Record>),
    AlsoTo(SaveFile),
    /// Dropped once everything before it is done.
    Finish(#[expect(dead_code, reason = "held only to be dropped")] Sender<()>),
}

/// Keeps one game saved. Dropping it waits for the last save.
pub struct Keeper {
    orders: Sender<Order>,
    problem: Arc<Mutex<Option<String>>>,
}

impl Keeper {
    /// `changed` is called when saving starts or stops failing.
    pub fn new(home: Home, mut autosave: Autosave, changed: impl Fn() + Send + 'static) -> Keeper {
        let (orders, received) = mpsc::channel();
        let keeper = Keeper { orders, problem: Arc::default() };
        let problem = keeper.problem.clone();
        thread::spawn(move || {
            while let Ok(first) = received.recv() {
                // Of the saves that piled up meanwhile, only the newest matters.
                let (mut newest, mut waiting) = (None, Vec::new());
                for order in std::iter::once(first).chain(received.try_iter()) {
                    match order {
                        Order::Save(record) => newest = Some(record),
                        Order::AlsoTo(file) => autosave.add(file),
                        Order::Finish(_) => waiting.push(order),
                    }
                }
                let Some(record) = newest else { continue };
                let now = autosave.save(&home, &record).err().map(|error| format!("{error:#}"));
                let before = std::mem::replace(
                    &mut *problem.lock().unwrap_or_else(PoisonError::into_inner),
                    now.clone(),
                );
                if before != now {
                    changed();
                }
            }
        });
        keeper
    }

    pub fn save(&self, record: Record) {
        _ = self.orders.send(Order::Save(Box::new(record)));
    }

    /// From now on keeps `file` up to date too.
    pub fn also_to(&self, file: SaveFile) {
        _ = self.orders.send(Order::AlsoTo(file));
    }

    /// Why the last completed save failed, if it did.
    pub fn problem(&self) -> Option<String> {
        self.problem.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// Waits for the saves that were asked for, and then gives [`Keeper::problem`].
    pub fn finish(&self) -> Option<String> {
        let (waiting, done) = mpsc::channel();
        _ = self.orders.send(Order::Finish(waiting));
        _ = done.recv();
        self.problem()
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        self.finish();
    }
}
