//! What is behind a runner's lock. Nothing here waits, so nobody holds the lock for long.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, Weak, mpsc::SyncSender},
    thread,
    time::{Duration, Instant},
};

use hus_engine::lock::locked;
use hus_table::{Command, Event, Refusal, Table};
use jiff::{Timestamp, ZonedDateTime};

use super::{
    programs::{Answer, ProgramJobs},
    workers::Workers,
};
use crate::store::{FileThread, GameFile, Saver};

pub const MOST_WATCHERS: usize = 30;
/// How soon a fallen flag is noticed.
pub const CLOCK_POLL: Duration = Duration::from_millis(100);
/// A longer time between two polls means that the program was stopped, and nobody could have moved.
const LONGEST_POLL: Duration = Duration::from_secs(2);

/// What a runner needs of the world.
#[derive(Clone)]
pub struct Services {
    pub files: FileThread,
    pub workers: Workers,
    /// Tests give it a time of their own.
    pub now: Arc<dyn Fn() -> Instant + Send + Sync>,
}

impl Services {
    pub fn with(files: FileThread) -> Services {
        Services { files, workers: Workers::default(), now: Arc::new(Instant::now) }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum ParticipantId {
    Host,
    /// Each connection has a number of its own.
    Guest(u64),
    Watcher(u64),
}

impl ParticipantId {
    pub fn is_watcher(self) -> bool {
        matches!(self, ParticipantId::Watcher(_))
    }
}

pub type Waker = Box<dyn Fn() + Send>;

pub struct Shared {
    pub table: Table,
    pub this: Weak<Mutex<Shared>>,
    pub services: Services,
    pub programs: ProgramJobs,
    pub saver: Saver,
    /// Everyone who is connected, and how to tell them of a change.
    pub participants: BTreeMap<ParticipantId, Option<Waker>>,
    /// Signals the thread that wakes the watchers, at a hosted table.
    pub wake_watchers: Option<SyncSender<()>>,
    pub connections: u64,
    pub is_closed: bool,
    /// The earlier games of a hosted table, which a guest is given on leaving.
    pub finished: Vec<Table>,
    pub charged_until: Instant,
}

impl Shared {
    pub fn watchers(&self) -> usize {
        self.participants.keys().filter(|id| id.is_watcher()).count()
    }

    /// Tells the table of the time since the last call.
    pub fn run_clock(&mut self) {
        let last = std::mem::replace(&mut self.charged_until, (self.services.now)());
        let elapsed = self.charged_until.duration_since(last);
        let is_running = self.table.running_clock().is_some();
        if self.is_closed || !is_running && !self.table.is_hosted() {
            return;
        }
        let before = self.table.clone();
        if elapsed <= LONGEST_POLL {
            self.table.pass_time(elapsed);
        } else if is_running && self.table.has_person() {
            _ = self.table.apply(self.table.turn(), Command::Pause);
        }
        if !self.table.events_since(&before).is_empty() {
            self.follow(before);
        }
    }

    /// Makes a change to the table, does what follows from it, and tells everyone.
    pub fn change(&mut self, change: impl FnOnce(&mut Table)) {
        _ = self.try_change(|table| {
            change(table);
            Ok(())
        });
    }

    /// As [`Shared::change`], for one that may be refused.
    pub fn try_change(
        &mut self,
        change: impl FnOnce(&mut Table) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        if self.is_closed {
            return Err(Refusal::NoSeat);
        }
        self.run_clock();
        let before = self.table.clone();
        change(&mut self.table)?;
        self.follow(before);
        Ok(())
    }

    fn follow(&mut self, before: Table) {
        let events = self.table.events_since(&before);
        let has = |event| events.contains(&event);
        let needs_saving = self.table.has_changed_since(&before)
            || has(Event::Arrived)
            || has(Event::Paused) && self.table.is_timed();
        if has(Event::NewGame) {
            self.programs.stop();
            self.programs = ProgramJobs::new(&self.table, self.programs.thinking_time);
            self.table = self.table.clone().on(ZonedDateTime::now().date());
            self.finished.extend(Some(before).filter(Table::is_hosted));
        }
        if has(Event::NewGame) || has(Event::Branched) {
            self.saver.begin_game(GameFile::default());
        }
        if events.iter().any(|event| event.changes_game()) {
            let now = Timestamp::from_millisecond(Timestamp::now().as_millisecond());
            self.table.set_last_played(now.unwrap_or_default());
        }
        if needs_saving {
            self.save();
        }
        self.ask_programs();
        self.wake_all();
    }

    pub fn save(&self) {
        if !self.table.is_looking_back() {
            self.saver.save(self.table.record());
        }
    }

    pub fn ask_programs(&mut self) {
        for job in self.programs.new_jobs(&self.table) {
            let this = self.this.clone();
            thread::spawn(self.services.workers.counted(move || {
                if let Some((answer, shared)) = job().zip(this.upgrade()) {
                    locked(&shared).take(answer);
                }
            }));
        }
    }

    fn take(&mut self, answer: Answer) {
        match answer {
            Answer::Move(answer) => {
                self.programs.hold(answer);
                self.wake_all();
            }
            Answer::Draw(offer, command) => {
                _ = self.try_change(|table| table.apply(offer.by.opponent(), command))
            }
            Answer::Opening(game) => self.change(|table| table.take_opening(game)),
        }
    }

    pub fn close(&mut self) {
        self.is_closed = true;
        self.programs.dismiss();
        self.wake_all();
    }

    /// Wakes the players at once, and the watchers a moment later.
    pub fn wake_all(&self) {
        self.wake(|id| !id.is_watcher());
        self.wake_watchers.iter().for_each(|alarm| _ = alarm.try_send(()));
    }

    pub fn wake(&self, is_wanted: impl Fn(ParticipantId) -> bool) {
        let wanted = self.participants.iter().filter(|&(&id, _)| is_wanted(id));
        wanted.filter_map(|(_, waker)| waker.as_ref()).for_each(|wake| wake());
    }
}
