//! The state that a runner and its participants share behind one mutex. Nothing here blocks, so the
//! lock is never held for long.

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
/// How often the clock is updated, and so how soon a loss on time is noticed.
pub const CLOCK_POLL: Duration = Duration::from_millis(100);
/// A longer gap between two clock updates means that the process was suspended. Nobody could move
/// during the gap, so it is not charged to a player.
const LONGEST_POLL: Duration = Duration::from_secs(2);

/// A runner's outside dependencies: the file thread, the count of workers and the time.
#[derive(Clone)]
pub struct Services {
    pub files: FileThread,
    pub workers: Workers,
    /// Returns the current time. Tests substitute a clock that they control.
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
    /// The number identifies the connection, so a guest who reconnects gets a new id.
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
    /// A weak reference to this state, through which background jobs deliver their answers.
    pub this: Weak<Mutex<Shared>>,
    pub services: Services,
    pub programs: ProgramJobs,
    pub saver: Saver,
    /// Everyone who is connected, each with the callback that notifies them of a change, if they
    /// have registered one.
    pub participants: BTreeMap<ParticipantId, Option<Waker>>,
    /// Signals the thread that wakes the watchers, at a hosted table.
    pub wake_watchers: Option<SyncSender<()>>,
    /// How many connections have ever been admitted. It supplies the number in a [`ParticipantId`].
    pub last_connection_id: u64,
    pub is_closed: bool,
    /// The earlier games of a hosted table, which are printed for a guest or watcher when they
    /// leave.
    pub finished: Vec<Table>,
    /// When [`Shared::run_clock`] last ran. Time up to then has been accounted for.
    pub charged_until: Instant,
}

impl Shared {
    pub fn watchers(&self) -> usize {
        self.participants.keys().filter(|id| id.is_watcher()).count()
    }

    /// Passes the time since the last call to the table. After a gap longer than [`LONGEST_POLL`]
    /// no time is charged, and a running clock is paused if a person is playing.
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
            self.react_to_change(before);
        }
    }

    /// Applies a change that cannot be refused. See [`Shared::try_change`].
    pub fn change(&mut self, change: impl FnOnce(&mut Table)) {
        _ = self.try_change(|table| {
            change(table);
            Ok(())
        });
    }

    /// Updates the clock and applies `change` to the table. If that succeeds, saves the game if
    /// needed, starts any jobs and wakes the participants. A closed table refuses every change.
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
        self.react_to_change(before);
        Ok(())
    }

    /// Reacts to what has changed in the table since `before`: sets up for a new game if one has
    /// begun, saves, starts jobs and wakes the participants.
    fn react_to_change(&mut self, before: Table) {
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
                    locked(&shared).apply_answer(answer);
                }
            }));
        }
    }

    fn apply_answer(&mut self, answer: Answer) {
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
        self.programs.shut_down();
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
